"""The form for an adventurer who already exists on paper."""

from hero_forge.engine.questions import Count, Text
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.rq3 import settings
from hero_forge.rules.rq3.abilities import build_skill
from hero_forge.rules.rq3.belongings import weapon_item
from hero_forge.rules.rq3.derived import (
    derive_attributes,
    derive_load,
    derive_magic,
    derive_usable_fatigue,
)
from hero_forge.rules.rq3.hero import OLDEST, Adventurer
from hero_forge.rules.rq3.steps.life import ask_learning, ask_things
from hero_forge.rules.rq3.tables import NAMES, SKILLS, WEAPONS, Kit
from hero_forge.rules.rq3.weapons import wield
from hero_forge.rules.runequest.forms import USUAL_CHARACTERISTIC, copy_skills
from hero_forge.rules.shared.forms import PAPER, ask_move, ask_species, copy_money, copy_totals
from hero_forge.rules.shared.questions import ask_name, ask_notes, ask_player

_OWN_KIT = Kit.written_in("From paper")
_FACTS = {
    "sex": ("Sex", "It changes no number."),
    "culture": ("Culture", "The kind of people who raised you."),
    "occupation": ("Occupation", "What you do for a living."),
    "homeland": ("Homeland", "Where you grew up."),
    "language": ("Own language", "The tongue of your childhood."),
    "religion": ("Cult or religion", "The gods or spirits that you honour."),
}


def paper(ask: Interview, hero: Adventurer) -> None:
    _who(ask, hero)
    with ask.section("Characteristics", "As they are now."):
        copy_totals(ask, hero.characteristics.values(), USUAL_CHARACTERISTIC, least=1)
        ask.show(Tiles([hero.hit_points, hero.fatigue, hero.magic_points, hero.damage_bonus, hero.enc]))
    hero.kit = _OWN_KIT
    for derive in derive_attributes, derive_magic, derive_load, derive_usable_fatigue:
        derive(hero)
    ask_move(ask, hero, PAPER)
    for skill in hero.tables[SKILLS]:
        if not skill.sorcery:
            build_skill(hero, skill)
    fist = hero.trained_weapons["fist"] = hero.tables[WEAPONS]["fist"]
    wield(hero, weapon_item(fist))
    plain = [each.score for each in hero.abilities.values() if each.skill and not each.skill.needs_subject]
    copy_skills(ask, hero, plain)
    ask_things(ask, hero, PAPER)
    ask_learning(ask, hero, PAPER)
    copy_money(ask, hero)
    ask_notes(ask, hero, "RQ3-01")


def _who(ask: Interview, hero: Adventurer) -> None:
    ask_name(ask, hero, "RQ3-01", lambda chance: chance.choice(list(hero.tables[NAMES])).invent(chance))
    hero.player = ask_player(ask, "RQ3-01")
    hero.species = ask(settings.species(hero.tables))
    hero.facts["species"] = hero.species.value.name
    with ask.section("A species of your own", folded=True):
        ask_species(ask, hero, PAPER)
    age = Count(PAPER.question("age"), "Age", "In years.", "RQ3-01", default=21, least=1, most=OLDEST)
    hero.age.add(ask(age).value, PAPER.label, "RQ3-01")
    facts = hero.facts
    for id, (label, help) in _FACTS.items():
        bound_by = id if id in ("culture", "occupation") else ""
        facts[id] = ask(Text(PAPER.question(id), label, help, "RQ3-01", bound_by=bound_by)).value
    hero.sex = facts["sex"]
    hero.homeland = facts["homeland"]
    hero.language = facts["language"]
    hero.religion = facts["religion"]
    hero.role = f"{facts['culture']} {facts['occupation']}".strip() or "Adventurer"
