"""What an adventurer gains and loses after creation."""

from hero_forge.engine.questions import Count, Switch, Text
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.shared.questions import Origin
from hero_forge.rules.torang import settings
from hero_forge.rules.torang.belongings import ask_belongings
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.tables import CULTS

LIFE = Origin("life", "Gained in play", folded=True)


def life(ask: Interview, hero: Adventurer) -> None:
    with ask.section(
        "Gear that you started with", "Change what is lost, used up or left behind.", folded=True
    ):
        _repack(ask, hero)
    with ask.section("Magic and ties that you started with", folded=True):
        _losses(ask, hero)
    ask_belongings(ask, hero, LIFE)
    with ask.section("Cult and optional rules"):
        _cult(ask, hero)
        hero.uses_degrees = ask(settings.DEGREES).value


def _repack(ask: Interview, hero: Adventurer) -> None:
    for owned in hero.possessions:
        help = "How many you have now."
        owned.quantity = ask(
            Count(f"life.left_{owned.id}", owned.name, help, "", default=owned.quantity, most=999)
        ).value
        help = "Only what you carry adds to your load, or protects you."
        carried = Switch(f"life.carry_{owned.id}", f"{owned.name}: carried", help, "", default=owned.carried)
        owned.carried = ask(carried).value
    hero.possessions = [owned for owned in hero.possessions if owned.quantity]


def _losses(ask: Interview, hero: Adventurer) -> None:
    def kept(id: str, name: str) -> bool:
        return ask(Switch(f"life.keep_{id}", name, "Switch it off once it is gone.", "", default=True)).value

    for kind, spells in hero.spells.items():
        hero.spells[kind] = [known for known in spells if kept(f"{kind}_{known.spell.id}", known.spell.name)]
    hero.passions = {id: score for id, score in hero.passions.items() if kept(id, score.label)}
    hero.runes = [each for each in hero.runes if kept(each.score.id, f"{each.rune.name} Rune")]
    hero.heirlooms = [item for item in hero.heirlooms if kept(item.id, item.name or item.kind)]


def _cult(ask: Interview, hero: Adventurer) -> None:
    """`hero.cult` stays as it was, since the bases of skills learnt there rest on it."""
    first, hints = hero.facts.get("cult", ""), [*(row.name for row in hero.tables[CULTS]), "None"]
    help = "The cult that you belong to now. Add its spells and Passions above."
    now = ask(Text("life.cult", "Cult", help, "", default=first, hints=hints, bound_by="cult")).value
    if now != first:
        hero.facts["cult"] = now
        hero.role = hero.role.removesuffix(f" of {first}") + ("" if now == "None" else f" of {now}")
