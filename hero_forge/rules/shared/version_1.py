"""What the games share in reading format version 1, which keyed things by their names and positions."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from hero_forge.engine.game import WholeRows
from hero_forge.engine.questions import Pick
from hero_forge.engine.saved.character import Character
from hero_forge.engine.tables.revisions import FIRST, shipped_rows
from hero_forge.engine.text.words import slug
from hero_forge.rules.shared.spells import EFFECT_COLUMNS


def keep_keys(tables: WholeRows, *names: str) -> None:
    """A row that a campaign added or renamed goes on under the key that its name gave it."""
    for name in names:
        for id, cells in tables[name].items():
            if (key := slug(cells.get("name", ""))) != id:
                cells["saved_as"] = key


def with_moved_answers(character: Character, new_keys: Mapping[str, str]) -> Character:
    """`new_keys` are by the old ones."""
    return replace(
        character, answers={new_keys.get(key, key): each for key, each in character.answers.items()}
    )


def with_moved_picks(character: Character, question: str, old_ids: Mapping[str, str]) -> Character:
    """`old_ids` are by the new ones, as one option may have stood for several things of one name."""
    picked = Pick.ids(character.answers.get(question))
    if not picked:
        return character
    moved = [id for id, old in old_ids.items() if old in picked]
    set_aside = [id for id in picked if id not in old_ids and id not in old_ids.values()]
    return character.with_answers({question: (*moved, *set_aside)})


def keep_own_spell_words(
    game: str, tables: WholeRows, *names: str, columns: Iterable[str] = EFFECT_COLUMNS
) -> None:
    """A spell's help used to be its effect, so a campaign that rewrote it does not get the borrowed one."""
    for name in names:
        for id, shipped in shipped_rows(game, name, FIRST).items():
            if tables[name][id].get("help", "") not in ("", shipped.get("help")):
                tables[name][id] |= dict.fromkeys(columns, "")
