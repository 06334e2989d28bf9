"""The named parts that a score is explained by."""

from collections.abc import Callable
from typing import NamedTuple

from hero_forge.engine.saved.answers import Override
from hero_forge.engine.tables.provenance import Basis, Provenance, provenance_of
from hero_forge.engine.text.numbers import Number

Label = str | Callable[[], str]


class Part(NamedTuple):
    label: str
    amount: Number | str
    rule: str
    basis: Basis = None

    @property
    def provenance(self) -> Provenance:
        return provenance_of(self.basis)


def label_text(label: Label) -> str:
    return label() if callable(label) else label


def override_label(override: Override) -> str:
    return f"Gamemaster: {override.note}" if override.note else "Gamemaster’s override"
