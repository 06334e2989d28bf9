"""Spells with their specialties and levels. Skills are named and keyed in the same way."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.records import record
from hero_forge.engine.tables.table import table_cache
from hero_forge.engine.tables.terms import NO_TERM, Term, listed_term
from hero_forge.engine.text.words import counted, slug
from hero_forge.rules.shared.spells import SEE_THE_BOOK
from hero_forge.rules.torang.tables import (
    ANY,
    MagicKind,
    SpellRow,
)


def with_specialty(name: str, specialty: Term) -> str:
    return f"{name} ({specialty.name})" if specialty else name


@cache
def joined(id: str, specialty: str) -> str:
    return slug(f"{id} {specialty}")


class SpellForm(NamedTuple):
    """A spell with its specialty, such as Detect (Life)."""

    row: SpellRow
    specialty: Term = NO_TERM

    @property
    def name(self) -> str:
        return with_specialty(self.row.name, self.specialty)

    @property
    def id(self) -> str:
        return joined(self.row.key, self.specialty.id)

    def at_level(self, level: int) -> "KnownSpell":
        return _at_level(self, level)

    @property
    def weapon_group(self) -> str:
        """The id of the one that it works on, if it is no use without."""
        if not self.row.for_weapon:
            return ""
        group = listed_term(self.row.for_weapon)
        return (self.specialty if group == ANY else group).id


@record(kw_only=True)
class KnownSpell(Spell):
    """Its `points` are its level."""

    form: SpellForm

    @property
    def kind(self) -> MagicKind:
        return self.form.row.kind

    @property
    def cost(self) -> str:
        return counted(self.points, "Rune point") if self.kind == "rune" else super().cost


@table_cache(most=512)
def _at_level(form: SpellForm, level: int) -> KnownSpell:
    row = form.row
    spell = KnownSpell(id=f"{row.kind}_{form.id}", name=form.name, points=level, form=form)
    if row.status == "own":
        return replace(spell, provenance=row.provenance)
    spell = row.describing(spell)
    return spell if spell.effect else replace(spell, effect=SEE_THE_BOOK)
