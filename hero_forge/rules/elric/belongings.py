"""Lists that no budget limits, for life after creation and for a character from paper."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from hero_forge.engine.answer import Answer
from hero_forge.engine.fields import Field
from hero_forge.engine.questions import Choice, Option, Rows, Text, option_for
from hero_forge.engine.saved.answers import FieldValue
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.words import slug
from hero_forge.rules.elric.equipment import rate_weapons
from hero_forge.rules.elric.hero import Adventurer, Bound, Gear, Mount
from hero_forge.rules.elric.tables import ARMOUR, SPELLS, WEAPONS, Armour, Skill, Spell, Weapon, every_skill
from hero_forge.rules.shared.questions import Origin, entry_id

_HOW_MANY = Field("quantity", "How many", 1)
_TOTAL = Field("total", "Total %", 0)
_NAME = Field("name", "Name", "")
_NEW_SPELL = (
    Field("least", "Least MP", 1, least=1),
    Field("most", "Most MP", 1, least=1),
    Field("effect", "Effect", ""),
)
_BINDING = (_NAME, Field("vessel", "Bound in", ""), Field("powers", "Powers", ""))
_COMPANIONS = (
    Option("demon", "Demon", "A demon bound to serve you.", "demon", fields=_BINDING),
    Option("elemental", "Elemental", "An elemental bound to serve you.", "elemental", fields=_BINDING),
    Option("mount", "Mount", "Another beast to ride.", "mount", fields=(_NAME, Field("notes", "Notes", ""))),
)
_SIDES = (
    Option("none", "Nobody", "You have not declared for any force.", ""),
    *(
        Option(id, side, f"You openly serve {side}.", side)
        for id, side in (("chaos", "Chaos"), ("the_balance", "the Balance"), ("law", "Law"))
    ),
)


def ask_belongings(ask: Interview, hero: Adventurer, origin: Origin) -> None:
    with ask.section("Weapons, armour and gear"):
        _kit(ask, hero, origin)
        _armour(ask, hero, origin)
    with ask.section("Weapon skills and other skills", folded=origin.folded):
        _skills(ask, hero, origin)
    with ask.section("Spells", folded=origin.folded):
        _spells(ask, hero, origin)
    with ask.section("Demons, elementals and mounts", folded=origin.folded):
        _companions(ask, hero, origin)
    with ask.section("Loyalties"):
        _loyalties(ask, hero, origin)
    rate_weapons(hero)


def _invented(name: str) -> dict[str, Any]:
    return {"id": f"added_{slug(name)}", "name": name, "status": "book", "source": "The player"}


@cache
def _arms(tables: Tables) -> list[Option[Weapon | str]]:
    return [
        Option(
            row.id, row.name, row.help, row,
            detail=row.figures, group=row.group, provenance=row.provenance, fields=[_HOW_MANY],
        )
        for row in tables[WEAPONS]
        if row.kind != "unarmed"
    ]  # fmt: skip


def _kit(ask: Interview, hero: Adventurer, origin: Origin) -> None:
    help = "Pick a weapon, or type anything else. It costs you nothing here."
    rows = Rows(
        f"{origin.id}.gear", "Weapons and gear", help, "",
        options=_arms(hero.tables), custom=str, custom_fields=[_HOW_MANY],
    )  # fmt: skip
    for row in ask(rows).value:
        if isinstance(row.item, Weapon):
            hero.weapons[row.item] += row.quantity
        else:
            hero.gear[Gear(row.item)] += row.quantity


def _armour(ask: Interview, hero: Adventurer, origin: Origin) -> None:
    options: list[Option[Armour | None]] = [Option("none", "No armour", "Nothing stops a blow.", None)]
    options += [option_for(row, detail=f"Stops {row.stops.replace('-', '−')}") for row in hero.tables[ARMOUR]]
    help, worn = "The suit that you wear now.", hero.armour.id if hero.armour else "none"
    choice = Choice(f"{origin.id}.armour", "Armour", help, "", options=options, default=worn, menu=True)
    hero.armour = ask(choice).value
    hero.facts.pop("armour", None)
    if hero.armour:
        hero.facts["armour"] = hero.armour.name


@cache
def _further_skills(tables: Tables) -> list[Option[Skill]]:
    options = []
    for row in every_skill(tables).values():
        if row.specialties:
            fields = [Field("specialty", "Specialty", "", hints=row.specialties), _TOTAL]
            options.append(
                Option(row.id, row.name, row.help, row, group="A further specialty", fields=fields)
            )
        elif row.kind == "weapon":
            options.append(Option(row.id, row.name, row.help, row, group="Weapons", fields=[_TOTAL]))
    return options


def _skills(ask: Interview, hero: Adventurer, origin: Origin) -> None:
    def named(name: str) -> Skill:
        return hero.catalogue.get(slug(name)) or Skill(**_invented(name), help="A skill of your own.")

    help = "Pick one, or type an unlisted skill. A total of 0 leaves it at its base chance."
    rows = Rows(
        f"{origin.id}.skills", "Skills", help, "",
        options=_further_skills(hero.tables), custom=named, custom_fields=[_TOTAL],
    )  # fmt: skip
    for row in ask(rows).value:
        skill = row.item
        if "specialty" in row.values:
            skill = skill.model_copy(update={"id": f"{skill.id}_{origin.id}_{row.id}", "parent": skill.id})
        hero.catalogue[skill.id] = skill
        if "specialty" in row.values:
            hero.specialise(skill.id, str(row.values["specialty"]).strip() or "unnamed")
        now = hero.skill(skill.id).value
        hero.train(skill.id, (int(row.values["total"]) or now) - now, origin.label, "")


@cache
def _grimoire(tables: Tables) -> list[Option[Spell | str]]:
    return [option_for(row, detail=f"Magic points: {row.cost}", group=row.group) for row in tables[SPELLS]]


def _new_spell(name: str, values: Mapping[str, FieldValue]) -> Spell:
    least, most = int(values["least"]), int(values["most"])
    return Spell(
        **_invented(name), help=str(values["effect"]), group="", least_cost=least, most_cost=max(least, most)
    )


def _spells(ask: Interview, hero: Adventurer, origin: Origin) -> None:
    help = "Pick one, or type an unlisted spell. INT limits how many you can hold in memory."
    rows = Rows(
        f"{origin.id}.spells", "Spells", help, "",
        options=_grimoire(hero.tables), custom=str, custom_fields=_NEW_SPELL,
    )  # fmt: skip
    known = {spell.id: spell for spell in hero.spells.get(())}
    for row in ask(rows).value:
        spell = row.item if isinstance(row.item, Spell) else _new_spell(row.item, row.values)
        known[spell.id] = spell
    hero.spells = Answer.of(tuple(known.values()))


def _companions(ask: Interview, hero: Adventurer, origin: Origin) -> None:
    help = "Each is printed on the back of your sheet."
    for row in ask(Rows(f"{origin.id}.companions", "Companions", help, "", options=_COMPANIONS)).value:
        words = {id: str(text).strip() for id, text in row.values.items()}
        if row.item == "mount":
            name = ": ".join(filter(None, (words["name"] or "A mount", words["notes"])))
            hero.mounts.append(Mount(entry_id(origin.id, row), name))
        else:
            name = f"{words['name']} ({row.item})" if words["name"] else row.option.label
            hero.bound.append(Bound(entry_id(origin.id, row), name, words["vessel"], words["powers"]))


def _loyalties(ask: Interview, hero: Adventurer, origin: Origin) -> None:
    help = "A church, or a lord of Law or Chaos, that you have joined."
    hero.cult = ask(Text(f"{origin.id}.cult", "Cult", help, "", default=hero.cult)).value
    help = "You may declare for a force whose points are 20 or more above both of the others."
    now = next(side.id for side in _SIDES if side.value == hero.declared_for)
    choice = Choice(f"{origin.id}.declared", "Declared for", help, "", options=_SIDES, default=now, menu=True)
    hero.declared_for = ask(choice).value
