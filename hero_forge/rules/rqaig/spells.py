"""A spell as an adventurer knows it, in any of the four kinds of magic."""

import re
from dataclasses import replace
from typing import Any

from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.belongings.writing_in import own_spell
from hero_forge.engine.fields import Values
from hero_forge.engine.records import record
from hero_forge.engine.tables.provenance import Provenance
from hero_forge.engine.tables.table import TableFile, Tables, table_cache
from hero_forge.engine.text.words import counted
from hero_forge.rules.rqaig.tables import BattleSpell, DivineSpell, SpellRow

KINDS = ("cult", "spirit", "divine", "sorcery")


@record(kw_only=True)
class KnownSpell(Spell):
    """A divine spell's `points` are marked off its `held` ones, and take no magic points."""

    kind: str
    held: int = 0  # the points of it that are known; sorcery has a skill instead
    row: SpellRow | None = None

    @property
    def skill(self) -> str:
        """The id of a sorcery spell's."""
        return f"sorcery_spell_{self.id.removeprefix('sorcery_')}"

    @property
    def strength(self) -> int:
        return self.held if self._stacks else super().strength

    @property
    def _stacks(self) -> bool:
        return isinstance(self.row, DivineSpell) and self.row.stacks

    @property
    def cost(self) -> str:
        if self.kind == "sorcery":
            return "points for good" if self.row and self.row.enchantment else "1 per Intensity"
        if self.kind != "divine":
            return super().cost
        if self.strength > self.points:
            return f"{self.points}–{self.strength} divine points"
        return counted(self.points, "divine point")


def spell_id(kind: str, row: str) -> str:
    return f"{kind}_{row}"


def subject_id(spell: str) -> str:
    """Of the question that names what it works on."""
    return f"subject_{spell}"


@table_cache(most=1024)
def listed_spell(kind: str, row: SpellRow, held: int = 0) -> KnownSpell:
    fixed = row.points if isinstance(row, BattleSpell | DivineSpell) else 0
    spell = KnownSpell(
        id=spell_id(kind, row.id), name=row.name, points=fixed or 1, most_points=0 if fixed else held,
        kind=kind, held=held, row=row,
    )  # fmt: skip
    return row.describing(spell)


@table_cache()
def descriptions(tables: Tables, file: TableFile[Any]) -> dict[str, str]:
    """What each spell of a table does, by its id, for one who has yet to learn it."""
    rows = *tables[file], *tables[file].hidden
    return {row.id: row.description for row in rows}


@table_cache()
def provenances(tables: Tables, file: TableFile[Any]) -> dict[str, Provenance]:
    """Of each spell of a table, by its id."""
    return {row.id: row.spell_provenance for row in (*tables[file], *tables[file].hidden)}


def name_with_subject(row: SpellRow, subject: str) -> str:
    """Such as "Detect (gold)" for Detect Substance, and "Enhance (STR)" for Enhance (characteristic)."""
    stem = re.sub(rf" \(?{re.escape(row.subject)}\)?$", "", row.name, flags=re.IGNORECASE)
    return f"{stem} ({subject})"


def written_in_spell(kind: str, name: str, points: int, values: Values) -> KnownSpell:
    """A divine spell takes all its points at once, and a cult or spirit one takes any number of them."""
    own = KnownSpell(**vars(own_spell(name, values)), kind=kind)
    spell = replace(own, id=spell_id(kind, own.id), points=1, effect=own.effect or "Your own.")
    if kind == "divine":
        return replace(spell, points=points, held=points)
    return spell if kind == "sorcery" else replace(spell, most_points=points, held=points)
