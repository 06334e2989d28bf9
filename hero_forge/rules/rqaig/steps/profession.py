"""Profession and basic skills."""

from functools import partial

from hero_forge.engine.answer import Answer
from hero_forge.engine.questions import Choice, Option
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Provenance
from hero_forge.engine.tables.table import table_cache
from hero_forge.engine.text.words import listed
from hero_forge.rules.rqaig import settings
from hero_forge.rules.rqaig.advice import background as advice
from hero_forge.rules.rqaig.hero import FORMS, Adventurer
from hero_forge.rules.rqaig.settings import OTHER_CULTURE
from hero_forge.rules.rqaig.skill_figures import Learner, learner_of, weapon_figures
from hero_forge.rules.rqaig.skills import (
    Skill,
    is_foreign,
    is_own_language,
    may_be_invented,
    meant_by,
    rung,
    specialty,
)
from hero_forge.rules.rqaig.steps.offers import profession_offers
from hero_forge.rules.rqaig.tables import SKILLS, Profession
from hero_forge.rules.shared.option_figures import in_columns
from hero_forge.rules.shared.sheet.scores import explained

_EXTRA_SPELL = (
    "An extra spell. It cannot also fill a spell slot, which may start higher: save your favourite for one."
)


def is_native(hero: Adventurer, row: Profession) -> bool:
    return row.general or hero.culture.value.id in (OTHER_CULTURE, *row.cultures)


def open_forms(hero: Adventurer, row: Profession) -> list[str]:
    return [
        form
        for form in hero.culture.value.forms
        if form in hero.allowed_forms and form in (row.forms or FORMS)
    ]


def profession(ask: Interview, hero: Adventurer) -> None:
    at = hero.level - 1
    question = settings.profession(hero.tables)
    for option in question.options:
        row = option.value
        if not is_native(hero, row):
            option.barred = f"{hero.homeland} has no such profession."
        elif not open_forms(hero, row):
            option.barred = f"It needs {listed((FORMS[form][0].lower() for form in row.forms), 'or')}."
        option.favour = advice.profession(hero, row)
        option.group = row.group
    hero.profession = ask(question)
    chosen = hero.profession.value
    hero.role = hero.facts["occupation"] = chosen.name
    ask.summary(chosen.name)
    label = f"{hero.facts['level']} {chosen.name}"
    for score, levels in (
        (hero.magic, chosen.magic),
        (hero.wealth, chosen.wealth),
        (hero.renown, chosen.renown),
    ):
        score.add(levels[at], label, "AIG-42", chosen)
    ask.offer(*profession_offers(hero.tables, chosen))
    help = f"Part of your living, so they are free: {rung(hero.tables, hero.level)[1]}% plus your modifier."
    with ask.section("Basic skills", help):
        _basic_skills(ask, hero, chosen)


def _basic_skills(ask: Interview, hero: Adventurer, chosen: Profession) -> None:
    skills = [hero.all_skills[entry] for entry in chosen.basic if ":" not in entry]
    for skill in skills:
        hero.learn_skill(skill, hero.level, chosen.name, "AIG-42", chosen)
    answers = []
    for at, entry in enumerate(chosen.basic):
        if ":" in entry:
            answers.append(
                answer := ask(_specialty_question(ask, hero, entry, chosen.basic[:at].count(entry)))
            )
            if answer.known:
                skills.append(answer.value)
                hero.learn_skill(answer.value, hero.level, chosen.name, "AIG-42", chosen)
                warn_if_foreign(ask, hero, answer.value)
    _skills_of_the_culture(ask, hero, chosen)
    if answers:  # otherwise there is no pane, and the profession's own detail has them all
        ask.show(explained("All your basic skills", (hero.scores.skills[skill.id] for skill in skills)))
    waiting = next((answer for answer in answers if not answer.known), None)
    hero.basic = Answer(waiting.question) if waiting else Answer.of(tuple(skills))


def _skills_of_the_culture(ask: Interview, hero: Adventurer, chosen: Profession) -> None:
    """Those that leave a choice, such as a Praxian's beast, unless the profession gives the like (R35)."""
    culture = hero.culture.value
    for entry in dict.fromkeys(culture.free_skills):
        if ":" in entry and entry not in chosen.basic and (entry != "ride:any" or hero.can_ride):
            question = _specialty_question(ask, hero, entry, 0)
            question.help += f" Everyone from {hero.homeland} learns it."
            usual = (option.id for option in question.options if option.favour and not option.barred)
            question.default, question.vary = next(usual, ""), True
            if skill := ask(question).get(None):
                hero.learn_skill(skill, hero.level, "Culture", "AIG-40", culture)


@table_cache(most=64)
def _specialties(learner: Learner, entry: str) -> list[tuple[str, Skill, str, Provenance]]:
    """The id, the skill, the caution and the provenance of each option. Foreign weapons come last."""
    family, culture = entry.partition(":")[0], learner.culture
    skills = sorted(meant_by(learner.tables, entry), key=lambda skill: is_foreign(skill.weapon, culture))
    return [
        (
            skill.id.removeprefix(f"{family}_"),
            skill,
            learner.caution(skill),
            skill.provenance if skill.spell else FROM_THE_GAME,
        )
        for skill in skills
        if not is_own_language(skill, culture)
    ]


@table_cache(most=64)
def _figures(learner: Learner, entry: str) -> dict[str, str]:
    """By skill."""
    skills = meant_by(learner.tables, entry)
    return {skill.id: in_columns(learner.gain(skill), weapon_figures(skill)) for skill in skills}


def _give_figures(hero: Adventurer, entry: str, options: list[Option[Skill]]) -> None:
    figures = _figures(learner_of(hero), entry)
    for option in options:
        option.detail = figures[option.value.id]


def _specialty_question(ask: Interview, hero: Adventurer, entry: str, repeat: int) -> Choice[Skill]:
    family, _, kind = entry.partition(":")
    row = hero.tables[SKILLS][family]
    options = [
        Option(
            id,
            skill.name,
            skill.help,
            skill,
            caution=caution,
            teaches=skill.id,
            barred="You have it already." if skill.id in hero.training else "",
            favour=advice.specialty(hero, skill, hero.training),
            provenance=provenance,
        )
        for id, skill, caution, provenance in _specialties(learner_of(hero), entry)
    ]
    ask.afterwards(partial(_give_figures, hero, entry, options))
    id = f"basic_{family if kind == 'any' else kind}{f'_{repeat + 1}' if repeat else ''}"
    label = row.name if kind == "any" else f"{kind.title()} attack"
    custom = partial(specialty, row) if may_be_invented(entry) else None
    return Choice(
        id,
        f"Another {label}" if repeat else label,
        _EXTRA_SPELL if family == "sorcery_spell" else row.help,
        "AIG-42",
        options=options,
        custom=custom,
        menu=True,
        steered=False,  # the advice knows the concept, and also what this hero could wield
    )


def warn_if_foreign(ask: Interview, hero: Adventurer, skill: Skill) -> None:
    if hero.is_foreign(skill.weapon):
        ask.warn(f"{skill.name}: that is not a weapon of {hero.homeland}.", "AIG-51", subject=skill.id)
