"""The adventurer sheet: a front, a back, and the panel beside the wizard."""

from dataclasses import replace

from hero_forge.engine.answer import Waiting
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.dice import parse_dice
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
from hero_forge.rules.elric.belongings import (
    HEIRLOOM,
    RIDING_HORSE,
    TACK,
    armour_names,
    armoured,
    damage_cell,
    handling,
    hindrance,
    listed_suit,
)
from hero_forge.rules.elric.borrowed import EXPERIENCE_GAIN, HUMAN_MOVE
from hero_forge.rules.elric.hero import SORCERERS_POWER, Adventurer
from hero_forge.rules.elric.horse import horse_tiles
from hero_forge.rules.elric.tables import HORSE, MAJOR_WOUNDS, PACKAGES, USUAL_DURATION, Skill
from hero_forge.rules.shared.blocks import best_skills, described, own_facts, score_list
from hero_forge.rules.shared.forms import MOVE

_HUMAN_MOVE = 8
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
    "After an adventure, roll over each ticked skill to raise it by 1D10. You move {move}.",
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
    kit: list[tuple[str, Cell]] = [
        (weapon.name, damage_cell(weapon)) for weapon in hero.known_weapons.values() if hero.owned(weapon)
    ]
    chest = hero.body().chest
    kit += [(item.name, item.armour.stops.shown) for item in chest.layers if item.armour]
    kit.append((hero.money.label, hero.money))
    columns = (Column(width=3), Column(width=2, align="right", style="strong"))
    blocks.append(Listing("Equipment", columns, [Line(cells) for cells in kit], basis=chest))
    if spells := [Line((spell.name, f"{spell.cost} MP"), basis=spell) for spell in hero.spells.values()]:
        blocks.append(Listing("Spells", columns, spells))
    return blocks


