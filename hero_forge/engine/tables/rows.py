"""The models of a table's rows."""

from collections.abc import Iterable, Mapping
from operator import itemgetter
from typing import Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict

from hero_forge.engine.tables.marks import RangeEnd
from hero_forge.engine.tables.provenance import OWN, Place, Provenance
from hero_forge.engine.text.words import slug

Status = Literal["book", "fan", "other-edition", "stand-in"]
BORROWED = ("other-edition", "stand-in")


class Row(BaseModel):
    """An empty cell takes its field's default. The status is that of the row's weakest column."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    id: str
    name: str = ""
    help: str = ""
    status: Status | Literal["own"]
    source: str

    @classmethod
    def in_table(cls, cells: Mapping[str, str], table: str, title: str) -> Self:
        row = cls.model_validate({column: cell for column, cell in cells.items() if cell})
        # A private attribute of pydantic's would double the time that a table takes to read.
        vars(row)["_place"] = Place(table, row.id, title)
        return row

    @classmethod
    def written_in(cls, name: str, **cells: object) -> Self:
        """A row that the player wrote in. It is in no table."""
        given = {"id": f"own_{slug(name)}", "name": name, "help": "Your own."} | cells
        return cls.model_validate(given | {"status": "own", "source": "The player"})

    def __eq__(self, other: object) -> bool:
        """By its cells. Pydantic's is slow, and would follow what a row has cached back to the row."""
        if not isinstance(other, Row) or self.id != other.id or type(other) is not type(self):
            return False
        if self is other:
            return True
        cells = itemgetter(*type(self).model_fields)
        return bool(cells(vars(self)) == cells(vars(other)))

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def place(self) -> Place | None:
        """A copy keeps that of the row which it was made from."""
        return vars(self).get("_place")

    @property
    def borrowed(self) -> bool:
        return self.status in BORROWED

    @property
    def provenance(self) -> Provenance:
        return OWN if self.status == "own" else Provenance((self,))


class KeyedRow(Row):
    """A row whose id goes into the ids of scores or questions.

    Format version 1 made those from the name. Where that gave another word, `saved_as` keeps it.
    """

    saved_as: str = ""

    @property
    def key(self) -> str:
        return self.saved_as or self.id


class RangeRow(Row):
    """A row that is found by a roll or a score. Both bounds count."""

    low: RangeEnd
    high: RangeEnd


R = TypeVar("R", bound=Row)
Ranged = TypeVar("Ranged", bound=RangeRow)


def row_at(rows: Iterable[Ranged], number: int) -> Ranged:
    """The row whose range holds the number; beyond the table's ends, the nearest row."""
    missed = []
    for row in rows:
        if row.low <= number <= row.high:
            return row
        missed.append(row)
    return min(missed, key=lambda row: max(row.low - number, number - row.high))
