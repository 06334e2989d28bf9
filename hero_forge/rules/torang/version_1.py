"""Reading format version 1."""

from dataclasses import replace
from typing import Any

from hero_forge.engine.game import Migration, WholeRows
from hero_forge.engine.questions import Rows
from hero_forge.engine.questions.options import CUSTOM
from hero_forge.engine.saved.answers import Entry
from hero_forge.engine.saved.character import Character
from hero_forge.engine.tables.table import TableFile
from hero_forge.engine.text.words import slug
from hero_forge.rules.shared.version_1 import keep_keys, with_moved_answers
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.tables import (
    CULTS,
    CULTURES,
    HOMELANDS,
    KIT_PICKS,
    LANGUAGES,
    OCCUPATIONS,
    SKILLS,
    SPELLS,
)

_NAMED_ON_PAPER: dict[str, TableFile[Any]] = {
    "paper.homeland": HOMELANDS,
    "paper.culture": CULTURES,
    "paper.language": LANGUAGES,
    "paper.cult": CULTS,
    "paper.occupation": OCCUPATIONS,
}


def _character(character: Character, hero: Adventurer) -> Character:
    for question, file in _NAMED_ON_PAPER.items():
        if isinstance(text := character.answers.get(question), str):
            character = character.with_answers({question: _option(hero, file, text.strip())})
    for question in "more_skills", "paper.skills", "life.skills":
        if entries := Rows.entries(character.answers.get(question)):
            character = character.with_answers({question: tuple(_skill(hero, each) for each in entries)})
    keys = {
        f"life.keep_heirloom_{number}_{slug(heirloom.kind)}": f"life.keep_{heirloom.id}"
        for number, heirloom in enumerate(hero.heirlooms)
    }
    return with_moved_answers(character, keys)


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


VERSION_1 = Migration(_character, _rows)
