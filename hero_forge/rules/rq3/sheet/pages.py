"""The adventurer sheet: a front, a back, and the panel beside the wizard."""

from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import (
    Block,
    Sheet,
    Tiles,
)
from hero_forge.engine.text.words import counted
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.sheet.back import back
from hero_forge.rules.rq3.sheet.front import front
from hero_forge.rules.shared.blocks import score_list
from hero_forge.rules.shared.glance import kit_in_brief, skills_in_brief, spells_in_brief


def sheet(hero: Adventurer, state: State) -> Sheet:
    legend = "Skills show base, then total; trained ones are bold."
    return Sheet(_subtitle(hero), lambda: [front(hero), back(hero)], _glance(hero), legend)


def _subtitle(hero: Adventurer) -> str:
    if not hero.career.known:
        return hero.role
    *earlier, present = hero.career.value
    if not present.years:
        return f"{hero.role}, just starting out"
    once = f", once {earlier[-1].occupation.name.lower()}" if earlier else ""
    return f"{hero.role} for {counted(present.years, 'year')}{once}"


def _glance(hero: Adventurer) -> list[Block]:
    trained = [each.score for each in hero.abilities.values() if each.trained or each.score.id in hero.learnt]
    spells = hero.known_spells()
    return [
        Tiles(list(hero.characteristics.values())),
        Tiles(
            [hero.hit_points, hero.magic_points, hero.fatigue, hero.damage_bonus],
            captions=["HP", "MP", "Fatigue", "Damage"],
        ),
        skills_in_brief(hero, trained or hero.scores.skills.values()),
        spells_in_brief("Spells", (spell.title for spell in spells), spells),
        *kit_in_brief(hero),
        score_list(
            "Modifiers", [*hero.modifiers.values(), hero.attack_modifier, hero.parry_modifier], split=2
        ),
    ]
