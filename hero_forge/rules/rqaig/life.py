"""What is gained and lost after creation. A character from paper fills in the same lists."""

from dataclasses import replace
from functools import cache

from hero_forge.engine.fields import QUANTITY, Field
from hero_forge.engine.questions import Choice, Option, Rows, Taken, option_for, options_for
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.words import slug
from hero_forge.rules.rqaig.hero import TOP_STANDING, Adventurer, Reputation, weapon_skills
from hero_forge.rules.rqaig.skills import SORCERY_SKILLS, Skill, all_skills, specialty
from hero_forge.rules.rqaig.tables import (
    ARMOUR,
    BATTLE_SPELLS,
    CATEGORIES,
    CULTS,
    DIVINE_SPELLS,
    GOODS,
    SKILLS,
    SORCERY_SPELLS,
    WEAPONS,
    Armour,
    BattleSpell,
    Cult,
    DivineSpell,
    Possession,
    SorcerySpell,
    Spell,
    Weapon,
)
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

_POINTS = Field("points", "Points", 1, least=1, most=99)
_RANK = menu("rank", "Rank", ("initiate", "lay member", "acolyte", "priest", "rune lord"))
_KINDS = ("cult", "spirit", "divine", "sorcery")


def _own(name: str) -> dict[str, object]:
    """The cells of a row that the player wrote in."""
    return {
        "id": f"own_{slug(name)}",
        "name": name,
        "help": "Your own.",
        "status": "fan",
        "source": "the player",
    }


def life(ask: Interview, hero: Adventurer) -> None:
    ask.show(Tiles([hero.magic, hero.wealth, hero.renown, hero.coin]))
    _lose(ask, hero)
    belongings(ask, hero, LIFE)


def losable(hero: Adventurer) -> Losable:
    return {
        "possession": {item.id: item.name for item in hero.possessions},
        "spell": {f"{kind}_{id}": spell.name for (kind, id), (spell, _) in hero.spells.items()},
        "skill": {id: skill.name for id, skill in hero.skills.items() if _is_specialty(skill)},
        "cult": {cult.id: cult.name for cult in hero.cults},
        "companion": {each.id: str(each) for each in hero.companions},
    }


def _lose(ask: Interview, hero: Adventurer) -> None:
    lost = ask_lost(ask, losable(hero), "AIG-89")
    hero.possessions = [item for item in hero.possessions if item.id not in lost["possession"]]
    if hero.armour and hero.armour.id in lost["possession"]:
        hero.armour = None
    for weapon, _ in list(hero.weapons.values()):
        if weapon.id in lost["possession"] and not any(map(hero.is_trained, weapon_skills(weapon))):
            del hero.weapons[weapon.id]
    forgotten = [(kind, id) for kind, id in hero.spells if f"{kind}_{id}" in lost["spell"]]
    for key in forgotten:
        del hero.spells[key]
    for id in (*lost["skill"], *(f"sorcery_spell_{id}" for kind, id in forgotten if kind == "sorcery")):
        del hero.skills[id], hero.scores.skills[id]
        hero.training.pop(id, None)
        hero.learnt.pop(id, None)
    hero.later_ranks = {cult.id: hero.rank_in(cult) for cult in hero.cults}
    hero.cults = [cult for cult in hero.cults if cult.id not in lost["cult"]]
    hero.companions = [each for each in hero.companions if each.id not in lost["companion"]]


def _is_specialty(skill: Skill) -> bool:
    return skill.row.family and not skill.weapon and skill.row.id != "sorcery_spell"


def belongings(ask: Interview, hero: Adventurer, form: Form) -> None:
    for part in _gear, _weapons, _armour, _spells, _skills, _cults, _reputations:
        with ask.section():
            part(ask, hero, form)
    ask_companions(ask, hero, form, "AIG-89")


def _gear(ask: Interview, hero: Adventurer, form: Form) -> None:
    gear = Rows(
        form.question("gear"),
        "Gear and loot",
        "Take from the list, or write in anything.",
        "AIG-89",
        options=[replace(each, fields=[QUANTITY]) for each in options_for(hero.tables[GOODS])],
        custom=lambda name: Possession.model_validate(_own(name) | {"id": f"gear_{name}"}),
        custom_fields=[QUANTITY],
    )
    for row in ask(gear).value:
        hero.possessions += [row.item] * row.quantity


