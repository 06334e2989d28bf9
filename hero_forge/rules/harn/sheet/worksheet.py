"""The worksheet: the candidates side by side."""

from collections.abc import Callable

from hero_forge.engine.answer import Waiting
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Band, Block, Cell, Column, Facts, Line, Listing
from hero_forge.rules.harn.candidates.candidate import ATTRIBUTES, TABS, Candidate
from hero_forge.rules.harn.candidates.person import Person

Reader = Callable[[Candidate], Cell]


def _known(score: Score) -> Score:
    if score.get() is None:
        raise Waiting
    return score


def _attribute(id: str) -> Reader:
    return lambda candidate: _known(candidate.figures.attributes[id])


_ROWS: dict[str, Reader] = {
    "Species": lambda c: c.species_name or c.species.value.name,
    "Sex": lambda c: c.sex.value.title(),
    "Birthdate": lambda c: f"{c.birthday.value}, aged {c.age.value}",
    "Sunsign": lambda c: c.sunsign,
    "Culture": lambda c: c.culture.value.name,
    "Parent occupation": lambda c: f"{c.parent.value.name}, rank {c.parent.value.rank}",
    "Sibling rank": lambda c: str(c.sibling_rank.value),
    "Estrangement": lambda c: c.estrangement.name,
    "Clanhead": lambda c: c.clanhead.value,
    "Medical": lambda c: c.medical_text,
    "Height": lambda c: _known(c.figures.height),
    "Frame": lambda c: c.rolled_frame.value.name and c.frame.name,
    "Weight": lambda c: _known(c.figures.weight),
    "Complexion": lambda c: c.complexion.value,
    "Hair colour": lambda c: c.hair.value,
    "Eye colour": lambda c: c.eyes.value,
    **{(f"{each.name} *" if each.key else each.name): _attribute(id) for id, each in ATTRIBUTES.items()},
    "Psyche": lambda c: ", ".join(c.psyche_names) or "None",
    "Piety": lambda c: str(c.rolled("piety")),
}


def candidate_column(candidate: Candidate) -> list[Cell | None]:
    """None where a roll is still to be made."""

    def cell(read: Reader) -> Cell | None:
        try:
            return read(candidate)
        except Waiting:
            return None

    return [cell(read) for read in _ROWS.values()]


def is_filled_in(candidate: Candidate) -> bool:
    return None not in candidate_column(candidate)


def candidate_listing(headings: list[str], columns: list[list[Cell | None]], unknown: str) -> Listing:
    lines = [
        Line((label, *(unknown if cell is None else cell for cell in cells)))
        for label, *cells in zip(_ROWS, *columns, strict=True)
    ]
    heads = (Column(width=2, style="quiet"), *(Column(heading, 3, ruled=True) for heading in headings))
    return Listing("Candidates", heads, lines, note="* key attribute")


def reroll_log(hero: Person) -> Listing:
    columns = (
        Column(width=2, style="quiet"),
        Column("Was", 3, ruled=True),
        Column("Now", 3, style="strong", ruled=True),
    )
    return Listing("Re-rolls", columns, [Line(entry) for entry in hero.rerolls])


def worksheet(hero: Person) -> list[Band]:
    """The printed page. It always has three columns, so that spare ones can be filled in by pencil."""
    kept = hero.chosen.map(lambda candidate: candidate.tab).get("")
    headings = [
        f"Candidate {number} (chosen)" if tab == kept else f"Candidate {number}"
        for number, tab in enumerate(TABS, 1)
    ]
    columns = [candidate_column(candidate) for candidate in hero.candidates]
    columns += [[None] * len(_ROWS)] * (len(TABS) - len(columns))
    blocks: list[Block] = [
        Facts([("Player", hero.player), ("Date", hero.date)]),
        candidate_listing(headings, columns, ""),
    ]
    return [Band([[block]]) for block in (*blocks, *([reroll_log(hero)] if hero.rerolls else []))]
