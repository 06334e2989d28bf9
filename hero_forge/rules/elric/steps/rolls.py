"""Step 2: the characteristic rolls."""

from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Column, Line, Listing, Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.elric.hero import (
    ROLLS,
    Adventurer,
)


def characteristic_rolls(ask: Interview, hero: Adventurer) -> None:
    derive_rolls(hero)
    ask.show(Tiles(list(hero.rolls.values()), large=True))
    explain(ask, [(label, _formula(source), help) for label, source, help in ROLLS.values()])


def _formula(source: str) -> str:
    return "POW (next step) × 5" if source == "POW" else f"{source} × 5"


def derive_rolls(hero: Adventurer) -> None:
    for id, (_, source, _) in ROLLS.items():
        _five_times(hero.rolls[id], hero.characteristics[source])


def _five_times(roll: Score, source: Score) -> None:
    roll.add(lambda: 5 * source.value, lambda: f"{source.label} {source.value} × 5", "ELR-06", source)


def explain(ask: Interview, lines: list[tuple[str, str, str]]) -> None:
    columns = (Column(width=2, style="strong"), Column("From", 2), Column("What it is", 6))
    ask.show(Listing("What they mean", columns, [Line(cells) for cells in lines]))
