"""What an adventurer gains and loses after creation."""

from hero_forge.engine.answer import Answer
from hero_forge.engine.questions import Count, Switch
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.elric.belongings import ask_belongings
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.shared.questions import Origin

LIFE = Origin("life", "Learnt in play", folded=True)


def life(ask: Interview, hero: Adventurer) -> None:
    with ask.section("What you started with", "Change whatever is lost, sold or used up.", folded=True):
        _losses(ask, hero)
    ask_belongings(ask, hero, LIFE)


def _losses(ask: Interview, hero: Adventurer) -> None:
    def left(id: str, name: str, quantity: int) -> int:
        help = "How many you have now."
        return ask(Count(f"life.left_{id}", name, help, "", default=quantity, most=max(quantity, 999))).value

    def kept(id: str, name: str) -> bool:
        return ask(Switch(f"life.keep_{id}", name, "Switch it off once it is gone.", "", default=True)).value

    for weapon, quantity in hero.weapons.items():
        hero.weapons[weapon] = left(weapon.id, weapon.name, quantity)
    for gear, quantity in hero.gear.items():
        hero.gear[gear] = left(gear.id, gear.name, quantity)
    hero.spells = Answer.of(tuple(s for s in hero.spells.get(()) if kept(f"spell_{s.id}", s.name)))
    hero.bound = [being for being in hero.bound if kept(being.id, being.name)]
    hero.mounts = [mount for mount in hero.mounts if kept(mount.id, mount.name)]
    hero.has_horse = hero.has_horse and kept("horse", hero.horse_name or "Your horse")
    if hero.heirloom and not kept("heirloom", hero.heirloom):
        hero.heirloom = hero.facts["heirloom"] = ""
