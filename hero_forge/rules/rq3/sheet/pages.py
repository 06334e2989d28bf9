"""The adventurer sheet: a front, a back, and the panel beside the wizard."""

from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import Block, Sheet, Tiles
from hero_forge.engine.text.words import counted, listed, with_article
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.play.rules import AdventurerInPlay
from hero_forge.rules.rq3.sheet.back import back
from hero_forge.rules.rq3.sheet.front import front
from hero_forge.rules.rq3.sheet.magic import spell_entries
from hero_forge.rules.rq3.sheet.rulings import rulings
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
    if not hero.career.known:
        return hero.role
    periods, present = hero.career.value, hero.occupation.name
    years = sum(period.years for period in periods if period.occupation.name == present)
    if not years:
        return f"{hero.role}, just starting out"
    earlier = dict.fromkeys(period.occupation.name for period in periods if period.occupation.name != present)
    once = f", once {listed(with_article(name.lower()) for name in earlier)}" if earlier else ""
    return f"{hero.role} for {counted(years, 'year')}{once}"


def _glance(hero: Adventurer) -> list[Block]:
    trained = [each.score for id, each in hero.abilities.items() if hero.is_trained(id)]
    spells = hero.known_spells()
    fatigue = hero.fatigue if hero.usable_fatigue.get() is None else hero.usable_fatigue
    return [
        Tiles(list(hero.characteristics.values())),
        Tiles(
            [hero.hit_points, hero.magic_points, fatigue, hero.damage_bonus],
            captions=["HP", "MP", "Fatigue", "Damage"],
        ),
        skills_in_brief(hero, trained or hero.scores.skills.values()),
        spells_in_brief("Spells", (spell.title for spell in spells), spells),
        *kit_in_brief(hero),
        score_list(
            "Modifiers", [*hero.modifiers.values(), hero.attack_modifier, hero.parry_modifier], split=2
        ),
    ]
