"""The kinds of block that every game's fight reference has."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from hero_forge.engine.belongings.conditions import Condition
from hero_forge.engine.sheet.blocks import Prose
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.tables.table import Table
from hero_forge.engine.text.words import capitalised
from hero_forge.rules.shared.sheet.combat import rolls_run_in


def rules(title: str, paragraphs: Iterable[str], basis: Basis, hint: str = "", split: int = 1) -> Prose:
    return Prose(title, [*paragraphs], hint=hint, style="running", split=split, reference=True, basis=basis)


def the_round(seconds: int, paragraphs: Iterable[str], basis: Basis) -> Prose:
    return rules("The round", paragraphs, basis, hint=f"{seconds} seconds")


def an_exchange(steps: Mapping[str, str], basis: Basis) -> Prose:
    numbered = (Phrase("*{}. {}.* {}", at, *step) for at, step in enumerate(steps.items(), 1))
    return rules("An exchange", numbered, basis)


def conditions(known: Iterable[Condition], basis: Basis, split: int = 1) -> Prose:
    """In the words that the fight screen has for them."""
    told = (Phrase("*{}.* {}", capitalised(each.name), each.about) for each in known)
    return rules("Conditions", told, basis, split=split)


def other_bodies(plans: Mapping[str, Sequence[tuple[str, str]]], table: Table[Any], hint: str) -> Prose:
    """`plans` has the rolls and the words of each part, by its plan's id in the `table`."""
    names = {row.plan: row.plan_name for row in table if row.plan_name}
    told = (
        rolls_run_in(parts, f"{names.get(id) or capitalised(id.replace('_', ' '))}:")
        for id, parts in plans.items()
    )
    return rules("Other bodies", told, table, hint=hint)
