"""Step 46: which occupations a character may enter, and why not the others."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Choice, Option, option_for
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.words import listed
from hero_forge.rules.harn.advice.calling import occupation_favour
from hero_forge.rules.harn.applicant import Applicant
from hero_forge.rules.harn.bases import Bases
from hero_forge.rules.harn.hero import pence
from hero_forge.rules.harn.tables import (
    OCCUPATIONS,
    POSTINGS,
    Occupation,
    Posting,
    monthly_wage,
    trainings,
)

NOT_OF_THE_TRADE = ("script", "language", "initiative")
SHORT_OF_HANDS = ("miner", "seaman")
FOR_NOBLES = ("knight", "chieftain")
MONTHS_IN_YEAR = 12


T = TypeVar("T")


class Bar(NamedTuple):
    reason: str = ""  # short enough for a row of the list; "" if nothing bars the way
    rule: str = ""
    remedy: str = ""  # the rest, where a fee would lift it

    @property
    def in_full(self) -> str:
        return f"{self.reason} {self.remedy}".strip()


_OPEN = Bar()


class TradeChoice(Choice[T]):
    """A barred option's `caution` is the rest of its reason, which a refusal adds."""

    def check(self, stored: Stored, before: Stored | None) -> None:
        try:
            super().check(stored, before)
        except Refused as refusal:
            remedy = next(option.caution for option in self.options if option.id == stored)
            raise Refused(f"{refusal} {remedy}".strip(), refusal.rule, refusal.waiver) from None


@table_cache()
def listed_occupations(tables: Tables) -> list[Option[Occupation]]:
    def rank(job: Occupation) -> str:
        return f"Rank {job.rank} to 5" if job.has_postings else f"Rank {job.rank}"

    return [option_for(job, detail=rank(job)) for job in tables[OCCUPATIONS]]


@table_cache(most=1)
def occupation_options(tables: Tables, who: Applicant) -> list[Option[Occupation]]:
    """Those that are open come first. The last list is kept, as few edits change an applicant."""
    options = []
    for option in listed_occupations(tables):
        job = option.value
        bar = bar_to(who, job)
        options.append(
            Option(  # `replace` would take several times as long
                option.id, option.label, option.help, job,
                detail=option.detail, group=job.group, provenance=option.provenance,
                favour=0 if bar.reason else occupation_favour(who, job),
                barred=bar.reason, rule=bar.rule, caution=bar.remedy,
            )
        )  # fmt: skip
    return sorted(options, key=lambda option: bool(option.barred))


def posting_options(tables: Tables, who: Applicant, job: Occupation) -> Iterator[Option[Posting]]:
    for posting in tables[POSTINGS]:
        above = posting.rank > max(who.parent.rank, job.rank)
        bar = _weakness(who.bases, training_of(job, posting), 14, posting.rank, "HM-46b") if above else _OPEN
        yield Option(
            posting.id, posting.name, posting.help, posting, detail=f"Rank {posting.rank}", rule="HM-46b",
            barred=bar.reason, caution=bar.remedy,
            favour=0 if who.one_handed and posting.id == "archer" else 1,
        )  # fmt: skip


def training_of(job: Occupation, posting: Posting | None) -> dict[str, int | None]:
    """The fixed skills of an occupation, each with its multiple of SB."""
    if not (posting and job.has_postings):
        return trainings(job.skills)
    kept = {id: multiple for id, multiple in trainings(job.skills).items() if id not in posting.drops}
    return kept | trainings(posting.adds)


def family_skills(job: Occupation, posting: Posting | None) -> list[str]:
    """R-25: what a parent of this trade teaches a child who leaves it."""
    return [id for id in training_of(job, posting) if id not in (*NOT_OF_THE_TRADE, "ritual")]


def owes_fee(who: Applicant, job: Occupation) -> bool:
    """Whether it is above the family's rank, and the character lacks the talent to enter it free."""
    bar = bar_to(who, job)
    return bool(bar.reason) and bar.rule in ("HM-46b", "HM-46f") and job.rank > who.parent.rank


def bar_to(who: Applicant, job: Occupation) -> Bar:
    if job.cultures and who.culture not in job.cultures:
        return _foreign(job.cultures)
    if job.id == "priest":
        return _OPEN if who.deity else Bar("A priest needs a religion.", "HM-46e")
    if job.id == who.parent.occupation:
        return _OPEN
    if job.id == "lia_kavair":
        return Bar("The thieves take only their own children.", "HM-46d")
    if job.id in FOR_NOBLES and who.parent.social_class != "noble":
        return Bar("It needs a noble parent.", "HM-46b")
    if job.rank <= who.parent.rank:
        return _OPEN
    if job.id in SHORT_OF_HANDS:
        return _weakness(who.bases, trainings(job.skills), 11, job.rank, "HM-46f")
    return _weakness(who.bases, trainings(job.skills), 14, job.rank, "HM-46b")


@cache
def _foreign(cultures: tuple[str, ...]) -> Bar:
    return Bar(f"Found only in {listed(map(str.title, cultures))} lands.", "HM-46g")


@cache
def fee(rank: int) -> str:
    """HM-46b: a bonded master's earnings for a year, as it is written."""
    return pence(MONTHS_IN_YEAR * monthly_wage(rank))


def _weakness(bases: Bases, needed: Iterable[str], least: int, rank: int, rule: str) -> Bar:
    by_skill = bases.by_skill
    short = {
        bases.table[id].name: by_skill[id]
        for id in needed
        if id not in NOT_OF_THE_TRADE and by_skill[id] < least
    }
    return _falling_short(tuple(short.items()), least, rank, rule) if short else _OPEN


@lru_cache(maxsize=4096)
def _falling_short(short: tuple[tuple[str, int], ...], least: int, rank: int, rule: str) -> Bar:
    remedy = f"A fee of {fee(rank)} would open it, if the gamemaster agrees."
    if len(short) == 1:
        [(name, base)] = short
        return Bar(f"Needs {name} base {least}; yours is {base}.", rule, remedy)
    bases = listed(f"{name} {base}" for name, base in short)
    return Bar(
        f"Needs base {least} in {len(short)} more skills.", rule, f"You fall short with {bases}. {remedy}"
    )
