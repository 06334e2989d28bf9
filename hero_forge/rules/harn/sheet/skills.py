"""Skills, spells and invocations as tables, for the wizard and the sheet alike."""

from collections.abc import Iterable

from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.skills import Skill

SB, ML = Column("SB", 1, "right", "quiet"), Column("ML", 1, "right", "strong")


def skill_listing(
    title: str, skills: Iterable[Skill], split: int = 1, note: str = "", blank: int = 0
) -> Listing:
    ordered = sorted(skills, key=lambda skill: skill.score.label)
    lines = [Line((skill.score.label, skill.base, skill.score), strong=skill.trained) for skill in ordered]
    return Listing(title, (Column("Skill", 5), SB, ML), lines, split=split, note=note, blank=blank)


def spell_listing(hero: Adventurer) -> Listing:
    columns = (Column("Spell", 4), Column("Convocation", 2, style="quiet"), Column("CL", 1, "right"), SB, ML)
    lines = [
        Line((spell.name, skill.row.name, str(spell.complexity), skill.base, skill.score))
        for spell, skill in hero.known_spells()
    ]
    return Listing("Spells", columns, lines, note="CL is the complexity level", blank=6)


def invocation_listing(hero: Adventurer) -> Listing:
    lines = [
        Line((invocation.name, str(invocation.circle)), basis=invocation) for invocation in hero.invocations()
    ]
    note = f"Your circle: {hero.circle.shown}" if hero.circle else ""
    columns = (Column("Invocation", 5), Column("Circle", 1, "right"))
    return Listing("Invocations", columns, lines, note=note, split=2, basis=hero.circle)
