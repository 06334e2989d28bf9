"""The front: characteristics, skills, the body and weapons."""

from collections.abc import Sequence
from dataclasses import replace

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.scores import percent
from hero_forge.engine.sheet.blocks import Band, Block, Cell, Facts, Line, Listing, Tiles, Track
from hero_forge.engine.sheet.texts import PENCIL
from hero_forge.engine.text.numbers import written
from hero_forge.rules.rqaig.belongings import WEIGHT_UNIT
from hero_forge.rules.rqaig.borrowed import SUCCESS_LEVELS
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.play.rules import AdventurerInPlay
from hero_forge.rules.rqaig.shown import body, is_listed
from hero_forge.rules.rqaig.tables import CATEGORIES, SKILLS, SkillRow
from hero_forge.rules.runequest.sheet.counters import wounds
from hero_forge.rules.runequest.sheet.skills import (
    category_listing,
    characteristics,
    empty_skill_line,
    pow_gain_lines,
    skill_line,
)
from hero_forge.rules.runequest.sheet.weapons import weapon_blocks
from hero_forge.rules.shared.sheet.scores import worked_out

_SHORT_NAMES = {"speak_own_language": "Own Language", "speak_other_language": "Other Language"}
_LISTED_APART = ("attack", "parry", "sorcery_spell")
_SKILL_STACKS = (
    ("agility", "communication", "perception"),
    ("manipulation", "reasoning", "knowledge", "magic"),
)
_BLANK_DYING = 15  # cells below 0, until hit points are known


def front(play: AdventurerInPlay) -> list[Band]:
    hero = play.hero
    attributes = Tiles(
        [hero.damage_bonus, hero.move, hero.dex_sr, hero.melee_sr, hero.magic, hero.wealth, hero.renown],
        captions=["Damage", "Move", "DEX SR", "Melee SR", "Magic", "Wealth", "Renown"],
    )
    figures = Facts(
        [
            ("Damage thrown or prone", hero.half_bonus),
            ("Thrown while prone", hero.quarter_bonus),
            ("Coin", hero.money),
        ]
    )
    power = hero.characteristics["POW"].get()
    condition: list[Block] = [
        body(hero),
        _hit_points(hero),
        Track("Magic points", hero.magic_points, note=f"all {power} return in a day" if power else ""),
        replace(wounds(play, least=3), fill=True),
    ]
    skills = [[_skills(play, id) for id in stack] for stack in _SKILL_STACKS]
    weapons, *others = weapon_blocks(play, hero.listed_weapons(), "HP", weights, SUCCESS_LEVELS)
    return [
        Band([[_identity(hero)]]),
        Band([[characteristics(hero)], [attributes, figures]]),
        Band([*skills, condition], (1, 1, 2.05)),
        Band([[replace(weapons, fill=True), *others]]),
    ]


def weights(items: Sequence[Item]) -> list[str]:
    """Only what is written in has one."""
    return [f"{written(item.weight)} {WEIGHT_UNIT}" for item in items if item.weight]


def _identity(hero: Adventurer) -> Facts:
    facts, details = hero.facts, hero.details
    person = (facts.get("species"), details.get("gender", "").lower(), hero.age.shown if hero.name else "")
    return Facts(
        [
            ("Player", details.get("player", "")),
            ("Species, gender, age", ", ".join(word for word in person if word) if hero.name else ""),
            ("Culture", hero.homeland),
            ("Profession", facts.get("occupation", "")),
            ("Magic", facts.get("cult") or facts.get("magic", "")),
        ],
        basis=(hero.species, hero.culture, hero.profession, hero.cults[:1]),
    )


def _hit_points(hero: Adventurer) -> Track:
    """AIG-26: it runs down to death."""
    if not (hero.hit_points.get() and hero.death.get()):
        hint = "out at 0, dead at minus your maximum"
        return Track("Hit points", hero.hit_points, low=-_BLANK_DYING, hint=hint)
    dead = hero.hit_points.value - hero.death.value
    return Track("Hit points", hero.hit_points, low=min(dead, 0), note=f"out at 0, dead at {written(dead)}")


def _skills(play: AdventurerInPlay, id: str) -> Listing:
    hero = play.hero
    category = hero.tables[CATEGORIES][id]
    lines = [
        skill_line(play, _SHORT_NAMES.get(skill.id, skill.name), skill.base, hero.scores.skills[skill.id])
        for skill in sorted(hero.skills.values(), key=lambda skill: skill.name)
        if skill.row.category == id and is_listed(hero, skill)
    ]
    # A skill with specialties has a line to write one on, until one is known. Knowledge keeps its own:
    # an empty line would have a tick box.
    held = {skill.row.id for skill in hero.skills.values() if category.experience}.union(_LISTED_APART)
    rows = [row for row in hero.tables[SKILLS] if row.category == id]
    lines += [_write_in(hero, row) for row in rows if id != "magic" and row.family and row.id not in held]
    if hero.magic_points.get() is None:  # a blank sheet, which must suit any calling
        if not hero.is_trained("intensity"):
            lines += [_write_in(hero, row) for row in rows if row.id == "intensity"]
        if id in ("communication", "knowledge", "magic"):
            lines.append(empty_skill_line(category.experience))
    if id == "magic":
        lines += pow_gain_lines(play)
    return category_listing(hero.modifiers[id], lines, id in ("communication", "perception", "reasoning"))


def _write_in(hero: Adventurer, row: SkillRow) -> Line:
    """AIG-38: with a base above 0, anyone may try it."""
    name, modifier = _SHORT_NAMES.get(row.id, row.name), hero.modifiers[row.category]
    total: Cell = PENCIL
    if row.base:
        chance = worked_out(f"{row.id}_untrained", name, row.help, percent)
        chance.add(row.base, "Base chance", "AIG-38", row)
        chance.add(lambda: modifier.value, f"{modifier.label} modifier", "AIG-38", modifier)
        total = chance.limit("No skill is below 0", "AIG-38", low=0)
    cells = f"{name} …" if row.family else name, str(row.base), total
    return Line(cells, tick=hero.tables[CATEGORIES][row.category].experience, basis=row, write_in=True)
