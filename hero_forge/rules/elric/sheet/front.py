"""The front of the sheet: what is rolled and marked off in play."""

from dataclasses import replace

from hero_forge.engine.answer import Waiting
from hero_forge.engine.belongings.conditions import UNCONSCIOUS
from hero_forge.engine.saved.events import State, Wound
from hero_forge.engine.sheet.blocks import Band, Block, Cell, Column, Facts, Line, Listing, Tiles, Track
from hero_forge.rules.elric.health import FAINTED, MAJOR
from hero_forge.rules.elric.hero import SORCERERS_POWER, Adventurer
from hero_forge.rules.elric.sheet.arms import TICK, armour_block, armour_details, weapons_block
from hero_forge.rules.elric.sheet.reference import how_to_roll
from hero_forge.rules.elric.spells import spell_table
from hero_forge.rules.elric.tables import PACKAGES, Skill
from hero_forge.rules.shared.sheet.scores import own_facts
from hero_forge.rules.shared.sheet.wounds import wounds_block

_WIDE_AND_NARROW = (2.08, 1)


def bands(hero: Adventurer, state: State) -> list[Band]:
    scores = [
        Tiles(list(hero.characteristics.values()), large=True, foot="now"),
        Tiles(list(hero.rolls.values())),
    ]
    forces = [
        Tiles(hero.forces, large=True, foot="tick"),
        Tiles([hero.damage_bonus, hero.major_wound]),
    ]
    condition: list[Block] = [
        Track("Hit points", hero.hit_points),
        Track("Magic points", hero.magic_points),
        armour_block(hero),
        *armour_details(hero),
        _wounds(state),
    ]
    return [
        Band([[_facts(hero)]]),
        Band([scores, forces], _WIDE_AND_NARROW),
        Band([[how_to_roll(hero)]]),
        Band([[_skills(hero)], condition], _WIDE_AND_NARROW),
        Band([[weapons_block(hero)]]),
    ]


def spells(hero: Adventurer) -> Listing:
    table = spell_table("Spells", hero.spells.values(), hero.characteristics["POW"].get())
    if hero.too_weak_to_cast:
        table = replace(table, note=f"These cannot be cast: POW is under {SORCERERS_POWER}")
    lines = 6 if hero.unrolled else 4
    return replace(table, blank=max(1, lines - len(hero.spells)), fill=True)


def _facts(hero: Adventurer) -> Facts:
    facts: list[tuple[str, Cell]] = [
        ("Player", hero.player),
        ("Gender", hero.gender),
        ("Age", hero.age),
        ("Homeland", hero.homeland.name if hero.homeland else ""),
        ("Occupation", hero.occupation_name),
        ("Skill package", hero.package_name),
        *own_facts(hero),
        ("Purse", hero.money),
    ]
    return Facts(facts, basis=(hero.homeland, hero.tables[PACKAGES].get(hero.package_id)))


def _wounds(state: State) -> Listing:
    note = "fainted" if state.marks.get(FAINTED) or UNCONSCIOUS.id in state.conditions else ""
    block = wounds_block(state, _wound_words, least=3)
    return replace(block, note=note, hint="each is treated once", fill=True)


def _wound_words(wound: Wound) -> str:
    return f"Major: {wound.text}" if wound.location == MAJOR else wound.text or "Minor wound"


def _skills(hero: Adventurer) -> Listing:
    skills = [skill for skill in hero.skill_rows.values() if skill.kind != "weapon"]
    lines = [
        Line(
            (hero.skill_name(skill.id), _base(hero, skill), hero.skill(skill.id)),
            strong=hero.is_practised(hero.skill(skill.id)),
        )
        for skill in sorted(skills, key=lambda skill: skill.name)
    ]
    columns = (
        Column(width=5),
        Column("Base", 0.9, "right", "quiet"),
        Column("Total", 1.3, "right", "strong"),
        TICK,
    )
    hint = "Trained skills have bold names · tick one used with success"
    return Listing("Skills", columns, lines, hint=hint, split=2, blank=3)


def _base(hero: Adventurer, skill: Skill) -> str:
    try:
        return str(hero.base(skill))
    except Waiting:
        return f"{skill.characteristic}×{skill.multiplier}"
