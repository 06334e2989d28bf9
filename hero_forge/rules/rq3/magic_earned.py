"""RQ3-46, RQ3-50 and RQ3-51: the magic that years of work give."""

from collections import Counter
from collections.abc import Sequence

from hero_forge.engine.records import record
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import divide_up
from hero_forge.engine.text.words import counted
from hero_forge.rules.rq3.hero import Period
from hero_forge.rules.rq3.tables import MAGIC_PACKAGES, MagicPackage, Occupation


@record
class MagicEarned:
    packages: list[MagicPackage]  # all that were served under; the first is that of childhood
    spirit_points: int  # besides those of childhood
    divine_points: dict[MagicPackage, int]
    sorcery_spells: int
    study_years: int
    study_points: int


def magic_earned(tables: Tables, periods: Sequence[Period]) -> MagicEarned:
    years: Counter[MagicPackage] = Counter()
    for period in periods:
        for teacher in period.teachers:
            years[tables[MAGIC_PACKAGES][teacher.magic]] += period.years
    divine = {each: _per(served, each.years_per_divine_point) for each, served in years.items()}
    spells = sum(_per(served, each.years_per_sorcery_spell) for each, served in years.items())
    studied = {each: served for each, served in years.items() if each.sorcery_per_year}
    return MagicEarned(
        packages=list(years),
        spirit_points=sum(
            _per(served, each.years_per_spirit_point, each.rounds_up) for each, served in years.items()
        ),
        divine_points={each: points for each, points in divine.items() if points},
        sorcery_spells=max(1, spells) if studied else 0,
        study_years=sum(studied.values()),
        study_points=sum(each.sorcery_per_year * served for each, served in studied.items()),
    )


def _per(years: int, interval: int, up: bool = False) -> int:
    if not interval:
        return 0
    return divide_up(years, interval) if up else years // interval


def calling_in_words(tables: Tables, occupation: Occupation) -> str:
    """What a priest, a shaman or a sorcerer earns. Other trades are much alike, and give ""."""
    package = tables[MAGIC_PACKAGES][occupation.magic]
    rates = (
        ("a sorcery spell", package.years_per_sorcery_spell),
        (f"{counted(package.sorcery_per_year, 'point')} of study", 1 if package.sorcery_per_year else 0),
        ("a point of divine magic", package.years_per_divine_point),
        ("a point of spirit magic", package.years_per_spirit_point),
    )
    gains = [f"{gain} {_every(years)}" for gain, years in rates if years]
    return f"You gain {', and '.join(gains)}." if gains and package.is_a_calling else ""


def _every(years: int) -> str:
    return "a year" if years == 1 else f"every {years} years"
