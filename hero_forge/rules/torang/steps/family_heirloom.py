"""The Family Heirloom result of step 5."""

from copy import copy
from dataclasses import replace

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.money import Money
from hero_forge.engine.fields import Values
from hero_forge.engine.odds import Outcome
from hero_forge.engine.questions import Choice, Option, Pick, Roll, TableRoll, Text
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.tables.terms import own_term
from hero_forge.rules.shared.spells import ask_book_wording
from hero_forge.rules.torang.advice.choices import taught_specialties
from hero_forge.rules.torang.advice.spells import spell_favour
from hero_forge.rules.torang.belongings import HANDS, OWN_SKILL, figures, find_row, item_for
from hero_forge.rules.torang.heirlooms import HEIRLOOM, TREASURE, described
from hero_forge.rules.torang.hero import Adventurer, BoundSpirit, Event, Heirloom, held_spells
from hero_forge.rules.torang.listings import spell_table
from hero_forge.rules.torang.money import CLACKS_PER_LUNAR, CURRENCY, lunars
from hero_forge.rules.torang.spell_forms import KnownSpell, SpellForm
from hero_forge.rules.torang.spells import parse_spell, spell_option, spirit_spells
from hero_forge.rules.torang.tables import (
    ANY,
    ENCHANTMENTS,
    HEIRLOOM_ARMOUR,
    HEIRLOOM_TYPES,
    HEIRLOOM_WEAPONS,
    JEWELLERY_FORMS,
    JEWELLERY_VALUES,
    Enchantment,
    ItemRow,
    WeaponRow,
)
from hero_forge.rules.torang.training import parse_training

ORIGIN = "Heirloom"
SUBSTANCES = ("Gold", "Silver", "Bronze", "Water", "Salt")


def heirloom(ask: Interview, hero: Adventurer, id: str) -> Event:
    help = "What kind of thing has been handed down to you."
    kind = ask(TableRoll(id, "Heirloom", help, "TOR-21", dice="1D3", rows=hero.tables[HEIRLOOM_TYPES])).value
    if kind.id == "jewellery":
        found = _jewellery(ask, hero, id)
        _describe(ask, f"{id}_{kind.id}", found)
        hero.acquire(_jewel(found))
    else:
        armour = kind.id == "armour"
        row = ask(
            TableRoll(
                f"{id}_{kind.id}",
                kind.id.title(),
                "ENC is its weight.",
                "TOR-25" if armour else "TOR-26",
                dice="1D6" if armour else "1D8",
                rows=hero.tables[HEIRLOOM_ARMOUR if armour else HEIRLOOM_WEAPONS],
                detail=lambda row: figures(find_row(hero.tables, row.item)),
            )
        ).value
        found = Heirloom(f"{id}_{row.item}", row.name)
        _describe(ask, f"{id}_{kind.id}", found)
        hero.acquire(_handed_down(hero, found, find_row(hero.tables, row.item)))
    hero.heirlooms.append(found)
    return Event(HEIRLOOM, described(found))


def heirloom_magic(ask: Interview, hero: Adventurer) -> None:
    """What the spells in heirlooms do, and the words that the player's own book has for them."""
    if not any(each.spells for each in hero.heirlooms):
        return
    # They are not among the spells that the hero knows, so a copy stands in as one who does.
    bearer = copy(hero)
    bearer.spells = {spell.id: spell for each in hero.heirlooms for spell in each.spells}
    ask_book_wording(ask, bearer, "heirloom_wording", "TOR-24")
    worded = {spell.id: spell for spell in bearer.magic()}
    for each in hero.heirlooms:
        each.spells = [
            replace(worded[spell.id], name=spell.name, points=spell.points) for spell in each.spells
        ]
    if held := held_spells(hero.heirlooms):
        ask.show(spell_table("Spells in heirlooms", held))


def _jewel(heirloom: Heirloom) -> Item:
    return Item(
        heirloom.id,
        heirloom.name or heirloom.kind,
        price=Money((heirloom.value or 0) * CLACKS_PER_LUNAR, CURRENCY),
        origin=ORIGIN,
        notes=f"{described(replace(heirloom, name=''))}. {heirloom.story}".strip(),
        values={TREASURE.id: "heirloom"},
    )


