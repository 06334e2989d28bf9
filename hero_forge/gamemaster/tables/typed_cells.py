"""The way back to a cell from the words that the table editor shows for it."""

import re
from collections import defaultdict

from hero_forge.engine.problems import Refused
from hero_forge.engine.text.words import listed, slug
from hero_forge.gamemaster.tables.cell_checks import MAX_CELL, entries
from hero_forge.gamemaster.tables.cell_words import (
    Names,
    Piece,
    cell_in_words,
    cell_of,
    joining_word,
    pieces_of,
    typed_text,
)
from hero_forge.gamemaster.tables.columns import ColumnInfo
from hero_forge.gamemaster.tables.wording import in_words

_BESIDE = (
    re.compile(r"(.+) \(((?:[^()]|\([^()]*\))+)\)"),  # Lore (Dragons)
    re.compile(r"(.+) ×?([-+/]?[0-9][0-9/]*)"),  # Ride 20, Torch ×3
)
_MOST_JOINED = 4  # words of one name that may have "or" or "and" between them


class CellReader:
    """Of one column. What is already written as a file has it is left alone."""

    def __init__(self, info: ColumnInfo, names: Names) -> None:
        self._info = info
        self._names = names
        self._ids: dict[str, list[str]] = defaultdict(list)
        for id, name in names.items():
            self._ids[name.casefold()].append(id)
        namesakes = (id for ids in self._ids.values() if ids[1:] for id in ids)
        self._own_words = {
            id: id if in_words(id).casefold() in self._ids else in_words(id) for id in namesakes
        }
        self._ids |= {words.casefold(): [id] for id, words in self._own_words.items() if words != id}

    def cell(self, words: str, current: str) -> str:
        """The `current` cell if it reads so, since two rows may share a name. Raises Refused."""
        info = self._info
        if info.kind not in ("text", "reference", "choice") or len(words) > MAX_CELL:
            return words
        if words in (current, cell_in_words(info, current, self._names)):
            return current
        if info.kind == "text":
            return typed_text(info, words, self._names)
        return ";".join(self._entry(each, current) for each in entries(info, words))

    def _entry(self, words: str, current: str) -> str:
        joiner = joining_word(self._info)
        parts = words.split(f" {joiner} ") if joiner else [words]
        written = []
        while parts:
            runs = (f" {joiner} ".join(parts[:count]) for count in range(_MOST_JOINED, 1, -1))
            run = next((each for each in runs if self._known(each, current)), parts[0])
            written.append(self._known(run, current) or self._unknown(run))
            parts = parts[run.count(f" {joiner} ") + 1 :] if joiner else []
        return (self._info.form.between if self._info.form else "").join(written)

    def _readings(self, words: str) -> list[tuple[str, str]]:
        """As a name, and what stands beside it."""
        found = (pattern.fullmatch(words) for pattern in _BESIDE if self._info.form)
        return [(words, ""), *((match[1], match[2]) for match in found if match)]

    def _known(self, words: str, current: str) -> str:
        if words in self._names:
            return words
        for name, beside in self._readings(words):
            if ids := [name] if name in self._own_words else self._ids.get(name.casefold()):
                return cell_of(self._info, [Piece(self._one_of(ids, name, current), beside)])
        return ""

    def _one_of(self, ids: list[str], name: str, current: str) -> str:
        """A shared name means the row that the cell already names. Raises Refused."""
        meant = {piece.id for piece in pieces_of(self._info, current) if piece.id in ids} or set(ids)
        if len(meant) > 1:
            ways = listed([f"“{self._own_words[id]}”" for id in ids], "or")
            raise Refused(f"Several rows are named “{name}”. Write {ways}.")
        return meant.pop()

    def _unknown(self, words: str) -> str:
        """Well formed if it can be, so that the fault told is that there is no such row."""
        if not self._info.form or re.search(r"[:=*|]|\w[-+/][0-9]|\w\+\w", words):
            return words
        name, beside = self._readings(words)[-1]
        return cell_of(self._info, [Piece(slug(name), beside)])
