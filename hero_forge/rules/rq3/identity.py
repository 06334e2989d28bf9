"""Step 1: who the adventurer is, and the group's options."""

from functools import partial
from random import Random

from hero_forge.engine.interview import Interview
from hero_forge.engine.questions import Choice, Count, Option, Roll, Switch, Text, options_for
from hero_forge.rules.common import ask_name, ask_player
from hero_forge.rules.rq3.hero import OLDEST, WORKING_AGE, Adventurer
from hero_forge.rules.rq3.tables import NAMES, SPECIES

_NO_AGEING_UNTIL = 40
_SEXES = ("Female", "Male")
_AGE_METHODS = (
    Option("roll", "Roll 15 + 2D6", "Between 17 and 27.", True),
    Option("choose", "Choose it", "Any age from 15.", False),
)
_COMBAT_MODIFIERS = (
    Option("published", "As published", "Manipulation helps attacks, and Agility helps parries.", False),
    Option("seed", "Swapped", "Agility helps attacks, and Manipulation helps parries.", True),
)
_ROUNDINGS = (
    Option("away_from_zero", "Away from zero", "A secondary 9 gives −1, and a 7 gives −2.", False),
    Option("ceiling", "Always upwards", "A secondary 9 gives 0, and a 7 gives −1.", True),
)


def identity(ask: Interview, hero: Adventurer) -> None:
    ask_name(ask, hero, "RQ3-01", partial(_invent_name, hero))
    hero.player = ask_player(ask, "RQ3-01")
    help = "It sets the dice for your characteristics. Most adventurers are human."
    options = options_for(hero.tables[SPECIES])
    hero.species = ask(
        Choice(
            "species",
            "Species",
            help,
            "RQ3-09",
            options=options,
            default="human",
            menu=True,
            setting="species",
        )
    )
    help = "Write what you like: it changes no number."
    hero.sex = ask(Text("sex", "Sex", help, "RQ3-04", hints=_SEXES, suggest=lambda c: c.choice(_SEXES))).value
    hero.facts |= {"species": hero.species.value.name, "sex": hero.sex}
    with ask.section("Age", "Work starts at 15, and every year of it raises your skills."):
        _age(ask, hero)
    with ask.section(
        "Rule options", "Disputed rules and extra occupations. Ask your gamemaster.", folded=True
    ):
        _options(ask, hero)


def _invent_name(hero: Adventurer, chance: Random) -> str:
    peoples = hero.tables[NAMES]
    own = peoples.get(hero.culture.value.id) if hero.culture.known else None
    return (own or chance.choice(list(peoples))).invent(chance, hero.sex)


def _age(ask: Interview, hero: Adventurer) -> None:
    help = "Leave it to the dice, or agree an age with your gamemaster."
    method = Choice(
        "age_method",
        "Age: roll or choose",
        help,
        "RQ3-03",
        options=_AGE_METHODS,
        default="roll",
        menu=True,
        setting="age_method",
    )
    help = "An older adventurer has better skills and more magic."
    if ask(method).value:
        roll = ask(
            Roll(
                "age_roll",
                "Years of work",
                help,
                "RQ3-03",
                dice="2D6",
                outcome=lambda years: f"Age {WORKING_AGE + years}",
            )
        )
        hero.age.add(lambda: WORKING_AGE + roll.value.total, "15 + 2D6", "RQ3-03")
    else:
        chosen = Count("chosen_age", "Age", help, "RQ3-02", default=21, least=WORKING_AGE, most=OLDEST)
        hero.age.add(ask(chosen).value, "Chosen", "RQ3-01")
    age = hero.age.value
    ask.summary(f"{hero.species.value.name}, {age}")
    if not WORKING_AGE <= age <= OLDEST:
        ask.error(f"Age must be from {WORKING_AGE} to {OLDEST}, not {age}.", "RQ3-02")
    elif age > _NO_AGEING_UNTIL:
        ask.warn("No ageing is applied. Past 40, ask your gamemaster what the years have cost.", "RQ3-02")


def _options(ask: Interview, hero: Adventurer) -> None:
    hero.swapped_modifiers = ask(
        Choice(
            "combat_modifiers",
            "Attack and parry modifiers",
            "Which category modifier goes with which.",
            "RQ3-26",
            options=_COMBAT_MODIFIERS,
            default="published",
            gamemaster=True,
        )
    ).value
    ask.note(
        "A well-known quick reference has these two swapped. Seven other accounts of the game agree on "
        "the published way.",
        "RQ3-26",
    )
    hero.ceiling_rounding = ask(
        Choice(
            "secondary_rounding",
            "Rounding of secondary influences",
            "A secondary characteristic gives half its distance from 10. This settles odd ones below 10.",
            "RQ3-22",
            options=_ROUNDINGS,
            default="away_from_zero",
            gamemaster=True,
        )
    ).value
    help = "Lets a career include work among other peoples."
    foreign = Switch("foreign_occupations", "Other cultures’ occupations", help, "RQ3-32", gamemaster=True)
    hero.foreign_occupations = ask(foreign).value
    help = "Adds the primitive medicine man and the nomad trader, which are not in the game."
    hero.fan_occupations = ask(
        Switch("fan_occupations", "Fan-made occupations", help, "RQ3-36", gamemaster=True)
    ).value
