"""The skills, in groups that stand side by side."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import combinations, pairwise

from hero_forge.engine.sheet.blocks import Band, Block, Column, Line, Listing
from hero_forge.engine.sheet.texts import PENCIL, Phrase
from hero_forge.rules.torang.hero import Adventurer, Skill
from hero_forge.rules.torang.tables import FIGHTING, OTHER_SKILLS, SKILL_GROUPS, SKILLS, UNSPECIFIED

SKILL_COLUMNS = (Column(width=7), Column(align="right", style="strong"), Column(style="tick"))
_WITH_BASES = (Column(width=5), Column(width=2, align="right", style="quiet"), *SKILL_COLUMNS[1:])
_HEADING = 2  # rows, with the gap above it


def group_of(hero: Adventurer, skill: Skill) -> str:
    """One that is in no group joins the skills that earn the same tricks or take the same specialties."""
    row = skill.row
    if row.group or skill.score.needs_weapon:
        return row.group or FIGHTING
    alike = (
        each.group
        for each in hero.tables[SKILLS]
        if each.group and ((row.tricks and row.tricks == each.tricks) or (row.kind and row.kind == each.kind))
    )
    return next(alike, OTHER_SKILLS)


def grouped(hero: Adventurer) -> dict[str, list[Skill]]:
    """Every skill is in one group. One that a weapon of the adventurer's uses is a fighting skill."""
    wielded = {weapon.skill.id for weapon in hero.weapons()}
    groups: dict[str, list[Skill]] = {name: [] for name in (*SKILL_GROUPS, FIGHTING)}
    for skill in sorted(hero.skills.values(), key=lambda skill: skill.score.label.casefold()):
        groups[FIGHTING if skill.score.id in wielded else group_of(hero, skill)].append(skill)
    return groups


def skills_band(hero: Adventurer) -> Band:
    """Until there are characteristics, each skill has its base and room for a total, and so is wider."""
    known = any(skill.score.get() is not None for skill in hero.skills.values())
    columns = SKILL_COLUMNS if known else _WITH_BASES
    line: Callable[[Skill], Line] = partial(_line, hero) if known else _line_to_fill_in
    listings = [
        Listing(name, columns, [*map(line, skills)], tight=True, blank=1)
        for name, skills in grouped(hero).items()
        if skills and name != FIGHTING
    ]
    return Band(_level(listings, 4 if known else 3))


def _name(skill: Skill) -> str:
    return Phrase("{} ~({})~", skill.row.name, skill.specialty.name) if skill.specialty else skill.row.name


def _line(hero: Adventurer, skill: Skill) -> Line:
    return Line((_name(skill), skill.score), strong=hero.is_practised(skill.score))


def _line_to_fill_in(skill: Skill) -> Line:
    row = skill.row
    base = f"{row.base}, own {row.own_base.removeprefix(row.base)}" if row.own_base else row.base
    return Line((row.name if skill.specialty == UNSPECIFIED else _name(skill), base, PENCIL), basis=row)


def depth(stack: Iterable[Block]) -> int:
    """About how many rows the lists in a stack take, with no spare lines."""
    return sum(len(each.lines) + _HEADING for each in stack if isinstance(each, Listing))


def _level(listings: Sequence[Listing], count: int) -> list[Sequence[Listing]]:
    """In order, cut into the stacks that are most nearly of a height."""
    cuts = combinations(range(1, len(listings)), count - 1)
    ways = ([listings[start:end] for start, end in pairwise((0, *each, len(listings)))] for each in cuts)
    return min(ways, key=lambda stacks: sorted(map(depth, stacks), reverse=True), default=[listings])