def _front(hero: Adventurer) -> list[Band]:
    facts: list[tuple[str, Cell]] = [
        ("Player", hero.player),
        ("Gender", hero.gender),
        ("Age", hero.age),
        ("Homeland", hero.homeland.name if hero.homeland else ""),
        ("Occupation", hero.occupation_name),
        ("Skill package", hero.package_name),
        *own_facts(hero),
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
    purse = Listing("Purse", [Column()], [Line([hero.money])], fill=True)
    return [
        Band(
            [
                [
                    Facts(
                        facts,
                        basis=(hero.homeland, hero.occupation, hero.tables[PACKAGES].get(hero.package_id)),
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
    skills = [skill for skill in hero.skill_rows.values() if skill.kind != "weapon"]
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


def _armour(hero: Adventurer) -> Listing:
    columns = (
        Column(width=1.2),
        Column("Helmet on", 1, "right", "strong"),
        Column("Helmet off", 1, "right", "strong"),
    )
    body = armoured(hero.items.values(), bareheaded=False)
    if not body.chest.layers:
        return Listing("Armour", columns, [Line((name, "", "")) for name in ("Stops", "Hindrance")])
    bare = armoured(hero.items.values(), bareheaded=True)
    lines = [
        Line(("Stops", body.chest.armour.shown, bare.chest.armour.shown)),
        Line(("Hindrance", f"{hindrance(body, bareheaded=False)}%", f"{hindrance(bare, bareheaded=True)}%")),
    ]
    return Listing("Armour", columns, lines, note=armour_names(body), basis=body.chest)


def _armour_details(hero: Adventurer) -> Facts:
    suit = listed_suit(hero.body())
    details = (suit.burden, f"{suit.rounds_to_put_on} rounds", suit.fit) if suit else ("", "", "")
    return Facts(list(zip(("Burden", "To put on", "Fits SIZ"), details, strict=True)), basis=suit)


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
    lines = [_weapon_line(hero, weapon) for weapon in hero.known_weapons.values()]
    return Listing(
        "Weapons and shield", columns, lines, note="Damage includes the bonus", blank=max(1, 6 - len(lines))
    )


def _weapon_line(hero: Adventurer, weapon: Weapon) -> Line:
    row, figures = handling(weapon.item), weapon.figures
    return Line(
        (
            _weapon_name(hero, weapon),
            weapon.skill,
            str(divide_up(weapon.skill.value, 5)) if hero.trained else "",
            damage_cell(weapon),
            row.hands or DASH,
            str(figures.points or DASH),
            figures.range or row.length or DASH,
            str(row.attacks),
            "yes" if row.impales else "no",
            "yes" if row.parries else "no",
        ),
        basis=weapon,
    )


def _weapon_name(hero: Adventurer, weapon: Weapon) -> str:
    """Such as "Dagger × 2" or "Whip (entangles, not owned)"."""
    owned = hero.owned(weapon)
    remarks = [handling(weapon.item).special if weapon.figures.damage else "", weapon.item.notes]
    if not owned and weapon not in hero.weapons():
        remarks.append("not owned")
    heap = replace(
        weapon.item,
        quantity=sum(item.quantity for item in owned),
        carried=not owned or any(item.carried for item in owned),
        notes=", ".join(filter(None, remarks)),
    )
    return described(heap)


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
                    _reminders(hero),
                    Prose("Allies and enemies", [], fill=True),
                ],
                [_major_wounds(hero), history],
            ],
            _NARROW_AND_WIDE,
        ),
    ]


def _reminders(hero: Adventurer) -> Prose:
    move = hero.scores.get(MOVE)
    words = [each.format(move=move.shown if move else _HUMAN_MOVE) for each in _REMINDERS]
    return Prose("At the table", words, reference=True, basis=(EXPERIENCE_GAIN, move or HUMAN_MOVE))


def _spells(hero: Adventurer) -> Listing:
    spells = hero.spells.values()
    power = hero.characteristics["POW"].get()
    if power is not None and power < SORCERERS_POWER:
        note = f"{'These cannot be cast' if spells else 'None can be cast'}: POW is under {SORCERERS_POWER}"
    else:
        note = "A spell lasts POW rounds"
    columns = (Column("Spell", 3), Column("MP", 0.8, "centre"), Column("Range", 1), Column("Effect", 6.5))
    lines = [
        Line((spell.name, spell.cost, spell.range or DASH, _effect(spell)), basis=spell) for spell in spells
    ]
    return Listing("Spells", columns, lines, note=note, blank=max(1, 4 - len(lines)), fill=True)


def _effect(spell: Spell) -> str:
    """The table's heading gives the usual duration."""
    if spell.duration == USUAL_DURATION:
        return spell.effect
    return f"{spell.effect} Duration: {spell.duration}".strip()


def _horse(hero: Adventurer) -> list[Block]:
    mounts = [
        f"{item.counted}: {item.notes}" if item.notes else item.counted
        for item in hero.items.values()
        if item.kind == "mount" and item.id != RIDING_HORSE
    ]
    others: list[Block] = [Prose("Mounts", mounts, blank=1)]
    if not hero.has_horse:
        return others
    table = hero.tables[HORSE]
    facts: list[tuple[str, Cell]] = [("Name", hero.horse_name)]
    traits = [row for row in table if row.kind == "trait"]
    facts += [(row.name, parse_dice(row.dice).shown if row.dice else str(row.value)) for row in traits]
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
        *(others if mounts else ()),
    ]


def _gear(hero: Adventurer) -> Prose:
    """All that has no block of its own, with things that are alike in one heap."""
    heirloom = hero.items.get(HEIRLOOM)
    printed = {HEIRLOOM, *(item.id for item in hero.body().chest.layers)}
    heaps: dict[tuple[str, str, bool], Item] = {}
    for item in sorted(hero.items.values(), key=lambda item: item.id != TACK):
        if not (item.weapon or item.kind == "mount" or item.id in printed):
            alike = item.name, item.notes, item.carried
            before = heaps[alike].quantity if alike in heaps else 0
            heaps[alike] = replace(item, quantity=before + item.quantity)
    things = [f"Heirloom: {described(heirloom)} (worth {hero.heirloom_value.shown})"] if heirloom else []
    things += map(described, heaps.values())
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
