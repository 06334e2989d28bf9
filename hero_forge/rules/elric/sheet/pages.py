"""The adventurer sheet: a front, a back, and the panel beside the wizard."""

from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import Band, Block, Prose, Sheet, Tiles, or_gap
from hero_forge.rules.elric.belongings import RIDING_HORSE, TACK
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.sheet import back, combat, front
from hero_forge.rules.elric.sheet.horse import mounts
from hero_forge.rules.elric.sheet.reference import after_a_major_wound, at_the_table
from hero_forge.rules.elric.sheet.rulings import rulings
from hero_forge.rules.elric.sheet.subtitle import subtitle
from hero_forge.rules.elric.spells import spell_entry
from hero_forge.rules.shared.glance import kit_in_brief, skills_in_brief, spells_in_brief
from hero_forge.rules.shared.sheet.scores import score_list

_NARROW_AND_WIDE = (1, 1.2)


def sheet(hero: Adventurer, state: State) -> Sheet:
    return Sheet(
        subtitle(hero),
        lambda: _pages(hero, state),
        _glance(hero),
        spells=lambda: [] if hero.too_weak_to_cast else [*map(spell_entry, hero.spells.values())],
        rulings=lambda: rulings(hero, state),
    )


def _pages(hero: Adventurer, state: State) -> list[list[Band]]:
    """Attack and defence end the front if there is room, which a blank sheet keeps for writing in."""
    casts = bool(hero.spells) or hero.unrolled
    exchanges = Band([[combat.attack_and_defence(hero.tables)]], may_turn=True)
    spells = [Band([[front.spells(hero)]])] if casts else []
    companions = mounts(hero)
    if casts or hero.bound:
        companions.append(back.bound_beings(hero))
    if not (casts or hero.too_weak_to_cast):
        companions.append(Prose("Spells", [], blank=1))
    major_wounds = combat.major_wounds(hero.tables, or_gap(hero.major_wound))
    own, notes = [back.gear(hero), back.history(hero)], back.notes(hero)
    (own if casts else companions).append(notes)
    return [
        [*front.bands(hero, state), *spells, *([] if hero.unrolled else [exchanges])],
        [
            Band([own, companions], (1, 1.33)),
            *([exchanges] if hero.unrolled else []),
            Band([[combat.melee_fumbles(hero.tables)]], spare=1),
            Band([[combat.missile_fumbles(hero.tables)]], spare=2),
            Band(
                [[at_the_table(hero, state)], [major_wounds, after_a_major_wound(hero)]],
                _NARROW_AND_WIDE,
            ),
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
