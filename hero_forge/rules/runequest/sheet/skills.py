"""Characteristics and skills, at the chances that are rolled."""

from collections.abc import Sequence
from typing import Any

from hero_forge.engine.answer import Waiting
from hero_forge.engine.scores import Score, percent
from hero_forge.engine.sheet.blocks import Column, Line, Listing, Tiles
from hero_forge.engine.sheet.texts import PENCIL, Phrase
from hero_forge.engine.text.numbers import Number, d100_span
from hero_forge.rules.runequest.borrowed import CHARACTERISTIC_ROLLS, POW_GAIN
from hero_forge.rules.runequest.hero import RuneQuestHero
from hero_forge.rules.runequest.play.rules import RuneQuestPlay
from hero_forge.rules.runequest.rolls import ALWAYS_SUCCEEDS, pow_gain_chance
from hero_forge.rules.shared.sheet.scores import worked_from, worked_out

LEGEND = "Skills show their base, then what you roll. Trained ones are bold."
_COLUMNS = (
    Column(width=6),
    Column(width=0.9, align="right", style="quiet", told_as="Base"),
    Column(width=1.5, align="right", style="strong"),
    Column(style="tick"),
)


def characteristics(hero: RuneQuestHero) -> Tiles:
    def usual_roll(score: Score) -> Score:
        label = f"{score.label} × 5"
        roll = worked_out(f"{score.id}_roll", label, "Five times the characteristic.", percent)
        return roll.add(lambda: 5 * score.value, label, "", (score, CHARACTERISTIC_ROLLS))

    scores = list(hero.characteristics.values())
    rolls = ["" if score.missing or score.get() is None else usual_roll(score) for score in scores]
    return Tiles(scores, large=True, foot="now", under=rolls)


def as_rolled(play: RuneQuestPlay[Any], skill: Score) -> Score:
    """The skill itself, unless something hinders it. What hinders every roll alike is left to its track."""
    try:
        causes = play.hero.hindrances(skill.id)
    except Waiting:
        return skill
    if not any(causes.values()):
        return skill
    rolled = worked_from(skill, skill.label, skill.help, _long_shot if skill.get() else percent, part="Skill")
    for why, points in causes.items():
        rolled.add(-points, f"Less {why}", "", play.hero.hindrance_basis(skill))
    return rolled.limit("Never below 0", "", low=0)


def _long_shot(chance: Number) -> str:
    """RQ3-58: one who has a skill keeps these rolls, however much comes off it."""
    return percent(chance) if chance else d100_span(range(1, ALWAYS_SUCCEEDS + 1))


def skill_line(play: RuneQuestPlay[Any], name: str, base: int, skill: Score) -> Line:
    rolled = as_rolled(play, skill)
    if rolled is not skill and skill.get():
        name = Phrase("{} ~({} unladen)~", name, skill.value)
    return Line(
        (name, str(base), rolled),
        strong=play.hero.is_practised(skill),
        tick=play.learns_by_experience(skill),
        ticked=ticked(play, skill),
    )


def ticked(play: RuneQuestPlay[Any], *scores: Score | None) -> list[int]:
    return [place for place, score in enumerate(scores) if score and score.id in play.state.ticks]


def pow_gain_lines(play: RuneQuestPlay[Any]) -> list[Line]:
    """POW is ticked as a skill is."""
    power = play.hero.characteristics["POW"]
    if power.missing:
        return []
    chance = worked_out("pow_gain", "POW gain roll", "Your chance to gain POW, once it is ticked.", percent)
    chance.add(
        lambda: pow_gain_chance(power.value, play.pow_dice()),
        "5 for each point below the species’ maximum",
        "",
        (power, POW_GAIN),
    )
    return [Line((chance.label, "", chance), ticked=ticked(play, power))]


def empty_skill_line(tick: bool = True) -> Line:
    return Line((PENCIL, PENCIL, PENCIL), tick=tick, write_in=True)


def category_listing(modifier: Score, lines: Sequence[Line], grows: bool) -> Listing:
    return Listing(modifier.label, _COLUMNS, lines, note=modifier, fill=grows)
