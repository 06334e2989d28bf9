"""What an adventurer gains and loses after creation."""

from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.elric.belongings import HEIRLOOM
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.steps.lists import ask_magic_and_loyalties, ask_things_and_skills
from hero_forge.rules.shared.belongings import Losable, ask_losses
from hero_forge.rules.shared.forms import LIFE, ask_move, ask_species


def life(ask: Interview, hero: Adventurer) -> None:
    had_heirloom = HEIRLOOM in hero.items
    ask_things_and_skills(ask, hero, LIFE)
    if had_heirloom and HEIRLOOM not in hero.items:
        hero.facts["heirloom"] = ""
    beings = [Losable(being.id, being.name, "Demons and elementals") for being in hero.bound]
    lost = ask_losses(ask, hero, LIFE, beings)
    hero.bound = [being for being in hero.bound if being.id not in lost]
    ask_magic_and_loyalties(ask, hero, LIFE)
    with ask.section("A change of shape", folded=True):
        ask_species(ask, hero, LIFE)
        ask_move(ask, hero, LIFE)
