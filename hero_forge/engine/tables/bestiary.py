"""The tables of a bestiary, as text. They have the same names in every game, and are the gamemaster's own."""

from collections.abc import Collection, Iterable, Mapping

from hero_forge.engine.tables.changes import Cells, Changes, TableChanges
from hero_forge.engine.tables.revisions import shipped_rows
from hero_forge.engine.text.words import split_list

CREATURES = "creatures"
ATTACKS = "creature_attacks"
BODY_PLANS = "body_plans"
TABLES = CREATURES, ATTACKS, BODY_PLANS
OWNER = "creature"
"""The column that names a creature, in any table. Of an attack, it says whose it is."""
ROUTINE = "routine"
"""The column of a creature that names attacks."""
PLAN = "plan"
"""The column of a hit location that says which body it is part of."""
BODY = PLAN, "body_plan"
"""The columns of a creature that name its body."""

MOUNT = "mount"
BODILESS = "bodiless"
"""No blow can touch it."""
NEVER_DEFENDS = "never_defends"
UNFEELING = "unfeeling"
"""It does not bleed, tire, faint or take poison."""

_UNCHANGED = TableChanges()


def _named(rows: Iterable[Cells], *columns: str) -> set[str]:
    return {word for cells in rows for name in columns for word in split_list(cells.get(name, ""))}


class Bestiary:
    """With a campaign's changes. It is empty in a game that has none."""

    def __init__(self, game: str, changes: Changes, revision: int) -> None:
        self._game, self._changes, self._revision = game, changes, revision

    def shipped(self, table: str) -> Mapping[str, Cells]:
        try:
            return shipped_rows(self._game, table, self._revision)
        except FileNotFoundError:
            return {}

    def changes(self, table: str) -> TableChanges:
        return self._changes.get(table, _UNCHANGED)

    def rows(self, table: str) -> dict[str, Cells]:
        """The hidden ones too."""
        return self.changes(table).applied_to(self.shipped(table))

    def shown(self, table: str) -> list[Cells]:
        return [cells for id, cells in self.rows(table).items() if id not in self.changes(table).hidden]

    def attacks_of(self, creature: str) -> list[Cells]:
        return [cells for cells in self.shown(ATTACKS) if cells.get(OWNER) == creature]

    def changed_creatures(self) -> set[str]:
        """Those whose own row is changed, or one of whose attacks is changed or hidden."""
        attacks, changed = self.rows(ATTACKS), self.changes(ATTACKS)
        owners = (attacks[id][OWNER] for id in (*changed.rows, *changed.hidden) if id in attacks)
        return {*self.changes(CREATURES).rows, *owners}

    def keeping(self, creatures: Collection[str]) -> Changes:
        """All the changes, less those to any other creature. One that a mount or the like names stays too."""
        if self._changes.keys().isdisjoint(TABLES):
            return self._changes
        others = (changes for name, changes in self._changes.items() if name not in TABLES)
        wanted = {
            *creatures,
            *_named((cells for changes in others for cells in changes.rows.values()), OWNER),
        }
        attacks = self.rows(ATTACKS)
        kept: set[str] = set()
        rows: dict[str, Cells] = {}
        while not wanted <= kept:  # a row may name an attack of another creature's
            kept |= wanted
            rows = {id: cells for id, cells in self.changes(CREATURES).rows.items() if id in kept}
            wanted = {attacks[id].get(OWNER, "") for id in _named(rows.values(), ROUTINE) if id in attacks}
        own = {CREATURES: TableChanges(rows), ATTACKS: self._attacks(kept), BODY_PLANS: self._plans(rows)}
        return {name: left for name, changes in self._changes.items() if (left := own.get(name, changes))}

    def _attacks(self, creatures: Collection[str]) -> TableChanges:
        changes, whole, shipped = self.changes(ATTACKS), self.rows(ATTACKS), self.shipped(ATTACKS)
        theirs = {id for id, cells in whole.items() if cells.get(OWNER) in creatures}
        given_away = [id for id, cells in shipped.items() if cells[OWNER] in creatures and id not in theirs]
        return TableChanges(
            {id: cells for id, cells in changes.rows.items() if id in theirs},
            (*(id for id in changes.hidden if id in theirs), *given_away),
        )

    def _plans(self, creatures: Mapping[str, Cells]) -> TableChanges:
        """A shipped plan may be a hero's too, so only a new one that none of these has is left out."""
        changes = self.changes(BODY_PLANS)
        wanted = {cells.get(PLAN) for cells in self.shipped(BODY_PLANS).values()} if changes else set()
        wanted |= _named(creatures.values(), *BODY)
        shipped = self.shipped(BODY_PLANS) if changes else {}
        left_out = {
            id for id, cells in changes.rows.items() if id not in shipped and cells.get(PLAN) not in wanted
        }
        return TableChanges(
            {id: cells for id, cells in changes.rows.items() if id not in left_out},
            tuple(id for id in changes.hidden if id not in left_out),
        )
