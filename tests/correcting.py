"""Correcting a copy of the shipped tables, as CONTRIBUTING.md says to.

The copy counts as released, so a correction to it is always a revision of its own, after the latest.
"""

import csv
import json
import shutil
from unittest.mock import patch

from hero_forge.engine.tables import revisions
from hero_forge.engine.tables.table import clear_table_caches
from hero_forge.rules import GAMES, load_game
from tools.revise import RESOURCES, release, revise


def forget_tables():
    revisions.revisions.cache_clear()
    revisions.earlier_options.cache_clear()
    revisions.shipped_rows.cache_clear()
    for game in GAMES:
        load_game(game)._tables_read.clear()
    clear_table_caches()


class Corrector:
    def __init__(self, resources):
        self.resources = shutil.copytree(RESOURCES, resources, ignore=shutil.ignore_patterns("fonts"))
        self._as_released = patch("tools.revise.RELEASED", resources.with_name("released-tables"))
        with self._as_released:
            for game in GAMES:
                release(game)

    def edit(self, game, table, change):
        """`change` alters the rows, by id, in place."""
        path = self.resources / "tables" / game / f"{table}.csv"
        rows = {row["id"]: row for row in csv.DictReader(path.read_text("utf-8").splitlines())}
        change(rows)
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, next(iter(rows.values())).keys())
            writer.writeheader()
            writer.writerows(rows.values())

    def set(self, game, table, id, **cells):
        self.edit(game, table, lambda rows: rows[id].update(cells))

    def ship(self, game, note, options=None):
        with self._as_released:
            path = revise(game, [note], self.resources)
        if options:
            path.write_text(json.dumps(json.loads(path.read_bytes()) | {"options": options}))
        forget_tables()

    def swap_the_hunters_skill(self):
        self.edit("elric", "occupations", lambda rows: _swap(rows["hunter"], "skills", "track", "swim"))
        self.ship("elric", "Hunters learn Swim, not Track.")

    def move_the_hunters_boundary(self):
        self.set("elric", "occupations", "hunter", high="14")
        self.set("elric", "occupations", "lost", low="15")
        self.ship("elric", "A roll of 15 gives Lost, not Hunter.")

    def remove_a_spell(self):
        self.set("elric", "spells", "buzzard_eyes", status="retired")
        self.edit("elric", "occupations", lambda rows: [_drop(row, "buzzard_eyes") for row in rows.values()])
        self.ship("elric", "There is no Buzzard Eyes.")

    def change_soft_leather(self):
        self.set("elric", "armour", "soft_leather", stops="1D4", stops_bareheaded="1D4")
        self.ship("elric", "Soft Leather stops 1D4.")

    def reword_befuddle(self):
        for game, table in ("rq3", "spells"), ("rqaig", "battle_spells"):
            self.set(game, table, "befuddle", name="Bewilder", help="Muddles a foe’s wits.")
            self.ship(game, "Befuddle is called Bewilder.")


def _swap(row, column, old, new):
    assert old in row[column]
    row[column] = row[column].replace(old, new)


def _drop(occupation, spell):
    occupation["spells"] = ";".join(id for id in occupation["spells"].split(";") if id != spell)
