"""The tables that are looked up in a fight. Each game has the figures in its own tables."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.tables.provenance import Basis


def attack_matrix(
    defences: Iterable[Column],
    outcomes: Mapping[str, Iterable[str]],
    *,
    hint: str,
    basis: Basis,
    attack_width: float = 1,
    tight: bool = True,
) -> Listing:
    """`outcomes` has a line for each level of attack, with what comes of it against each defence."""
    columns = Column("Attack", attack_width), *defences
    lines = [Line((attack, *results), strong=True) for attack, results in outcomes.items()]
    return Listing("Attack and defence", columns, lines, hint=hint, tight=tight, reference=True, basis=basis)


def rolls_run_in(entries: Sequence[tuple[str, str]], heading: str) -> Phrase:
    """As one sentence, with the rolls bold."""
    template = "; ".join(["*{}* {}"] * len(entries)) + "."
    return Phrase(f"*{{}}* {template}", heading, *chain(*entries))
