"""Step 1: who the adventurer is, and the group's options."""

from functools import partial
from random import Random

from hero_forge.engine.odds import Outcome
from hero_forge.engine.questions import Count, Roll, Text
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.rq3 import settings
from hero_forge.rules.rq3.advice.career import culture_to_name_for
from hero_forge.rules.rq3.hero import OLDEST, WORKING_AGE, Adventurer
from hero_forge.rules.rq3.tables import NAMES
from hero_forge.rules.shared.questions import ask_name, ask_notes, ask_player

_NO_AGEING_UNTIL = 40
_SEXES = ("Female", "Male")


def identity(ask: Interview, hero: Adventurer) -> None:
    ask_name(ask, hero, "RQ3-01", partial(_invent_name, hero, ask.foresee("culture")))
    hero.player = ask_player(ask, "RQ3-01")
    hero.species = ask(settings.species(hero.tables))
    help = "Write what you like: it changes no number."
    hero.sex = ask(Text("sex", "Sex", help, "RQ3-04", hints=_SEXES, suggest=lambda c: c.choice(_SEXES))).value
    hero.facts |= {"species": hero.species.value.name, "sex": hero.sex}
    with ask.section("Age", "Work starts at 15, and every year of it adds skill and magic."):
        _age(ask, hero)
    with ask.section("Notes", folded=True):
        ask_notes(ask, hero, "RQ3-01")
    with ask.section(
        "Rule options", "Disputed rules and extra occupations. Ask your gamemaster.", folded=True
    ):
        _options(ask, hero)


def _invent_name(hero: Adventurer, likely_culture: str, chance: Random) -> str:
    peoples = hero.tables[NAMES]
    own = peoples.get(hero.culture.value.id if hero.culture.known else likely_culture)
    return (own or peoples[culture_to_name_for(hero.tables, chance)]).invent(chance, hero.sex)


def _age(ask: Interview, hero: Adventurer) -> None:
    if ask(settings.AGE_METHOD).value:
        roll = ask(
            Roll(
                "age_roll",
                "Years of work",
                "Seven is the likeliest.",
                "RQ3-03",
                dice="2D6",
                outcome=lambda years: Outcome.number(
                    WORKING_AGE + years, f"{WORKING_AGE} + {years} years of work", "Age"
                ),
            )
        )
        hero.age.add(lambda: WORKING_AGE + roll.value.total, "15 + 2D6", "RQ3-03")
    else:
        help = "The dice would give 17 to 27."
        chosen = Count("chosen_age", "Age", help, "RQ3-02", default=21, least=WORKING_AGE, most=OLDEST)
        hero.age.add(ask(chosen).value, "Chosen", "RQ3-01")
    age = hero.age.value
    ask.summary(f"{hero.species.value.name}, {age}")
    if not WORKING_AGE <= age <= OLDEST:
        ask.error(f"Age must be from {WORKING_AGE} to {OLDEST}, not {age}.", "RQ3-02")
    elif age > _NO_AGEING_UNTIL:
        ask.warn("No ageing is applied. Past 40, ask your gamemaster what the years have cost.", "RQ3-02")


def _options(ask: Interview, hero: Adventurer) -> None:
    hero.swapped_modifiers = ask(settings.COMBAT_MODIFIERS).value
    hero.ceiling_rounding = ask(settings.SECONDARY_ROUNDING).value
    hero.capped = ask(settings.CAPS).value
    hero.lists_unowned_weapons = ask(settings.UNOWNED_WEAPONS).value
    hero.foreign_occupations = ask(settings.FOREIGN_OCCUPATIONS).value
    hero.fan_occupations = ask(settings.FAN_OCCUPATIONS).value
