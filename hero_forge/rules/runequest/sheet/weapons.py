"""Weapons, with all that is rolled for them. They are listed nowhere else."""

from collections.abc import Callable, Hashable, Sequence
from itertools import compress
from typing import Any

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.fight.wielded import SHOTS, supply_of
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Cell, Column, Line, Listing
from hero_forge.engine.sheet.texts import Circles, Wearing
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.text.numbers import d100_face
from hero_forge.rules.runequest.hero import RankedWeapon, RuneQuestHero
from hero_forge.rules.runequest.play.rules import RuneQuestPlay
from hero_forge.rules.runequest.sheet.skills import as_rolled, ticked
from hero_forge.rules.shared.sheet.gear import alike, heap
from hero_forge.rules.shared.sheet.weapons import ammunition

_TICK = Column(style="tick")
_ATTACK, _PARRY = (Column(heading, 1.1, "right", "strong") for heading in ("Attack", "Parry"))
_LEVELS = Column("Crit/spec/fumble", 2.4, "centre", "quiet")
_SHOTS = Column("Shots", 1.6, "right", circles=20)
_FEWEST_LINES = 5


def weapon_blocks(
    play: RuneQuestPlay[Any],
    weapons: Sequence[RankedWeapon],
    points: str,
    remarks: Callable[[Sequence[Item]], list[str]],
    basis: Basis = None,
) -> list[Listing]:
    """`points` heads what a weapon can take. `remarks` are the game's own, on the items of one line."""
    hero: RuneQuestHero = play.hero
    groups = alike(weapons, _likeness)
    shoots = not hero.items or any(weapon.at_range for weapon in weapons)
    columns = (
        Column("Weapon", 3.2), Column("SR", 0.6, "centre"),
        _ATTACK, _TICK, _LEVELS, _PARRY, _TICK, _LEVELS,
        Column("Damage", 2.2, style="strong"), Column(points, 0.6, "centre"),
        Column("Range, notes", 3.4, style="quiet"), *compress([_SHOTS], [shoots]),
    )  # fmt: skip
    lines = [_line(play, group, remarks, shoots) for group in groups]
    lines.sort(key=lambda line: not line.strong)
    blank = max(1, _FEWEST_LINES - len(lines))
    note = "Damage includes your bonus"
    listing = Listing("Weapons", columns, lines, note=note, blank=blank, basis=basis)
    return [listing, *_not_owned(play, weapons)]


def other_belongings(hero: RuneQuestHero) -> list[Item]:
    """All that has no line among the weapons."""
    listed = {weapon.item.id for weapon in hero.listed_weapons()}
    return [item for item in hero.items.values() if item.id not in listed]


def _likeness(weapon: RankedWeapon) -> Hashable:
    return weapon.name, weapon.attack.id, weapon.figures, weapon.strike_rank.shown


def _line(
    play: RuneQuestPlay[Any],
    group: Sequence[RankedWeapon],
    remarks: Callable[[Sequence[Item]], list[str]],
    shoots: bool,
) -> Line:
    hero: RuneQuestHero = play.hero
    weapon, items = group[0], [each.item for each in group]
    notes = [weapon.figures.range, *remarks(items), *(item.notes for item in items)]
    notes += _hindrance(play, weapon), _whereabouts(hero, items)
    skills = [each for each in (weapon.attack, weapon.parry) if each and each.id in hero.scores.skills]
    cells = (
        heap(items).counted,
        weapon.strike_rank,
        *_chances(play, weapon.attack),
        *_chances(play, weapon.parry),
        weapon.damage or "",
        Wearing(str(weapon.figures.points or ""), *(item.id for item in items)),
        ", ".join(dict.fromkeys(filter(None, notes))),
        *([_shots(hero, group)] if shoots else []),
    )
    return Line(
        cells,
        strong=any(hero.is_practised(skill) for skill in skills),
        basis=group,
        ticked=ticked(play, weapon.attack, weapon.parry),
    )


def _shots(hero: RuneQuestHero, group: Sequence[RankedWeapon]) -> str:
    """A weapon that is thrown is its own ammunition."""
    items = [each.item for each in group]
    if group[0].figures.kind != "thrown":
        return ammunition(hero, items)
    carried = sum(item.quantity for item in items if item.carried and item.id in hero.items)
    counter = SHOTS + supply_of(group[0])
    return Circles(f"{carried} to throw", carried, counter=counter) if carried else ""


def _chances(play: RuneQuestPlay[Any], skill: Score | None) -> tuple[Cell, str]:
    if skill is None:
        return "", ""
    rolled = as_rolled(play, skill)
    if rolled.get() is None or not skill.get():
        return rolled, ""
    critical, special, fumble = play.bands(rolled.value)
    return rolled, f"{critical} / {special} / {d100_face(fumble)}"


def _hindrance(play: RuneQuestPlay[Any], weapon: RankedWeapon) -> str:
    """The skills themselves, which experience has to beat."""
    if as_rolled(play, weapon.attack) is weapon.attack:
        return ""
    skills = " / ".join(skill.shown for skill in (weapon.attack, weapon.parry) if skill)
    return f"unwieldy: down from {skills}"


def _whereabouts(hero: RuneQuestHero, items: Sequence[Item]) -> str:
    if items[0].natural:
        return ""
    if items[0].id not in hero.items:
        return "not owned"
    if left := sum(item.quantity for item in items if not item.carried):
        return f"{left} not carried" if any(item.carried for item in items) else "not carried"
    return ""


def _not_owned(play: RuneQuestPlay[Any], weapons: Sequence[RankedWeapon]) -> list[Listing]:
    """A block for the skills that no listed weapon shows, if there are any."""
    hero: RuneQuestHero = play.hero
    listed = {weapon.attack.id for weapon in weapons}
    lines = [
        Line(
            (each.name, as_rolled(play, each.attack), as_rolled(play, each.parry) if each.parry else ""),
            basis=each,
            ticked=ticked(play, each.attack, each.parry),
        )
        for each in hero.known_weapons()
        if each.attack.id not in listed
    ]
    columns = Column("Weapon", 3.4), _ATTACK, _TICK, _PARRY, _TICK
    return [Listing("Trained in, but not owned", columns, lines, split=3)] if lines else []
