"""The adventurer sheet: a front, a back, and the panel beside the wizard."""

from hero_forge.engine.answer import Waiting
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
from hero_forge.engine.text.numbers import divide_up
from hero_forge.engine.text.words import DASH
from hero_forge.rules.elric.borrowed import EXPERIENCE_GAIN, HUMAN_MOVE
from hero_forge.rules.elric.hero import SORCERERS_POWER, Adventurer
from hero_forge.rules.elric.horse import horse_tiles
from hero_forge.rules.elric.tables import HORSE, MAJOR_WOUNDS, PACKAGES, Skill, Weapon
from hero_forge.rules.shared.blocks import best_skills, score_list

_WIDE_AND_NARROW = (2.08, 1)
_NARROW_AND_WIDE = (1, 1.35)
_TICK = Column(width=0.6, style="tick")
_ALLEGIANCES = {
    "Law": "Follows Law.",
    "Balance": "Follows the Balance.",
    "Chaos": "Has taken the gifts of Chaos.",
}
_REMINDERS = (
    "Roll your skill or less on D100. A fifth of it is a critical and 01 impales. 99 and 00 fumble; "
    "above 100%, only 00 does.",
    "A critical doubles the weapon’s dice. An impale also ignores armour. Otherwise roll your armour for "
    "each hit. Each Dodge after the first is 30 lower.",
    "When armour is in your way, roll D100. Its hindrance or less halves the skill that you are trying.",
    "Physik heals 1D3 once for each wound, and rest heals 1D3 a week. A quarter of your POW in magic points "
    "returns every six hours.",
    "After an adventure, roll over each ticked skill to raise it by 1D10. You move 8.",
    "Roll over a ticked allegiance to add 1D6 to it, or 1D8 to Chaos. With one of them 20 above both "
    "others, you may declare for it.",
)


def sheet(hero: Adventurer) -> Sheet:
    return Sheet(hero.feature, [_front(hero), _back(hero)], _glance(hero))


def _glance(hero: Adventurer) -> list[Block]:
    blocks: list[Block] = [
        Tiles(list(hero.characteristics.values())),
        Tiles(
            [hero.hit_points, hero.magic_points, hero.damage_bonus],
            captions=["Hit points", "Magic points", "Damage"],
        ),
        score_list("Rolls", hero.rolls.values(), split=2),
        best_skills(map(hero.skill, hero.trained) if hero.trained else hero.scores.skills.values()),
        Tiles([hero.chaos, hero.balance, hero.law], title="Allegiance"),
    ]
    kit: list[tuple[str, Cell]] = [(weapon.name, _damage(hero, weapon)) for weapon in +hero.weapons]
    kit += [(hero.armour.name, _dice(hero.armour.stops))] if hero.armour else []
    columns = (Column(width=3), Column(width=2, align="right", style="strong"))
    blocks.append(
        Listing(
            "Equipment", columns, [Line(cells) for cells in [*kit, ("Purse", hero.purse)]], basis=hero.armour
        )
    )
    if spells := hero.spells.get(()):
        blocks.append(
            Listing(
                "Spells",
                (Column(width=3), columns[1]),
                [Line((s.name, f"{s.cost} MP"), basis=s) for s in spells],
            )
        )
    return blocks


def _front(hero: Adventurer) -> list[Band]:
    facts: list[tuple[str, Cell]] = [
        ("Player", hero.player),
        ("Gender", hero.gender),
        ("Age", hero.age),
        ("Homeland", hero.homeland.name if hero.homeland else ""),
        ("Occupation", hero.occupation_name),
        ("Skill package", hero.package_name),
    ]
    scores = [
        Tiles(list(hero.characteristics.values()), large=True, foot="now"),
        Tiles(list(hero.rolls.values())),
    ]
    forces = [
        Tiles([hero.chaos, hero.balance, hero.law], large=True, foot="tick"),
        Tiles([hero.damage_bonus, hero.major_wound]),
    ]
    wounds = (
        Column("Where and how", 4),
        Column("Points", 1.3, "right"),
        Column("Treated", 1.3, "right", "tick"),
    )
    condition: list[Block] = [
        Track("Hit points", hero.hit_points),
        Track("Magic points", hero.magic_points),
        _armour(hero),
        _armour_details(hero),
        Listing("Wounds", wounds, [], note="each is treated once", blank=4, fill=True),
    ]
    side = f"Declared for {hero.declared_for}." if hero.declared_for else _ALLEGIANCES.get(hero.allegiance)
    notes = [text for text in (side, hero.cult and f"Cult: {hero.cult}", *hero.notes.splitlines()) if text]
    purse = Listing("Purse", [Column()], [Line([hero.purse])], fill=True)
    return [
        Band(
            [
                [
                    Facts(
                        facts,
                        basis=(hero.homeland, hero.tables[PACKAGES].get(hero.package_id)),
                    )
                ]
            ]
        ),
        Band([scores, forces], _WIDE_AND_NARROW),
        Band([[_skills(hero)], condition], _WIDE_AND_NARROW),
        Band([[_weapons(hero)]]),
        Band([[Prose("Notes", notes, blank=1, fill=True)], [purse]], _WIDE_AND_NARROW),
    ]


