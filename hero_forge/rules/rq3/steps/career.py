"""Step 5: the years since 15. The present occupation takes what earlier ones leave, so they always add up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from random import Random
from typing import NamedTuple

from hero_forge.engine.answer import Answer
from hero_forge.engine.composites.career import PRESENT, Career, Span, suffix
from hero_forge.engine.fields import QUANTITY, Field
from hero_forge.engine.problems import Problem, Remedy
from hero_forge.engine.questions import Budget, Option, Rows, Switch, Taken
from hero_forge.engine.saved.answers import FieldValue, Stored
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.words import counted
from hero_forge.rules.rq3 import settings
from hero_forge.rules.rq3.advice.career import most_earlier_years, prospects
from hero_forge.rules.rq3.formulas import decimal
from hero_forge.rules.rq3.hero import OLDEST, WORKING_AGE, Adventurer, Period, career_text
from hero_forge.rules.rq3.magic_earned import calling_in_words
from hero_forge.rules.rq3.steps.parent import first_occupation
from hero_forge.rules.rq3.tables import ARMOUR, KITS, MAGIC_PACKAGES, OCCUPATIONS, SKILLS, Occupation

_YEARS = replace(QUANTITY, label="Years")
_INITIATE = Field("initiate", "Initiate", False)
_SWORN = "Sworn to a god: +1 a year in Orate, Read/Write and Ceremony, and some divine magic."
_HOW = "Each year of work raises skills. Choose a new trade from any age, and drag the timeline to adjust it."


@dataclass(kw_only=True)
class _EarlierOccupations(Rows[Occupation]):
    age: int

    def problems(self, stored: Stored | None, value: tuple[Taken[Occupation], ...]) -> Iterator[Problem]:
        """Too many years come of lowering the age, so the error speaks of that."""
        for problem in super().problems(stored, value):
            if problem.subject:
                yield problem
                continue
            over = -self.left(value)
            message = (
                f"Your earlier occupations are {counted(over, 'year')} too long for age {self.age}, "
                f"so they are cut short. Shorten them, or raise your age to {self.age + over}."
            )
            yield replace(problem, message=message, brief="Too many years")


class _Trades(NamedTuple):
    """Those that are open to one people, under the gamemaster's options."""

    tables: Tables
    culture: str
    fan: bool
    foreign: bool

    @property
    def options(self) -> list[Option[Occupation]]:
        return settings.occupation_options(self.tables, self.culture, self.fan, self.foreign)

    def overlay(self, occupation: Occupation) -> Occupation | None:
        """RQ3-34: what an initiate adds, if one of this people can be one in that occupation."""
        allowed = self.tables[MAGIC_PACKAGES][occupation.magic].allows_initiate
        return self.tables[OCCUPATIONS].get(f"{self.culture}_initiate") if allowed else None


def career(ask: Interview, hero: Adventurer) -> None:
    first, born_initiate = first_occupation(hero.tables, hero.parent.value)
    years = min(max(hero.age.value, WORKING_AGE), OLDEST) - WORKING_AGE
    spans = [Span(PRESENT, "", "No occupation yet", years)]  # it is shown first, and filled in below
    ask.show(
        Career(
            title="Career",
            help=_HOW
            if years
            else "At 15 you have no years of work yet: only your first trade’s kit and magic.",
            questions=("occupation", _INITIATE.id, "earlier_occupations"),
            start=WORKING_AGE,
            spans=spans,
            present="occupation",
            earlier="earlier_occupations",
            flag=_INITIATE,
            flag_help=_SWORN,
            choices=_period_choices(hero.tables),
        )
    )
    trades = _Trades(hero.tables, hero.culture.value.id, hero.fan_occupations, hero.foreign_occupations)
    present = _present(ask, hero, trades, first, born_initiate, years)
    by_id = _earlier(ask, trades, present, first, born_initiate) if years > 1 else {}
    by_id[PRESENT] = replace(present, years=years - sum(period.years for period in by_id.values()))
    periods = list(by_id.values())

    hero.career = Answer.of(periods)
    option_ids = {option.value.id: option.id for option in trades.options}
    spans[:] = [
        Span(id, option_ids[each.occupation.id], each.occupation.name, each.years, bool(each.initiate))
        for id, each in by_id.items()
    ]
    hero.role = f"{hero.culture.value.name} {present.occupation.name.lower()}"
    hero.facts |= {"occupation": present.occupation.name, "career": career_text(periods)}
    ask.summary(present.occupation.name)
    _warn(ask, hero, periods, _junior_years(trades, by_id[PRESENT], first))


@table_cache()
def _period_choices(tables: Tables) -> list[str]:
    """What the next step may ask of each period."""
    subjects = [f"subject_{skill.id}" for skill in tables[SKILLS] if skill.needs_subject]
    return ["weapon", "defence", "missile", "dagger", "spoken", *subjects]


@table_cache()
def _described(tables: Tables, occupation: Occupation) -> str:
    """With what its table of skills does not show."""
    sentences = [occupation.help, calling_in_words(tables, occupation)]
    if kit := tables[KITS].get(occupation.id):
        armour = f" and {tables[ARMOUR][kit.suit].name.lower()} armour" if kit.suit else ""
        sentences.append(f"If it is your last trade, you have {decimal(kit.pennies)} pennies{armour}.")
    return " ".join(filter(None, sentences))


