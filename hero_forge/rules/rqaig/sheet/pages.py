"""The adventurer sheet: a front, a back, and the panel beside the wizard."""

from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import Block, Sheet, Tiles
from hero_forge.engine.text.words import with_article
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.play.rules import AdventurerInPlay
from hero_forge.rules.rqaig.sheet.back import back
from hero_forge.rules.rqaig.sheet.front import front
from hero_forge.rules.rqaig.sheet.magic import spell_entries
from hero_forge.rules.rqaig.sheet.rulings import rulings
from hero_forge.rules.runequest.sheet.skills import LEGEND
from hero_forge.rules.shared.glance import kit_in_brief, skills_in_brief, spells_in_brief
from hero_forge.rules.shared.sheet.scores import score_list


def sheet(hero: Adventurer, state: State) -> Sheet:
    play = AdventurerInPlay(hero, state)
    return Sheet(
        _subtitle(hero),
        lambda: [front(play), back(play)],
        _glance(hero),
        LEGEND,
        spells=lambda: spell_entries(play),
        rulings=lambda: rulings(hero),
    )


def _subtitle(hero: Adventurer) -> str:
    """Such as "A trained warrior of Orlanth". What was copied from paper stays as it was typed."""
    if not hero.profession.known:
        return hero.role
    trade = with_article(f"{hero.facts['level']} {hero.profession.value.name}").capitalize()
    return f"{trade} of {hero.cults[0].name}" if hero.cults else trade


def _glance(hero: Adventurer) -> list[Block]:
    trained = [score for id, score in hero.scores.skills.items() if hero.is_trained(id)]
    return [
        Tiles(list(hero.characteristics.values())),
        Tiles(
            [hero.hit_points, hero.magic_points, hero.damage_bonus],
            captions=["Hit points", "Magic points", "Damage"],
        ),
        Tiles([hero.magic, hero.wealth, hero.renown]),
        skills_in_brief(hero, trained) if trained else score_list("Skill modifiers", hero.modifiers.values()),
        spells_in_brief("Spells", (spell.name for spell in hero.known_spells), hero.known_spells),
        *kit_in_brief(hero),
    ]
