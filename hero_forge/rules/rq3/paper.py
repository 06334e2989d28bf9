"""The form for an adventurer who already exists on paper."""

from hero_forge.engine.questions import Count, Text
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.rq3 import settings
from hero_forge.rules.rq3.abilities import build_skill
from hero_forge.rules.rq3.attributes import derive_attributes
from hero_forge.rules.rq3.equipment import decimal, derive_load, derive_usable_fatigue
from hero_forge.rules.rq3.hero import OLDEST, Adventurer
from hero_forge.rules.rq3.life import belongings
from hero_forge.rules.rq3.magic import derive_magic
from hero_forge.rules.rq3.tables import NAMES, SKILLS, WEAPONS, Kit
from hero_forge.rules.rq3.weapons import build_weapon
from hero_forge.rules.runequest.forms import PAPER, ask_characteristics, ask_money, ask_totals
from hero_forge.rules.shared.questions import ask_name, ask_notes, ask_player

_OWN_KIT = Kit(id="paper", status="fan", source="the player")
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
        ask_characteristics(ask, hero, "RQ3-05")
        ask.show(Tiles([hero.hit_points, hero.fatigue, hero.magic_points, hero.damage_bonus, hero.enc]))
    hero.kit, hero.pennies.form = _OWN_KIT, decimal
    for derive in derive_attributes, derive_magic, derive_load, derive_usable_fatigue:
        derive(hero)
    for skill in hero.tables[SKILLS]:
        if not skill.sorcery:
            build_skill(hero, skill)
    fist = hero.trained_weapons["fist"] = hero.tables[WEAPONS]["fist"]
    build_weapon(hero, fist, {})
    plain = [each for each in hero.abilities.values() if each.skill and not each.skill.needs_subject]
    ask_totals(ask, hero, [(each.score, each.base) for each in plain], "RQ3-35")
    belongings(ask, hero, PAPER)
    ask_money(ask, hero.pennies, "RQ3-53")
    ask_notes(ask, hero, "RQ3-01")


def _who(ask: Interview, hero: Adventurer) -> None:
    ask_name(ask, hero, "RQ3-01", lambda chance: chance.choice(list(hero.tables[NAMES])).invent(chance))
    hero.player = ask_player(ask, "RQ3-01")
    hero.species = ask(settings.species(hero.tables))
    age = Count(PAPER.question("age"), "Age", "In years.", "RQ3-01", default=21, least=1, most=OLDEST)
    hero.age.add(ask(age).value, "From the paper sheet", "RQ3-01")
    facts = hero.facts
    facts["species"] = hero.species.value.name
    for id, (label, help) in _FACTS.items():
        bound_by = id if id in ("culture", "occupation") else ""
        facts[id] = ask(Text(PAPER.question(id), label, help, "RQ3-01", bound_by=bound_by)).value
    hero.sex, hero.homeland = facts["sex"], facts["homeland"]
    hero.language, hero.religion = facts["language"], facts["religion"]
    hero.role = f"{facts['culture']} {facts['occupation']}".strip() or "Adventurer"
