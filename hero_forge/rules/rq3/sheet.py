"""The adventurer sheet: a front, a back, and the panel beside the wizard."""

from dataclasses import replace

from hero_forge.engine.belongings.items import ArmourFigures, Item
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import (
    Band,
    Block,
    Cell,
    Column,
    Facts,
    Line,
    Listing,
    Prose,
    Sheet,
    Tiles,
    Track,
    or_gap,
)
from hero_forge.engine.text.words import counted
from hero_forge.rules.rq3.belongings import RATE, body_plan
from hero_forge.rules.rq3.borrowed import UNWIELDY, WOUNDS
from hero_forge.rules.rq3.formulas import (
    PENALTY_PER_MISSING_POINT,
    SWIM_PENALTY_PER_ENC,
    decimal,
    success_levels,
)
from hero_forge.rules.rq3.hero import Ability, Adventurer, KnownSpell, career_text
from hero_forge.rules.rq3.tables import SKILLS, UNCHECKED_SKILLS, Weapon
from hero_forge.rules.runequest.body import body_diagram
from hero_forge.rules.runequest.borrowed import EXPERIENCE, RESISTANCE
from hero_forge.rules.runequest.forms import companion_blocks
from hero_forge.rules.runequest.hero import RankedWeapon, is_own_mount
from hero_forge.rules.runequest.success_table import success_table
from hero_forge.rules.shared.blocks import best_skills, described, score_list

_SHORT_NAMES = {"speak_own": "Speak Own", "speak_other": "Speak Other"}
_BLANK_FATIGUE = 15  # cells below 0, until the score is known
_SKILL_COLUMNS = (
    Column(width=5.4),
    Column(width=0.9, align="right", style="quiet"),
    Column(width=1.7, align="right", style="strong"),
    Column(width=0.9, style="tick"),
)
_REMINDERS = (
    "Roll your skill or less on D100. A fifth of it is a special success, and a twentieth a critical. "
    "01–05 succeeds with any skill above 0; 96–00 always fails.",
    "A round is 10 strike ranks. A spell goes off at your DEX SR plus its magic points. To overcome "
    "something, roll 50 + 5 × (your score − its score).",
    "Damage that passes armour comes off both the location and your total. At 0 a limb is useless, the "
    "abdomen or chest fells you, and the head knocks you out.",
    "Tick a skill that succeeds under stress. Later, if D100 + its modifier beats it, add 1D6.",
)


def sheet(hero: Adventurer) -> Sheet:
    legend = "Skills show base, then total; trained ones are bold."
    return Sheet(_subtitle(hero), [_front(hero), _back(hero)], _glance(hero), legend)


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
    blocks: list[Block] = [
        Tiles(list(hero.characteristics.values())),
        Tiles(
            [hero.hit_points, hero.magic_points, hero.fatigue, hero.damage_bonus],
            captions=["HP", "MP", "Fatigue", "Damage"],
        ),
        score_list(
            "Modifiers", [*hero.modifiers.values(), hero.attack_modifier, hero.parry_modifier], split=2
        ),
        best_skills(trained or hero.scores.skills.values()),
    ]
    if hero.spells:
        blocks.append(
            Prose(
                "Spells", [", ".join(spell.title for spell in hero.known_spells())], basis=hero.known_spells()
            )
        )
    if hero.kit:
        blocks.append(Prose("Equipment", [_gear_text(hero)], note=f"ENC {hero.enc.shown}", basis=hero.enc))
    return blocks


def _front(hero: Adventurer) -> list[Band]:
    present = [hero.career.value[-1].occupation] if hero.career.known else []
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
        Band([[_weapons(hero)]]),
        Band([[_magic(hero)], [_gear(hero)]]),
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
    unlike = {weapon.strike_rank.id: weapon for weapon in hero.known_weapons()}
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


def _named(item: Item) -> str:
    return f"{item.name} ×{item.quantity}" if item.quantity > 1 else item.name


def _armour_from_the_top(hero: Adventurer) -> list[tuple[Item, ArmourFigures]]:
    """By the first location that each covers."""
    places = {location.id: place for place, location in enumerate(body_plan(hero.tables).locations)}
    armours = [(item, item.armour) for item in hero.items.values() if item.armour]
    return sorted(armours, key=lambda pair: min((places[id] for id in pair[1].covers), default=0))


