"""The answers that are possible only beside certain others, so that `roll` can say so at once."""

from collections.abc import Iterator

from hero_forge.engine.steps.bans import INVENTIONS
from hero_forge.engine.steps.prerequisites import ON, Prerequisite, naming
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.words import slug
from hero_forge.rules.torang.settings import POINT_BUY, RANDOM
from hero_forge.rules.torang.steps.occupation import MILITIA
from hero_forge.rules.torang.tables import CULTS, CULTURES, OCCUPATIONS, RUNES, TRICK_CATEGORIES

_OWN = [INVENTIONS.id]


def prerequisites(tables: Tables) -> Iterator[Prerequisite]:
    yield Prerequisite("region", {"homeland": _OWN}, "TOR-02")
    for id in "cult_runes", "passions", "skills", "*_magic":
        yield Prerequisite(f"invented_{id}", {"cult": _OWN}, "TOR-08")
    cults = [*(row.id for row in tables[CULTS]), *_OWN]
    yield Prerequisite("rune_magic", {"cult": cults}, "TOR-79")
    gifted = [*(row.id for row in tables[CULTURES] if row.lay_spirit_points), *_OWN]
    yield Prerequisite("spirit_magic", {"lay_magic": ON, "cult": cults, "culture": gifted}, "TOR-80")
    jobs = [row.id for row in tables[OCCUPATIONS] if row.militia != "never" and row.id != MILITIA]
    yield Prerequisite(MILITIA, {"occupation": jobs}, "TOR-13", when=naming(["yes"]))
    yield Prerequisite("bought", {"method": [POINT_BUY]}, "TOR-19")
    for id in "roll_?", "reroll_?", "extra_roll", "placed", "extra_points", "background_3*":
        yield Prerequisite(id, {"method": [RANDOM]}, "TOR-19")
    for row in tables[TRICK_CATEGORIES]:
        yield Prerequisite(f"{row.id}_trick*", {"combat_tricks": ON}, "TOR-68")
    names = {slug(name) for row in tables[RUNES] for name in (row.id, row.name)}
    yield Prerequisite(
        "runes", {"invented_runes": ON}, "TOR-72",
        when=lambda items: any(item.name not in names for item in items),
        hint=f"The listed Runes are: {', '.join(row.id for row in tables[RUNES])}.",
    )  # fmt: skip
