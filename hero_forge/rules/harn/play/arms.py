"""Weapons at the table: attack, defence and impact."""

from collections.abc import Mapping

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.dice import Dice
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.play.fighting import Arm
from hero_forge.engine.play.rules import Move
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Event
from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.words import DASH, slug
from hero_forge.rules.harn.borrowed import IMPACT
from hero_forge.rules.harn.handling import ASPECTS, handling_of, hardest_blow, impact_shown, with_dice
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.tables import MISSILES


def _at_hand(hero: Adventurer) -> list[Item]:
    """Several of one weapon are listed once."""
    carried = [item for item in hero.arms() if item.carried or item.natural]
    return list({handling_of(item, hero.tables).id: item for item in carried}.values())


def weapon_listing(hero: Adventurer) -> Listing:
    lines = []
    for item in _at_hand(hero):
        skill = hero.skill_with(item)
        weapon = skill and hero.wielding(item, skill)
        chances = (weapon.attack, weapon.parry or DASH) if weapon else (DASH, DASH)
        lines.append(Line((item.name, *chances, hardest_blow(item, hero.tables) or DASH), basis=item))
    figures = (Column(heading, 2, "centre", "strong") for heading in ("Attack", "Defence", "Impact"))
    return Listing("Weapons", (Column("Weapon", 4), *figures), lines)


def by_use(arm: Arm, item: Item, tables: Tables) -> list[Arm]:
    """In the hand, with the impact of each aspect, as "B4 P7". In flight, with that of each range."""
    impacts = by_aspect(handling_of(item, tables).blows)
    missile = tables[MISSILES].get(item.row.id) if item.row else None
    if not missile:
        return [arm._replace(damage=impacts)]
    flying = arm._replace(
        damage=_impact(missile.aspect, "/".join(missile.impacts)), basis=(arm.basis, missile)
    )
    if arm.kind == "missile":
        return [flying]
    return [
        arm._replace(kind="melee", damage=impacts, range="", shots=None),
        flying._replace(name=f"{arm.name}, thrown", kind="thrown", parry=None, points=0),
    ]


def by_aspect(blows: Mapping[str, Dice]) -> str:
    return " ".join(_impact(aspect, impact_shown(blows[aspect])) for aspect in ASPECTS if aspect in blows)


def _impact(aspect: str, figures: str) -> str:
    return aspect[0].upper() + (f" {figures}" if "D" in figures else figures)


def unskilled(hero: Adventurer) -> list[Arm]:
    """Those that cannot be rolled for until their skill is opened."""
    return [Arm(item.name, "melee", None, None) for item in _at_hand(hero) if not hero.skill_with(item)]


def impact_moves(hero: Adventurer) -> list[Move]:
    """None, if a campaign has left nothing to strike with."""
    blows = {}
    for item in _at_hand(hero):
        handling = handling_of(item, hero.tables)
        for aspect, blow in handling.blows.items():
            blows[f"{handling.id}_{slug(aspect)}"] = f"{item.name}, {aspect}", blow
    if not blows:
        return []

    def strike(values: Values, dice: Roller) -> Event:
        name, blow = blows[str(values["blow"])]
        impact = with_dice(blow, int(values["dice"]))
        total, working = dice.add_up(impact, name)
        return Event(f"{total} impact", f"{name} · {impact}: {working}", str(total))

    choices = [(id, f"{name} {impact_shown(blow)}") for id, (name, blow) in blows.items()]
    fields = (
        Field("blow", "Weapon and aspect", choices[0][0], choices=choices),
        Field("dice", "Dice (D6)", 1, least=1, most=9),
    )
    help = "The gamemaster says how many dice the blow earns. The weapon’s impact is added."
    return [Move("impact", "Roll impact", help, strike, fields=fields, place="dice", provenance=IMPACT)]
