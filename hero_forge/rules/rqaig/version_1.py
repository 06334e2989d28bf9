"""Reading format version 1, which had a list for gear, a list for weapons and a menu for armour."""

from collections.abc import Iterator
from dataclasses import replace

from hero_forge.engine.belongings.writing_in import KIND, POINTS
from hero_forge.engine.fields import CARRIED, Values
from hero_forge.engine.game import Migration, WholeRows
from hero_forge.engine.questions import Pick
from hero_forge.engine.questions.inventory import HAD
from hero_forge.engine.questions.options import CUSTOM
from hero_forge.engine.questions.rows import entries_in
from hero_forge.engine.saved.character import Character
from hero_forge.engine.text.words import slug
from hero_forge.rules.rqaig import ABOUT
from hero_forge.rules.rqaig.hero import CHARACTERISTICS, Adventurer
from hero_forge.rules.rqaig.tables import ARMOUR, Armour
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
from hero_forge.rules.shared.version_1 import keep_own_spell_words, with_moved_answers

Thing = tuple[str, Values]
"""An entry's item and its values."""
_SPEAK = "speak_other_language"
_NO_ARMOUR = "none"
_SPELL_TABLES = ("battle_spells", "divine_spells", "sorcery_spells")
_ORIGINALS = {f"paper.original_{id}": f"paper.{id}_original" for id in map(str.lower, CHARACTERISTICS)}


def _answers(character: Character) -> Character:
    character = with_moved_answers(with_paper_keys(character, "coin"), _ORIGINALS)
    character = _with_namesakes_alike(character)
    things = [*_things(character, PAPER, "gear"), *_things(character, PAPER, "weapons")]
    if (suit := character.answers.get(PAPER.question("suit"), _NO_ARMOUR)) != _NO_ARMOUR:
        things.append((str(suit), {}))
    return _with_one_list(character, PAPER, things)


def _character(character: Character, hero: Adventurer) -> Character:
    character = with_losses_by_id(character, _losable(hero))
    items = {
        f"{'companion' if is_own_mount(item) else 'possession'}_{id}": id for id, item in hero.items.items()
    }
    gone = {items[id] for id in Pick.ids(character.answers.get(LIFE.question("lost"))) if id in items}
    things = [
        *_things(character, LIFE, "gear"),
        *map(as_points_learnt, _things(character, LIFE, "weapons")),
        *_change_of_suit(character, hero, gone),
    ]
    return _with_one_list(with_items_gone(character, items), LIFE, things)


def _with_one_list(character: Character, form: Form, things: list[Thing]) -> Character:
    character = character.with_answers({form.question(old): None for old in ("gear", "weapons", "suit")})
    return with_mounts_as_belongings(with_belongings(character, form, things), form)


def _things(character: Character, form: Form, question: str) -> Iterator[Thing]:
    for entry in entries_in(character.answers.get(form.question(question))):
        kind = {KIND: "weapon" if question == "weapons" else "gear"} if entry.item.startswith(CUSTOM) else {}
        yield entry.item, {**entry.values, **kind}


def _with_namesakes_alike(character: Character) -> Character:
    """Weapons that were written in under one name all had the last one's figures."""
    lists = {id: entries_in(character.answers.get(id)) for id in ("paper.weapons", "life.weapons")}
    figures = {
        slug(entry.item): {
            "damage": entry.values.get("damage", "1D6"),
            STRIKE_RANK.id: STRIKE_RANK.read(entry.values.get(STRIKE_RANK.id)),
            POINTS.id: entry.values.get("hit_points", 8),
        }
        for entries in lists.values()
        for entry in entries
        if entry.item.startswith(CUSTOM)
    }
    for id, entries in lists.items():
        alike = [
            replace(entry, values={**entry.values, **figures.get(slug(entry.item), {})}) for entry in entries
        ]
        character = character.with_answers({id: tuple(alike) or None})
    return character


def _change_of_suit(character: Character, hero: Adventurer, gone: set[str]) -> Iterator[Thing]:
    """Any suit could be chosen, and none took the place of one that was lost. Better ones are left behind."""
    before = [item.listed_as for item in hero.body().chest.worn if item.id not in gone]
    suit = str(character.answers.get(LIFE.question("suit"), before[0] if before else _NO_ARMOUR))
    if suit in before:
        return
    worn = hero.tables[ARMOUR].get(suit)
    kept = [
        (id, item.row) for id, item in hero.items.items() if isinstance(item.row, Armour) and id not in gone
    ]
    for id, other in kept:
        if worn is None or (other.id != suit and other.points >= worn.points):
            yield HAD + id, {CARRIED.id: False}
    if worn and all(other.id != suit for _, other in kept):
        yield suit, {}


def _losable(hero: Adventurer) -> dict[str, dict[str, str]]:
    """The names that losses went by, by kind and id."""
    return {
        "possession": {
            id: item.name for id, item in hero.items.items() if not (item.natural or is_own_mount(item))
        },
        "spell": {id: spell.name for id, spell in hero.spells.items()},
        "skill": {id: skill.name for id, skill in hero.skills.items() if skill.is_specialty},
        "cult": {cult.id: cult.name for cult in hero.cults},
        "companion": {each.id: str(each) for each in hero.mounts_and_companions()},
    }


def _rows(tables: WholeRows) -> None:
    _give_languages_by_id(tables)
    keep_own_spell_words(ABOUT.id, tables, *_SPELL_TABLES)


def _give_languages_by_id(tables: WholeRows) -> None:
    """A culture used to give its language by name."""
    spoken = {
        cells.get("name"): id for id, cells in tables["specialties"].items() if cells.get("skill") == _SPEAK
    }
    for cells in tables["cultures"].values():
        language = cells.get("language", "")
        by_name, by_id = spoken.get(language, ""), f"{_SPEAK}_{slug(language)}"
        if by_name != by_id and (by_name or by_id in spoken.values()):
            cells["language"] = by_name


_SPELL_COLUMNS = ("subject", "usual_subjects", *EFFECT_COLUMNS)
_NEW_COLUMNS = {
    "species": ("natural_weapons", "never_rides"),
    "cults": ("peaceful",),
    "professions": ("group",),
    "battle_spells": _SPELL_COLUMNS,
    "divine_spells": ("stacks", *_SPELL_COLUMNS),
    "sorcery_spells": _SPELL_COLUMNS,
    "weapons": ("ammunition",),
    "armour": ("covers", "price"),
    "goods": ("kind", "price", "ridden", "after_beast", "creature"),
    "specialties": ("creature",),
}
VERSION_1 = Migration(_character, _rows, _answers, new_columns=_NEW_COLUMNS)
