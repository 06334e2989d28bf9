"""The fighting skills, each with the weapons that it wields."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import Cell, Column, Line, Listing
from hero_forge.engine.text.numbers import divide_up
from hero_forge.engine.text.typed_numbers import decimal_text
from hero_forge.engine.text.words import DASH, counted
from hero_forge.rules.shared.sheet.gear import alike, heap, is_left
from hero_forge.rules.shared.sheet.weapons import ammunition, defence_chances, throws
from hero_forge.rules.torang.belongings import hands
from hero_forge.rules.torang.borrowed import EXCHANGES
from hero_forge.rules.torang.fight_tables import SHIELDS, fight_figures
from hero_forge.rules.torang.hero import Adventurer, Skill
from hero_forge.rules.torang.sheet.skills import grouped
from hero_forge.rules.torang.tables import FIGHTING

_DODGE = "dodge"
_LEAST_ROWS = 6
_COLUMNS = (
    Column("Skill", 2),
    Column("Roll", 0.9, "right", "large"),
    Column(style="tick"),
    Column("Next defence", 2, "centre", "quiet"),
    Column("Weapon", 3.2),
    Column("Total damage", 2.3, style="strong"),
    Column("Notes", 4.4, style="quiet"),
    Column("", 0.1, "right"),
)


def weapon_skills(hero: Adventurer, state: State) -> Listing:
    """The best come first. Weapon groups that are neither used nor learnt share the heading's note."""
    weapons = _stacked(hero.weapons())
    lines = []
    idle = []
    for skill in sorted(grouped(hero)[FIGHTING], key=lambda skill: -(skill.score.get() or 0)):
        score = skill.score
        if held := [weapon for weapon in weapons if weapon.skill is score]:
            lines += [_armed(hero, skill, weapon, first=weapon is held[0]) for weapon in held]
        elif not score.needs_weapon or hero.is_practised(score) or score.override or score.id in state.ticks:
            lines.append(_unarmed(hero, skill))
        else:
            idle.append(skill)
    return Listing(
        "Weapon skills",
        _COLUMNS,
        lines,
        note=_untrained(idle),
        tight=True,
        fill=True,
        blank=max(1, _LEAST_ROWS - len(lines)),
        basis=(EXCHANGES, [skill.score for skill in idle]),
    )


def _stacked(weapons: Sequence[Weapon]) -> list[Weapon]:
    """Several of one weapon share a line."""

    def likeness(weapon: Weapon) -> Hashable:
        item = weapon.item
        return item.name, weapon.skill.id, item.weapon, item.weight, item.carried, item.notes

    groups = alike(weapons, likeness)
    return [replace(group[0], item=heap([each.item for each in group])) for group in groups]


def _name(skill: Skill) -> str:
    """A weapon group needs no "Melee Weapon" before it."""
    return skill.specialty.name if skill.score.needs_weapon and skill.specialty else skill.score.label


def _armed(hero: Adventurer, skill: Skill, weapon: Weapon, first: bool) -> Line:
    defences = _defences(hero, skill) if weapon.figures.kind in ("melee", "shield") else ""
    cells: tuple[Cell, ...] = (_name(skill), weapon.attack, defences, weapon.item.counted)
    cells += (
        weapon.damage or DASH,
        ", ".join([*_notes(hero, weapon), *_base(skill)]),
        ammunition(hero, [weapon.item]) or throws([weapon.item]),
    )
    return Line(cells, strong=hero.is_practised(skill.score), tick=first, basis=weapon)


def _unarmed(hero: Adventurer, skill: Skill) -> Line:
    dodges = skill.row.id == _DODGE
    notes = _base(skill) or ([f"{divide_up(skill.score.value, 2)} against a shot"] if dodges else [])
    cells = _name(skill), skill.score, _defences(hero, skill) if dodges else "", "", "", ", ".join(notes), ""
    return Line(cells, strong=hero.is_practised(skill.score))


def _base(skill: Skill) -> list[str]:
    """For as long as it cannot be worked out."""
    return [f"base {skill.row.base}"] if skill.score.get() is None else []


def _defences(hero: Adventurer, skill: Skill) -> str:
    """Those after a round's first."""
    step = fight_figures(hero.tables).further_defence
    return defence_chances(int(skill.score.get() or 0) - step, step) or DASH


def _notes(hero: Adventurer, weapon: Weapon) -> Iterator[str]:
    item = weapon.item
    if weapon.figures.range:
        yield weapon.figures.range
    if shield := hero.tables[SHIELDS].get(item.row.id if item.row else ""):
        yield f"shots at you −{shield.cover}"
    if not item.natural:
        yield counted(hands(item), "hand")
    if item.weight:
        each = f" ({decimal_text(item.weight)} each)" if item.quantity > 1 else ""
        yield f"ENC {decimal_text(item.weight * item.quantity)}{each}"
    if is_left(item):
        yield "not carried"
    if item.notes:
        yield item.notes


def _untrained(skills: Sequence[Skill]) -> str:
    """Such as "Untrained: Axe, Club 29% · Bow 25%"."""
    names = defaultdict(list)
    for skill in skills:
        if skill.score.get() is None:
            names[skill.row.base] = [skill.row.name]
        else:
            names[skill.score.shown].append(_name(skill))
    shared = " · ".join(f"{', '.join(each)} {chance}" for chance, each in names.items())
    return shared and f"Untrained: {shared}"