@table_cache()
def _present_options(
    trades: _Trades, first: Occupation, born_initiate: bool, has_worked: bool
) -> list[Option[Occupation]]:
    def offer(option: Option[Occupation]) -> Option[Occupation]:
        row = option.value
        option = replace(option, help=_described(trades.tables, row), brief=row.help)
        if row is first:
            return replace(option, detail="From your parent")
        if has_worked or (born_initiate and trades.overlay(row)):
            return option
        return replace(option, barred="At 15 you are still in your first trade.", rule="RQ3-33")

    return [offer(option) for option in trades.options]


def _present(
    ask: Interview, hero: Adventurer, trades: _Trades, first: Occupation, born_initiate: bool, years: int
) -> Period:
    options, outlook = _present_options(trades, first, born_initiate, years > 0), prospects(hero)

    def favour(option: Option[Occupation]) -> float:
        row = option.value
        usual = option.favour * outlook.as_a(row, first)
        if row is first:
            return sqrt(len(options)) * 5 * usual
        if option.barred:  # for when the bar is waived
            return usual
        if row.junior:
            promoted = row.junior == first.trade or (row.junior == "initiate" and born_initiate)
            return usual * (0 if years < 7 else 20 if promoted else 1)
        return 0 if row.trade == "noble" or years < 2 else usual

    question = settings.occupation(hero.tables)
    question.options = options
    question.favours = lambda: {option.id: favour(option) for option in options}
    question.default = first.key
    occupation = ask(question).value
    overlay = trades.overlay(occupation)
    if overlay:
        sworn = Switch(
            "initiate",
            "Initiate of a cult",
            _SWORN,
            "RQ3-34",
            default=born_initiate,
            odds=None if born_initiate else 0.3,
        )
        overlay = overlay if ask(sworn).value else None
    return Period(occupation, years, overlay)


@table_cache()
def _earlier_options(trades: _Trades) -> list[Option[Occupation]]:
    return [
        replace(option, price=1, fields=[_YEARS, _INITIATE] if trades.overlay(option.value) else [_YEARS])
        for option in trades.options
    ]


def _earlier(
    ask: Interview, trades: _Trades, present: Period, first: Occupation, born_initiate: bool
) -> dict[str, Period]:
    """By the id of its row."""
    spare = present.years - 1

    def suggest(chance: Random) -> Iterator[tuple[str, Mapping[str, FieldValue]]]:
        junior = present.occupation.junior
        steps = [] if present.occupation is first else [first.key]
        if junior == "initiate":
            steps = [first.key if trades.overlay(first) else "farmer"]
        elif junior and junior != first.trade:
            steps = [*steps, junior][-spare:]
        for trade in steps:
            length = max(
                1, chance.randint(present.years // 4, most_earlier_years(present.years)) // len(steps)
            )
            sworn = born_initiate or junior == "initiate"
            yield trade, {_YEARS.id: length, **({_INITIATE.id: True} if sworn else {})}

    rows = _EarlierOccupations(
        "earlier_occupations",
        "Earlier occupations",
        "Optional. Add them oldest first. Your present occupation takes the years that are left.",
        "RQ3-31",
        options=_earlier_options(trades),
        budget=Budget("Years to spare", spare, lambda years: counted(years, "year")),
        suggest=suggest,
        bound_by="occupation",
        age=WORKING_AGE + present.years,
    )
    periods = {}
    for row in ask(rows).value:
        if length := min(row.quantity, spare):  # too many years is an error, but the career still adds up
            overlay = trades.overlay(row.item) if row.values.get(_INITIATE.id) else None
            periods[row.id] = Period(row.item, length, overlay, suffix(row.id))
            spare -= length
    return periods


def _junior_years(trades: _Trades, present: Period, first: Occupation) -> Remedy | None:
    """The first half of the present occupation's years, spent in the calling that leads to it."""
    junior, years = present.occupation.junior, present.years // 2
    sworn = junior == "initiate"
    trade = junior if not sworn else first.key if trades.overlay(first) else "farmer"
    if not (junior and years and any(option.id == trade for option in trades.options)):
        return None
    words = f"Spend {counted(years, 'year')} as an {junior.split('_')[0]}"
    values = {_YEARS.id: years, **({_INITIATE.id: True} if sworn else {})}
    return Remedy(words, "earlier_occupations", trade, values)


def _warn(ask: Interview, hero: Adventurer, periods: Sequence[Period], junior_years: Remedy | None) -> None:
    served: set[str] = set()
    for period in periods:
        row = period.occupation
        if row.culture != hero.culture.value.id:
            message = f"{row.name} is taken from another culture. Agree the story with your gamemaster."
            ask.warn(message, "RQ3-32", "occupation", row.id + period.suffix)
        if row.junior and row.junior not in served:
            message = f"{row.name} usually follows earlier years as an {row.junior.replace('_', ' ')}."
            remedy = junior_years if period is periods[-1] else None
            ask.warn(message, "RQ3-33", "occupation", row.id + period.suffix, remedy)
        served |= {teacher.trade for teacher in period.teachers}
