"""The form for an adventurer who already exists on paper."""

from hero_forge.engine.questions import Count
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.rqaig import settings
from hero_forge.rules.rqaig.hero import TOP_STANDING, Adventurer, Reputation
from hero_forge.rules.rqaig.steps.attributes import derive_attributes
from hero_forge.rules.rqaig.steps.lists import ask_learning, ask_things
from hero_forge.rules.rqaig.tables import NAMES
from hero_forge.rules.runequest.forms import USUAL_CHARACTERISTIC, copy_skills
from hero_forge.rules.shared.forms import (
    PAPER,
    ask_move,
    ask_species,
    ask_total,
    ask_words,
    copy_money,
    copy_totals,
)
from hero_forge.rules.shared.questions import ask_name, ask_notes, ask_player


def paper(ask: Interview, hero: Adventurer) -> None:
    _who(ask, hero)
    with ask.section("Characteristics", "As they are now."):
        ask_species(ask, hero, PAPER)
        copy_totals(ask, hero.characteristics.values(), USUAL_CHARACTERISTIC, least=1)
        ask.show(Tiles([hero.hit_points, hero.magic_points, hero.damage_bonus, hero.move, hero.melee_sr]))
    with ask.section("Original characteristics", "Only if they have changed.", folded=True):
        _originals(ask, hero)
    derive_attributes(hero)
    ask_move(ask, hero, PAPER)
    with ask.section("Standing"):
        for score in hero.magic, hero.wealth, hero.renown:
            id = PAPER.question(f"{score.id}_level")
            level = Count(id, score.label, score.help, "AIG-42", default=0, most=TOP_STANDING)
            score.add(ask(level).value, PAPER.label, "AIG-42")
        copy_money(ask, hero)
    hero.reputations = [Reputation(hero.homeland or "home", hero.renown)]
    copy_skills(ask, hero, [hero.skill(skill) for skill in hero.skills.values() if not skill.is_for_weapon])
    ask_things(ask, hero, PAPER)
    ask_learning(ask, hero, PAPER)
    ask_notes(ask, hero, "AIG-100")
    with ask.section("Optional rules", "Ask your gamemaster first.", folded=True):
        hero.lists_unowned_weapons = ask(settings.UNOWNED_WEAPONS).value


def _who(ask: Interview, hero: Adventurer) -> None:
    ask_name(ask, hero, "AIG-93", lambda chance: chance.choice(list(hero.tables[NAMES])).invent(chance))
    hero.details["player"] = ask_player(ask, "AIG-93")
    hero.species = ask(settings.species(hero.tables))
    hero.facts["species"] = hero.species.value.name
    age = Count(PAPER.question("age"), "Age", "In years.", "AIG-93", default=21, least=1, most=999)
    hero.age.add(ask(age).value, PAPER.label, "AIG-93")
    hero.details["gender"] = ask_words(ask, "gender", "Gender", "It changes no number.")
    hero.homeland = hero.facts["culture"] = ask_words(
        ask, "culture", "Culture", "The people who raised you.", bound_by="culture"
    )
    hero.facts["occupation"] = ask_words(
        ask, "occupation", "Profession", "What you do for a living.", bound_by="occupation"
    )


def _originals(ask: Interview, hero: Adventurer) -> None:
    for id, score in hero.originals.items():
        current = hero.characteristics[id]
        if not (current.missing or current.override):  # the gamemaster's figure is the original too
            score.add(ask_total(ask, score, current.value, least=1), PAPER.label, "AIG-17")
