"""The front: characteristics, skills, the body, weapons and wounds."""

from dataclasses import replace
from functools import partial

from hero_forge.engine.answer import Waiting
from hero_forge.engine.sheet.blocks import Band, Facts, Listing, Tiles, Track
from hero_forge.engine.text.numbers import written
from hero_forge.rules.rq3.hero import Ability, Adventurer
from hero_forge.rules.rq3.play.rules import AdventurerInPlay
from hero_forge.rules.rq3.sheet.magic import magic_points
from hero_forge.rules.rq3.sheet.weapons import weapon_remarks, weapons_to_print
from hero_forge.rules.rq3.tables import SKILLS
from hero_forge.rules.runequest.body import body_diagram
from hero_forge.rules.runequest.sheet.counters import wounds
from hero_forge.rules.runequest.sheet.skills import (
    category_listing,
    characteristics,
    empty_skill_line,
    pow_gain_lines,
    skill_line,
)
from hero_forge.rules.runequest.sheet.weapons import weapon_blocks

_SKILL_STACKS = ("agility", "communication", "manipulation", "stealth"), ("knowledge", "perception", "magic")
_BLANK_FATIGUE = 30  # cells below 0, until the score is known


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
    magic = [] if hero.magic_points.get() is None else [magic_points(hero)]
    tracks = [Track("Hit points", hero.hit_points), *magic, _fatigue(play)]
    weapons, *others = weapon_blocks(play, [*weapons_to_print(hero)], "AP", partial(weapon_remarks, hero))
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
    if category == "knowledge":
        lines.append(empty_skill_line())
    grows = category in ("communication", "knowledge", "manipulation")
    return category_listing(hero.modifiers[category], lines, grows)


def _skill_name(ability: Ability) -> str:
    short = ability.skill.short_name if ability.skill else ""
    if short and ("{}" in short) == bool(ability.subject):
        return short.replace("{}", ability.subject)
    return ability.score.label


def _fatigue(play: AdventurerInPlay) -> Track:
    hero = play.hero
    full, load = hero.fatigue.get(), hero.enc.get()
    hint = "below 0, −1% a point"
    if full is None or load is None:
        return Track("Fatigue", hero.fatigue, low=-int(full or _BLANK_FATIGUE), hint=hint)
    usable, state = hero.usable_fatigue, _weariness(play)
    track = Track("Fatigue", usable, low=-int(full), hint="" if state else hint, gauge="fatigue")
    note = f"ENC is off already: {full} less {load}"
    if usable.value < 0:  # The cells that shedding the load would win back are there, crossed off.
        track = replace(track, score=hero.fatigue, now=usable.value, basis=usable)
        note = f"{full} less {load} ENC is {usable.shown}"
    return replace(track, note=" · ".join(filter(None, [state, note])))


def _weariness(play: AdventurerInPlay) -> str:
    """RQ3-62."""
    try:
        penalty = play.rules.tiredness if play.fatigue.current < 0 else 0
        collapsed = penalty and play.fighter.has("collapsed")
    except Waiting:
        return ""
    return f"{'collapsed' if collapsed else 'tired'}: all rolls {written(-penalty)}%" if penalty else ""