@cache
def _weapon_options(tables: Tables, form: Form) -> list[Option[Weapon]]:
    return [
        replace(
            option_for(row, detail=row.damage), fields=form.weapon_fields(row.kind in ("melee", "shield"))
        )
        for row in tables[WEAPONS]
    ]


def _weapons(ask: Interview, hero: Adventurer, form: Form) -> None:
    figures = [
        damage_menu(row.damage for row in hero.tables[WEAPONS]),
        Field("strike_rank", "SR", 2, most=10),
        Field("hit_points", "HP", 8),
    ]
    weapons = Rows(
        form.question("weapons"),
        "Weapons and shields",
        "Leave a skill at 0 to keep what you have. You may write in a weapon of your own.",
        "AIG-35",
        options=_weapon_options(hero.tables, form),
        custom=lambda name: Weapon.model_validate(_own(name) | {"kind": "melee", "base": 0}),
        custom_fields=[*form.weapon_fields(parries=True), *figures],
    )
    for row in ask(weapons).value:
        weapon = row.item
        if "damage" in row.values:
            weapon = weapon.model_copy(update={field.id: row.values[field.id] for field in figures})
        if weapon.kind != "unarmed":
            hero.possessions.append(weapon)
        hero.arm(weapon)
        for use, id in zip(("attack", "parry"), weapon_skills(weapon), strict=True):
            if use in row.values:
                own = replace(specialty(hero.tables[SKILLS][use], weapon.name), id=id, weapon=weapon)
                _teach(hero, form, hero.catalogue.get(id, own), int(row.values[use]))


def _teach(hero: Adventurer, form: Form, skill: Skill, number: int) -> None:
    form.teach(hero, hero.skill(skill), skill.base, number)


def _armour(ask: Interview, hero: Adventurer, form: Form) -> None:
    suits = [option_for(row, detail=f"stops {row.points}") for row in hero.tables[ARMOUR]]
    options: list[Option[Armour | None]] = [Option("none", "None", "No armour.", None), *suits]
    help, default = "It comes off the damage of every hit.", hero.armour.id if hero.armour else "none"
    suit = Choice(
        form.question("suit"), "Armour worn", help, "AIG-89", options=options, default=default, menu=True
    )
    hero.armour = ask(suit).value
    if hero.armour and hero.armour not in hero.possessions:
        hero.possessions.append(hero.armour)


@cache
def _spell_options(tables: Tables, form: Form) -> list[Option[Spell]]:
    def offer(row: Spell, kind: str, group: str, *fields: Field) -> Option[Spell]:
        return replace(option_for(row, group=group), id=f"{kind}_{row.id}", fields=fields)

    return [
        *(
            offer(row, "battle", "Cult or spirit magic", *[_POINTS] * (not row.points))
            for row in tables[BATTLE_SPELLS]
        ),
        *(
            offer(row, "divine", "Divine magic", replace(_POINTS, default=row.points, least=row.points))
            for row in tables[DIVINE_SPELLS]
        ),
        *(offer(row, "sorcery", "Sorcery", form.skill_field()) for row in tables[SORCERY_SPELLS]),
    ]


def _of_its_kind(row: Taken[Spell]) -> Spell:
    """A spell that was written in says its kind in a field."""
    cells = row.item.model_dump()
    match row.values.get("kind"):
        case "divine":
            return DivineSpell(**cells, points=int(row.values[_POINTS.id]), common=False)
        case "sorcery":
            return SorcerySpell(**cells, high=False)
        case "cult" | "spirit":
            return BattleSpell(**cells)
    return row.item


