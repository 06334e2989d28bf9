"""Steps 3 to 7: species, sex, birthday, sunsign and culture."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from hero_forge.engine.answer import Answer
from hero_forge.engine.odds import Outcome
from hero_forge.engine.questions import Choice, Option, Text, options_for
from hero_forge.engine.sheet.blocks import Facts
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.steps.offers import Offer, Thing
from hero_forge.engine.steps.page import Shortcut
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.tables.terms import listed_term
from hero_forge.engine.text.numbers import round_half_up
from hero_forge.rules.harn import settings
from hero_forge.rules.harn.birth_tables import (
    MONTHS,
    PARENTS,
    SPECIES,
    SUNSIGNS,
    Culture,
    Species,
    Sunsign,
    group_of,
)
from hero_forge.rules.harn.candidates.attempt import FIRST
from hero_forge.rules.harn.candidates.candidate import Candidate
from hero_forge.rules.harn.candidates.derived import age_provenance, age_rule
from hero_forge.rules.harn.candidates.person import Person
from hero_forge.rules.harn.candidates.results import sunsign_result
from hero_forge.rules.harn.tables import OCCUPATIONS, Occupation

DAYS_IN_MONTH, DAYS_IN_YEAR = 30, 360
CUSP_DAYS = 2
_PARENTS_NAMED = 8
_SKILLS_NAMED = 4
_OFF_WORLD_SPECIES = {
    "sherem": ("Human", "Muadra", "Boccord"),
    "midgaad": ("Human", "Elf", "Dwarf", "Hobbit"),
}


def birth(ask: Interview, hero: Person) -> None:
    kept = ask.foresee("candidate")
    for candidate in hero.candidates:
        with ask.tab(candidate.tab, candidate.title, first=kept == candidate.tab):
            ask.pane("Birth")
            if not kept:
                ask.show(_roll_everyone(hero))
            with ask.section():
                _species(ask, hero, candidate)
                _sex(ask, candidate)
            with ask.section("Birthday", "Your sunsign makes some skills come more easily."):
                _birthday(ask, hero, candidate)
            with ask.section():
                _culture(ask, hero, candidate)
    hero.sum_up_later(ask, lambda candidate: f"{candidate.species.value.name}, {candidate.sex.value}")


def _roll_everyone(hero: Person) -> Shortcut:
    first, *others = (candidate.tab for candidate in hero.candidates)
    label = ("Roll a whole candidate", "Roll both candidates", "Roll all three candidates")[len(others)]
    help = "Keeps what you have chosen, rolls the rest of this step and the next three, and shows the result."
    return Shortcut(label, help, first, more_tabs=others, go="worksheet")


def _species(ask: Interview, hero: Person, candidate: Candidate) -> None:
    table = hero.tables[SPECIES]
    if hero.off_worlder:
        candidate.species = Answer.of(table["human"])
        candidate.species_name = table["human"].name
        if hints := _OFF_WORLD_SPECIES.get(hero.origin):
            help = "You use the human tables, with the gamemaster’s modifiers."
            question = Text("off_world_species", "Species", help, "HM-02b", default="Human", hints=hints)
            candidate.species_name = ask(question).value
        return
    species = ask(settings.species(hero.tables)).value
    if species is None:
        species = _rolled_species(ask, hero)
    elif species.id != "human":
        ask.warn(
            f"{species.name} was chosen, not rolled. That needs the gamemaster’s consent.",
            "HM-03a",
            "species",
        )
    candidate.species = Answer.of(species)
    candidate.species_name = species.name
    if species.id == "other":
        help = "What you and the gamemaster agreed on."
        hints = ("Aenarin (half-elf)", "Ivashu", "Demigod")
        question = Text("other_species", "Your species", help, "HM-03c", required=True, hints=hints)
        candidate.species_name = ask(question).get(species.name)


def _rolled_species(ask: Interview, hero: Person) -> Species:
    table = hero.tables[SPECIES]
    attempt = FIRST.locking("species")
    help = "Anything but human must be confirmed by a second roll."
    roll = attempt.table("species_roll", "Species roll", help, "HM-03a", "1D100", table)
    first = ask(replace(roll, bound_by="species")).value
    if first.id == "human":
        return first
    help = "The same again, or 00, confirms it. Otherwise you are human."
    second = ask(attempt.table("species_check", "Species check", help, "HM-03b", "1D100", table)).value
    if first.id == second.id == "other":
        help = "00 twice: be whatever the gamemaster accepts."
        options = options_for(table)
        return ask(
            Choice(
                "any_species",
                "Any species",
                help,
                "HM-03c",
                options=options,
                default="other",
                menu=True,
                bound_by="species",
            )
        ).value
    if second.id not in (first.id, "other"):
        return table["human"]
    ask.check_ban("species", first.id, "species_check")
    return first


def _sex(ask: Interview, candidate: Candidate) -> None:
    species = candidate.species.value
    males = species.male_up_to
    male, female = (
        f"You stand {inches} + {species.height_dice} inches tall."
        for inches in (species.male_height, species.female_height)
    )
    if species.kind == "human":
        male = "Taller, heavier and faster."
        female = "A lighter frame, Speed −2, Smell/Taste +1 and Aura +2."
    options = [
        Option("male", "Male", male, "male", span=(1, males), favour=males),
        Option("female", "Female", female, "female", span=(males + 1, 100), favour=100 - males),
    ]
    candidate.sex = ask(Choice("sex", "Sex", "Choose, or roll.", "HM-04", options=options, dice="1D100"))


def _culture(ask: Interview, hero: Person, candidate: Candidate) -> None:
    question = settings.culture(hero.tables, candidate.kind)
    question.alone = len(question.options) > 1
    if hero.origin != "harn":
        question.help += " Take the one most like home."
    if len(question.options) == 1:
        question.default = question.options[0].id
    candidate.culture = ask(question)
    whose = f" ({candidate.title})" if len(hero.candidates) > 1 else ""  # a preview drops titles that it has
    ask.offer(*_what_it_brings(hero.tables, candidate.culture.value, whose))


def _what_it_brings(tables: Tables, culture: Culture, whose: str) -> Iterator[Offer]:
    yield Offer(f"Likeliest parents{whose}", partial(_likeliest_parents, tables, culture))
    if own := _own_trades(tables, culture.id):
        yield Offer(f"Trades of its own{whose}", lambda: map(Thing.of_row, own), explained=True)
    if tongues := culture.tongues:
        yield Offer(f"Native tongue{whose}", lambda: (Thing(listed_term(each).name) for each in tongues))


@table_cache()
def _own_trades(tables: Tables, culture: str) -> list[Occupation]:
    return [job for job in tables[OCCUPATIONS] if culture in job.cultures]


def _likeliest_parents(tables: Tables, culture: Culture) -> Iterator[Thing]:
    ways: Counter[str] = Counter()
    for row in group_of(tables, PARENTS, culture.id):
        ways[row.occupation] += row.high - row.low + 1
    for id, count in ways.most_common(_PARENTS_NAMED):
        job = tables[OCCUPATIONS][id]
        if percent := round_half_up(Fraction(100 * count, ways.total())):
            yield Thing(job.name, job.help, f"{percent}% · rank {job.rank}", job)


def _birthday(ask: Interview, hero: Person, candidate: Candidate) -> None:
    help = "Every month has thirty days."
    day = ask(FIRST.roll("birth_day", "Day of birth", help, "HM-05a", "1D30", "Day {}".format))
    help = "The year begins in spring, with Nuzyael."
    month = ask(FIRST.table("birth_month", "Month of birth", help, "HM-05a", "1D12", hero.tables[MONTHS]))
    species = candidate.species.value
    times = species.age_times
    help = "Priests and wizards add some years of study later."

    def years(total: int) -> Outcome:
        return Outcome(f"{total * times} years", f"{total} × {times}" if times > 1 else "")

    roll = FIRST.roll("age_roll", "Age", help, age_rule(species), species.age_dice, years)
    roll.provenance = age_provenance(species)
    candidate.age = ask(roll).map(lambda rolled: rolled.total * times)
    candidate.birthday = Answer.of(f"{day.value.total} {month.value.name}")
    signs = sunsigns(hero.tables, (month.value.low - 1) * DAYS_IN_MONTH + day.value.total)
    candidate.sunsigns = Answer.of(signs)
    named = " and ".join(f"{sign.name}, {sign.help.replace('The', 'the', 1)}" for sign in signs)
    helped = sunsign_result(candidate, hero.concept.skills, _SKILLS_NAMED).working
    facts = [("Born", candidate.birthday.value), ("Sunsign", named), ("It helps most with", helped)]
    ask.show(Facts(facts, basis=signs))
    if len(signs) > 1:
        ask.note("You were born between two signs. Each skill takes the better one.", "HM-06b")
    if hero.off_worlder:
        ask.note("Your world has other names for the signs, but their effects are the same.", "HM-06c")


@table_cache()
def sunsigns(tables: Tables, day_of_year: int) -> tuple[Sunsign, ...]:
    """The day's own sign, and then any other that is within two days of it."""

    def sign_on(day: int) -> Sunsign:
        return min(tables[SUNSIGNS], key=lambda sign: (day - sign.first_day) % DAYS_IN_YEAR)

    near = (sign_on(day_of_year + offset) for offset in (0, -CUSP_DAYS, CUSP_DAYS))
    return tuple({sign.id: sign for sign in near}.values())
