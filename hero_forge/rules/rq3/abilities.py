"""The skill formula: years × multiplier + base + modifier, each a part of its own."""

from collections.abc import Sequence

from hero_forge.engine.scores import Score
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.text.words import counted, slug
from hero_forge.rules.rq3.borrowed import SORCERY
from hero_forge.rules.rq3.hero import Ability, Adventurer, KnownSpell, Lesson
from hero_forge.rules.rq3.tables import Skill

MOST_BEFORE_MODIFIER = 100


def build(
    hero: Adventurer,
    score: Score,
    base: int,
    modifier: Score,
    lessons: Sequence[Lesson] = (),
    *,
    cultural: bool = False,
    basis: Basis = None,
) -> Ability:
    ability = hero.abilities[score.id] = Ability(score, base, modifier, lessons=lessons)
    label, rule = ("Cultural base chance", "RQ3-40") if cultural else ("Base chance", "RQ3-36")
    score.add(base, label, rule, basis)
    for teacher, years, multiplier, rule in lessons:
        score.add(
            years * multiplier, f"{teacher.name}: {counted(years, 'year')} × {multiplier}", rule, teacher
        )
    if modifier is hero.modifiers["magic"]:
        _add_study(ability)
    if hero.capped:
        score.limit("Base and years count up to 100", "RQ3-38", high=MOST_BEFORE_MODIFIER)
    hero.add_modifier(score, base, modifier, "RQ3-35")  # and RQ3-37
    score.limit("Never below 0", "RQ3-38", low=0)
    return ability


def _add_study(ability: Ability) -> None:
    ability.score.add(
        lambda: ability.study, "Study of sorcery", "RQ3-51", lambda: SORCERY if ability.study else None
    )


def sorcery_skill(hero: Adventurer, spell: KnownSpell) -> Score:
    """RQ3-51: each spell is a skill of its own."""
    score = hero.scores.skill(spell.skill_id, spell.name, spell.description)
    if score.id not in hero.abilities:
        build(hero, score, 0, hero.modifiers["magic"], basis=SORCERY)
    return score


def skill_id(skill: Skill, subject: str) -> str:
    return f"{skill.id}_{slug(subject)}" if subject else skill.id


def build_skill(hero: Adventurer, skill: Skill, subject: str = "", lessons: Sequence[Lesson] = ()) -> Ability:
    name = skill.name
    if subject:
        name = f"Speak {subject}" if skill.id == "speak_other" else f"{name} ({subject})"
    score = hero.scores.skill(skill_id(skill, subject), name, skill.help)
    ability = build(hero, score, skill.base, hero.modifiers[skill.category], lessons, basis=skill)
    ability.skill = skill
    ability.subject = subject
    return ability
