"""The back of the sheet: spells, gear, the horse and reminders."""

from dataclasses import replace

from hero_forge.engine.belongings.items import Item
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
    Tiles,
    or_gap,
)
from hero_forge.rules.elric.belongings import (
    HEIRLOOM,
    RIDING_HORSE,
    TACK,
)
from hero_forge.rules.elric.borrowed import EXPERIENCE_GAIN, HUMAN_MOVE
from hero_forge.rules.elric.hero import CHARACTERISTICS, SORCERERS_POWER, Adventurer
from hero_forge.rules.elric.spells import spell_table
from hero_forge.rules.elric.tables import EXPERIENCE, HORSE, MAJOR_WOUNDS, Goods
from hero_forge.rules.shared.blocks import described
from hero_forge.rules.shared.forms import MOVE

_HUMAN_MOVE = 8
_NARROW_AND_WIDE = (1, 1.35)
_REMINDERS = (
    "Roll your skill or less on D100. A fifth of it is a critical and 01 impales. 99 and 00 fumble; "
    "above 100%, only 00 does.",
    "A critical doubles the weapon’s dice. An impale also ignores armour. Otherwise roll your armour for "
    "each hit. Each Dodge after the first is 30 lower.",
    "When armour is in your way, roll D100. Its hindrance or less halves the skill that you are trying.",
    "Physik heals 1D3 once for each wound, and rest heals 1D3 a week. A quarter of your POW in magic points "
    "returns every six hours.",
    "After an adventure, roll over each ticked skill to raise it by 1D10. {mastery}You move {move}.",
    "Roll over a ticked allegiance to add 1D6 to it, or 1D8 to Chaos. With one of them 20 above both "
    "others, you may declare for it.",
)


def back_page(hero: Adventurer) -> list[Band]:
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
    rules = hero.tables[EXPERIENCE]
    mastery = "".join(
        f"From {row.least_skill}%, add {row.characteristic} ÷ {row.divisor} and reach {row.target}. "
        for row in rules
    )
    words = [each.format(move=move.shown if move else _HUMAN_MOVE, mastery=mastery) for each in _REMINDERS]
    return Prose("At the table", words, reference=True, basis=(EXPERIENCE_GAIN, rules, move or HUMAN_MOVE))


def _spells(hero: Adventurer) -> Listing:
    spells = hero.spells.values()
    power = hero.characteristics["POW"].get()
    if power is not None and power < SORCERERS_POWER:
        note = f"{'These cannot be cast' if spells else 'None can be cast'}: POW is under {SORCERERS_POWER}"
    else:
        note = "Most take 1 round to cast"
    table = spell_table("Spells", spells, power)
    return replace(table, note=note, blank=max(1, 4 - len(spells)), fill=True)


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
    things += [described(item) for item in heaps.values() if not isinstance(item.row, Goods)]
    goods = [item for item in heaps.values() if isinstance(item.row, Goods)]
    if goods:  # A line for each would fill the page.
        things.append(", ".join(map(described, goods)))
    return Prose("Gear", things, blank=max(1, 5 - len(things)), fill=True, basis=goods)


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


def horse_tiles(hero: Adventurer) -> Tiles:
    captions = [id if id in CHARACTERISTICS else "HP" for id in hero.horse]
    return Tiles(list(hero.horse.values()), captions=captions)
