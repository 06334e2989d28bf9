"""What both random walks share. `SEEDS=100:200 pytest tests/stateful` hunts further than the usual run."""

import os

ODD_TEXTS = (
    "", " ", "0", "00", "1", "3", "7", "12", "50", "100", "-1", "-999", "999999", "−5", "3 4 5", "1,5",
    "²", "٣", "1e9", "2D6+1", "1D1", "0D6", "½(1D4)", "-1D4", "none", "Bob", " Ærøn O’Neil ", "İı ß",
    "<b>R&D", "{0} %s \\1", "a/b:c@d", "../..", "custom:", "*?[", "†", "(", "山田", "שלום", "🐉", "e\u0301",
    "a\tb", "a\u2028b", "W" * 199, "long " * 60,
)  # fmt: skip


def seeds(usual):
    first, _, last = os.environ.get("SEEDS", f"0:{usual}").partition(":")
    return range(int(first), int(last))


def weighted(chance, weights):
    return chance.choices(list(weights), list(weights.values()))[0]
