"""Skills, spells and invocations as the wizard lists them."""

from collections.abc import Iterable

from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.skills import Skill
from hero_forge.rules.harn.spells import described

SB, ML = Column("SB", 1, "right", "quiet"), Column("ML", 1, "right", "strong")
_EFFECT = Column("Effect (time · range · duration · resistance)", 15)


def skill_listing(
    title: str, skills: Iterable[Skill], split: int = 1, note: str = "", blank: int = 0
) -> Listing:
    ordered = sorted(skills, key=lambda skill: skill.score.label)
    lines = [Line((skill.score.label, skill.base, skill.score), strong=skill.trained) for skill in ordered]
    return Listing(title, (Column("Skill", 5), SB, ML), lines, split=split, note=note, blank=blank)


def spell_listing(hero: Adventurer) -> Listing:
    school = Column("Convocation", 2.6, style="quiet")
    base = Column("SB", 1.2, "centre", "quiet")
    level = Column("ML", 1.8, "centre", "strong")
    columns = (Column("Spell", 4), school, Column("CL", 1.2, "centre"), base, level, _EFFECT)
    lines = [
        Line(
            (spell.name, skill.row.name, str(spell.complexity), skill.base, skill.score, described(spell)),
            basis=spell,
        )
        for spell, skill in hero.known_spells()
    ]
    return Listing("Spells", columns, lines, note="CL is the complexity level")


def invocation_listing(hero: Adventurer) -> Listing:
    lines = [
        Line((each.name, str(each.row.circle), described(each)), basis=each) for each in hero.invocations()
    ]
    note = f"Your circle: {hero.circle.shown}" if hero.circle else ""
    columns = (Column("Invocation", 3), Column("Circle", 0.8, "centre"), _EFFECT)
    ritual = hero.scores.skills.get("ritual")
    return Listing("Invocations", columns, lines, note=note, basis=(hero.circle, ritual))
