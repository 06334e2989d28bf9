"""Step 2: homeland, culture and language."""

from dataclasses import replace
from functools import partial

from hero_forge.engine.answer import Answer
from hero_forge.engine.questions import Choice, Option, options_for
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.steps.offers import Offer, Thing
from hero_forge.engine.tables.rows import KeyedRow
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.tables.terms import NO_TERM, Term, own_term
from hero_forge.rules.torang import settings
from hero_forge.rules.torang.advice.choices import culture_favours, homeland_favours
from hero_forge.rules.torang.hero import Adventurer, Training
from hero_forge.rules.torang.tables import (
    COMMON_LANGUAGE,
    CULTS,
    CULTURES,
    LANGUAGES,
    REGIONS,
    SKILLS,
    invented,
    term_of,
)
from hero_forge.rules.torang.training import ask_training, training_offer

SKILL_LIST = ("area_knowledge:own", "customs:own", "speak:own", "speak:Tradetalk")  # TOR-05


def origin(ask: Interview, hero: Adventurer) -> None:
    region = _homeland(ask, hero)
    _culture(ask, hero, region.get(""))
    homeland = hero.homeland.value
    culture = hero.culture.value
    ask.summary(f"{culture.name}, {homeland.name}")
    hero.facts |= {"homeland": homeland.name, "culture": culture.name}

    at_home = region.get("") in culture.regions
    with ask.section("Language and customs", folded=at_home):
        hero.language = ask(
            Choice(
                "language",
                "Own language",
                "The one you grew up with. Others can be learnt as skills.",
                "TOR-04",
                options=_languages(hero.tables),
                custom=lambda name: invented(KeyedRow, name),
                default=culture.language or homeland.language or COMMON_LANGUAGE,
                menu=True,
            )
        )
        hero.facts["language"] = hero.language.value.name
        skills = hero.training["homeland"] = ask_training(ask, hero, "homeland", SKILL_LIST, "TOR-05")
        if second := _second_customs(ask, hero, at_home=region.value in culture.regions):
            skills.append(Answer.of(Training(hero.tables[SKILLS]["customs"], second)))
        ask.offer(training_offer(hero, "Skills for your homeland points", SKILL_LIST))


@table_cache()
def _languages(tables: Tables) -> list[Option[KeyedRow]]:
    return options_for(tables[LANGUAGES])


def _homeland(ask: Interview, hero: Adventurer) -> Answer[str]:
    """Gives the homeland's region."""
    regions = hero.tables[REGIONS]
    cultures = hero.tables[CULTURES]
    cult = hero.tables[CULTS].get(ask.foresee("cult"))
    favours = partial(homeland_favours, hero, ask.foresee("culture"), cult)
    hero.homeland = ask(replace(settings.homeland(hero.tables), favours=favours))
    if (home := hero.homeland.get(None)) and home.region:
        peoples = [row for row in cultures if home.region in row.regions]
        ask.offer(Offer("Peoples who live here", lambda: map(Thing.of_row, peoples), explained=True))
    if hero.homeland.known and not hero.homeland.value.region:
        help = "It decides which peoples are at home in your land."
        region = ask(Choice("region", "Part of the Empire", help, "TOR-02", options=options_for(regions)))
        return region.map(lambda row: row.id)
    return hero.homeland.map(lambda row: row.region)


def _culture(ask: Interview, hero: Adventurer, region: str) -> None:
    cult = hero.tables[CULTS].get(ask.foresee("cult"))
    favours = partial(culture_favours, hero, region, cult)
    hero.culture = ask(replace(settings.culture(hero.tables), favours=favours))
    if (people := hero.culture.get(None)) and people.pantheon:
        cults = [row for row in hero.tables[CULTS] if row.pantheon == people.pantheon]
        ask.offer(Offer("Its usual cults", lambda: map(Thing.of_row, cults), explained=True))


def _second_customs(ask: Interview, hero: Adventurer, at_home: bool) -> Term:
    barred = "Only for someone who lives outside their culture’s lands." if at_home else ""
    options = [Option("none", "None", "You know only your own people’s ways.", NO_TERM, favour=0.2)]
    options += [
        Option(row.id, row.name, row.help, term_of(row), barred=barred)
        for row in hero.tables[CULTURES]
        if row.id != hero.culture.value.id
    ]
    help = "If you live among another people, your homeland skill points may go on their ways too."
    question = Choice(
        "second_customs", "Second Customs", help, "TOR-06",
        options=options, default="none", menu=True, vary=not at_home, custom=None if at_home else own_term,
    )  # fmt: skip
    return ask(question).value
