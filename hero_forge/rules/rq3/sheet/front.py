"""The front: characteristics, skills, the body and weapons."""

from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import (
    Band,
    Column,
    Facts,
    Line,
    Listing,
    Prose,
    Tiles,
    Track,
    or_gap,
)
from hero_forge.rules.rq3.belongings import RATE
from hero_forge.rules.rq3.borrowed import UNWIELDY
from hero_forge.rules.rq3.formulas import (
    PENALTY_PER_MISSING_POINT,
    SWIM_PENALTY_PER_ENC,
    success_levels,
)
from hero_forge.rules.rq3.hero import Ability, Adventurer
from hero_forge.rules.rq3.sheet.gear import gear_prose
from hero_forge.rules.rq3.tables import SKILLS, UNCHECKED_SKILLS, Weapon
from hero_forge.rules.runequest.body import body_diagram
from hero_forge.rules.runequest.hero import RankedWeapon
from hero_forge.rules.runequest.unowned_weapons import not_owned

_SHORT_NAMES = {"speak_own": "Speak Own", "speak_other": "Speak Other"}
_BLANK_FATIGUE = 15  # cells below 0, until the score is known
_SKILL_COLUMNS = (
    Column(width=5.4),
    Column(width=0.9, align="right", style="quiet"),
    Column(width=1.7, align="right", style="strong"),
    Column(width=0.9, style="tick"),
)


def front(hero: Adventurer) -> list[Band]:
    present = [hero.occupation] if hero.career.known else []
    age = "" if hero.age.get() is None else hero.age.shown
    who = ", ".join(filter(None, (hero.facts.get("species"), hero.sex, age))) if hero.sex or age else ""
    facts = Facts(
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
    attributes = Tiles(
        [hero.damage_bonus, hero.move, hero.dex_sr, hero.siz_sr, hero.melee_sr, hero.enc], foot="now"
    )
    skills = [
        [_skills(hero, id) for id in column]
        for column in (
            ("agility", "communication", "manipulation", "stealth"),
            ("knowledge", "perception", "magic"),
        )
    ]
    tracks = [Track("Hit points", hero.hit_points), Track("Magic points", hero.magic_points), _fatigue(hero)]
    return [
        Band([[facts]]),
        Band([[Tiles(list(hero.characteristics.values()), large=True, foot="now")], [attributes]]),
        Band([*skills, [body_diagram(hero.body(), bool(hero.kit)), *tracks]], (1, 1, 2.1)),
        Band([[_weapons(hero), *not_owned(hero)]]),
        Band([[_magic(hero)], [gear_prose(hero)]]),
    ]


def _skills(hero: Adventurer, category: str) -> Listing:
    """A sorcerer's arts are on the back, with the spells."""
    own = [each for each in hero.abilities.values() if each.skill and each.skill.category == category]
    unchecked = hero.tables[UNCHECKED_SKILLS]
    lines = []
    unlisted = [each.skill for each in own if each.skill and each.skill.id not in hero.tables[SKILLS]]
    for skill in [*(row for row in hero.tables[SKILLS] if not row.sorcery), *unlisted]:
        named = [each for each in own if each.skill is skill]
        for each in [each for each in named if each.subject] or named:
            cells = (_skill_name(each), str(each.base), each.score)
            strong = each.trained or each.score.id in hero.learnt
            lines.append(Line(cells, strong=strong, tick=skill.id not in unchecked))
    modifier = hero.modifiers[category]
    return Listing(
        modifier.label,
        _SKILL_COLUMNS,
        lines,
        note=modifier,
        fill=category in ("communication", "knowledge", "manipulation"),
    )


def _skill_name(ability: Ability) -> str:
    name = _SHORT_NAMES.get(ability.score.id, ability.score.label)
    return name.replace("Read/Write (", "R/W (").replace("Play Instrument (", "Play (")


def _fatigue(hero: Adventurer) -> Track:
    full, load = hero.fatigue.get(), hero.enc.get()
    if full is None or load is None:
        return Track("Fatigue", hero.fatigue, low=-int(full or _BLANK_FATIGUE))
    note = f"{full} less {load} ENC · below 0, −1% a point"
    return Track("Fatigue", hero.usable_fatigue, low=-int(full), note=note)


def _levels(skill: Score) -> str:
    if not skill.get():
        return ""
    critical, special, fumble = success_levels(skill.value)
    return f"{critical} / {special} / {fumble % 100:02}"


def _weapon(hero: Adventurer, weapon: RankedWeapon) -> Line:
    item = weapon.item
    penalty = PENALTY_PER_MISSING_POINT * hero.missing_points(item.row)
    rate = item.row.rate if isinstance(item.row, Weapon) else str(item.values.get(RATE.id, "")).strip()
    return Line(
        (
            weapon.name + (f" (−{penalty}%)" if penalty else ""),
            weapon.strike_rank,
            weapon.attack,
            _levels(weapon.attack),
            weapon.parry or "",
            _levels(weapon.parry) if weapon.parry else "",
            weapon.damage or "",
            str(weapon.figures.points),
            ", ".join(filter(None, (weapon.figures.range, rate))),
        ),
        basis=(weapon, UNWIELDY if penalty else None),
    )


def _weapons(hero: Adventurer) -> Listing:
    levels, tick = Column("Crit / spec / fumble", 2.6, "centre", "quiet"), Column(width=0.5, style="tick")
    columns = (
        Column("Weapon", 3.4), Column("SR", 0.7, "centre"),
        Column("Attack", 1.2, "right", "strong"), tick, levels,
        Column("Parry", 1.2, "right", "strong"), tick, levels,
        Column("Damage", 2.5, style="strong"), Column("AP", 0.7, "centre"),
        Column("Range, rate", 2.9, "right"),
    )  # fmt: skip
    unlike = {weapon.strike_rank.id: weapon for weapon in hero.listed_weapons()}
    lines = [_weapon(hero, weapon) for weapon in unlike.values()]
    note = f"Attack modifier {or_gap(hero.attack_modifier)} · Parry modifier {or_gap(hero.parry_modifier)}"
    if load := hero.enc.get():
        note += f" · ENC: Dodge −{load}, Swim −{SWIM_PENALTY_PER_ENC * load}"
    return Listing(
        "Weapons",
        columns,
        lines,
        note=note,
        basis=(hero.attack_modifier, hero.parry_modifier, hero.enc),
        blank=max(1, 5 - len(lines)),
    )


def _magic(hero: Adventurer) -> Prose:
    ready = [spell.title for spell in hero.known_spells() if spell.school == "spirit" and spell.in_mind]
    more = ["more overleaf"] if len(ready) < len(hero.spells) else []
    note = f"Casting {or_gap(hero.spirit_chance)} · Free INT {or_gap(hero.free_int)}"
    text = ", ".join(ready + more) if ready else "Your spells are overleaf." if more else ""
    return Prose(
        "Spirit magic",
        [text] if text else [],
        note=note,
        fill=True,
        basis=(hero.known_spells(), hero.spirit_chance, hero.free_int),
    )
