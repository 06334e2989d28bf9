"""One spelling for each cell, so that `1d6`, `TRUE` or `15.0` is not taken for a change."""

import re
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from typing import Any
from unicodedata import normalize

from hero_forge.engine.dice import parse_dice, tidy_notation
from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.tables.table import TableFile, Tables
from hero_forge.engine.text.units import without_units
from hero_forge.gamemaster.tables.cell_checks import MAX_CELL
from hero_forge.gamemaster.tables.columns import ColumnInfo, file_named

SWITCHES = dict.fromkeys(("yes", "y", "true", "1"), "yes") | dict.fromkeys(("no", "n", "false", "0"), "no")


def trimmed(text: str) -> str:
    """Text without the spaces around it, the invisible ones that come with copied text included.

    Every line break is a plain new line.
    """
    text = re.sub(r"\r+\n?", "\n", text)
    return normalize("NFC", text).replace("\xa0", " ").strip().strip("\u200b\ufeff ")


class Spelling:
    def __init__(self, game: AnyGame, file: TableFile[Any], tables: Tables) -> None:
        self._game = game
        self._tables = tables
        self._words = {"id": _by_case(cells["id"] for cells in tables.cells(file))}

    def id(self, text: str) -> str:
        return _known(self._words["id"], text)

    def cell(self, column: ColumnInfo, text: str, current: str) -> str:
        """The `current` cell if `text` means the same, and otherwise `text` in its usual form."""
        if text == current or len(text) > MAX_CELL:
            return text
        tidy = self._tidy(column, text)
        same = _meaning(column, tidy) == _meaning(column, self._tidy(column, trimmed(current)))
        return current if same else tidy

    def _tidy(self, column: ColumnInfo, text: str) -> str:
        entries = (entry.strip() for entry in (text.split(";") if column.many else [text]))
        return ";".join(self._entry(column, entry) for entry in entries if entry)

    def _entry(self, column: ColumnInfo, text: str) -> str:
        if column.kind in ("whole number", "number") and re.fullmatch(r"[0-9]{1,3}(\s[0-9]{3})+", text):
            text = "".join(text.split())
        if column.units:
            text = without_units(text, column.units)
        match column.kind:
            case "text" if column.name == "name":
                return " ".join(text.split())  # it may have been broken to fit its cell
            case "switch":
                return SWITCHES.get(text.casefold(), text)
            case "choice" | "reference":
                between = column.form.between if column.form else ""
                parts = text.split(between) if between else [text]
                return between.join(self._naming(column, part.strip()) for part in parts)
            case "dice":
                with suppress(Refused):  # the table's checks give the cause
                    parse_dice(text)
                    return tidy_notation(text)
            # Three digits after the mark could be thousands, so those are left to be refused.
            case "whole number" if match := re.fullmatch(r"([+−-]?[0-9]{1,20})([.,]00?)?", text):
                return str(int(match[1].replace("−", "-")))
            case "number" if re.fullmatch(r"[+-]?[0-9]+,[0-9]{1,2}", text):
                return text.replace(",", ".")
        return text

    def _naming(self, column: ColumnInfo, text: str) -> str:
        """Only the id is respelt in an entry such as `Lore:Dragons`."""
        if column.name not in self._words:
            self._words[column.name] = _by_case([*column.choices, *self._targets(column)])
        words = self._words[column.name]
        if not column.form:
            return _known(words, text)
        match = re.fullmatch(column.form.pattern, text, re.IGNORECASE)
        if not match:
            return text
        return text[: match.start("id")] + _known(words, match["id"]) + text[match.end("id") :]

    def _targets(self, column: ColumnInfo) -> list[str]:
        return [
            cells.get(refers.column, "")
            for refers in column.references
            for table in refers.tables
            for cells in self._tables.cells(file_named(self._game, table))
        ]


def _by_case(words: Iterable[str]) -> dict[str, str]:
    exact = {word: word for word in words}
    return {word.casefold(): word for word in exact} | exact


def _known(words: dict[str, str], text: str) -> str:
    """A known word in its own letter case. A new id is put in lower case, wherever it appears."""
    return words.get(text) or words.get(text.casefold()) or (text.lower() if text.isidentifier() else text)


def _meaning(column: ColumnInfo, text: str) -> object:
    if column.kind == "number" and re.fullmatch(r"[+-]?[0-9]{1,20}(\.[0-9]{1,20}|/[1-9][0-9]{0,3})?", text):
        return Fraction(text)
    return text.split()
