"""What is gained and lost after creation. A character from paper fills in the same lists."""

from fractions import Fraction
from functools import cache, partial
from typing import cast, get_args

from hero_forge.engine.fields import QUANTITY, Field
from hero_forge.engine.questions import Choice, Option, Rows, Taken, Text, option_for
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.words import counted, slug
from hero_forge.rules.rq3.abilities import build, build_skill, skill_id
from hero_forge.rules.rq3.borrowed import SORCERY
from hero_forge.rules.rq3.equipment import ENC_EACH, carried, decimal, own_item, packed
from hero_forge.rules.rq3.hero import Adventurer, Item, KnownSpell
from hero_forge.rules.rq3.spell_lists import IN_MIND, POINTS, own_spell, spell_id, spell_name, spell_options
from hero_forge.rules.rq3.tables import (
    ARMOUR,
    CATEGORIES,
    HIT_LOCATIONS,
    SKILLS,
    WEAPONS,
    Armour,
    School,
    Skill,
    Spell,
    Weapon,
)
from hero_forge.rules.rq3.weapons import build_weapon, describe
from hero_forge.rules.runequest.forms import (
    LIFE,
    Form,
    Losable,
    ask_companions,
    ask_lost,
    damage_menu,
    menu,
    written,
)
from hero_forge.rules.shared.questions import entry_id

_SCHOOLS: tuple[School, ...] = get_args(School)
_REUSABLE = Field("reusable", "Reusable", False)
_SUBJECT = Field("subject", "Which", "")
_USUAL_GEAR = {
    "rope": "Rope", "torch": "Torch", "lantern": "Lantern", "waterskin": "Waterskin",
    "provisions": "Provisions", "backpack": "Backpack", "gem": "Gem",
}  # fmt: skip


def life(ask: Interview, hero: Adventurer) -> None:
    ask.show(Tiles([hero.enc, hero.usable_fatigue, hero.free_int, hero.pennies]))
    lost = ask_lost(ask, losable(hero), "RQ3-53")
    hero.items = [item for item in hero.items if item.id not in lost["gear"]]
    hero.spells = [spell for spell in hero.spells if spell.id not in lost["spell"]]
    hero.companions = [each for each in hero.companions if each.id not in lost["companion"]]
    for id in lost["skill"]:
        del hero.abilities[id], hero.scores.skills[id]
        hero.learnt.pop(id, None)
    belongings(ask, hero, LIFE)
    help = "The god or spirits that you now follow, and your rank."
    cult = Text(LIFE.question("religion"), "Cult or religion", help, "RQ3-01", default=hero.religion)
    hero.religion = hero.facts["religion"] = ask(cult).value


def losable(hero: Adventurer) -> Losable:
    return {
        "gear": {item.id: item.name for item in hero.items},
        "spell": {spell.id: spell.name for spell in hero.spells},
        "skill": {id: each.score.label for id, each in hero.abilities.items() if each.subject},
        "companion": {each.id: str(each) for each in hero.companions},
    }


def belongings(ask: Interview, hero: Adventurer, form: Form) -> None:
    for part in _gear, _weapons, _armour, _spells, _skills:
        with ask.section():
            part(ask, hero, form)
    ask_companions(ask, hero, form, "RQ3-53")


def _gear(ask: Interview, hero: Adventurer, form: Form) -> None:
    fields = [QUANTITY, ENC_EACH]
    options = [
        Option(id, name, "Say what it weighs.", Item(id, name), fields=fields)
        for id, name in _USUAL_GEAR.items()
    ]
    help = "Write in anything, with its ENC."
    gear = Rows(
        form.question("gear"),
        "Gear and loot",
        help,
        "RQ3-56",
        options=options,
        custom=own_item,
        custom_fields=fields,
    )
    hero.items += [packed(gear.id, row) for row in ask(gear).value]


@cache
def _weapon_options(tables: Tables, form: Form) -> list[Option[Weapon]]:
    return [
        Option(
            row.id, row.name, describe(row), row, detail=f"ENC {decimal(row.enc)}",
            fields=form.weapon_fields(not row.missile), provenance=row.provenance,
        )
        for row in tables[WEAPONS]
    ]  # fmt: skip


@cache
def _own_weapon_fields(tables: Tables, form: Form) -> list[Field]:
    return [
        *form.weapon_fields(parries=True),
        damage_menu(row.damage for row in tables[WEAPONS]),
        Field("strike_rank", "SR", 2, most=10),
        Field("armour_points", "AP", 8),
        ENC_EACH,
    ]


def _own_weapon(name: str) -> Weapon:
    return Weapon(
        id=f"own_{slug(name)}", name=name, group="", damage="1D6", min_str=0, min_dex=0, enc=Fraction(0),
        base=0, armour_points=0, pennies=0, status="fan", source="the player",
    )  # fmt: skip


def _weapons(ask: Interview, hero: Adventurer, form: Form) -> None:
    weapons = Rows(
        form.question("weapons"),
        "Weapons and shields",
        "Leave a skill at 0 to keep what you have. You may write in a weapon of your own.",
        "RQ3-39",
        options=_weapon_options(hero.tables, form),
        custom=_own_weapon,
        custom_fields=_own_weapon_fields(hero.tables, form),
    )
    for row in ask(weapons).value:
        weapon = row.item
        if "damage" in row.values:
            own = {id: row.values[id] for id in ("damage", "strike_rank", "armour_points")}
            weapon = weapon.model_copy(update={**own, "enc": Fraction(row.values[ENC_EACH.id])})
        if weapon.natural:
            hero.trained_weapons[weapon.id] = weapon
        else:
            hero.items.append(carried(entry_id(weapons.id, row), weapon))
        build_weapon(hero, weapon, {})
        for use in "attack", "parry":
            if ability := hero.abilities.get(f"{weapon.id}_{use}"):
                form.teach(hero, ability.score, ability.base, int(row.values[use]))


