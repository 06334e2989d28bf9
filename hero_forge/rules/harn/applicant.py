"""As much of a character as bears on the choice of a trade."""

from typing import NamedTuple

from hero_forge.rules.harn.bases import Bases
from hero_forge.rules.harn.birth_tables import Deity
from hero_forge.rules.harn.candidates.candidate import Parent
from hero_forge.rules.harn.hero import Adventurer

AGRIKAN_LANDS = ("tharda", "rethem", "orbaal")


class Applicant(NamedTuple):
    culture: str
    parent: Parent
    deity: Deity | None
    bases: Bases

    # These bar no trade. They only make some unwise.
    elder: bool = False
    one_handed: bool = False
    at_odds_with_church: bool = False
    wishes: tuple[str, ...] = ()  # the concept's skills

    @staticmethod
    def of(hero: Adventurer) -> "Applicant":
        return Applicant(
            hero.culture.id, hero.parent, hero.deity.value, hero.skills.bases,
            hero.is_elder, bool(hero.one_handed), bool(church_trouble(hero)), tuple(hero.concept.skills),
        )  # fmt: skip


def church_trouble(hero: Adventurer) -> str:
    """Why this character could not openly be a priest, if there is a reason."""
    deity = hero.deity_id
    if deity in ("morgath", "naveh"):
        return f"The church of {deity.title()} is outlawed."
    if deity == "agrik" and hero.nation not in AGRIKAN_LANDS:
        return "The church of Agrik is outlawed outside Tharda, Rethem and Orbaal."
    return "Halea’s clergy are women." if deity == "halea" and hero.chosen.value.sex.value == "male" else ""
