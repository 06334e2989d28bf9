"""The lists on which spells are bought, and how autofill fills them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from hero_forge.engine.answer import Answer
from hero_forge.engine.belongings.writing_in import own_spell
from hero_forge.engine.fields import QUANTITY, Field
from hero_forge.engine.problems import Problem
from hero_forge.engine.questions import Option, Rows, Taken
from hero_forge.engine.questions.options import draw
from hero_forge.engine.saved.answers import FieldValue, Stored
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.words import slug
from hero_forge.rules.rq3.hero import KnownSpell
from hero_forge.rules.rq3.tables import SPELLS, School, Spell
from hero_forge.rules.runequest.forms import written

POINTS = replace(QUANTITY, label="Points")
IN_MIND = Field("in_mind", "In mind", True)
_SUBJECT = Field("subject", "Of what", "")
_BLANK = re.compile(r"\(.*\)")  # as in "Detect (Substance)"


def fields_for(school: School, variable: bool) -> list[Field]:
    fields = [POINTS] if variable and school != "sorcery" else []
    return fields if school == "divine" else [*fields, IN_MIND]


@cache
def spell_options(tables: Tables, school: School) -> list[Option[Spell]]:
    return [
        Option(
            row.id, row.name, row.help, row,
            detail="" if row.points else "variable", price=row.points or 1, favour=row.favour,
            fields=fields_for(school, not row.points) + ([_SUBJECT] if row.subject else []),
            provenance=row.provenance,
        )
        for row in tables[SPELLS]
        if row.school == school
    ]  # fmt: skip


def spell_key(row: Taken[Spell | str]) -> str:
    """`detect_substance` becomes `detect_gold`."""
    if isinstance(row.item, str):
        return slug(row.item)
    spell, subject = row.item, written(row, _SUBJECT.id)
    if not subject:
        return spell.key
    before, blank, after = f"_{spell.key}_".rpartition(f"_{spell.subject}_")
    return slug(f"{before} {subject} {after}" if blank else f"{spell.key} {subject}")


def spell_name(row: Taken[Spell | str]) -> str:
    name = row.option.label
    subject = written(row, _SUBJECT.id)
    if not subject:
        return name
    return _BLANK.sub(lambda _: f"({subject})", name) if _BLANK.search(name) else f"{name} ({subject})"


def known_spell(row: Taken[Spell | str], school: School, reusable: bool) -> KnownSpell:
    """A row whose item is text was written in."""
    variable = POINTS.id in row.values and school != "sorcery"
    listed = row.item if isinstance(row.item, Spell) else None
    words = own_spell(row.option.label, row.values)
    size = row.quantity if variable else (listed and listed.points) or 1
    least = 1 if variable else size
    return KnownSpell(
        id=f"{school}_{spell_key(row)}",
        name=spell_name(row),
        points=0 if school == "divine" else least,
        most_points=size if school == "spirit" else 0,
        range=words.range,
        duration=words.duration,
        effect=listed.help if listed else words.effect or "A spell of your own.",
        provenance=(listed or words).provenance,
        key=spell_key(row),
        school=school,
        size=size,
        variable=variable,
        in_mind=school != "divine" and bool(row.values[IN_MIND.id]),
        reusable=reusable or school != "divine",
    )


@dataclass(kw_only=True)
class SpellList(Rows[Spell | str]):
    school: School

    def read(self, stored: Stored | None) -> Answer[tuple[Taken[Spell | str], ...]]:
        """A spell of the player's own invention is priced as a variable one."""
        rows = super().read(stored).value
        return self._known(
            tuple(row if row.cost else replace(row, option=replace(row.option, price=1)) for row in rows)
        )

    def problems(self, stored: Stored | None, value: tuple[Taken[Spell | str], ...]) -> Iterable[Problem]:
        yield from super().problems(stored, value)
        if self.school == "sorcery" and not value:
            error = self._error("A sorcerer knows at least one spell.", subject="none")
            yield replace(error, shortfall=True, brief="No spell")
        seen = set()
        for row in value:
            id = spell_key(row)
            if id in seen and self.school != "divine":  # each copy of a divine spell is one more use
                yield self._error(f"You already know {spell_name(row)}.", subject=id)
            seen.add(id)

    def suggestion(self, stored: Stored | None, chance: Random) -> Stored | None:
        return super().suggestion(stored or None, chance)


def suggest_spells(
    options: Iterable[Option[Spell]], budget: int, room: int, groups: set[str], chance: Random
) -> Iterator[tuple[str, Mapping[str, FieldValue]]]:
    """Spells that use the whole budget and suit the weapon `groups`, with at most `room` points in mind."""
    suited = [each for each in options if not each.value.suits or groups.intersection(each.value.suits)]
    points: dict[str, int] = {}
    for option in draw(suited, len(suited), chance):
        size = option.value.points or min(chance.randint(1, 3), budget)
        if 0 < size <= budget:
            points[option.id] = size
            budget -= size
    variable = [each.id for each in suited if each.id in points and not each.value.points]
    for id in chance.choices(variable, k=budget) if variable else ():
        points[id] += 1
    for id, size in points.items():
        values: dict[str, FieldValue] = {POINTS.id: size} if id in variable else {}
        if size <= room:
            room -= size
        else:
            values[IN_MIND.id] = False
        yield id, values