def _gear_text(hero: Adventurer) -> str:
    armour = [
        replace(item, name=f"{item.name} armour") if item.row else item
        for item, _ in _armour_from_the_top(hero)
    ]
    others = [item for item in hero.items.values() if not (item.armour or is_own_mount(item))]
    return ", ".join(
        described(replace(item, name=_named(item), quantity=1))
        for item in (*armour, *others)
        if not item.natural
    )


def _gear(hero: Adventurer) -> Prose:
    if not hero.kit:
        return Prose("Gear", [], fill=True)
    return Prose(
        "Gear",
        [_gear_text(hero)],
        note=f"{hero.money.shown} pennies",
        fill=True,
        basis=(hero.kit, hero.money),
    )


def _back(hero: Adventurer) -> list[Band]:
    periods = [period for period in hero.career.get([]) if period.years]
    story = Facts([("Career", career_text(periods)), ("Own language", hero.language)])
    options = []
    if hero.swapped_modifiers:
        options.append("Agility modifies attacks, and Manipulation parries.")
    if hero.ceiling_rounding:
        options.append("Secondary influences round upwards.")
    magic: list[Block] = [_spells(hero)]
    if arts := [each.score for each in hero.abilities.values() if each.skill and each.skill.sorcery]:
        magic.append(score_list("Arts of sorcery", arts, split=4))
    wounds = (Column("Location", 2), Column("Points"), Column("First Aid", 1, "centre", "tick"))
    right: list[Block] = [
        Listing("Wounds", wounds, [], note="keep each one apart", blank=4),
        Prose(
            "Money and treasure",
            [],
            note=f"{or_gap(hero.money)} pennies",
            blank=3,
            fill=True,
            basis=hero.money,
        ),
    ]
    right += companion_blocks(hero)
    if options:
        right.append(Prose("Rule options", options))
    notes = Prose("Notes", hero.notes.splitlines(), blank=2, fill=True)
    return [
        Band([[story]]),
        Band([magic]),
        Band([[_load(hero)], right]),
        Band([[success_table(success_levels)]]),
        Band(
            [[Prose("In play", _REMINDERS, reference=True, basis=(RESISTANCE, WOUNDS, EXPERIENCE))], [notes]]
        ),
    ]


def _spells(hero: Adventurer) -> Listing:
    def line(spell: KnownSpell) -> Line:
        kind = f"{spell.school.capitalize()}, {counted(spell.size, 'point')}"
        chance: Cell = hero.spirit_chance
        if spell.school == "divine":
            kind, chance = f"{kind}, {'reusable' if spell.reusable else 'one use'}", hero.divine_chance
        elif spell.school == "sorcery":
            kind, chance = "Sorcery", hero.scores.skills[spell.skill_id]
        if spell.school != "divine" and not spell.in_mind:
            kind += ", not in mind"
        limits = ", ".join(filter(None, (spell.range, spell.duration)))
        effect = f"{spell.effect} ({limits})" if limits else spell.effect
        return Line((spell.name, chance, kind, effect), basis=spell)

    columns = (
        Column("Spell", 3),
        Column("Cast", 1, "centre", "strong"),
        Column("Kind", 3, style="quiet"),
        Column("Effect", 6),
    )
    return Listing("Spells", columns, [line(spell) for spell in hero.known_spells()], blank=2, fill=True)


def _load(hero: Adventurer) -> Listing:
    locations = dict(body_plan(hero.tables).names)
    encs = {item.id: enc for item, enc in hero.burdens()}
    lines = []
    for item, armour in _armour_from_the_top(hero):
        if item.carried or item.natural:
            names = [locations[id].lower() for id in armour.covers]
            where = ", ".join(names) if 0 < len(names) < len(locations) else "all over"
            enc = decimal(encs.get(item.id, 0))
            lines.append(Line((f"{_named(item)}, AP {armour.stops.shown}: {where}", enc)))
    lines += [Line((_named(item), decimal(enc))) for item, enc in hero.burdens() if enc and not item.armour]
    columns = (Column("Armour and gear", 6), Column("ENC", 1, "right"))
    return Listing("Load", columns, lines, note=hero.enc, blank=2, fill=True)
