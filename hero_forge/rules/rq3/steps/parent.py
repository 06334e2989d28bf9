"""Step 4: the parent's occupation."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import sqrt

from hero_forge.engine.questions import Option
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.steps.offers import Offer, Thing
from hero_forge.engine.tables.provenance import Provenance, provenance_of
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.rules.rq3 import settings
from hero_forge.rules.rq3.advice.career import Prospects, prospects
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.magic_earned import calling_in_words
from hero_forge.rules.rq3.tables import (
    OCCUPATIONS,
    PARENTS,
    SKILLS,
    Occupation,
)

_SLOTS = {
    "fist_attack": "Fist",
    "dagger_attack": "Dagger",
    "weapon_1h_attack": "One-handed weapon",
    "weapon_2h_attack": "Two-handed weapon",
    "missile_attack": "Missile weapon",
    "shield_parry": "Parry",
    "speak_language": "A language",
}


def first_occupation(tables: Tables, parent: Occupation) -> tuple[Occupation, bool]:
    """RQ3-33: what a child starts as, and whether as an initiate."""
    row = tables[PARENTS].get(parent.id)
    return (tables[OCCUPATIONS][row.child], row.child_is_initiate) if row else (parent, False)


@table_cache()
def _options(tables: Tables, culture: str, fan: bool) -> tuple[list[Option[Occupation]], Provenance]:
    """With the provenance of their rolls."""
    options = []
    rolled = {row.id: row for row in tables[PARENTS] if row.high}
    for option in settings.occupation_options(tables, culture, fan):
        row = rolled.get(option.value.id)
        options.append(replace(option, span=(row.low, row.high) if row else None, group=option.value.group))
    return options, provenance_of([rolled[each.value.id] for each in options if each.span])


def _favour(option: Option[Occupation], outlook: Prospects) -> float:
    """The square root keeps common trades common, without making a party of farmers."""
    if not option.span:
        return 0
    low, high = option.span
    first, _ = first_occupation(outlook.tables, option.value)
    return sqrt(high - low + 1) * outlook.as_a(first, first)


def parent(ask: Interview, hero: Adventurer) -> None:
    wanted, outlook = ask.foresee("occupation"), prospects(hero)
    question = settings.parent(hero.tables)
    options, question.provenance = _options(hero.tables, hero.culture.value.id, hero.fan_occupations)
    question.options = options
    question.favours = lambda: {each.id: _favour(each, outlook) for each in options} | {wanted: 1000}
    question.yields_to = "occupation", "earlier_occupations"
    hero.parent = ask(question)
    trade = hero.parent.value
    hero.facts["parent"] = trade.name
    ask.summary(trade.name)
    first, initiate = first_occupation(hero.tables, trade)
    if first is not trade:
        start = first.name.lower() + (" and initiate" if initiate else "")
        ask.offer(Offer(f"That calling is earned, not inherited. You start as: {start}."))
    if magic := calling_in_words(hero.tables, first):
        ask.offer(Offer(magic))
    ask.offer(Offer("Skill points for each year of work", partial(_yearly_skills, hero.tables, first)))


def _yearly_skills(tables: Tables, occupation: Occupation) -> Iterator[Thing]:
    for id, points in sorted(occupation.multipliers, key=lambda pair: -pair[1]):
        name, help = (_SLOTS[id], "") if id in _SLOTS else (tables[SKILLS][id].name, tables[SKILLS][id].help)
        yield Thing(name, help, f"+{points}", occupation)
