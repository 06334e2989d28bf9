"""Reading format version 1."""

from hero_forge.engine.game import Migration, WholeRows
from hero_forge.engine.saved.character import Character
from hero_forge.engine.text.words import slug
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.shared.version_1 import keep_keys, with_moved_picks


def _character(character: Character, hero: Adventurer) -> Character:
    old_ids = {owned.id: slug(f"{owned.key} {owned.item.name}") for owned in hero.possessions}
    for question in "life.stowed", "life.fetched", "life.lost":
        character = with_moved_picks(character, question, old_ids)
    return character


def _rows(tables: WholeRows) -> None:
    keep_keys(tables, "species", "deities", "occupations", "convocations")
    tribes = {id: cells for id, cells in tables["birthplaces"].items() if cells.get("group") != "nations"}
    keep_keys({"tribes": tribes}, "tribes")


VERSION_1 = Migration(_character, _rows)
