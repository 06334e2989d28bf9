"""Step 3: the people who raised you."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from hero_forge.engine.questions import Text
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.steps.offers import Offer, Thing
from hero_forge.engine.tables.table import Tables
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
    ask.offer(Offer("Weapons that you grew up with", partial(_weapons, hero.tables, own.id)))
    people = hero.tables[NAMES][own.id]

    def write(id: str, label: str, help: str, hints: Sequence[str]) -> str:
        text = ask(Text(id, label, help, "RQ3-01", hints=hints, suggest=lambda chance: chance.choice(hints)))
        hero.facts[id] = text.value
        return text.value

    hero.facts["culture"] = own.name
    with ask.beneath():
        help = "Where you grew up: pick a place, or name one from your own world."
        hero.homeland = write("homeland", "Homeland", help, people.homelands)
        help = "The one that you speak from childhood. Work can teach you others."
        hero.language = write("language", "Own language", help, people.languages)
        religion = Text(
            "religion", "Religion", "Name a god if you mean to be an initiate or a priest.", "RQ3-01",
            hints=people.religions, suggest=partial(suggest_religion, hero), late=True,
        )  # fmt: skip
        hero.religion = hero.facts["religion"] = ask(religion).value


def _weapons(tables: Tables, culture: str) -> Iterator[Thing]:
    rows = [row for row in tables[CULTURAL_WEAPONS] if row.culture == culture]
    for id, base in sorted(cultural_bases(tables, culture).items(), key=lambda pair: -pair[1]):
        weapon = tables[WEAPONS][id]
        yield Thing(weapon.name, weapon.help, f"{base}%", rows)