def _spells(ask: Interview, hero: Adventurer, form: Form) -> None:
    spells = Rows(
        form.question("spells"),
        "Spells",
        "Cult or spirit magic replaces a spell of the same name. Divine points add up.",
        "AIG-67",
        options=_spell_options(hero.tables, form),
        custom=lambda name: Spell.model_validate(_own(name) | {"enchantment": False}),
        custom_fields=[_POINTS, menu("kind", "Kind", _KINDS), form.skill_field()],
    )
    for row in ask(spells).value:
        spell, points = _of_its_kind(row), int(row.values.get(_POINTS.id, 0))
        if isinstance(spell, DivineSpell):
            hero.spells["divine", spell.id] = (
                spell,
                points + hero.spells.get(("divine", spell.id), (spell, 0))[1],
            )
        elif isinstance(spell, BattleSpell):
            held = [kind for kind in ("cult", "spirit") if (kind, spell.id) in hero.spells]
            usual = "spirit" if hero.form.get("") == "spirit" else "cult"
            hero.spells[held[0] if held else written(row, "kind") or usual, spell.id] = (
                spell,
                spell.points or points,
            )
        else:
            id = f"sorcery_spell_{spell.id}"
            own = replace(specialty(hero.tables[SKILLS]["sorcery_spell"], spell.name), id=id, name=spell.name)
            hero.spells["sorcery", spell.id] = spell, 0
            _teach(hero, form, hero.catalogue.get(id, own), int(row.values["skill"]))


@cache
def _skill_options(tables: Tables, form: Form) -> list[Option[Skill]]:
    return [
        Option(skill.id, skill.name, skill.help, skill, fields=[form.skill_field()])
        for skill in all_skills(tables).values()
        if _is_specialty(skill) or (form is LIFE and skill.id in SORCERY_SKILLS)
    ]


def _skills(ask: Interview, hero: Adventurer, form: Form) -> None:
    def own_skill(name: str) -> Skill:
        return replace(
            specialty(hero.tables[SKILLS]["lore"], name),
            id=f"own_{slug(name)}",
            name=name,
            base=0,
            help="A skill of your own.",
        )

    categories = menu("category", "Category", [row.id for row in hero.tables[CATEGORIES]], "knowledge")
    skills = Rows(
        form.question("skills"),
        "More skills",
        "A language, a lore, a craft, or any skill that you write in.",
        "AIG-34",
        options=_skill_options(hero.tables, form),
        custom=own_skill,
        custom_fields=[form.skill_field(), categories],
    )
    for row in ask(skills).value:
        skill = row.item
        if category := written(row, categories.id):
            skill = replace(
                skill,
                row=skill.row.model_copy(update={"id": skill.id, "category": category, "status": "own"}),
            )
        _teach(hero, form, skill, int(row.values["skill"]))


def _cults(ask: Interview, hero: Adventurer, form: Form) -> None:
    cults = Rows(
        form.question("cults"),
        "Cults",
        "Join one, or add your own again to change your rank in it.",
        "AIG-76",
        options=[replace(each, fields=[_RANK]) for each in options_for(hero.tables[CULTS])],
        custom=lambda name: Cult.model_validate(
            _own(name) | {"shamanic": False, "skills": (), "divine_magic": ()}
        ),
        custom_fields=[_RANK],
        bound_by="cult",
    )
    for row in ask(cults).value:
        hero.later_ranks[row.item.id] = written(row, _RANK.id)
        if row.item not in hero.cults:
            hero.cults.append(row.item)
    trade = hero.facts.get("occupation") or "Adventurer"
    hero.facts["cult"] = hero.cults[0].name if hero.cults else ""
    hero.role = f"{trade} of {hero.cults[0].name}" if hero.cults else trade


def _reputations(ask: Interview, hero: Adventurer, form: Form) -> None:
    fields = [
        Field("level", "Level", 1, least=1, most=TOP_STANDING + 1),
        Field("area", "Area", ""),
        Field("reason", "Reason", ""),
    ]
    options = [
        Option("general", "Renown", "Known to everyone in one area.", "", fields=fields),
        Option("positive", "Positive Renown", "It only wins friends.", "Positive", fields=fields),
        Option("negative", "Negative Renown", "It only frightens.", "Negative", fields=fields),
    ]
    help = "A name in another area. Write in a group for Renown with them alone."
    more = Rows(
        form.question("renown"),
        "Renown elsewhere",
        help,
        "AIG-95",
        options=options,
        custom=str,
        custom_fields=fields,
    )
    hero.reputations += [
        Reputation(written(row, "area"), int(row.values["level"]), row.item, written(row, "reason"))
        for row in ask(more).value
    ]
