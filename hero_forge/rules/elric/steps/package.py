"""Step 5: gender, and a first package of skills."""

from dataclasses import replace

from hero_forge.engine.answer import Answer
from hero_forge.engine.questions import Choice, Option, Pick
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.elric import settings
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.settings import PACKAGE_POINTS, PACKAGE_SIZE
from hero_forge.rules.elric.steps.skills import (
    RESTRICTED,
    add_specialties,
    fill_slots,
    name_specialties,
    prospects,
    skill_option,
)
from hero_forge.rules.elric.tables import Package

_GENDERS = (
    Option("female", "Female", "She and her.", "Female"),
    Option("male", "Male", "He and him.", "Male"),
    Option("non_binary", "Non-binary", "They and them.", "Non-binary", favour=0.05),
)


def package(ask: Interview, hero: Adventurer) -> None:
    chosen = _choose(ask, hero)
    ask.pane("Gender and skills")
    help = "It changes none of your numbers."
    hero.gender = ask(
        Choice("gender", "Gender", help, "ELR-19", options=_GENDERS, custom=str, menu=True)
    ).get("")
    hero.facts["gender"] = hero.gender
    row = chosen.value
    hero.package_id, hero.package_name = (row.id, row.name) if row else ("custom", "Custom")
    if not row:
        hero.options.add(settings.ALLOW_CUSTOM_PACKAGE.id)
    name = hero.facts["package"] = row.name if row else "Custom"
    ask.summary(name)
    add_specialties(ask, hero, "package")
    if row:
        rule, ids = "ELR-20", fill_slots(ask, hero, "package", "ELR-20", row.skills, PACKAGE_POINTS)
    else:
        rule, ids = "ELR-21", _pick_own(ask, hero)
    for id in ids:
        hero.train(id, PACKAGE_POINTS, f"{name} package", rule, row)
    hero.early_training = hero.trained.copy()
    name_specialties(ask, hero)


def _choose(ask: Interview, hero: Adventurer) -> Answer[Package | None]:
    with ask.section("Custom package", "For the gamemaster.", folded=True):
        allowed = ask(settings.ALLOW_CUSTOM_PACKAGE).value
    question = settings.package(hero.tables)
    barred = "This needs your gamemaster’s permission."
    options = [each if each.value or allowed else replace(each, barred=barred) for each in question.options]
    return ask(replace(question, options=options, favours=prospects(ask, hero).packages))


def _pick_own(ask: Interview, hero: Adventurer) -> list[str]:
    options = [
        skill_option(hero, skill, RESTRICTED if skill.restricted else "", gain=PACKAGE_POINTS)
        for skill in hero.skill_rows.values()
    ]
    help = f"Each gains {PACKAGE_POINTS} points. Include a weapon, so that you can claim one free."
    pick = Pick(
        "package_skills",
        "Your skills",
        help,
        "ELR-21",
        options=options,
        favours=prospects(ask, hero).own_package,
        least=PACKAGE_SIZE,
        most=PACKAGE_SIZE,
    )
    return list(ask(pick).value)
