"""The front: characteristics, skills, the body, weapons and wounds."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.sheet.blocks import Band, Facts, Listing, Tiles, Track
from hero_forge.rules.rq3.belongings import RATE
from hero_forge.rules.rq3.formulas import decimal
from hero_forge.rules.rq3.hero import Ability, Adventurer
from hero_forge.rules.rq3.play.rules import AdventurerInPlay
from hero_forge.rules.rq3.tables import SKILLS, Weapon
from hero_forge.rules.runequest.body import body_diagram
from hero_forge.rules.runequest.sheet.counters import wounds
from hero_forge.rules.runequest.sheet.skills import (
    category_listing,
    characteristics,
    pow_gain_lines,
    skill_line,
)
from hero_forge.rules.runequest.sheet.weapons import weapon_blocks

_SKILL_STACKS = ("agility", "communication", "manipulation", "stealth"), ("knowledge", "perception", "magic")
_BLANK_FATIGUE = 15  # cells below 0, until the score is known


def front(play: AdventurerInPlay) -> list[Band]:
    hero = play.hero
    attributes = Tiles([hero.damage_bonus, hero.move, hero.dex_sr, hero.siz_sr, hero.melee_sr, hero.enc])
    figures = Facts(
        [
            ("Attack modifier", hero.attack_modifier),
            ("Parry modifier", hero.parry_modifier),
            ("Pennies", hero.money),
        ]
    )
    skills = [[_skills(play, id) for id in stack] for stack in _SKILL_STACKS]
    tracks = [Track("Hit points", hero.hit_points), Track("Magic points", hero.magic_points), _fatigue(hero)]
    weapons, *others = weapon_blocks(play, "AP", partial(_weapon_remarks, hero))
    unarmed = not hero.items  # as on a blank sheet, where weapons need the room
    return [
        Band([[_identity(hero)]]),
        Band([[characteristics(hero)], [attributes, figures]]),
        Band([*skills, [body_diagram(hero.body(), bool(hero.kit)), *tracks]], (1, 1, 2.1)),
        Band([[replace(weapons, fill=True), *others]]),
        Band([[replace(wounds(play, least=4), split=2, fill=not unarmed)]]),
    ]


def _identity(hero: Adventurer) -> Facts:
    present = [hero.occupation] if hero.career.known else []
    age = "" if hero.age.get() is None else hero.age.shown
    who = ", ".join(filter(None, (hero.facts.get("species"), hero.sex, age))) if hero.sex or age else ""
    return Facts(
        [
            ("Player", hero.player),
            ("Species, sex, age", who),
            ("Culture", hero.facts.get("culture", "")),
            ("Homeland", hero.homeland),
            ("Religion", hero.religion),
            ("Parent", hero.facts.get("parent", "")),
            ("Occupation", hero.facts.get("occupation", "")),
        ],
        basis=(hero.species, present),
    )


def _skills(play: AdventurerInPlay, category: str) -> Listing:
    """A sorcerer's arts are on the back, with the spells."""
    hero = play.hero
    own = [each for each in hero.abilities.values() if each.skill and each.skill.category == category]
    lines = []
    unlisted = [each.skill for each in own if each.skill and each.skill.id not in hero.tables[SKILLS]]
    for skill in [*(row for row in hero.tables[SKILLS] if not row.sorcery), *unlisted]:
        named = [each for each in own if each.skill is skill]
        for each in [each for each in named if each.subject] or named:
            lines.append(skill_line(play, _skill_name(each), each.base, each.score))
    if category == "magic":
        lines += pow_gain_lines(play)
    grows = category in ("communication", "knowledge", "manipulation")
    return category_listing(hero.modifiers[category], lines, grows)


def _skill_name(ability: Ability) -> str:
    short = ability.skill.short_name if ability.skill else ""
    if short and ("{}" in short) == bool(ability.subject):
        return short.replace("{}", ability.subject)
    return ability.score.label


def _fatigue(hero: Adventurer) -> Track:
    full, load = hero.fatigue.get(), hero.enc.get()
    hint = "below 0, −1% a point"
    if full is None or load is None:
        return Track("Fatigue", hero.fatigue, low=-int(full or _BLANK_FATIGUE), hint=hint)
    note = f"ENC is off already: {full} less {load}"
    return Track("Fatigue", hero.usable_fatigue, low=-int(full), note=note, hint=hint, gauge="fatigue")


def _weapon_remarks(hero: Adventurer, items: Sequence[Item]) -> list[str]:
    item = items[0]
    rate = item.row.rate if isinstance(item.row, Weapon) else str(item.values.get(RATE.id, "")).strip()
    ids = {each.id for each in items}
    enc = sum(enc for each, enc in hero.burdens() if each.id in ids)
    return [rate, f"{decimal(enc)} ENC" if enc else ""]
