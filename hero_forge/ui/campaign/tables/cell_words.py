"""Cells as a player would read them: names in place of ids."""

import re
from collections.abc import Mapping

from hero_forge.gamemaster.tables.cell_checks import entries
from hero_forge.gamemaster.tables.columns import ColumnInfo
from hero_forge.gamemaster.tables.wording import in_words

_YES = "yes", "true", "1"
_KEY = re.compile(r"[a-z]+(_[a-z0-9]+)+")


def as_switch(cell: str) -> str:
    return cell and ("yes" if cell.casefold() in _YES else "no")


def split_entry(info: ColumnInfo, entry: str) -> tuple[str, str]:
    """The id that an entry starts with, and what stands beside it, as 20 does in `ride:20`."""
    if not info.form:
        return entry, ""
    id, rest = _id_and_rest(entry)
    return id, rest.strip().removeprefix(_joiner(info)).strip()


def joined_entry(info: ColumnInfo, id: str, beside: str) -> str:
    assert info.form, "only an entry with a form has more than its id"
    direct = not beside or beside[0] == info.form.between
    return id + ("" if direct else _joiner(info)) + beside


def _id_and_rest(entry: str) -> tuple[str, str]:
    id = re.split(r"\W", entry, maxsplit=1)[0]
    return id, entry.removeprefix(id)


def _joiner(info: ColumnInfo) -> str:
    """A sign belongs to its figure, and so joins nothing."""
    mark = _id_and_rest(info.example)[1][:1]
    return mark if mark in ":=/*" else ""


def cell_in_words(info: ColumnInfo, cell: str, names: Mapping[str, str]) -> str:
    """`names` are those of all that the column may hold."""
    if info.kind == "switch":
        return as_switch(cell).capitalize()
    if info.kind not in ("reference", "choice"):
        words = (
            in_words(each) if info.keys or _KEY.fullmatch(each) else each for each in entries(info, cell)
        )
        return "; ".join(words)
    return "; ".join(_entry_in_words(info, each, names) for each in entries(info, cell))


def _entry_in_words(info: ColumnInfo, entry: str, names: Mapping[str, str]) -> str:
    between = info.form.between if info.form else ""
    words = []
    for each in entry.split(between) if between else [entry]:
        id, beside = split_entry(info, each)
        beside = "any" if beside == "*" else f"×{beside}" if beside and _joiner(info) == "*" else beside
        name = names.get(id, id)
        words.append(f"{name} ({beside})" if beside[:1].isalpha() else f"{name} {beside}".strip())
    return (" and " if between == "+" else " or ").join(words)
