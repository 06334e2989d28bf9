"""Step 46: which occupations a character may enter, and why not the others."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Choice, Option
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.tables.table import Table
from hero_forge.engine.text.words import listed
from hero_forge.rules.harn.advice.calling import occupation_favour
from hero_forge.rules.harn.hero import Adventurer, pence
from hero_forge.rules.harn.tables import POSTINGS, Occupation, Posting, SkillRow, monthly_wage, trainings

NOT_OF_THE_TRADE = ("script", "language", "initiative")
SHORT_OF_HANDS = ("miner", "seaman")
FOR_NOBLES = ("knight", "chieftain")
MONTHS_IN_YEAR = 12
AGRIKAN_LANDS = ("tharda", "rethem", "orbaal")


T = TypeVar("T")


class Bar(NamedTuple):
    reason: str = ""  # short enough for a row of the list; "" if nothing bars the way
    rule: str = ""
    remedy: str = ""  # the rest, where a fee would lift it

    @property
    def in_full(self) -> str:
        return f"{self.reason} {self.remedy}".strip()


@dataclass(kw_only=True, eq=False, repr=False)
class TradeChoice(Choice[T]):
    """A barred option's `caution` is the rest of its reason, which a refusal adds."""

    def check(self, stored: Stored, before: Stored | None) -> None:
        try:
            super().check(stored, before)
        except Refused as refusal:
            remedy = next(option.caution for option in self.options if option.id == stored)
            raise Refused(f"{refusal} {remedy}".strip(), refusal.rule, refusal.waiver) from None


def occupation_options(hero: Adventurer, every: Iterable[Option[Occupation]]) -> list[Option[Occupation]]:
    """Those that are open come first."""
    options = []
    for option in every:
        bar = bar_to(hero, option.value)
        unwise = bar.reason or (option.id == "priest" and church_trouble(hero))
        favour = 0 if unwise else occupation_favour(hero, option.value)
        options.append(
            Option(  # `replace` would take several times as long, at every edit
                option.id, option.label, option.help, option.value,
                detail=option.detail, provenance=option.provenance, favour=favour,
                barred=bar.reason, rule=bar.rule, caution=bar.remedy,
            )
        )  # fmt: skip
    return sorted(options, key=lambda option: bool(option.barred))


def posting_options(hero: Adventurer, job: Occupation) -> Iterator[Option[Posting]]:
    for posting in hero.tables[POSTINGS]:
        above = posting.rank > max(hero.parent.rank, job.rank)
        bar = _weakness(hero, training_of(job, posting), 14, posting.rank, "HM-46b") if above else Bar()
        yield Option(
            posting.id, posting.name, posting.help, posting, detail=f"Rank {posting.rank}", rule="HM-46b",
            barred=bar.reason, caution=bar.remedy,
            favour=0 if hero.one_handed and posting.id == "archer" else 1,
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


def church_trouble(hero: Adventurer) -> str:
    """Why this character could not openly be a priest, if there is a reason."""
    deity = hero.deity_id
    if deity in ("morgath", "naveh"):
        return f"The church of {deity.title()} is outlawed."
    if deity == "agrik" and hero.nation not in AGRIKAN_LANDS:
        return "The church of Agrik is outlawed outside Tharda, Rethem and Orbaal."
    return "Halea’s clergy are women." if deity == "halea" and hero.chosen.value.sex.value == "male" else ""


def owes_fee(hero: Adventurer, job: Occupation) -> bool:
    """Whether it is above the family's rank, and the character lacks the talent to enter it free."""
    bar = bar_to(hero, job)
    return bool(bar.reason) and bar.rule in ("HM-46b", "HM-46f") and job.rank > hero.parent.rank


def bar_to(hero: Adventurer, job: Occupation) -> Bar:
    if job.cultures and hero.culture.id not in job.cultures:
        return Bar(f"Found only in {listed(map(str.title, job.cultures))} lands.", "HM-46g")
    if job.id == "priest":
        return Bar() if hero.deity.value else Bar("A priest needs a religion.", "HM-46e")
    if job.id == hero.parent.occupation:
        return Bar()
    if job.id == "lia_kavair":
        return Bar("The thieves take only their own children.", "HM-46d")
    if job.id in FOR_NOBLES and hero.parent.social_class != "noble":
        return Bar("It needs a noble parent.", "HM-46b")
    if job.rank <= hero.parent.rank:
        return Bar()
    if job.id in SHORT_OF_HANDS:
        return _weakness(hero, trainings(job.skills), 11, job.rank, "HM-46f")
    return _weakness(hero, trainings(job.skills), 14, job.rank, "HM-46b")


@cache
def fee(rank: int) -> str:
    """HM-46b: a bonded master's earnings for a year, as it is written."""
    return pence(MONTHS_IN_YEAR * monthly_wage(rank))


def _weakness(hero: Adventurer, needed: Iterable[str], least: int, rank: int, rule: str) -> Bar:
    skills = hero.skills
    rows = _of_the_trade(skills.table, tuple(needed))
    short = {row.name: base for row in rows if (base := skills.base_of(row)) < least}
    return _falling_short(tuple(short.items()), least, rank, rule) if short else Bar()


@cache
def _of_the_trade(table: Table[SkillRow], ids: tuple[str, ...]) -> list[SkillRow]:
    return [table[id] for id in ids if id not in NOT_OF_THE_TRADE]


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
