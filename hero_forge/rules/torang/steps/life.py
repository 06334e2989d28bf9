"""What an adventurer gains and loses after creation."""

from hero_forge.engine.questions import Option, Pick, Text
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.shared.belongings import Losable, ask_losses
from hero_forge.rules.shared.forms import LIFE, ask_move, ask_species
from hero_forge.rules.torang import settings
from hero_forge.rules.torang.derived import mark_missing
from hero_forge.rules.torang.heirlooms import is_treasure
from hero_forge.rules.torang.hero import NO_CULT, Adventurer
from hero_forge.rules.torang.steps.lists import ask_abilities, ask_items
from hero_forge.rules.torang.tables import CULTS

REMEMBERED = LIFE.question("remembered")


def life(ask: Interview, hero: Adventurer) -> None:
    with ask.section():
        ask_items(ask, hero, LIFE)
    _heirlooms_gone(ask, hero)
    _losses(ask, hero)
    ask_abilities(ask, hero, LIFE)
    with ask.section("A change of shape", folded=True):
        ask_species(ask, hero, LIFE)
        mark_missing(hero)
        ask_move(ask, hero, LIFE)
    with ask.section("Cult and optional rules"):
        _cult(ask, hero)
        hero.chose_degrees = ask(settings.DEGREES).value


def _heirlooms_gone(ask: Interview, hero: Adventurer) -> None:
    gone = [
        Option(each.id, each.name or each.kind, "", each.id)
        for each in hero.heirlooms
        if each.id not in hero.items
    ]
    if gone:
        help = "You no longer have these. Tick any whose story should stay on your sheet."
        pick = Pick(REMEMBERED, "Heirlooms remembered", help, "", options=gone, most=len(gone), usual=(0, 0))
        kept = {*hero.items, *ask(pick).value}
        hero.heirlooms = [each for each in hero.heirlooms if each.id in kept]


def _losses(ask: Interview, hero: Adventurer) -> None:
    passions = [Losable(id, score.label, "Passions") for id, score in hero.passions.items()]
    runes = [Losable(each.score.id, f"{each.rune.name} Rune", "Runes") for each in hero.runes]
    stories = [
        Losable(each.id, f"The story of {each.name or each.kind}", "Heirlooms")
        for each in hero.heirlooms
        if each.id in hero.items and not is_treasure(hero.items[each.id])
    ]
    lost = ask_losses(ask, hero, LIFE, [*passions, *runes, *stories])
    hero.passions = {id: score for id, score in hero.passions.items() if id not in lost}
    hero.runes = [each for each in hero.runes if each.score.id not in lost]
    hero.heirlooms = [each for each in hero.heirlooms if each.id not in lost]


def _cult(ask: Interview, hero: Adventurer) -> None:
    """`hero.cult` stays as it was, since the bases of skills learnt there rest on it."""
    first = hero.facts.get("cult", "")
    hints = [*(row.name for row in hero.tables[CULTS]), NO_CULT]
    help = "The cult that you belong to now. Add its spells and Passions above."
    now = ask(Text("life.cult", "Cult", help, "", default=first, hints=hints, bound_by="cult")).value
    if now != first:
        hero.belong_to("" if now == NO_CULT else now)
        hero.role = hero.role.removesuffix(f" of {first}") + (f" of {now}" if hero.cult_name else "")
