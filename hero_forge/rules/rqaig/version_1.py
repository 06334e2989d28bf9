"""Reading format version 1."""

from hero_forge.engine.game import Migration, WholeRows
from hero_forge.engine.saved.character import Character
from hero_forge.engine.text.words import slug
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.life import losable
from hero_forge.rules.runequest.version_1 import with_losses_by_id

_SPEAK = "speak_other_language"


def _character(character: Character, hero: Adventurer) -> Character:
    return with_losses_by_id(character, losable(hero))


def _rows(tables: WholeRows) -> None:
    """A culture used to give its language by name."""
    spoken = {
        cells.get("name"): id for id, cells in tables["specialties"].items() if cells.get("skill") == _SPEAK
    }
    for cells in tables["cultures"].values():
        language = cells.get("language", "")
        by_name, by_id = spoken.get(language, ""), f"{_SPEAK}_{slug(language)}"
        if by_name != by_id and (by_name or by_id in spoken.values()):
            cells["language"] = by_name


VERSION_1 = Migration(_character, _rows)
