"""Weapons at the table: attack, defence and impact."""

from collections.abc import Iterator

from hero_forge.engine.fields import Field, Values
from hero_forge.engine.play.roller import Roller
from hero_forge.engine.play.rules import Move
from hero_forge.engine.saved.events import Event
from hero_forge.engine.scores import DiceScore, Score
from hero_forge.engine.sheet.blocks import Cell, Column, Line, Listing
from hero_forge.engine.text.numbers import written
from hero_forge.engine.text.words import DASH, slug
from hero_forge.rules.harn.borrowed import IMPACT
from hero_forge.rules.harn.gear_sheet import RANGES
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.tables import MISSILES, WEAPONS, Weapon

WIELDED = "skill"
"""The key, in the `extra` of an attack or a defence, of the skill behind it."""


def _at_hand(hero: Adventurer) -> list[Weapon]:
    carried = [each.item for each in hero.possessions if each.carried and isinstance(each.item, Weapon)]
    bare = [row for row in hero.tables[WEAPONS] if row.skill == "unarmed"]
    return list({_id(hero, weapon): weapon for weapon in (*carried, *bare)}.values())


def _id(hero: Adventurer, weapon: Weapon) -> str:
    """A weapon of the player's own counts as a listed one, under the name that they gave it."""
    listed = weapon.name == hero.tables[WEAPONS][weapon.id].name
    return weapon.id if listed else f"{weapon.id}_{slug(weapon.name)}"


def _impacts(hero: Adventurer, weapon: Weapon) -> dict[str, int]:
    aspects = {"blunt": weapon.blunt, "edge": weapon.edge, "point": weapon.point}
    impacts = {aspect: impact for aspect, impact in aspects.items() if impact is not None}
    if missile := hero.tables[MISSILES].get(weapon.id):
        for reach, impact in zip(RANGES, missile.impacts, strict=True):
            impacts[f"{missile.aspect} at {reach} range".lower()] = int(impact)
    return impacts


def _chance(hero: Adventurer, weapon: Weapon, use: str, bonus: int) -> Cell:
    skill = hero.scores.skills.get(weapon.skill)
    if skill is None:
        return DASH
    help = "Your mastery level, with the weapon’s bonus."
    score = Score(f"{_id(hero, weapon)}.{use}", f"{weapon.name} {use}", help, written, None)
    score.extra[WIELDED] = skill
    return score.add(skill.value, skill.label, "HM-53e", skill).add(bonus, weapon.name, "HM-53e", weapon)


def _hardest_blow(hero: Adventurer, weapon: Weapon) -> Cell:
    impacts = _impacts(hero, weapon)
    if not impacts:
        return DASH
    aspect = max(impacts, key=impacts.__getitem__)
    help = "A blow of one die. Use “Roll impact” for more dice, or another aspect."
    score = DiceScore(f"{_id(hero, weapon)}.impact", f"{weapon.name} impact, {aspect}", help, None)
    return score.set(
        lambda: _dice(1, impacts[aspect]),
        "One die and the weapon’s impact",
        "HM-53e",
        (weapon, hero.tables[MISSILES].get(weapon.id)),
    )


def _dice(count: int, impact: int) -> str:
    return f"{count}D6" + f"{impact:+}" * bool(impact)


def weapon_listing(hero: Adventurer) -> Listing:
    lines = [
        Line(
            (
                weapon.name,
                _chance(hero, weapon, "attack", weapon.attack),
                _chance(hero, weapon, "defence", weapon.defence),
                _hardest_blow(hero, weapon),
            ),
            basis=weapon,
        )
        for weapon in _at_hand(hero)
    ]
    figures = (Column(heading, 2, "centre", "strong") for heading in ("Attack", "Defence", "Impact"))
    return Listing("Weapons", (Column("Weapon", 4), *figures), lines)


def _blows(hero: Adventurer) -> Iterator[tuple[str, str, int]]:
    for weapon in _at_hand(hero):
        for aspect, impact in _impacts(hero, weapon).items():
            yield f"{_id(hero, weapon)}_{slug(aspect)}", f"{weapon.name}, {aspect}", impact


def impact_moves(hero: Adventurer) -> list[Move]:
    """None, if a campaign has left nothing to strike with."""
    blows = {id: (name, impact) for id, name, impact in _blows(hero)}
    if not blows:
        return []

    def strike(values: Values, dice: Roller) -> Event:
        name, impact = blows[str(values["blow"])]
        expression = _dice(int(values["dice"]), impact)
        total, working = dice.add_up(expression, name)
        return Event(f"{total} impact", f"{name} · {expression}: {working}", str(total))

    choices = [(id, f"{name} {impact}") for id, (name, impact) in blows.items()]
    fields = (
        Field("blow", "Weapon and aspect", choices[0][0], choices=choices),
        Field("dice", "Dice (D6)", 1, least=1, most=9),
    )
    help = "The gamemaster says how many dice the blow earns. The weapon’s impact is added."
    return [Move("impact", "Roll impact", help, strike, fields=fields, place="dice", provenance=IMPACT)]