def _handed_down(hero: Adventurer, heirloom: Heirloom, row: ItemRow) -> Item:
    """It has a name of its own, so whoever is given a weapon writes it in, with these values."""
    values: Values = {}
    if isinstance(row, WeaponRow):
        values = {OWN_SKILL.id: parse_training(hero.tables, row.skill).id, HANDS.id: row.hands}
    name = f"{heirloom.name or heirloom.kind} (heirloom)"
    return replace(item_for(hero.tables, row), id=heirloom.id, name=name, origin=ORIGIN, values=values)


def _describe(ask: Interview, id: str, heirloom: Heirloom) -> None:
    heirloom.name = ask(Text(f"{id}_name", "Its name", "A treasured thing may have one.", "TOR-21")).value
    help = "How did your family come by it, and what sets it apart?"
    heirloom.story = ask(Text(f"{id}_story", "Its story", help, "TOR-21")).value


def _jewellery(ask: Interview, hero: Adventurer, id: str) -> Heirloom:
    tables = hero.tables
    forms = [
        Option(row.id, row.name, row.help, row, span=(row.low, row.high)) for row in tables[JEWELLERY_FORMS]
    ]
    help = "Roll or pick. It changes nothing in play."
    form = ask(Choice(f"{id}_form", "Form", help, "TOR-22", options=forms, dice="1D10", menu=True))
    help = "How fine a piece it is, leaving its magic aside."
    grade = ask(
        TableRoll(f"{id}_quality", "Quality", help, "TOR-23", dice="1D10", rows=tables[JEWELLERY_VALUES])
    )
    help = "The magic in it, which costs you no spell points."
    magic = ask(
        TableRoll(f"{id}_magic", "Enchantment", help, "TOR-24", dice="1D10", rows=tables[ENCHANTMENTS])
    )
    times = grade.value.times
    worth = ask(
        Roll(
            f"{id}_value",
            "Value",
            "What it would fetch. This is not cash.",
            "TOR-23",
            dice=grade.value.dice,
            outcome=lambda total: Outcome(lunars(total * times), f"{total} × {times}", total),
        )
    )
    spirit, spells = _bound_spirit(ask, hero, id, magic.value) if magic.value.spirit_dice else (None, [])
    if magic.value.spell:
        spells = [_spell(ask, hero, id, magic.value)]
    return Heirloom(
        f"{id}_{form.value.id}",
        form.value.name,
        value=worth.value.total * times,
        spirit=spirit,
        spells=spells,
    )


def _spell(ask: Interview, hero: Adventurer, id: str, magic: Enchantment) -> KnownSpell:
    spell = parse_spell(hero.tables, magic.spell)
    level = spell.row.level
    if magic.level_dice:
        roll = Roll(f"{id}_level", "Level", "How strong its spell is.", "TOR-24", dice=magic.level_dice)
        level = ask(roll).value.total
    elif spell.specialty == ANY:
        help = "The one substance that it can find."
        substance = ask(Text(f"{id}_substance", "Substance", help, "TOR-24", required=True, hints=SUBSTANCES))
        spell = spell._replace(specialty=own_term(substance.value))
    return replace(spell.at_level(level), name=magic.spell_name or spell.name)


@table_cache()
def _open_spells(tables: Tables) -> list[Option[SpellForm]]:
    return [spell_option(tables, each.id, each) for each in spirit_spells(tables) if not each.row.reserved_to]


def _bound_spirit(
    ask: Interview, hero: Adventurer, id: str, magic: Enchantment
) -> tuple[BoundSpirit, list[KnownSpell]]:
    dice = magic.spirit_dice
    count = magic.spirit_spells
    power = ask(
        Roll(f"{id}_pow", "Spirit’s POW", "Power: the strength of the spirit within.", "TOR-24", dice=dice)
    )
    charisma = ask(
        Roll(f"{id}_cha", "Spirit’s CHA", "Charisma: the force of its personality.", "TOR-24", dice=dice)
    )
    options = _open_spells(hero.tables)

    def favours() -> dict[str, float]:
        weapons = taught_specialties(hero)
        return {each.id: spell_favour(hero, each.value, weapons) for each in options}

    help = "Spirit Magic that no cult keeps to itself, each at its lowest level."
    spells = ask(
        Pick(
            f"{id}_spells",
            "Spirit’s spells",
            help,
            "TOR-24",
            options=options,
            favours=favours,
            least=count,
            most=count,
        )
    )
    known = [spell.at_level(spell.row.level) for spell in spells.value]
    return BoundSpirit(power.value.total, charisma.value.total), known
