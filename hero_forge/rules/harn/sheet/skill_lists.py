"""The printed lists of skills: four abreast on the front, and overleaf any that find no room there."""

from collections.abc import Sequence
from dataclasses import replace

from hero_forge.engine.sheet.blocks import Band, Cell, Column, Line, Listing, Prose
from hero_forge.engine.sheet.texts import PENCIL
from hero_forge.rules.harn.hero import PSIONIC, SPELL_GROUP, Adventurer
from hero_forge.rules.harn.sheet.chances import burdened
from hero_forge.rules.harn.skills import Skill
from hero_forge.rules.harn.tables import SKILLS

NOW, TICK = Column("now", style="pencil"), Column(style="tick")
_NAME, _BASE = Column(width=90), Column("SB", 1, "right", "quiet")
_BODILY = (_NAME, _BASE, Column("ML", 1, "right", "quiet"), Column("Roll", 1, "right", "strong"), NOW, TICK)
_MENTAL = (_NAME, _BASE, Column("ML", 1, "right", "strong"), NOW, TICK)
_WIDTHS = {"Physical": 120, "Combat": 119, "Communication": 141, "Craft": 105}
_BURDENED = ("Physical", "Combat")
_SPARE = 2
_SPARE_IN_A_DRAFT = 6


def _list_of(group: str) -> str:
    if group == "Languages":
        return "Communication"
    return group if group in _WIDTHS else "Craft"


def _listed(hero: Adventurer) -> dict[str, list[Skill]]:
    """Languages end their list."""
    lists: dict[str, list[Skill]] = {title: [] for title in _WIDTHS}
    for skill in sorted(hero.open_skills(), key=lambda skill: (skill.kind == "language", skill.score.label)):
        if skill.group not in (PSIONIC, SPELL_GROUP):
            lists[_list_of(skill.group)].append(skill)
    return lists


def _line(hero: Adventurer, skill: Skill, *roll: Cell) -> Line:
    cells = skill.score.label, skill.base, skill.score, *roll
    return Line(cells, strong=hero.is_practised(skill.score))


def _listing(hero: Adventurer, title: str, skills: Sequence[Skill]) -> Listing:
    bodily = title in _BURDENED
    lines = [
        _line(hero, each, burdened(hero, each.score)) if bodily else _line(hero, each) for each in skills
    ]
    if not hero.skills_are_open:  # a draft names the skills that everyone will have
        held = {skill.row.id for skill in skills}
        lines += [
            Line((row.name, *[PENCIL] * (3 if bodily else 2)), basis=row)
            for row in hero.tables[SKILLS]
            if row.automatic and row.group == title and row.id not in held
        ]
    spare = _SPARE if hero.skills_are_open else _SPARE_IN_A_DRAFT
    columns = _suited(hero, _BODILY if bodily else _MENTAL)
    return Listing(title, columns, lines, tight=True, blank=spare, fill=True)


def _suited(hero: Adventurer, columns: Sequence[Column]) -> Sequence[Column]:
    """A draft is all in pencil, so it has rules between its figures and no box for a later one."""
    if hero.skills_are_open:
        return columns
    return [replace(each, ruled=bool(each.heading)) for each in columns if each is not NOW]


def skill_bands(hero: Adventurer, depth: int) -> tuple[Band, list[Band]]:
    """For the front, lists of at most `depth` skills. The least skilled of a longer one go on the back."""
    stacks = []
    others = []
    for title, skills in _listed(hero).items():
        best = sorted(skills, key=lambda skill: -(skill.score.get() or 0))[:depth]
        kept = {skill.score.id for skill in best}
        stacks.append([_listing(hero, title, [skill for skill in skills if skill.score.id in kept])])
        others += [
            _line(hero, skill, burdened(hero, skill.score) if title in _BURDENED else skill.score)
            for skill in skills
            if skill.score.id not in kept
        ]
    front = Band(stacks, list(_WIDTHS.values()))
    more = Listing("More skills", _suited(hero, _BODILY), others, split=3, tight=True)
    if not hero.skills_are_open:
        return front, [Band([[_opening_skills(hero), replace(more, blank=12)]])]
    return front, [Band([[more]])] if others else []


def _opening_skills(hero: Adventurer) -> Prose:
    """For a sheet that is to be filled in by hand."""
    rows = [row for row in hero.tables[SKILLS] if row.automatic]
    text = " · ".join(f"{row.name} {' '.join(row.attributes)} ×{row.opens_at}" for row in rows)
    hint = "SB is the average of the three, with any sunsign bonus; ML is SB × the number"
    return Prose("Everyone’s skills", [text], hint=hint, style="running", reference=True, basis=rows)
