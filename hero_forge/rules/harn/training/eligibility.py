"""Step 46: which occupations a character may enter, and why not the others."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from hero_forge.engine.questions import Option
from hero_forge.engine.text.words import listed
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.tables import POSTINGS, Occupation, Posting, trainings

NOT_OF_THE_TRADE = ("script", "language", "initiative")
SHORT_OF_HANDS = ("miner", "seaman")
FOR_NOBLES = ("knight", "chieftain")
AGRIKAN_LANDS = ("tharda", "rethem", "orbaal")
ADVENTUROUS = {"mercenary": 5, "man_at_arms": 4, "hunter": 3, "shek_pvar": 4, "viking": 8, "legionnaire": 5}
OF_THE_WILDS = ("tribesman", "chieftain", "hunter", "trapper", "herdsman", "mercenary")
OF_THE_GUTTER = ("beggar", "prostitute", "ratter", "labourer", "gladiator")


def occupation_options(hero: Adventurer, every: Iterable[Option[Occupation]]) -> list[Option[Occupation]]:
    """Those that are open come first."""
    options = []
    for option in every:
        reason, rule = _bar(hero, option.value)
        favour = 0 if reason else _favour(hero, option.value)
        options.append(replace(option, barred=reason, rule=rule, favour=favour))
    return sorted(options, key=lambda option: bool(option.barred))


def posting_options(hero: Adventurer, job: Occupation) -> Iterator[Option[Posting]]:
    for posting in hero.tables[POSTINGS]:
        above = posting.rank > max(hero.parent.rank, job.rank)
        yield Option(
            posting.id, posting.name, posting.help, posting, detail=f"Rank {posting.rank}", rule="HM-46b",
            barred=_weakness(hero, training_of(job, posting), 14) if above else "",
        )  # fmt: skip


def training_of(job: Occupation, posting: Posting | None) -> dict[str, int | None]:
    """The fixed skills of an occupation, each with its multiple of SB."""
    if not (posting and job.has_postings):
        return trainings(job.skills)
    kept = {id: multiple for id, multiple in trainings(job.skills).items() if id not in posting.drops}
    return kept | trainings(posting.adds)


def church_trouble(hero: Adventurer) -> str:
    """Why this character could not openly be a priest, if there is a reason."""
    deity = hero.deity_id
    if deity in ("morgath", "naveh"):
        return f"The church of {deity.title()} is outlawed."
    if deity == "agrik" and hero.nation not in AGRIKAN_LANDS:
        return "The church of Agrik is outlawed outside Tharda, Rethem and Orbaal."
    return "Halea’s clergy are women." if deity == "halea" and hero.chosen.value.sex.value == "male" else ""


def _bar(hero: Adventurer, job: Occupation) -> tuple[str, str]:
    """The reason and its rule, or two empty strings."""
    if job.cultures and hero.culture.id not in job.cultures:
        return f"Found only in {listed(map(str.title, job.cultures))} lands.", "HM-46g"
    if job.id == "priest":
        return ("", "") if hero.deity.value else ("A priest needs a religion.", "HM-46e")
    if job.id == hero.parent.occupation:
        return "", ""
    if job.id == "lia_kavair":
        return "The thieves take only the children of their own.", "HM-46d"
    if job.id in FOR_NOBLES and hero.parent.social_class != "noble":
        return "It needs a noble parent.", "HM-46b"
    if job.rank <= hero.parent.rank:
        return "", ""
    if job.id in SHORT_OF_HANDS:
        return _weakness(hero, trainings(job.skills), 11), "HM-46f"
    return _weakness(hero, trainings(job.skills), 14), "HM-46b"


def _weakness(hero: Adventurer, needed: Iterable[str], least: int) -> str:
    skills = hero.skills
    for id in needed:
        if id not in NOT_OF_THE_TRADE and (base := skills.base_of(row := skills.table[id])) < least:
            return f"Above your family’s rank, it needs SB {least} in {row.name}. You have {base}."
    return ""


def _favour(hero: Adventurer, job: Occupation) -> float:
    """Autofill often follows the family, likes an adventurous life and seldom sinks far."""
    if job.id == "priest":
        return 0 if church_trouble(hero) else 0.7
    if job.id == hero.parent.occupation:
        return 3
    if hero.culture.id in ("tribal", "gargun") and job.id not in OF_THE_WILDS:
        return 0
    if job.id == "shek_pvar" and hero.attributes["AUR"].value < 12:
        return 0
    if job.id in OF_THE_GUTTER:
        return 0 if hero.is_elder else 0.2
    return ADVENTUROUS.get(job.id, 1) * (1 if 4 * job.rank > hero.parent.rank else 0.3)
