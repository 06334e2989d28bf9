"""The adventurer sheet: a front, a back, and the panel beside the wizard."""

from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import Band, Block, Prose, Sheet, Tiles
from hero_forge.rules.elric.belongings import RIDING_HORSE, TACK
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.sheet import back, combat, front
from hero_forge.rules.elric.sheet.horse import mounts
from hero_forge.rules.elric.sheet.reference import at_the_table
from hero_forge.rules.elric.sheet.rulings import rulings
from hero_forge.rules.elric.sheet.subtitle import subtitle
from hero_forge.rules.elric.spells import spell_entry
from hero_forge.rules.shared.glance import kit_in_brief, skills_in_brief, spells_in_brief
from hero_forge.rules.shared.sheet.scores import score_list

_NARROW_AND_WIDE = (1, 1.2)


def sheet(hero: Adventurer, state: State) -> Sheet:
    pages = _sorcerers_pages if hero.spells or hero.unrolled else _plain_pages
    return Sheet(
        subtitle(hero),
        lambda: pages(hero, state),
        _glance(hero),
        spells=lambda: [] if hero.too_weak_to_cast else [*map(spell_entry, hero.spells.values())],
        rulings=lambda: rulings(hero, state),
    )


def _sorcerers_pages(hero: Adventurer, state: State) -> list[list[Band]]:
    """Spells are on the front, so all of the rules share the back. A blank sheet is laid out so too."""
    own = [back.gear(hero), back.history(hero), back.notes(hero)]
    return [
        [*front.bands(hero, state), Band([[front.spells(hero)]])],
        [
            Band([own, [*mounts(hero), back.bound_beings(hero)]], _NARROW_AND_WIDE),
            Band([[combat.attack_and_defence()]]),
            Band([[combat.fumbles_in_brief()], [combat.major_wounds(hero)]], _NARROW_AND_WIDE),
            Band([[at_the_table(hero, state, split=3)]]),
        ],
    ]


def _plain_pages(hero: Adventurer, state: State) -> list[list[Band]]:
    """With no spells, the front has room for attack and defence, and the back for fumbles in full."""
    companions = mounts(hero)
    if hero.bound:
        companions.append(back.bound_beings(hero))
    if not hero.too_weak_to_cast:
        companions.append(Prose("Spells", [], blank=1))
    companions.append(back.notes(hero))
    return [
        [*front.bands(hero, state), Band([[combat.attack_and_defence()]])],
        [
            Band([[back.gear(hero), back.history(hero)], companions], _NARROW_AND_WIDE),
            Band([combat.fumble_tables()]),
            Band([[at_the_table(hero, state, split=1)], [combat.major_wounds(hero)]], _NARROW_AND_WIDE),
        ],
    ]


def _glance(hero: Adventurer) -> list[Block]:
    spells = list(hero.spells.values())
    has_kit = hero.money.get() is not None or not hero.items.keys() <= {RIDING_HORSE, TACK}
    return [
        Tiles(list(hero.characteristics.values())),
        Tiles(
            [hero.hit_points, hero.magic_points, hero.damage_bonus],
            captions=["Hit points", "Magic points", "Damage"],
        ),
        skills_in_brief(hero, map(hero.skill, hero.trained) if hero.trained else hero.scores.skills.values()),
        spells_in_brief("Spells", (spell.name for spell in spells), spells),
        *(kit_in_brief(hero) if has_kit else ()),
        score_list("Rolls", hero.rolls.values(), split=2),
        Tiles(hero.forces, title="Allegiance"),
    ]
