"""Reading format version 1, which had a list for gear, a list for weapons and menus for armour."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.writing_in import COVERS, KIND, POINTS
from hero_forge.engine.fields import QUANTITY, WEIGHT, Values
from hero_forge.engine.game import Migration, WholeRows
from hero_forge.engine.questions.inventory import HAD
from hero_forge.engine.questions.options import CUSTOM
from hero_forge.engine.questions.rows import entries_in
from hero_forge.engine.saved.answers import Entry, FieldValue
from hero_forge.engine.saved.character import Character
from hero_forge.engine.text.words import slug
from hero_forge.rules.rq3 import ABOUT
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.runequest.forms import STRIKE_RANK
from hero_forge.rules.runequest.hero import is_own_mount
from hero_forge.rules.runequest.version_1 import (
    as_points_learnt,
    with_belongings,
    with_items_gone,
    with_losses_by_id,
    with_mounts_as_belongings,
    with_paper_keys,
)
from hero_forge.rules.shared.forms import LIFE, PAPER, Form
from hero_forge.rules.shared.spells import EFFECT_COLUMNS
from hero_forge.rules.shared.version_1 import keep_keys, keep_own_spell_words

_LOCATIONS = "head", "left_arm", "right_arm", "chest", "abdomen", "left_leg", "right_leg"
_NO_ARMOUR = "none"
_RENAMED_FIELDS = {"enc": WEIGHT.id, "armour_points": POINTS.id}
_AMMUNITION = {
    "bow": "arrow", "crossbow": "bolt", "blowgun": "blowgun dart",
    "sling": "sling stone", "staff_sling": "sling stone",
}  # fmt: skip
Thing = tuple[str, Values]


def _answers(character: Character) -> Character:
    purchases = tuple(
        replace(entry, values=_renamed(entry)) for entry in entries_in(character.answers.get("purchases"))
    )
    if purchases:
        character = character.with_answers({"purchases": purchases})
    character = _with_namesakes_alike(with_paper_keys(character, "pennies"))
    armour = _by_kind(_armour_worn(character, PAPER, {}))
    things = [*_things(character, PAPER, "gear"), *_things(character, PAPER, "weapons")]
    return _with_one_list(character, PAPER, [*things, *map(_armour_entry, armour.items())])


def _character(character: Character, hero: Adventurer) -> Character:
    character = with_losses_by_id(character, _losable(hero))
    lost = {f"{'companion' if is_own_mount(item) else 'gear'}_{id}": id for id, item in hero.items.items()}
    character = with_items_gone(character, lost)
    weapons = map(as_points_learnt, _things(character, LIFE, "weapons"))
    things = [*_things(character, LIFE, "gear"), *weapons, *_change_of_armour(character, hero)]
    return _with_one_list(character, LIFE, things)


def _with_one_list(character: Character, form: Form, things: list[Thing]) -> Character:
    old = "gear", "weapons", "suit", *(f"armour_{id}" for id in _LOCATIONS)
    character = character.with_answers({form.question(name): None for name in old})
    return with_mounts_as_belongings(with_belongings(character, form, things), form)


def _renamed(entry: Entry) -> dict[str, FieldValue]:
    return {_RENAMED_FIELDS.get(id, id): value for id, value in entry.values.items()}


def _things(character: Character, form: Form, question: str) -> Iterator[Thing]:
    for entry in entries_in(character.answers.get(form.question(question))):
        kind = {KIND: "weapon" if question == "weapons" else "gear"} if entry.item.startswith(CUSTOM) else {}
        yield entry.item, _renamed(entry) | kind


def _with_namesakes_alike(character: Character) -> Character:
    """Weapons written in under one name had the first one's dice and rank, and the last one's AP."""
    lists = {id: entries_in(character.answers.get(id)) for id in ("paper.weapons", "life.weapons")}
    figures: dict[str, dict[str, FieldValue]] = {}
    for entry in (entry for entries in lists.values() for entry in entries if entry.item.startswith(CUSTOM)):
        first = {
            "damage": entry.values.get("damage", "1D6"),
            STRIKE_RANK.id: STRIKE_RANK.read(entry.values.get(STRIKE_RANK.id)),
        }
        figures.setdefault(slug(entry.item), first)["armour_points"] = entry.values.get("armour_points", 8)
    return character.with_answers(
        {
            id: tuple(
                replace(entry, values={**entry.values, **figures.get(slug(entry.item), {})})
                for entry in entries
            )
            for id, entries in lists.items()
            if entries
        }
    )


def _armour_worn(character: Character, form: Form, before: Mapping[str, str]) -> dict[str, str]:
    """Its kind, by location."""
    answers = character.answers
    suit = answers.get(form.question("suit"), "same")
    usual = {id: before.get(id, _NO_ARMOUR) if suit == "same" else suit for id in _LOCATIONS}
    return {id: str(answers.get(form.question(f"armour_{id}"), kind)) for id, kind in usual.items()}


def _by_kind(worn: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    kinds = [kind for kind in worn.values() if kind != _NO_ARMOUR]
    return {kind: tuple(id for id in worn if worn[id] == kind) for kind in kinds}


def _armour_entry(pieces: tuple[str, tuple[str, ...]]) -> Thing:
    kind, covers = pieces
    return kind, {COVERS.id: ";".join(covers)}


def _change_of_armour(character: Character, hero: Adventurer) -> Iterator[Thing]:
    """What was taken off weighed nothing and was not printed, so it is gone."""
    had = [(item, item.armour.covers) for item in hero.items.values() if item.armour]
    before = {id: item.listed_as for item, covers in had for id in covers}
    after = _by_kind(_armour_worn(character, LIFE, before))
    for item, covers in had:
        if after.get(item.listed_as) == covers:
            del after[item.listed_as]
        else:
            yield HAD + item.id, {QUANTITY.id: 0}
    yield from map(_armour_entry, after.items())


def _old_name(item: Item) -> str:
    return f"{item.name} ×{item.quantity}" if item.quantity > 1 else item.name


def _losable(hero: Adventurer) -> dict[str, dict[str, str]]:
    """The names that losses went by, by kind and id."""
    gear = [item for item in hero.items.values() if not (item.armour or item.natural or is_own_mount(item))]
    return {
        "gear": {item.id: _old_name(item) for item in gear},
        "spell": {id: spell.name for id, spell in hero.spells.items()},
        "skill": {id: each.score.label for id, each in hero.abilities.items() if each.subject},
        "companion": {each.id: str(each) for each in hero.mounts_and_companions()},
    }


def _rows(tables: WholeRows) -> None:
    keep_keys(tables, "spells")
    for cells in tables["spells"].values():
        if blank := re.search(r"\((.*)\)", cells.get("name", "")):  # brackets used to ask for a subject
            cells["subject"] = slug(blank[1]) or "subject"
    keep_own_spell_words(ABOUT.id, tables, "spells")
    for cells in tables["weapons"].values():
        cells.setdefault("ammunition", _AMMUNITION.get(cells.get("group", ""), ""))


VERSION_1 = Migration(
    _character,
    _rows,
    _answers,
    new_columns={"occupations": ("group",), "skills": ("short_name",), "spells": ("trades", *EFFECT_COLUMNS)},
)
