"""Counting what a workbook holds before any of it is built: a small file can unpack to millions of things."""

from collections import Counter
from contextlib import suppress
from typing import IO, NamedTuple, NoReturn
from xml.parsers.expat import ExpatError, ParserCreate

from hero_forge.engine.problems import Refused


class SizeLimit(NamedTuple):
    most: int
    things: str


# Once LibreOffice has saved it, the largest game has 47 worksheets, 49,000 rows, 70,000 cells, 3,500 texts,
# 500 settings and 140,000 elements.
SETTINGS = SizeLimit(20_000, "styles, defined names and other settings")
CONTENTS = SizeLimit(1_000_000, "XML elements in its worksheets")
_BY_TAG = {
    "sheet": SizeLimit(250, "worksheets"),
    "row": SizeLimit(250_000, "rows, empty ones included"),
    "c": SizeLimit(400_000, "cells, empty ones included"),
    "si": SizeLimit(100_000, "different texts"),
    "mergeCell": SizeLimit(50_000, "merged ranges"),
}
_LONGEST_TAG = SizeLimit(1_000_000, "bytes in one XML tag")
_CHUNK_BYTES = 65_536


class ContentCounter:
    """What one workbook has been found to hold."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._counts = Counter[SizeLimit]()

    def add(self, part: IO[bytes], overall: SizeLimit) -> None:
        """Every element of the part counts towards `overall`. Raises Refused."""
        tags: list[str] = []
        parser = ParserCreate()
        fed = 0
        parser.ordered_attributes = True  # they are not looked at, and a list is made sooner
        parser.StartElementHandler = lambda tag, _: tags.append(tag)
        parser.StartDoctypeDeclHandler = _refuse_doctype
        with suppress(ExpatError):  # whoever reads the part stops at the same place
            while chunk := part.read(_CHUNK_BYTES):
                parser.Parse(chunk)
                fed += len(chunk)
                if fed - parser.CurrentByteIndex > _LONGEST_TAG.most:
                    self._refuse(_LONGEST_TAG)
                for tag, count in Counter(tags).items():
                    if limit := _BY_TAG.get(tag.rpartition(":")[2]):
                        self._count(limit, count)
                self._count(overall, len(tags))
                tags.clear()

    def _count(self, limit: SizeLimit, count: int) -> None:
        self._counts[limit] += count
        if self._counts[limit] > limit.most:
            self._refuse(limit)

    def _refuse(self, limit: SizeLimit) -> NoReturn:
        raise Refused(
            f"“{self._name}” is too large: it has more than {limit.most:,} {limit.things}. "
            "Copy the tables’ cells into a newly exported workbook."
        )


def _refuse_doctype(*_: object) -> None:
    raise ValueError("no spreadsheet writes a document type, and its entities could grow without bound")
