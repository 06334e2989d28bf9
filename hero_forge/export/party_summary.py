"""The gamemaster's summary of a party, as the blocks of a sheet."""

from collections.abc import Iterator, Sequence

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Band, Column, Line, Listing, Prose, cell_text
from hero_forge.engine.tables.provenance import Basis
from hero_forge.gamemaster.standing import Standing, level, standing

_BEST_SKILLS = 10
_MOST_WEAPONS = 4
_MOST_ENTRIES = 14  # more could never fit

_Paragraph = tuple[str, Basis]


def summaries(party: Sequence[Evaluation]) -> Iterator[list[Band]]:
    """Ever shorter ones: the printer takes the first that fits on one page."""
    members = sorted(((each, standing(each)) for each in party), key=lambda member: member[1].order)
    ready = [each for each, _ in members if each.finished]
    table = Band([[_table([stands for _, stands in members])]])
    notes = Band([[Prose("Notes", [], fill=True)]])
    if len(ready) <= _MOST_ENTRIES:
        details = [_entry(each, _figures(each), *_abilities(each)) for each in ready]
        yield [table, *details, notes]
        yield [table, *details]
        yield [table, *(_entry(each, _figures(each)) for each in ready)]
    yield [table, notes]
    yield [table]
    yield [Band([[_short_table([stands for _, stands in members])]])]


def _table(members: Sequence[Standing]) -> Listing:
    labels = {each.gauge.label for each in members if each.gauge}
    columns = [
        Column("Name", 3, style="strong"),
        Column("Role", 3.5),
        Column("Acts", 2),
        Column(labels.pop() if len(labels) == 1 else "Health", 2, "centre", "strong"),
        Column("Condition", 3.5),
    ]
    lines = [
        Line(
            [each.name, each.role, each.turn.words if each.turn else "", level(each.gauge), each.trouble],
            basis=each.turn and each.turn.basis,
        )
        for each in members
    ]
    return Listing("In order of action", columns, lines)


def _short_table(members: Sequence[Standing]) -> Listing:
    columns = [Column("Name", 3), Column("Acts", 2), Column("", 1.3, "right", "strong")]
    lines = [
        Line(
            [each.name, each.turn.words if each.turn else "", level(each.gauge)],
            basis=each.turn and each.turn.basis,
        )
        for each in members
    ]
    return Listing("In order of action", columns, lines, split=3)


def _entry(evaluation: Evaluation, *paragraphs: _Paragraph) -> Band:
    player = str(evaluation.character.answers.get("player", ""))
    title = f"{evaluation.name}’s figures"  # a dagger straight after a name would say "dead"
    return Band(
        [
            [
                Prose(
                    title,
                    [words for words, _ in paragraphs],
                    note=player,
                    basis=[basis for _, basis in paragraphs],
                )
            ]
        ]
    )


def _figures(evaluation: Evaluation) -> _Paragraph:
    play = evaluation.play
    tiles = play.characteristics()
    captions = tiles.captions or [figure.label for figure in tiles.figures]
    figures = ", ".join(
        f"{name} {figure.shown}" for name, figure in zip(captions, tiles.figures, strict=True)
    )
    gauges = ", ".join(f"{gauge.label} {level(gauge)}" for gauge in play.gauges())
    return f"{figures}. {gauges}.", tiles


def _abilities(evaluation: Evaluation) -> list[_Paragraph]:
    play = evaluation.play
    scores = {
        cell.label: cell
        for listing in play.skills()
        for line in listing.lines
        for cell in line.cells
        if isinstance(cell, Score) and cell.get() is not None
    }
    best = sorted(scores.values(), key=lambda score: -score.value)[:_BEST_SKILLS]
    skills = ", ".join(f"{score.label} {score.shown}" for score in best)
    arms = next((block for block in play.weapons() if isinstance(block, Listing) and block.lines), None)
    if not arms:
        return [(f"Best: {skills}.", best)]
    weapons = "; ".join(_weapon(arms, line) for line in arms.lines[:_MOST_WEAPONS])
    return [(f"Best: {skills}.", best), (f"Weapons: {weapons}.", arms.lines[:_MOST_WEAPONS])]


def _weapon(arms: Listing, line: Line) -> str:
    name, *cells = map(cell_text, line.cells)
    headings = [column.heading for column in arms.cell_columns][1:]
    figures = [f"{heading} {cell}".strip() for heading, cell in zip(headings, cells, strict=False) if cell]
    return f"{name} ({', '.join(figures)})" if figures else name
