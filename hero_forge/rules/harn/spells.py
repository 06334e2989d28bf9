"""Spells and invocations, and what their formulas come to at a mastery level."""

import re
from dataclasses import field, replace
from functools import lru_cache
from typing import Self

from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.records import record
from hero_forge.engine.tables.provenance import OWN
from hero_forge.engine.tables.table import Table, Tables, table_cache
from hero_forge.rules.harn.tables import (
    CIRCLES,
    CONVOCATIONS,
    INVOCATIONS,
    Convocation,
    InvocationRow,
    SpellRow,
)
from hero_forge.rules.shared.spells import SEE_THE_BOOK

# "From ML 70", "up to SI 8" and "per SI" name a level. They stand for no figure of the caster's.
_FORMULA = re.compile(
    r"(?:(?P<less>[0-9]{1,4}) [-−] |(?P<share>half|twice) )?(?<!per )\b(?P<base>SI|ML)\b(?! [0-9])"
    r"(?: [x×] (?P<times>[0-9]{1,4})| \+ (?P<dice>[0-9]{1,2}[dD][0-9]{1,3})| \+ (?P<plus>[0-9]{1,4}))?"
)
_ONE_OF = re.compile(r"(?<![0-9,.D+])1 (hex|second|round|minute|hour|day|mile|pound|charge)e?s\b")


def skill_index(level: int) -> int:
    """R-40: a tenth of the mastery level."""
    return max(1, level // 10)


@lru_cache(maxsize=4096)
def worked_out(text: str, level: int) -> str:
    """At ML 52, "15 − SI seconds" is "10 seconds"."""

    def figure(formula: re.Match[str]) -> str:
        number = level if formula["base"] == "ML" else skill_index(level)
        if formula["less"]:
            number = int(formula["less"]) - number
        elif formula["share"]:
            number = number // 2 if formula["share"] == "half" else number * 2
        number = max(1, number * int(formula["times"] or 1) + int(formula["plus"] or 0))
        return f"{formula['dice']}+{number}" if formula["dice"] else f"{number:,}"

    return _ONE_OF.sub(r"1 \1", _FORMULA.sub(figure, text))


@record(kw_only=True)
class Working(Spell):
    """A spell or an invocation. Its words hold formulas, until it is taken `at` a mastery level."""

    with_formulas: Self | None = field(default=None, compare=False, repr=False)

    def at(self, level: int | None) -> Self:
        """One that was written in stays as it was typed."""
        if level is None or self.provenance == OWN:
            return self
        return replace(
            self, casting_time=worked_out(self.casting_time, level), range=worked_out(self.range, level),
            duration=worked_out(self.duration, level), effect=worked_out(self.effect, level),
            with_formulas=self,
        )  # fmt: skip

    def as_the_book_says(self, **words: str) -> Self:
        """What is left empty goes on growing with the caster."""
        return Spell.as_the_book_says(self.with_formulas or self, **words)


@record(kw_only=True)
class KnownSpell(Working):
    """Its id is also that of the skill which casts it."""

    convocation: Convocation
    complexity: int

    @property
    def cost(self) -> str:
        """There are no magic points: a spell's complexity level is what makes it dear."""
        return f"CL {self.complexity}"


@record(kw_only=True)
class Invocation(Working):
    """A prayer for a miracle. Ritual casts them all."""

    row: InvocationRow

    @property
    def cost(self) -> str:
        """No source gives a cost in piety, so that is the gamemaster's to set."""
        return f"Circle {self.row.circle}"


def spell_of(row: SpellRow, tables: Tables) -> KnownSpell:
    convocation = tables[CONVOCATIONS][row.convocation]
    spell = KnownSpell(id=row.id, name=row.name, convocation=convocation, complexity=row.complexity)
    return row.describing(spell)


def invocation_of(row: InvocationRow) -> Invocation:
    return row.describing(Invocation(id=f"invocation_{row.id}", name=row.name, row=row))


@table_cache()
def invocations_within(tables: Tables, deity: str, circle: int) -> list[Invocation]:
    """R-27: those of the god, and those common to all, up to one circle higher."""
    rows = tables[INVOCATIONS]
    return [invocation_of(row) for row in rows if row.deity in ("", deity) and row.circle <= circle + 1]


@table_cache()
def ritual_needed(tables: Tables, deity: str) -> list[tuple[InvocationRow, int]]:
    """R-27: the god's own invocations, each with the least Ritual that brings it, the least first."""
    found = []
    own = Table(tables.rows(INVOCATIONS, deity=deity), tables.changes(INVOCATIONS).hidden)
    for row in sorted(own, key=lambda row: row.circle):
        levels = [each.low for each in tables[CIRCLES] if row.circle <= each.circle + 1]
        if levels:
            found.append((row, min(levels)))
    return found


def described(spell: Spell) -> str:
    return spell.description or SEE_THE_BOOK
