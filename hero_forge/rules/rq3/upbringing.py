"""Steps 3 and 4: culture, and the parent's occupation."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from hero_forge.engine.interview import Interview
from hero_forge.engine.questions import Choice, Option, Text, option_for
from hero_forge.engine.sheet import Column, Line, Listing, Prose
from hero_forge.engine.tables import Tables, any_unverified, heading
from hero_forge.engine.words import marked
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.tables import (
    CULTURAL_WEAPONS,
    CULTURES,
    NAMES,
    OCCUPATIONS,
    PARENTS,
    SKILLS,
    WEAPONS,
    Occupation,
)
from hero_forge.rules.rq3.talent import talent
from hero_forge.rules.rq3.weapons import cultural_bases

_SLOTS = {
    "fist_attack": "Fist",
    "dagger_attack": "Dagger",
    "weapon_1h_attack": "One-handed weapon",
    "weapon_2h_attack": "Two-handed weapon",
    "missile_attack": "Missile weapon",
    "shield_parry": "Parry",
    "speak_language": "A language",
}


def culture(ask: Interview, hero: Adventurer) -> None:
    options = [
        replace(option_for(row, favour=row.high - row.low + 1), span=(row.low, row.high))
        for row in hero.tables[CULTURES]
    ]
    help = "It sets the occupations open to you, and the weapons that you grew up with."
    unverified = any_unverified(hero.tables[CULTURES])
    hero.culture = ask(
        Choice(
            "culture",
            "Culture",
            help,
            "RQ3-28",
            options=options,
            dice="1D8",
            unverified=unverified,
            setting="culture",
        )
    )
    own = hero.culture.value
    ask.summary(own.name)
    people = hero.tables[NAMES][own.id]

    def write(id: str, label: str, help: str, hints: Sequence[str]) -> str:
        text = ask(Text(id, label, help, "RQ3-01", hints=hints, suggest=lambda chance: chance.choice(hints)))
        hero.facts[id] = text.value
        return text.value

    hero.facts["culture"] = own.name
    with ask.section("Your people", "Optional. The suggestions are invented: use your own world’s."):
        hero.homeland = write("homeland", "Homeland", "Where you grew up.", people.homelands)
        hero.language = write("language", "Own language", "The tongue of your childhood.", people.languages)
        hero.religion = write(
            "religion", "Religion", "The gods or spirits that you honour.", people.religions
        )
    weapons = hero.tables[WEAPONS]
    names: dict[int, list[str]] = {}
    for id, base in cultural_bases(hero.tables, own.id).items():
        names.setdefault(base, []).append(weapons[id].name)
    lines = [Line((f"{base}%", ", ".join(names[base]))) for base in sorted(names, reverse=True)]
    columns = (Column("Base", style="strong"), Column("Weapons", 9))
    rows = (row for row in hero.tables[CULTURAL_WEAPONS] if row.culture == own.id)
    ask.show(Listing(heading("Weapons that you grew up with", rows), columns, lines))


@cache
def occupation_options(
    tables: Tables, culture: str, fan: bool, foreign: bool = False
) -> list[Option[Occupation]]:
    """One culture's occupations, and with `foreign` the others' after them."""
    rows = [row for row in tables[OCCUPATIONS] if row.kind != "overlay" and (fan or row.kind != "fan")]
    own = [
        replace(option_for(row, detail="Fan-made" if row.kind == "fan" else ""), id=row.key)
        for row in rows
        if row.culture == culture
    ]
    others = [
        replace(option_for(row, favour=0), label=f"{row.name} ({tables[CULTURES][row.culture].name})")
        for row in rows
        if foreign and row.culture != culture
    ]
    return own + others


def first_occupation(tables: Tables, parent: Occupation) -> tuple[Occupation, bool]:
    """RQ3-33: what a child starts as, and whether as an initiate."""
    row = tables[PARENTS].get(parent.id)
    return (tables[OCCUPATIONS][row.child], row.child_is_initiate) if row else (parent, False)


def yearly_points(tables: Tables, occupation: Occupation) -> Prose:
    ranked = sorted(occupation.multipliers, key=lambda pair: -pair[1])
    taught = ", ".join(f"{_SLOTS.get(id) or tables[SKILLS][id].name} ×{times}" for id, times in ranked)
    return Prose(f"{occupation.name}: skill points for each year", [taught])


def parent(ask: Interview, hero: Adventurer) -> None:
    wanted = ask.foresee("occupation")
    options = []
    rolled = {row.id: row for row in hero.tables[PARENTS] if row.high}
    for option in occupation_options(hero.tables, hero.culture.value.id, hero.fan_occupations):
        row = rolled.get(option.value.id)
        # The square root keeps common trades common, without making a party of farmers.
        favour = (row.high - row.low + 1) ** 0.5 * talent(hero, option.value) if row else 0
        span = (row.low, row.high) if row else None
        options.append(replace(option, span=span, favour=100 if option.id == wanted else favour))
    unverified = any_unverified(rolled[each.value.id] for each in options if each.span)
    help = f"You grow up in this trade. Choosing is the rule{'; the D100 table is a stand-in' * unverified}."
    hero.parent = ask(
        Choice(
            "parent",
            "Parent’s occupation",
            help,
            "RQ3-29",
            options=options,
            dice="1D100",
            unverified=unverified,
            setting="parent",
        )
    )
    trade = hero.parent.value
    hero.facts["parent"] = trade.name
    ask.summary(trade.name)
    first, initiate = first_occupation(hero.tables, trade)
    if first is not trade:
        start = first.name.lower() + (" and initiate" if initiate else "")
        note = f"That calling is earned, not inherited. You start as: {start}."
        ask.note(marked(note, hero.tables[PARENTS][trade.id].unverified), "RQ3-33")
    ask.show(yearly_points(hero.tables, first))
