"""Reading format version 1."""

from dataclasses import replace
from typing import Any

from hero_forge.engine.belongings.writing_in import EFFECT
from hero_forge.engine.dice import Rolled
from hero_forge.engine.game import Migration, WholeRows
from hero_forge.engine.questions.options import CUSTOM
from hero_forge.engine.questions.rows import entries_in, with_entry
from hero_forge.engine.saved.answers import Entry
from hero_forge.engine.saved.character import Character
from hero_forge.engine.tables.table import TableFile
from hero_forge.engine.text.words import slug
from hero_forge.rules.shared.spells import EFFECT_COLUMNS
from hero_forge.rules.shared.version_1 import keep_keys
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.steps.background import dice_for
from hero_forge.rules.torang.steps.magic import BOOK_WORDING
from hero_forge.rules.torang.tables import (
    CULTS,
    CULTURES,
    FAMILY_HISTORY,
    FAMILY_WEALTH,
    HOMELANDS,
    KIT_PICKS,
    LANGUAGES,
    OCCUPATIONS,
    PERSONAL_HISTORY,
    SKILLS,
    SPELLS,
)
from hero_forge.rules.torang.version_1_belongings import with_belongings

_NAMED_ON_PAPER: dict[str, TableFile[Any]] = {
    "paper.homeland": HOMELANDS,
    "paper.culture": CULTURES,
    "paper.language": LANGUAGES,
    "paper.cult": CULTS,
    "paper.occupation": OCCUPATIONS,
}
_BACKGROUNDS: dict[str, TableFile[Any]] = {
    "family": FAMILY_HISTORY,
    "wealth": FAMILY_WEALTH,
    "personal": PERSONAL_HISTORY,
}


def _character(character: Character, hero: Adventurer) -> Character:
    for question, file in _NAMED_ON_PAPER.items():
        if isinstance(text := character.answers.get(question), str):
            character = character.with_answers({question: _option(hero, file, text.strip())})
    for question in "more_skills", "paper.skills", "life.skills":
        if entries := entries_in(character.answers.get(question)):
            character = character.with_answers({question: tuple(_skill(hero, each) for each in entries)})
    character = _with_book_wording(character, hero)
    return _with_whole_dice(with_belongings(character, hero), hero)


def _with_book_wording(character: Character, hero: Adventurer) -> Character:
    """Each spell used to have a question of its own, for the player to copy its effect into."""
    answers = dict(character.answers)
    for spell in hero.magic():
        if isinstance(notes := answers.pop(f"{spell.form.id}_spell_notes", None), str) and notes.strip():
            answers[BOOK_WORDING] = with_entry(answers.get(BOOK_WORDING), spell.id, {EFFECT.id: notes})
    return replace(character, answers=answers)


def _with_whole_dice(character: Character, hero: Adventurer) -> Character:
    """Hiding the last rows of a background table used to make its die smaller."""
    answers = dict(character.answers)
    replaced = dict(character.replaced)
    for kind, file in _BACKGROUNDS.items():
        table = hero.tables[file]
        was = dice_for(table)
        dice = dice_for([*table, *table.hidden])
        for id in (f"background_{number}_{kind}" for number in (1, 2, 3) if was != dice):
            if isinstance(rolled := answers.pop(f"{id}@{was}", None), Rolled):
                answers[f"{id}@{dice}"] = replace(rolled, dice=dice)
            if earlier := replaced.pop(f"{id}@{was}", ()):
                replaced[f"{id}@{dice}"] = earlier
    return replace(character, answers=answers, replaced=replaced)


def _option(hero: Adventurer, file: TableFile[Any], text: str) -> str:
    """The form used to take names."""
    ids = {row.name: row.id for row in hero.tables[file]}
    return ids.get(text, CUSTOM + text) if text else "none"


def _skill(hero: Adventurer, entry: Entry) -> Entry:
    """Brackets in a listed skill's name were read as its specialty, just as if the name had been typed."""
    skills = hero.tables[SKILLS]
    if (row := skills.get(entry.item)) and "(" in row.name:
        stem = skills.get(slug(row.name.partition("(")[0]))
        if stem and stem.kind:
            return replace(entry, item=CUSTOM + row.name)
    return entry


def _rows(tables: WholeRows) -> None:
    keep_keys(tables, *(file.name for file in (*_NAMED_ON_PAPER.values(), SKILLS, SPELLS, KIT_PICKS)))


_NEW_COLUMNS = {
    "cults": ("peaceful", "key_skills", "usual_specialties", "usual_gender"),
    "enchantments": ("spell_name",),
    "gear": ("bundle",),
    "occupations": ("usual_specialties", "bulky", "group", "calling"),
    "skills": ("group",),
    "spells": ("for_weapon", *EFFECT_COLUMNS),
    "weapons": ("no_bonus",),
}
VERSION_1 = Migration(_character, _rows, new_columns=_NEW_COLUMNS)
