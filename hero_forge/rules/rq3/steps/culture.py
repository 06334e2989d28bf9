"""Step 3: the people who raised you."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from hero_forge.engine.questions import Text
from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.rq3 import settings
from hero_forge.rules.rq3.advice.career import by_name, prospects
from hero_forge.rules.rq3.faiths import suggest_religion
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.tables import (
    CULTURAL_WEAPONS,
    NAMES,
    WEAPONS,
)
from hero_forge.rules.rq3.weapons import cultural_bases


def culture(ask: Interview, hero: Adventurer) -> None:
    question = settings.culture(hero.tables)
    if not (ask.foresee("parent") or ask.foresee("occupation")):  # either may need an unlikely culture
        outlook = prospects(hero)
        question.options = [
            replace(each, favour=each.favour * outlook.in_culture(each.id) * by_name(hero, each.id))
            for each in question.options
        ]
    hero.culture = ask(question)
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
        religion = Text(
            "religion", "Religion", "The gods or spirits that you honour.", "RQ3-01",
            hints=people.religions, suggest=partial(suggest_religion, hero), late=True,
        )  # fmt: skip
        hero.religion = hero.facts["religion"] = ask(religion).value
    weapons = hero.tables[WEAPONS]
    names: dict[int, list[str]] = {}
    for id, base in cultural_bases(hero.tables, own.id).items():
        names.setdefault(base, []).append(weapons[id].name)
    lines = [Line((f"{base}%", ", ".join(names[base]))) for base in sorted(names, reverse=True)]
    columns = (Column("Base", style="strong"), Column("Weapons", 9))
    rows = [row for row in hero.tables[CULTURAL_WEAPONS] if row.culture == own.id]
    ask.show(Listing("Weapons that you grew up with", columns, lines, basis=rows))