def _skills(hero: Adventurer) -> Listing:
    skills = [skill for skill in hero.catalogue.values() if skill.kind != "weapon"]
    lines = [
        Line(
            (hero.skill_name(skill.id), _base(hero, skill), hero.skill(skill.id)),
            strong=skill.id in hero.trained,
        )
        for skill in sorted(skills, key=lambda skill: skill.name)
    ]
    columns = (
        Column(width=5),
        Column("Base", 0.9, "right", "quiet"),
        Column("Total", 1.3, "right", "strong"),
        _TICK,
    )
    note = "Trained skills have bold names · tick one used with success"
    return Listing("Skills", columns, lines, note=note, split=2, blank=5)


def _base(hero: Adventurer, skill: Skill) -> str:
    try:
        return str(hero.base(skill))
    except Waiting:
        return f"{skill.characteristic}×{skill.multiplier}"


def _dice(dice: str) -> str:
    return dice.replace("-", "−")


def _armour(hero: Adventurer) -> Listing:
    columns = (
        Column(width=1.2),
        Column("Helmet on", 1, "right", "strong"),
        Column("Helmet off", 1, "right", "strong"),
    )
    suit = hero.armour
    if not suit:
        return Listing("Armour", columns, [Line((name, "", "")) for name in ("Stops", "Hindrance")])
    lines = [
        Line(("Stops", _dice(suit.stops), _dice(suit.stops_bareheaded))),
        Line(("Hindrance", f"{suit.hindrance}%", f"{suit.hindrance_bareheaded}%")),
    ]
    return Listing("Armour", columns, lines, note=suit.name, basis=suit)


def _armour_details(hero: Adventurer) -> Facts:
    suit = hero.armour
    details = (suit.burden, f"{suit.rounds_to_put_on} rounds", suit.fit) if suit else ("", "", "")
    return Facts(list(zip(("Burden", "To put on", "Fits SIZ"), details, strict=True)), basis=suit)


def _damage(hero: Adventurer, weapon: Weapon) -> Cell:
    return hero.damage[weapon] if weapon.damage else weapon.special


def _weapons(hero: Adventurer) -> Listing:
    columns = (
        Column("Weapon", 5.4),
        Column("Skill", 1.2, "right", "strong"),
        _TICK,
        Column("Critical", 1.3, "centre", "quiet"),
        Column("Damage", 2.8, style="strong"),
        Column("Hands", 1.2, "centre"),
        Column("HP", 0.9, "centre"),
        Column("Length, range", 2.2, "centre"),
        Column("Attacks", 1.3, "centre"),
        Column("Impales", 1.3, "centre"),
        Column("Parries", 1.3, "centre"),
    )
    lines = [_weapon_line(hero, weapon) for weapon in hero.damage]
    return Listing(
        "Weapons and shield", columns, lines, note="Damage includes the bonus", blank=max(1, 6 - len(lines))
    )


def _weapon_line(hero: Adventurer, weapon: Weapon) -> Line:
    skill, carried = hero.skill(weapon.skill), hero.weapons[weapon]
    remarks = [weapon.special] if weapon.special and weapon.damage else []
    remarks += [] if carried or weapon.kind == "unarmed" else ["not owned"]
    name = _counted(weapon.name, carried) + (f" ({', '.join(remarks)})" if remarks else "")
    return Line(
        (
            name,
            skill,
            str(divide_up(skill.value, 5)) if hero.trained else "",
            _damage(hero, weapon),
            weapon.hands or DASH,
            str(weapon.hit_points or DASH),
            f"{weapon.range} yards" if weapon.range else weapon.length or DASH,
            str(weapon.attacks),
            "yes" if weapon.impales else "no",
            "yes" if weapon.parries else "no",
        ),
        basis=weapon,
    )


