"""Cells as a player would read them, with names in place of ids, and the way back from what is typed."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from hero_forge.engine.belongings.conditions import EVERY_ROLL
from hero_forge.engine.game import AnyGame
from hero_forge.engine.tables.changes import Cells
from hero_forge.engine.tables.marks import Notation
from hero_forge.engine.tables.table import TableFile, Tables
from hero_forge.engine.text.words import slug
from hero_forge.gamemaster.tables.cell_checks import entries
from hero_forge.gamemaster.tables.columns import ColumnInfo, file_named
from hero_forge.gamemaster.tables.wording import in_words

Names = Mapping[str, str]
"""What a column may hold, each with its name."""

_YES = "yes", "true", "1"
_KEY = re.compile(r"[a-z]+(_[a-z0-9]+)+")
_TARGET = re.compile(r".+?(?= [-+±x=]?(\d|all\b))")  # what a spell or a fumble modifies, before the amount
_ANY, _EVERY_ROLL = "any", "every roll"


class Piece(NamedTuple):
    """One row that a list names. An entry such as `lore:*|dance` has several."""

    id: str
    beside: str = ""  # as 20 stands in `ride:20`
    joined: bool = False  # to the piece before it, in one entry


def name_of(cells: Cells) -> str:
    """A row with no name goes by its range, if it has one."""
    span = " to ".join(dict.fromkeys(filter(None, (cells.get("low"), cells.get("high")))))
    ranged = span and ": ".join(filter(None, [in_words(cells.get("group", "")), span]))
    return cells.get("name") or ranged or in_words(cells["id"])


def names_for(
    game: AnyGame, tables: Tables, file: TableFile[Any], info: ColumnInfo, only_fitting: bool = False
) -> Names:
    if info.kind == "text":
        return _names_in_text(game, file, info)
    found: dict[str, str] = {}
    for refers in info.references:
        for table in refers.tables:
            for cells in tables.cells(file_named(game, table)):
                if (word := cells.get(refers.column, "")) and (not only_fitting or refers.fits(cells)):
                    name = name_of(cells) if refers.column == "id" else in_words(word)
                    found.setdefault(refers.prefix + word, f"{name} {refers.prefix.rstrip('_')}".strip())
    words = dict(zip(info.choices, info.labels, strict=True))
    return words | dict(sorted(found.items(), key=lambda item: item[1].casefold()))


@cache
def _row_names(game: AnyGame) -> Names:
    return {cells["id"]: name_of(cells) for file in game.table_files for cells in game.tables.shipped(file)}


def _names_in_text(game: AnyGame, file: TableFile[Any], info: ColumnInfo) -> Names:
    """Free text may have keys or ids among it, as a kit has `short_spear_1h` beside "bed roll"."""
    if info.keys or info.form or info.name in ("id", "name", "help", "source"):
        return {key: in_words(key) for key in info.keys}
    used = {entry for cells in game.tables.shipped(file) for entry in entries(info, cells.get(info.name, ""))}
    return {key: _row_names(game).get(key) or in_words(key) for key in sorted(used) if _KEY.fullmatch(key)}


def as_switch(cell: str) -> str:
    return cell and ("yes" if cell.casefold() in _YES else "no")


def joining_word(info: ColumnInfo) -> str:
    """What stands between the pieces of one entry, or "" if an entry has only one."""
    return {"|": "or", "+": "and"}.get(info.form.between, "") if info.form else ""


def pieces_of(info: ColumnInfo, cell: str) -> list[Piece]:
    if not info.form:
        return [Piece(entry) for entry in entries(info, cell)]
    pieces = []
    for entry in entries(info, cell):
        for at, each in enumerate(entry.split(info.form.between) if info.form.between else [entry]):
            id, rest = _id_and_rest(each)
            if rest[:1].isspace() and not re.fullmatch(info.form.pattern, each):
                id, rest = each, ""  # words that name no row
            beside = rest.strip().removeprefix(_mark(info)).strip()
            pieces.append(Piece(id, _ANY if beside == "*" else beside, at > 0))
    return pieces


def cell_of(info: ColumnInfo, pieces: Sequence[Piece]) -> str:
    between = info.form.between if info.form else ""
    cell = ""
    for id, beside, joined in pieces:
        written = "*" if beside.casefold() == _ANY and between else beside
        cell += (between if joined else ";") + id + (written and _mark(info) + written)
    return cell[1:]


def _id_and_rest(entry: str) -> tuple[str, str]:
    id = re.split(r"\W", entry, maxsplit=1)[0]
    return id, entry.removeprefix(id)


def _mark(info: ColumnInfo) -> str:
    """What joins an id to what is beside it. A sign belongs to its figure, and so joins nothing."""
    mark = _id_and_rest(info.example)[1][:1]
    return mark if mark in ":=/*" else ""


def cell_in_words(info: ColumnInfo, cell: str, names: Names) -> str:
    if info.kind == "switch":
        return as_switch(cell).capitalize()
    if info.kind not in ("reference", "choice"):
        return "; ".join(_text_in_words(info, each, names) for each in entries(info, cell))
    words = ""
    for id, beside, joined in pieces_of(info, cell):
        name = name_for(info, id, names)
        amount = f"×{beside}" if beside and _mark(info) == "*" else beside
        words += f" {joining_word(info)} " if joined else "; "
        words += f"{name} ({amount})" if amount[:1].isalpha() else f"{name} {amount}".strip()
    return words.removeprefix("; ")


def name_for(info: ColumnInfo, id: str, names: Names) -> str:
    return names.get(id) or (in_words(id) if info.form else id)


def example_in_words(info: ColumnInfo, names: Names) -> str:
    return cell_in_words(info, info.example, names)


def _text_in_words(info: ColumnInfo, entry: str, names: Names) -> str:
    if info.notation is Notation.MODIFIER and (target := _TARGET.match(entry)):
        words = re.sub("_(?=[a-z]{2})", " ", target[0]).replace(":", ": ").replace(EVERY_ROLL, _EVERY_ROLL)
        return words + entry[target.end() :]
    if info.notation is Notation.ALTERNATIVES:
        return entry.replace("|", " or ")
    return in_words(entry) if info.keys else names.get(entry, entry)


def typed_text(info: ColumnInfo, words: str, names: Names) -> str:
    """The cell of a text column that reads as these words."""
    ids = {name.casefold(): id for id, name in names.items()}

    def entry_for(entry: str) -> str:
        if info.notation is Notation.MODIFIER and (target := _TARGET.match(entry)):
            id = target[0].replace(_EVERY_ROLL, EVERY_ROLL).replace(": ", ":").replace(" ", "_")
            return id + entry[target.end() :]
        if info.notation is Notation.ALTERNATIVES:
            return re.sub(r" or (?![^(]*\))", "|", entry)  # but not within brackets
        return ids.get(entry.casefold(), slug(entry) if info.keys else entry)

    return ";".join(map(entry_for, entries(info, words)))
