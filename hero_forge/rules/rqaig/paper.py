"""The form for an adventurer who already exists on paper."""

from hero_forge.engine.questions import Count, Text
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.rqaig import settings
from hero_forge.rules.rqaig.attributes import derive_attributes
from hero_forge.rules.rqaig.hero import TOP_STANDING, Adventurer, Reputation
from hero_forge.rules.rqaig.life import belongings
from hero_forge.rules.rqaig.tables import NAMES
from hero_forge.rules.runequest.forms import (
    HIGHEST_CHARACTERISTIC,
    PAPER,
    ask_characteristics,
    ask_money,
    ask_totals,
)
from hero_forge.rules.shared.questions import ask_name, ask_notes, ask_player

_FROM_PAPER = "From the paper sheet"


def paper(ask: Interview, hero: Adventurer) -> None:
    _who(ask, hero)
    with ask.section("Characteristics", "As they are now."):
        ask_characteristics(ask, hero, "AIG-06")
        ask.show(Tiles([hero.hit_points, hero.magic_points, hero.damage_bonus, hero.move, hero.melee_sr]))
    with ask.section("Original characteristics", "Only if they have changed.", folded=True):
        _originals(ask, hero)
    derive_attributes(hero)
    with ask.section("Standing"):
        for score in hero.magic, hero.wealth, hero.renown:
            level = Count(
                PAPER.question(f"{score.id}_level"),
                score.label,
                score.help,
                "AIG-42",
                default=0,
                most=TOP_STANDING,
            )
            score.add(ask(level).value, _FROM_PAPER, "AIG-42")
        ask_money(ask, hero.coin, "AIG-90")
    hero.reputations = [Reputation(hero.homeland or "home", hero.renown)]
    plain = [(hero.skill(skill), skill.base) for skill in hero.skills.values() if not skill.weapon]
    ask_totals(ask, hero, plain, "AIG-38")
    belongings(ask, hero, PAPER)
    ask_notes(ask, hero, "AIG-100")


def _who(ask: Interview, hero: Adventurer) -> None:
    def write(id: str, label: str, help: str) -> str:
        bound_by = id if id in ("culture", "occupation") else ""
        return ask(Text(PAPER.question(id), label, help, "AIG-93", bound_by=bound_by)).value

    ask_name(ask, hero, "AIG-93", lambda chance: chance.choice(list(hero.tables[NAMES])).invent(chance))
    hero.details["player"] = ask_player(ask, "AIG-93")
    hero.species = ask(settings.species(hero.tables))
    hero.facts["species"] = hero.species.value.name
    age = Count(PAPER.question("age"), "Age", "In years.", "AIG-93", default=21, least=1, most=999)
    hero.age.add(ask(age).value, _FROM_PAPER, "AIG-93")
    hero.details["gender"] = write("gender", "Gender", "It changes no number.")
    hero.homeland = hero.facts["culture"] = write("culture", "Culture", "The people who raised you.")
    hero.facts["occupation"] = write("occupation", "Profession", "What you do for a living.")


def _originals(ask: Interview, hero: Adventurer) -> None:
    for id, score in hero.originals.items():
        if not hero.characteristics[id].override:  # the gamemaster's figure is the original too
            question = PAPER.question(f"original_{id.lower()}")
            count = Count(
                question,
                score.label,
                score.help,
                "AIG-17",
                default=hero[id],
                least=1,
                most=HIGHEST_CHARACTERISTIC,
            )
            score.add(ask(count).value, _FROM_PAPER, "AIG-17")