@cache
def _armours(tables: Tables) -> list[Option[Armour | None]]:
    rows = [option_for(row, detail=f"AP {row.points}") for row in tables[ARMOUR] if row.points]
    return [Option("none", "None", "No armour.", None), *rows]


def _armour(ask: Interview, hero: Adventurer, form: Form) -> None:
    options, locations = _armours(hero.tables), hero.tables[HIT_LOCATIONS]
    suits: list[Option[str]] = [
        Option(each.id, each.label, each.help, each.id, detail=each.detail) for each in options
    ]
    if form is LIFE:
        suits.insert(0, Option("same", "As you began", "The armour that you began with.", ""))
    help = "It sets your protection, and adds to your load."
    suit = ask(
        Choice(
            form.question("suit"),
            "Suit of armour",
            help,
            "RQ3-54",
            options=suits,
            default=suits[0].id,
            menu=True,
        )
    ).value
    with ask.section("Armour piece by piece", "Wear something else on any part of the body.", folded=True):
        for location in locations:
            before = hero.armour.pop(location.id, None)
            id, default = form.question(f"armour_{location.id}"), suit or (before.id if before else "none")
            piece = Choice(id, location.name, help, "RQ3-55", options=options, default=default, menu=True)
            if armour := ask(piece).value:
                hero.armour[location.id] = armour


@cache
def _spell_options(tables: Tables, form: Form) -> list[Option[Spell]]:
    more = {"spirit": [], "divine": [_REUSABLE], "sorcery": [form.skill_field()]}
    return [
        Option(
            each.id, each.label, each.help, each.value, group=school.capitalize(), price=each.price,
            fields=[*each.fields, *more[school]], provenance=each.provenance,
        )
        for school in _SCHOOLS
        for each in spell_options(tables, school)
    ]  # fmt: skip


def _known(row: Taken[Spell]) -> KnownSpell:
    school = cast(School, row.values.get("school", row.item.school))
    variable = POINTS.id in row.values and school != "sorcery"
    in_mind = school != "divine" and bool(row.values[IN_MIND.id])
    points = row.quantity if variable else row.item.points or 1
    reusable = school != "divine" or bool(row.values[_REUSABLE.id])
    return KnownSpell(
        spell_id(row),
        spell_name(row),
        row.item.help,
        school,
        points,
        variable,
        in_mind,
        reusable,
        row.item.provenance,
    )


def _spells(ask: Interview, hero: Adventurer, form: Form) -> None:
    spells = Rows(
        form.question("spells"),
        "Spells",
        "A spirit or sorcery spell replaces one of the same name. A divine one is one more use.",
        "RQ3-47",
        options=_spell_options(hero.tables, form),
        custom=partial(own_spell, "spirit"),
        custom_fields=[POINTS, menu("school", "Kind", _SCHOOLS), IN_MIND, _REUSABLE, form.skill_field()],
    )
    for row in ask(spells).value:
        spell = _known(row)
        if spell.school != "divine":
            hero.spells = [old for old in hero.spells if (old.id, old.school) != (spell.id, spell.school)]
        hero.spells.append(spell)
        if spell.school == "sorcery":
            score = hero.scores.skill(spell.skill_id, spell.name, spell.help)
            if score.id not in hero.abilities:
                build(hero, score, 0, hero.modifiers["magic"], basis=SORCERY)
            form.teach(hero, score, 0, int(row.values["skill"]))
    if (free := hero.free_int.value) < 0:
        ask.note(
            f"The spells in mind are {counted(-free, 'point')} more than the INT you began with.", "RQ3-48"
        )


def _own_skill(name: str) -> Skill:
    return Skill(
        id=f"own_{slug(name)}", name=name, help="A skill of your own.", category="knowledge", base=0,
        status="fan", source="the player",
    )  # fmt: skip


def _skills(ask: Interview, hero: Adventurer, form: Form) -> None:
    number = form.skill_field()
    options = [
        Option(row.id, row.name, row.help, row, fields=[number, *[_SUBJECT] * (not row.sorcery)])
        for row in hero.tables[SKILLS]
        if row.needs_subject or row.sorcery or row.id == "speak_other"
    ]
    skills = Rows(
        form.question("skills"),
        "More skills",
        "A language, a craft, an art of sorcery, or any skill that you write in.",
        "RQ3-44",
        options=options,
        custom=_own_skill,
        custom_fields=[
            number,
            menu("category", "Category", [row.id for row in hero.tables[CATEGORIES]], "knowledge"),
        ],
    )
    for row in ask(skills).value:
        skill, subject = row.item, written(row, _SUBJECT.id)
        if category := written(row, "category"):
            skill = skill.model_copy(update={"category": category})
        ability = hero.abilities.get(skill_id(skill, subject)) or build_skill(hero, skill, subject)
        form.teach(hero, ability.score, ability.base, int(row.values[number.id]))
