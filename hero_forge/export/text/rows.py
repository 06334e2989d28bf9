"""A listing as rows of words, and a row as a phrase that names its own columns."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.engine.text.words import DASH
from hero_forge.export.text.outline import TICK, plain


class Entry(NamedTuple):
    column: Column
    text: str
    is_score: bool = False

    @property
    def heading(self) -> str:
        """A ticked box is told by its heading, so it needs none over it."""
        return plain(self.column.heading or self.column.told_as) if self.column.has_cell else ""

    @property
    def under_heading(self) -> str:
        """Such as "Cost 2 MP" or "In one hand: −20". "20 shots" has its heading in it."""
        if self.text.rpartition(" ")[2].removesuffix("s") == self.heading.lower().removesuffix("s"):
            return self.text
        runs_together = " " in self.heading or (self.heading and self.text[:1].isalpha() and " " in self.text)
        return f"{self.heading}{':' if runs_together else ''} {self.text}".strip()

    @property
    def is_aside(self) -> bool:
        return self.column.style in ("quiet", "tick")

    @property
    def is_sentence(self) -> bool:
        return self.text.endswith(".") and " " in self.text


class Row(NamedTuple):
    entries: Sequence[Entry]
    strong: bool

    @property
    def name(self) -> str:
        return self.entries[0].text

    def only(self, places: Iterable[int]) -> "Row":
        return self._replace(entries=[self.entries[at] for at in places])


def rows_of(listing: Listing) -> list[Row]:
    """Without the lines and the columns that are empty."""
    rows = [Row(_entries(listing, line), line.strong) for line in listing.lines]
    columns = zip(*(row.entries for row in rows), strict=True)
    used = [at for at, column in enumerate(columns) if any(entry.text for entry in column)]
    return [row.only(used) for row in rows if any(entry.text for entry in row.entries)]


def _entries(listing: Listing, line: Line) -> list[Entry]:
    """A box with a heading is told in a word, such as "treated". One with none ticks the score before it."""
    cells = iter(line.cells)
    entries: list[Entry] = []
    words: list[Entry] = []
    box = 0
    for column in listing.columns:
        if column.has_cell:
            cell = next(cells, "")
            entries.append(Entry(column, plain(cell), not isinstance(cell, str)))
        elif column.style == "tick":
            ticked = line.tick and box in line.ticked
            box += 1
            if column.heading or not entries:
                words.append(Entry(column, (plain(column.heading).lower() or TICK) if ticked else ""))
            elif ticked:
                scores = [at for at, each in enumerate(entries) if each.is_score and not each.is_aside]
                at = scores[-1] if scores else -1
                entries[at] = entries[at]._replace(text=f"{entries[at].text} {TICK}")
    return [*entries, *words]


def runs_on(row: Row, small_print: bool) -> bool:
    """Whether it is a name and one short value, with or without quiet ones as well."""
    values = [entry for entry in row.entries[1:] if entry.column.has_cell]
    counted = [entry for entry in values if not (small_print and entry.is_aside)]
    return len(counted) <= 1 and not any(entry.is_sentence for entry in values)


def after_name(row: Row) -> str:
    """Of a row that runs on, such as "45% (Base 25)" or "(Points 4, treated)"."""
    values = row.entries[1:]
    bare = [entry for entry in values if _speaks_for_itself(entry)]
    rest = labelled(entry for entry in values if not _speaks_for_itself(entry))
    return " ".join(filter(None, [*(entry.text for entry in bare), rest and f"({rest})"]))


def _speaks_for_itself(entry: Entry) -> bool:
    return not (entry.is_aside or entry.column.group) and (entry.is_score or not entry.heading)


def labelled(entries: Iterable[Entry]) -> str:
    """Such as "Cost 2 MP, Range touch. It heals a wound." Sentences come last, and need no heading."""
    told = [entry for entry in entries if entry.text not in ("", DASH)]
    items = list(_by_group(entry for entry in told if not entry.is_sentence))
    figures = separator(items).join(items)
    sentences = " ".join(entry.text for entry in told if entry.is_sentence)
    return ". ".join(filter(None, [figures, sentences]))


def _by_group(entries: Iterable[Entry]) -> Iterator[str]:
    for group, members in groupby(entries, lambda entry: plain(entry.column.group)):
        items = [entry.under_heading for entry in members]
        yield from [f"{group} ({separator(items).join(items)})"] if group else items


def separator(items: Iterable[str]) -> str:
    """Commas cannot part items that have commas of their own."""
    return "; " if any(", " in item for item in items) else ", "
