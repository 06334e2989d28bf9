"""Steps 37 to 41: name, religion, birthplace, the rest of the family, and sleep."""

from collections.abc import Iterator

from hero_forge.engine.odds import Outcome
from hero_forge.engine.questions import Choice, Switch, Text
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.steps.offers import Offer, Thing
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.tables.terms import Term
from hero_forge.rules.harn import settings
from hero_forge.rules.harn.advice.calling import deity_favour
from hero_forge.rules.harn.birth_tables import FAMILY, NAMES, Deity, group_of
from hero_forge.rules.harn.candidates.attempt import FIRST
from hero_forge.rules.harn.candidates.candidate import Candidate
from hero_forge.rules.harn.candidates.person import Person
from hero_forge.rules.harn.spells import invocation_of, ritual_needed
from hero_forge.rules.harn.tables import OCCUPATIONS, SKILLS, InvocationRow, trainings
from hero_forge.rules.shared.questions import ask_notes

ELDER_GOD = "siem"
_FOSTERED_BONUS = 30
_REFLEXES = (
    "Mobility is your chance in a chase, and Dodge against a blow. The highest Initiative acts first. "
    "Recovery is the fatigue that a round of rest takes off."
)
_FAIR_RITUAL = 50  # an invocation's figures grow with the priest's skill


def identity(ask: Interview, hero: Person) -> None:
    with ask.section():
        _religion(ask, hero, hero.chosen.value)
    ask.pane("Name and home")
    _name(ask, hero)
    with ask.section():
        candidate = hero.chosen.value
        with ask.section("Birthplace"):
            _birthplace(ask, hero, candidate)
        with ask.section("Home life"):
            _home(ask, hero, candidate)
        with ask.section("Habits and reflexes", _REFLEXES):
            _habits(ask, hero)
    ask_notes(ask, hero, "HM-37a")
    ask.summary(hero.name)


def _name(ask: Interview, hero: Person) -> None:
    candidate = hero.in_view
    names = hero.tables[NAMES]
    parts = names.get(candidate.culture.map(lambda culture: culture.id).get("")) or next(iter(names))
    question = Text(
        "name", "Name", "What the others at the table will call your character.", "HM-37a",
        required=True, suggest=lambda chance: parts.invent(chance, candidate.sex.get("")),
    )  # fmt: skip
    hero.name = ask(question).get("")


def _religion(ask: Interview, hero: Person, candidate: Candidate) -> None:
    question = settings.deity(hero.tables)
    culture = candidate.culture.value.id
    job = hero.tables[OCCUPATIONS].get(ask.foresee("occupation"))
    for option in question.options:
        if option.value:
            option.favour = deity_favour(option.value, candidate, job)
            if culture == "sindarin" and option.id != ELDER_GOD:
                option.barred = "Every Sindarin follows Siem."
        elif not hero.off_worlder:
            option.barred = "Only an off-worlder may go without."
    if hero.off_worlder:
        question.default = "none"
        question.vary = ask.foresee("occupation") == "priest"
    elif candidate.kind in ("sindarin", "khuzdul"):
        question.default = ELDER_GOD
    hero.deity = ask(question)
    if deity := hero.deity.value:
        hero.facts["religion"] = deity.name
        ask.offer(*_for_its_priests(hero.tables, deity))


def _for_its_priests(tables: Tables, deity: Deity) -> list[Offer]:
    def skills() -> Iterator[Thing]:
        rows = (tables[SKILLS].get(id) for id in trainings(deity.priest_skills))
        return (Thing(row.name, row.help, basis=deity) for row in rows if row)

    def known() -> Iterator[Thing]:
        return (_miracle(row, _FAIR_RITUAL, f"Circle {row.circle}") for row, _ in within_reach)

    def greater() -> Iterator[Thing]:
        return (_miracle(row, ritual, f"From Ritual {ritual}") for row, ritual in beyond)

    miracles = ritual_needed(tables, deity.id)
    within_reach = [each for each in miracles if each[1] <= _FAIR_RITUAL]
    beyond = miracles[len(within_reach) :]
    return [
        Offer("Skills of its priests", skills),
        *([Offer(f"Its miracles, at Ritual {_FAIR_RITUAL}", known, True)] if within_reach else []),
        *([Offer("Greater miracles", greater, True)] if beyond else []),
    ]


def _miracle(row: InvocationRow, ritual: int, figures: str) -> Thing:
    return Thing.of_spell(invocation_of(row).at(ritual))._replace(figures=figures, id=row.id)


def _birthplace(ask: Interview, hero: Person, candidate: Candidate) -> None:
    culture = candidate.culture.value.id
    nations = settings.places(hero.tables, "nations", culture)
    if hero.origin != "harn" or not nations:
        question = Text(
            "homeland", "Birthplace", "Agree it with the gamemaster.", "HM-37b", default=hero.origin.title()
        )
        hero.birthplace = ask(question).value
        return
    nation = nations[0].value
    if len(nations) > 1:
        nation = ask(settings.nation(hero.tables, culture)).value
    hero.nation = nation.id
    label = "Tribe" if culture == "tribal" else "Place"
    help = "It gives you your native tongue." if culture == "tribal" else "There, or in the land around."
    places = settings.places(hero.tables, nation.id, culture)
    place = ask(Choice("birthplace", label, help, "HM-37b", options=places, dice="1D100", menu=True)).value
    hero.place = Term(place.key, place.name)
    within = {"other": "", "barbarian": " lands"}.get(nation.id, f", {nation.name}")
    hero.birthplace = place.name + within


def _home(ask: Interview, hero: Person, candidate: Candidate) -> None:
    rank = candidate.sibling_rank.value

    def children(roll: int) -> str:
        return f"Child {rank} of {rank + roll - 1}" if rank + roll > 2 else "Only child"

    size = ask(
        FIRST.roll(
            "family_size_roll", "Family size", "A 1 makes you the youngest.", "HM-37c", "1D6", children
        )
    )
    rows = group_of(hero.tables, FAMILY, "parent")
    raised = ask(
        FIRST.table("upbringing_roll", "Upbringing", "Who brought you up.", "HM-37c", "1D100", rows)
    ).value
    details = [raised.name]
    if raised.id == "orphan":
        rows = group_of(hero.tables, FAMILY, "orphan")
        help = "What became of you."
        details.append(
            ask(FIRST.table("orphan_roll", "As an orphan", help, "HM-37c", "1D100", rows)).value.name
        )
    elif raised.id in ("offspring", "fostered"):
        rows = group_of(hero.tables, FAMILY, "offspring")
        help = "What became of your parents."
        bonus = _FOSTERED_BONUS if raised.id == "fostered" else 0
        details.append(
            ask(FIRST.table("parents_roll", "Parents", help, "HM-37c", "1D100", rows, bonus)).value.name
        )
    hero.family = "; ".join([children(size.value.total), *(detail.casefold() for detail in details)])


def _habits(ask: Interview, hero: Person) -> None:
    help = "What you need each day."
    sleep = ask(FIRST.roll("sleep_roll", "Sleep", help, "HM-40", "2D4+3", lambda n: Outcome(f"{n} hours")))
    hero.sleep.add(lambda: sleep.value.total, "2D4+3", "HM-40")
    help = "If not, drink resistance is left off the sheet."
    hero.drinks = ask(Switch("drinks", "Drinks alcohol", help, "HM-41", default=True)).value
    shown = [hero.mobility, hero.dodge, hero.initiative, hero.recovery]
    ask.show(Tiles([*shown, hero.drink_resistance] if hero.drinks else shown))
