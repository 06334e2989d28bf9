"""A game's shipped tables at each of its revisions.

The CSV files are the latest revision. Each correction ships with its reverse, so undoing the later ones
gives any earlier revision's tables, and a character who was made under it keeps the same sheet.
"""

import csv
import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from itertools import count, takewhile

from hero_forge.engine.records import record
from hero_forge.engine.tables.changes import Cells, Changes, TableChanges

RESOURCES = files("hero_forge.resources")
FIRST = 1
LATEST = 0
"""In place of a number: whichever revision is the newest."""
RETIRED = "retired"
"""The status of a row that only earlier revisions have."""


@record
class Revision:
    """All but its `notes` lead back to the revision before it."""

    number: int
    notes: tuple[str, ...]  # what it corrects, for players
    tables: Changes  # the cells as they were; `hidden` are the rows that it added
    columns: Mapping[str, Cells]  # by table: those that it added, each with what went for every row before
    added_tables: tuple[str, ...]  # those that were empty before it
    options: Mapping[str, bool | int | str]  # by question id: the answer that used to go without saying


@cache
def revisions(game: str) -> tuple[Revision, ...]:
    """All but the first, oldest first."""
    paths = (RESOURCES / "revisions" / game / f"{number}.json" for number in count(FIRST + 1))
    found = []
    for number, path in enumerate(takewhile(lambda path: path.is_file(), paths), FIRST + 1):
        data = json.loads(path.read_text("utf-8"))
        tables = {
            name: TableChanges(table.get("rows", {}), tuple(table.get("hidden", ())))
            for name, table in data.get("tables", {}).items()
        }
        added = data.get("columns", {}), tuple(data.get("added_tables", ()))
        found.append(Revision(number, tuple(data["notes"]), tables, *added, data.get("options", {})))
    return tuple(found)


def latest_revision(game: str) -> int:
    return FIRST + len(revisions(game))


def revisions_after(game: str, revision: int) -> list[Revision]:
    return [later for later in revisions(game) if later.number > revision]


@cache
def earlier_options(game: str, revision: int) -> Mapping[str, bool | int | str]:
    """The answers that keep a character of this revision under the rules of its day."""
    later = reversed(revisions_after(game, revision))
    return {id: answer for each in later for id, answer in each.options.items()}


def ids_ever_shipped(game: str, table: str) -> set[str]:
    return {
        id
        for revision in range(FIRST, latest_revision(game) + 1)
        for id in shipped_rows(game, table, revision)
    }


@cache
def shipped_rows(game: str, table: str, revision: int) -> Mapping[str, Cells]:
    text = (RESOURCES / "tables" / game / f"{table}.csv").read_text("utf-8")
    columns, *lines = filter(None, csv.reader(text.splitlines()))
    read = (dict(zip(columns, line, strict=True)) for line in lines)
    rows: dict[str, Cells] = {cells["id"]: cells for cells in read}
    for later in reversed(revisions_after(game, revision)):
        if table in later.added_tables:
            return {}
        if reverse := later.tables.get(table):
            rows = {id: cells for id, cells in reverse.applied_to(rows).items() if id not in reverse.hidden}
        if before := later.columns.get(table):
            rows = {id: {**cells, **before} for id, cells in rows.items()}
    return {id: cells for id, cells in rows.items() if cells["status"] != RETIRED}
