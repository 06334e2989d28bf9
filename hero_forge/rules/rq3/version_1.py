"""Reading format version 1."""

import re

from hero_forge.engine.game import Migration, WholeRows
from hero_forge.engine.saved.character import Character
from hero_forge.engine.text.words import slug
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.life import losable
from hero_forge.rules.runequest.version_1 import with_losses_by_id
from hero_forge.rules.shared.version_1 import keep_keys


def _character(character: Character, hero: Adventurer) -> Character:
    return with_losses_by_id(character, losable(hero))


def _rows(tables: WholeRows) -> None:
    keep_keys(tables, "spells")
    for cells in tables["spells"].values():
        if blank := re.search(r"\((.*)\)", cells.get("name", "")):  # brackets used to ask for a subject
            cells["subject"] = slug(blank[1]) or "subject"


VERSION_1 = Migration(_character, _rows)
