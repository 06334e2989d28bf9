"""Write the reverse of whatever has been corrected in a game's tables since the last release.

Characters who were made before keep their sheets by it. CONTRIBUTING.md says when to run this.
"""

import argparse
import csv
import json
import shutil
import sys
from pathlib import Path

from hero_forge.engine.tables.changes import Cells, TableChanges, changed_cells
from hero_forge.engine.tables.revisions import RETIRED, latest_revision
from hero_forge.gamemaster.tables.checks import check_tables
from hero_forge.rules import GAMES, load_game

ROOT = Path(__file__).parents[1]
RESOURCES = ROOT / "resources"
RELEASED = ROOT / "tests" / "fixtures" / "released-tables"


class Irreversible(Exception):
    """A change from which no reverse can lead back."""


def released_revision(game: str) -> int:
    return int((RELEASED / game / "revision").read_text("utf-8"))


def reverse(game: str, resources: Path) -> dict[str, TableChanges]:
    """By table. A new table or column has no reverse, so it reaches old characters too."""
    tables = {}
    for released in sorted((RELEASED / game).glob("*.csv")):
        corrected = resources / "tables" / game / released.name
        if not corrected.exists():
            raise Irreversible(f"{released.name} is gone, but campaigns may have changed its rows.")
        if changes := _reverse_table(released.name, _rows(released), _rows(corrected)):
            tables[released.stem] = changes
    return tables


def _rows(path: Path) -> dict[str, Cells]:
    return {cells["id"]: cells for cells in csv.DictReader(path.read_text("utf-8").splitlines())}


def _reverse_table(name: str, old: dict[str, Cells], new: dict[str, Cells]) -> TableChanges:
    for id, cells in old.items():
        if id not in new:
            raise Irreversible(f"{name}: “{id}” is gone. Put the row back, with the status “{RETIRED}”.")
        if lost := cells.keys() - new[id].keys():
            raise Irreversible(
                f"{name}: the column “{min(lost)}” is gone, but campaigns may have changed it."
            )
        if cells["status"] == RETIRED and new[id]["status"] != RETIRED:
            raise Irreversible(f"{name}: “{id}” was retired. Add a row with a new id.")
    if [id for id in new if id in old] != list(old):
        raise Irreversible(f"{name}: its rows are in another order, which would rearrange old sheets.")
    corrected = {id: {column: new[id][column] for column in cells} for id, cells in old.items()}
    return TableChanges(changed_cells(corrected, old), tuple(id for id in new if id not in old))


def revise(game: str, notes: list[str], resources: Path = RESOURCES) -> Path:
    """All corrections between two releases make one revision, so its file is written anew each time."""
    path = resources / "revisions" / game / f"{released_revision(game) + 1}.json"
    revision = json.loads(path.read_text("utf-8")) if path.exists() else {"notes": []}
    revision["notes"] = list(dict.fromkeys([*revision["notes"], *notes]))
    revision["tables"] = {
        name: {"rows": changes.rows, "hidden": changes.hidden}
        for name, changes in reverse(game, resources).items()
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(revision, indent=2, ensure_ascii=False) + "\n", "utf-8")
    return path


def release(game: str) -> None:
    shutil.copytree(RESOURCES / "tables" / game, RELEASED / game, dirs_exist_ok=True)
    (RELEASED / game / "revision").write_text(f"{latest_revision(game)}\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.revise", description=__doc__)
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("notes", nargs="*", help="a sentence for players about each new correction")
    parser.add_argument("--release", action="store_true", help="mark today's tables as released")
    options = parser.parse_args()
    if options.release:
        release(options.game)
        return
    if not options.notes and latest_revision(options.game) == released_revision(options.game):
        parser.error("say in a sentence what was corrected")
    try:
        print(f"Wrote {revise(options.game, options.notes).relative_to(ROOT)}.")
    except Irreversible as error:
        sys.exit(str(error))
    if faults := check_tables(load_game(options.game), {}):
        sys.exit("\n".join(["The corrected tables have faults:", *map(str, faults)]))


if __name__ == "__main__":
    main()
