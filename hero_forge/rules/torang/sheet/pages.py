"""The adventurer's sheet: two printed pages, and the glance beside the wizard."""

from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import Band, Block, Column, Line, Listing, Sheet, Tiles
from hero_forge.rules.shared.glance import kit_in_brief, skills_in_brief, spells_in_brief
from hero_forge.rules.shared.sheet.scores import score_list
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.sheet.back import back
from hero_forge.rules.torang.sheet.front import front, room_for_magic
from hero_forge.rules.torang.sheet.identity import name_of, subtitle
from hero_forge.rules.torang.sheet.magic import magic_blocks, spell_entries
from hero_forge.rules.torang.sheet.rulings import rulings
from hero_forge.rules.torang.spells import with_level

_LEGEND = "Trained skills are bold. A black corner means hindered."


def sheet(hero: Adventurer, state: State) -> Sheet:
    return Sheet(
        subtitle(hero),
        lambda: _pages(hero, state),
        _glance(hero),
        _LEGEND,
        spells=lambda: spell_entries(hero, state),
        rulings=lambda: list(rulings(hero)),
    )


def _pages(hero: Adventurer, state: State) -> list[list[Band]]:
    bands = front(hero, state)
    magic, overleaf = magic_blocks(hero, state, room_for_magic(bands))
    return [[*bands, Band([magic], may_turn=not hero.cult.known)], [Band([overleaf]), *back(hero)]]


def _glance(hero: Adventurer) -> list[Block]:
    standing = [
        Line(("Reputation", hero.reputation)),
        Line((name_of(hero.social_class) or "Status", hero.status)),
    ]
    spells = hero.magic()
    return [
        Tiles(list(hero.characteristics.values())),
        Tiles([hero.hit_points, hero.determination, hero.magic_points]),
        skills_in_brief(hero, (skill.score for skill in hero.skills.values()), 5),
        spells_in_brief("Magic", map(with_level, spells), spells),
        *kit_in_brief(hero),
        score_list("Passions", hero.passions.values()),
        score_list("Runes", (affinity.score for affinity in hero.runes), split=2),
        Listing("Standing", (Column(width=2), Column(align="right", style="strong")), standing, split=2),
    ]
