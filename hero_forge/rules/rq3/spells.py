"""The lists on which spells are bought, and what a known spell says of itself."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random

from hero_forge.engine.answer import Answer
from hero_forge.engine.belongings.writing_in import own_spell
from hero_forge.engine.fields import QUANTITY, Field, Values
from hero_forge.engine.problems import Problem
from hero_forge.engine.questions import Option, Rows, Taken
from hero_forge.engine.questions.rows import entries_in
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.words import counted, slug
from hero_forge.rules.rq3.hero import Adventurer, KnownSpell
from hero_forge.rules.rq3.tables import SPELLS, School, Spell
from hero_forge.rules.runequest.forms import written
from hero_forge.rules.shared.spells import ask_book_wording

POINTS = replace(QUANTITY, label="Points")
IN_MIND = Field("in_mind", "In mind", True)
_SUBJECT = Field("subject", "Of what", "")
_BLANK = re.compile(r"\(.*\)")  # as in "Detect (Substance)"
_COLUMNS = Column("Spell", 2.6), Column("Chance", 1.3), Column("Cost", 1.4), Column("Effect", 8)


def fields_for(school: School, variable: bool) -> list[Field]:
    fields = [POINTS] if variable and school != "sorcery" else []
    return fields if school == "divine" else [*fields, IN_MIND]


@table_cache()
def spell_options(tables: Tables, school: School, priced: bool = False) -> list[Option[Spell]]:
    """A list that is `priced` shows each spell's points itself."""
    return [
        Option(
            row.id, row.name, row.description, row,
            detail=_cost_words(row, priced), price=row.points or 1, favour=row.favour,
            fields=fields_for(school, not row.points) + ([_SUBJECT] if row.subject else []),
            provenance=row.spell_provenance,
        )
        for row in tables[SPELLS]
        if row.school == school
    ]  # fmt: skip


def _cost_words(row: Spell, priced: bool) -> str:
    if row.school == "divine":
        fixed = "fixed" if priced else counted(row.points, "point")
        return fixed if row.points else "variable"
    if row.school == "sorcery":
        return "1 MP a point"
    return f"{row.points} MP" if row.points else "variable, 1 MP a point"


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
    spell = KnownSpell(
        id=f"{school}_{spell_key(row)}",
        name=spell_name(row),
        points=0 if school == "divine" else least,
        most_points=size if school == "spirit" else 0,
        range=words.range,
        duration=words.duration,
        effect=words.effect or "A spell of your own.",
        provenance=words.provenance,
        key=spell_key(row),
        school=school,
        size=size,
        variable=variable,
        in_mind=school != "divine" and bool(row.values[IN_MIND.id]),
        reusable=reusable or school != "divine",
        row=listed,
    )
    return listed.describing(spell) if listed else spell


@dataclass(kw_only=True)
class SpellList(Rows[Spell | str]):
    school: School
    top_up: Callable[[Sequence[Taken[Spell | str]], int, Random], Iterable[tuple[str, Values]]]
    """What to add to the spells that are taken, for the points that are left."""

    def offered(self, stored: Stored | None) -> Sequence[Option[Spell | str]]:
        """A spell is learnt once, unless it is divine, grows with more points or has many subjects."""
        rows = () if self.school == "divine" else self.read(stored).value
        known = {row.option.id for row in rows if not row.values.keys() & {POINTS.id, _SUBJECT.id}}
        return [replace(each, barred="You know it.") if each.id in known else each for each in self.options]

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
        taken = self.read(stored).value
        if (left := int(self.left(taken))) <= 0:
            return super().suggestion(stored, chance)
        entries = entries_in(stored)
        barred = {option.id for option in self.options if option.barred}
        for id, values in self.top_up(taken, left, chance):
            if id not in barred:
                entries = self.added(entries, id, values)
        return entries


def worded_like(spell: KnownSpell, others: Iterable[KnownSpell]) -> KnownSpell:
    """What a book's owner typed for a spell holds for every copy of it, and at every level."""
    for other in others:
        if spell.row and other.row is spell.row and other.key == spell.key:
            return replace(
                spell, range=other.range, duration=other.duration, resisted=other.resisted,
                effect=other.effect, modifies=other.modifies, provenance=other.provenance,
            )  # fmt: skip
    return spell


def review_spells(ask: Interview, hero: Adventurer, id: str) -> None:
    """Shows what the known spells do, and takes a book's own words for them."""
    if not hero.spells:
        return
    lines: list[Line] = []  # stands above the question, but comes from its answer
    ask.show(Listing("What your spells do", _COLUMNS, lines))
    before = hero.spells.copy()
    ask_book_wording(ask, hero, id, "RQ3-47")
    if reworded := [spell for spell in hero.known_spells() if spell is not before[spell.id]]:
        others = [spell for spell in hero.known_spells() if spell is before[spell.id]]
        hero.learn(*(worded_like(spell, reworded) for spell in others))
    for spell in hero.known_spells():
        if spell.school == "sorcery":
            chance = hero.scores.skills[spell.skill_id]
            chance.help = spell.description
        else:
            chance = hero.divine_chance if spell.school == "divine" else hero.spirit_chance
        title = spell.title if spell.in_mind or spell.school == "divine" else f"{spell.title} (not in mind)"
        lines.append(Line((title, chance, spell.cost_words, spell.description), strong=True, basis=spell))
