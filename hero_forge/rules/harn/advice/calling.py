"""A god, an occupation and a convocation that suit the character and each other."""

from hero_forge.rules.harn.applicant import Applicant
from hero_forge.rules.harn.bases import Bases
from hero_forge.rules.harn.birth_tables import Deity
from hero_forge.rules.harn.candidates.candidate import Candidate
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.tables import Convocation, Occupation, SkillRow, trainings
from hero_forge.rules.harn.worker import MARTIAL_CHURCHES

COMPETENT = 45
"""The mastery level of a skill that can earn a living: a skill base of 9, trained and raised once."""
TWO_HANDED_SKILLS = ("bow",)
_OUTLAWED = ("morgath", "naveh")
_ADVENTUROUS = {"mercenary": 6, "man_at_arms": 5, "hunter": 3, "shek_pvar": 9, "viking": 9, "legionnaire": 6}
_OF_THE_WILDS = ("tribesman", "chieftain", "hunter", "trapper", "herdsman", "mercenary")
_OF_THE_GUTTER = ("beggar", "prostitute", "ratter", "labourer", "gladiator")
_LEAST_AURA = 13  # for spells that work about one time in three
_LEANINGS = {"khuzdul": "jmorvi", "sindarin": "fyvria"}
_USUAL_WEAPONS = {"bow": 14, "spear": 8, "dagger": 5, "axe": 3, "sword": 2, "club": 2, "sling": 1.5}


def deity_favour(deity: Deity, candidate: Candidate, job: Occupation | None) -> float:
    """`job` is the occupation, where that is settled already."""
    culture = candidate.culture.value.id
    favour: float = 10 if culture in deity.favoured_by else 0.4 if deity.id in _OUTLAWED else 1
    if job and job.fights:
        return 0 if deity.peaceful else favour * (3 if deity.id in MARTIAL_CHURCHES else 1)
    if job and job.id == "priest":
        outlawed = deity.id in _OUTLAWED or (deity.id == "agrik" and culture not in deity.favoured_by)
        return 0 if outlawed or (deity.id == "halea" and candidate.sex.value == "male") else favour
    return favour


def occupation_favour(who: Applicant, job: Occupation) -> float:
    """Autofill takes what the character has a gift for. It often follows the family, and likes adventure."""
    if _is_unsuited(who, job):
        return 0
    level = _promise(who.bases, job)
    gift = (level / 60) ** 2 if level >= COMPETENT else (level / 60) ** 8 / 100
    served = sum(id in who.wishes for id in trainings(job.skills)) if who.wishes else 0
    return _appeal(who, job) * gift * 4.0**served


def _is_unsuited(who: Applicant, job: Occupation) -> bool:
    if who.deity and who.deity.peaceful and job.fights:
        return True
    if who.one_handed and (job.fights or any(id in TWO_HANDED_SKILLS for id in trainings(job.skills))):
        return True
    if job.id == "priest":
        return who.at_odds_with_church
    return job.id == "shek_pvar" and who.bases.attributes["AUR"] < _LEAST_AURA


def _promise(bases: Bases, job: Occupation) -> int:
    """The best level that a skill of the trade would have, once raised."""
    best = 0
    for id, multiple in trainings(job.skills).items():
        row = bases.table.get(id)
        if row and row.kind != "language" and (job.id != "priest" or id == "ritual"):
            best = max(best, bases.by_skill[id] * ((multiple or row.opens_at) + 1))
    return best


def _appeal(who: Applicant, job: Occupation) -> float:
    if job.id == "priest":
        return 1
    if job.id == who.parent.occupation:
        return 3
    if who.culture in ("tribal", "gargun") and job.id not in _OF_THE_WILDS:
        return 0
    if job.id in _OF_THE_GUTTER:
        return 0 if who.elder else 0.2
    return _ADVENTUROUS.get(job.id, 1) * (1 if 4 * job.rank > who.parent.rank else 0.3)


def pick_favour(hero: Adventurer, row: SkillRow) -> float:
    """Of a weapon or a craft, where the occupation leaves the choice open."""
    if hero.one_handed and row.id in TWO_HANDED_SKILLS:
        return 0
    return _USUAL_WEAPONS.get(row.id, 0.1)


def convocation_favour(hero: Adventurer, row: Convocation) -> float:
    return hero.skills.bases.of(row) ** 10 * (6 if _LEANINGS.get(hero.kind) == row.id else 1)