def _counted(name: str, quantity: int) -> str:
    return f"{name} × {quantity}" if quantity > 1 else name


def _back(hero: Adventurer) -> list[Band]:
    columns = (Column("Name and kind", 2), Column("Bound in"), Column("Powers", 2))
    lines = [Line((being.name, being.vessel, being.powers)) for being in hero.bound]
    bound = Listing("Bound demons and elementals", columns, lines, blank=max(1, 3 - len(lines)))
    history = Prose("History", [*hero.trades, *hero.past], blank=1, fill=True)
    return [
        Band([[_spells(hero)]]),
        Band([[_gear(hero), bound], _horse(hero)], _NARROW_AND_WIDE),
        Band(
            [
                [
                    Prose("At the table", _REMINDERS, reference=True, basis=(EXPERIENCE_GAIN, HUMAN_MOVE)),
                    Prose("Allies and enemies", [], fill=True),
                ],
                [_major_wounds(hero), history],
            ],
            _NARROW_AND_WIDE,
        ),
    ]


def _spells(hero: Adventurer) -> Listing:
    spells = hero.spells.get(())
    power = hero.characteristics["POW"].get()
    if power is not None and power < SORCERERS_POWER:
        note = f"{'These cannot be cast' if spells else 'None can be cast'}: POW is under {SORCERERS_POWER}"
    else:
        note = "A spell lasts POW rounds"
    columns = (Column("Spell", 3), Column("MP", 0.8, "centre"), Column("Range", 1), Column("Effect", 6.5))
    lines = [Line((spell.name, spell.cost, spell.range or DASH, spell.help), basis=spell) for spell in spells]
    return Listing("Spells", columns, lines, note=note, blank=max(1, 4 - len(lines)), fill=True)


def _horse(hero: Adventurer) -> list[Block]:
    others: list[Block] = [Prose("Mounts", [mount.name for mount in hero.mounts], blank=1)]
    if not hero.has_horse:
        return others
    table = hero.tables[HORSE]
    facts: list[tuple[str, Cell]] = [("Name", hero.horse_name)]
    traits = [row for row in table if row.kind == "trait"]
    facts += [(row.name, _dice(row.dice) or str(row.value)) for row in traits]
    facts.append(("Damage bonus", hero.horse_damage["bonus"]))
    lines = [
        Line((row.name, hero.horse_skills[row.id], hero.horse_damage.get(row.id, "")))
        for row in table
        if row.kind in ("attack", "skill")
    ]
    columns = (
        Column("Attack or skill", 2),
        Column("Chance", 1, "right", "strong"),
        Column("Damage", 1.5, "right"),
    )
    return [
        Facts(facts, "Riding horse", basis=traits),
        horse_tiles(hero),
        Listing("", columns, lines),
        *(others if hero.mounts else ()),
    ]


def _gear(hero: Adventurer) -> Prose:
    things = [f"Heirloom: {hero.heirloom} (worth {hero.heirloom_value.shown})"] if hero.heirloom else []
    things += ["Saddle, bridle and tack"] if hero.has_horse else []
    things += [_counted(gear.name, quantity) for gear, quantity in hero.gear.items() if quantity]
    return Prose("Gear", things, blank=max(1, 5 - len(things)), fill=True)


def _major_wounds(hero: Adventurer) -> Listing:
    columns = (
        Column("D100", 0.9, style="quiet"),
        Column("Injury", 4.4),
        Column("Lose", 3.6),
        Column("Fight on", 1.2),
    )
    lines = [
        Line(
            (
                f"{row.low}–{row.high}" if row.low < row.high else str(row.low),
                row.name,
                row.loss + (" and Move" if row.slows else ""),
                row.fights_on,
            ),
            basis=row,
        )
        for row in hero.tables[MAJOR_WOUNDS]
    ]
    return Listing(
        "Major wounds",
        columns,
        lines,
        note=f"one wound of {or_gap(hero.major_wound)} or more",
        reference=True,
    )
