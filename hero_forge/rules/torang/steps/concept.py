"""Step 1: who the adventurer is, and the table's optional rules."""

from functools import partial
from random import Random

from hero_forge.engine.questions import Text
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.text.words import capitalised, with_article
from hero_forge.rules.shared.questions import ask_name, ask_notes, ask_player
from hero_forge.rules.torang import settings
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.tables import CULTS, NAMES

RULE = "TOR-01"
GENDERS = ("Female", "Male")


def concept(ask: Interview, hero: Adventurer) -> None:
    ask_name(ask, hero, RULE, partial(_name, hero, ask.foresee("culture")))
    hero.player = ask_player(ask, RULE)
    help = "Such as “A wary scribe who found an error in the wrong ledger”. It goes on your sheet."
    hero.own_concept = ask(
        Text(
            "concept",
            "One-line description",
            help,
            RULE,
            required=True,
            wide=True,
            late=True,
            suggest=lambda c: _concept(hero, c),
        )
    ).get("")
    with ask.section("For the sheet", "None of these changes a number."):
        cult = hero.tables[CULTS].get(ask.foresee("cult"))
        usual = [cult.usual_gender] if cult and cult.usual_gender else GENDERS
        hero.gender = ask(
            Text(
                "gender",
                "Gender",
                "Suggested names follow it.",
                RULE,
                hints=GENDERS,
                suggest=lambda c: c.choice(usual),
            )
        ).value
        hero.age = ask(Text("age", "Age", "In years.", RULE, suggest=lambda c: str(c.randint(18, 34)))).value
        ask_notes(ask, hero, RULE)
    with ask.section("Optional rules", "Ask your gamemaster which of these your table uses.", folded=True):
        hero.uses_tricks = ask(settings.COMBAT_TRICKS).value
        hero.lay_magic = ask(settings.LAY_MAGIC).value


def _name(hero: Adventurer, likely_culture: str, chance: Random) -> str:
    names = hero.tables[NAMES]
    culture = hero.culture.get(None)
    parts = names.get(culture.id if culture else likely_culture) or chance.choice(list(names))
    return parts.invent(chance, hero.gender)


def _concept(hero: Adventurer, chance: Random) -> str:
    occupation = hero.occupation.get(None)
    strongest = max(hero.runes, key=lambda affinity: affinity.score.get() or 0, default=None)
    trait = strongest.trait.get("") if strongest else ""
    adjective = trait or chance.choice(("young", "restless", "hopeful"))
    aims = (occupation and occupation.aims) or ("wants to see the Empire", "has something to prove")
    noun = occupation.follower if occupation else "wanderer"
    return capitalised(with_article(f"{adjective} {noun} who {chance.choice(aims)}"))
