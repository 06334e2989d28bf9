"""The models of a table's rows."""

from collections.abc import Iterable
from typing import Literal, Self, TypeVar, cast

from pydantic import BaseModel, ConfigDict

from hero_forge.engine.tables.marks import RangeEnd
from hero_forge.engine.tables.provenance import OWN, Provenance
from hero_forge.engine.text.words import marked, slug

Status = Literal["book", "fan", "other-edition", "stand-in"]


class Dagger(int):
    """A true value that knows its rows, so that whatever is marked with it can lead back to them."""

    rows: tuple["Row", ...]


def _dagger(*rows: "Row") -> bool:
    dagger = Dagger(True)
    dagger.rows = rows
    return cast(bool, dagger)  # bool itself cannot be subclassed


class Row(BaseModel):
    """An empty cell takes its field's default. The status is that of the row's weakest column."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    id: str
    name: str = ""
    help: str = ""
    status: Status | Literal["own"]
    source: str

    @classmethod
    def written_in(cls, name: str, **cells: object) -> Self:
        """A row that the player wrote in. It is in no table."""
        given = {"id": f"own_{slug(name)}", "name": name, "help": "Your own."} | cells
        return cls.model_validate(given | {"status": "own", "source": "The player"})

    @property
    def borrowed(self) -> bool:
        return self.status in ("other-edition", "stand-in")

    @property
    def provenance(self) -> Provenance:
        return OWN if self.status == "own" else Provenance((self,))

    @property
    def unverified(self) -> bool:
        return self.status in ("other-edition", "stand-in") and _dagger(self)

    @property
    def marked(self) -> str:
        return marked(self.name, self.unverified)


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


def any_unverified(rows: Iterable[Row]) -> bool:
    unverified = [row for row in rows if row.unverified]
    return bool(unverified) and _dagger(*unverified)


def heading(title: str, rows: Iterable[Row]) -> str:
    """It has a dagger for as long as any of the rows under it does."""
    return marked(title, any_unverified(rows))


def row_at(rows: Iterable[Ranged], number: int) -> Ranged:
    """The row whose range holds the number; beyond the table's ends, the nearest row."""
    missed = []
    for row in rows:
        if row.low <= number <= row.high:
            return row
        missed.append(row)
    return min(missed, key=lambda row: max(row.low - number, number - row.high))
