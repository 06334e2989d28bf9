"""Steps 46 to 48: the occupation, and the skills that come with it and with the family."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import TypeVar

from hero_forge.engine.questions import Choice, Option, Pick, Switch, Text
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.steps.offers import Offer
from hero_forge.engine.tables.rows import Row
from hero_forge.engine.tables.table import Table, table_cache
from hero_forge.engine.tables.terms import NO_TERM, Term, listed_term, own_term
from hero_forge.engine.text.words import counted, slug
from hero_forge.rules.harn import settings
from hero_forge.rules.harn.advice.calling import TWO_HANDED_SKILLS, pick_favour
from hero_forge.rules.harn.applicant import Applicant
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.tables import NATIVE_TONGUE, OCCUPATIONS, POSTINGS, Occupation, SkillRow
from hero_forge.rules.harn.training.eligibility import (
    TradeChoice,
    family_skills,
    fee,
    occupation_options,
    owes_fee,
    posting_options,
    training_of,
)
from hero_forge.rules.harn.training.postings import choose_bow, give_up_training
from hero_forge.rules.harn.training.weapon_figures import weapon_figures
from hero_forge.rules.shared.option_figures import in_columns

TONGUES = ("Harnic", "Jarinese", "Orbaalese", "Ivinian", "Khuzan", "Sindarin", "Azeryani", "Trierzi")
SUBJECTS = [
    Option(id, name, help, Term(id, name))
    for id, name, help in (
        ("history", "History", "Kings, wars and treaties."),
        ("geography", "Geography", "Far lands, and the roads to them."),
        ("legends", "Legends", "Heroes, and what they left behind."),
        ("beasts", "Beasts", "Their habits and their weaknesses."),
        ("ancient_ruins", "Ancient ruins", "Who built them, and why."),
        ("religions", "Religions", "The gods and churches of others."),
        ("the_heavens", "The heavens", "Stars, moon and calendar."),
    )
]
_CRAFT_MULTIPLE = 3
T = TypeVar("T")


def occupation(ask: Interview, hero: Adventurer) -> None:
    _choose(ask, hero)
    ask.summary(hero.job_title)
    hero.income.add(
        Fraction(hero.rank + 3, 4),
        f"1d, and 1f for each rank above 1: rank {hero.rank}",
        "HM-46c",
        hero.rank_basis,
    )
    help = "Hard work dulls the fingers: Touch counts 1 less in skills of the hands."
    manual = any(job.manual for job in hero.jobs)
    with ask.section("Rough hands", "Usual in your trade." if manual else "Rare in your trade.", folded=True):
        hero.rough_hands = ask(Switch("rough_hands", "Manual worker", help, "HM-28b", default=manual)).value
    if hero.rough_hands:
        hero.skills.roughen_hands()
    _open_common_skills(hero)
    soldier = next((job for job in hero.jobs if job.has_postings), None)
    given_up = give_up_training(ask, hero, hero.posting, soldier) if hero.posting and soldier else {}
    price_stands = bool(hero.posting and hero.posting.price_stands)
    for each in hero.jobs:
        hero.skills.steps_given_up = given_up if price_stands or each is soldier else {}
        with ask.section():
            _train(ask, hero, each)
    hero.skills.steps_given_up = given_up if price_stands else {}  # a temple may teach them too
    if hero.is_mage:
        for gift in hero.gifts:
            hero.wake(gift, "HM-45d")
    hero.skills_are_open = True


def _choose(ask: Interview, hero: Adventurer) -> None:
    question = settings.occupation(hero.tables)
    who = Applicant.of(hero)
    question.options = options = occupation_options(hero.tables, who)
    question.help += f" That rank is {hero.parent.rank}."
    first = _ask_trade(ask, question)
    if owes_fee(who, first):
        note = f"Your master’s fee is {fee(first.rank)}, a year’s earnings at rank {first.rank}."
        ask.note(f"{note} Agree with the gamemaster who paid it.", "HM-46b", first.rank_basis)
    jobs = [first]
    if hero.kind == "sindarin" and first.id != "shek_pvar":
        with ask.section("A long life", "The Sindarin have time for up to three occupations.", folded=True):
            jobs += ask(_further(options, first)).value
    if soldier := next((job for job in jobs if job.has_postings), None):
        postings = list(posting_options(hero.tables, who, soldier))
        help = "What you did in the ranks. It sets your pay and your weapons."
        posting = TradeChoice(
            "posting", "Kind of soldier", help, "HM-46i",
            options=postings, default="ordinary", vary=True, alone=True,
        )  # fmt: skip
        hero.posting = _ask_trade(ask, posting)
    ask.pane("Training")
    if soldier and hero.posting:
        choose_bow(ask, hero, hero.posting)
    hero.jobs = jobs
    hero.role = hero.facts["occupation"] = hero.job_title


def _ask_trade(ask: Interview, question: Choice[T]) -> T:
    """The preview of a barred option says what its row has no room for."""
    chosen = ask(question).value
    ask.offer(*(Offer(each.caution) for each in question.options if each.value is chosen and each.caution))
    return chosen


def _further(options: Iterable[Option[Occupation]], first: Occupation) -> Pick[Occupation]:
    others = [
        replace(option, barred="A Shek-Pvar has no other occupation.", rule="HM-48b", group="")
        if option.id == "shek_pvar"
        else replace(option, group="")
        for option in options
        if option.id != first.id
    ]
    help = "You learn the skills of each. Only the first occupation sets your pay."
    return Pick(
        "other_occupations",
        "Other occupations",
        help,
        "HM-48b",
        options=others,
        most=2,
        usual=(0, 1),
        bound_by="occupation",
    )


@table_cache()
def _automatic(table: Table[SkillRow]) -> list[str]:
    return [row.id for row in table if row.automatic]


def _open_common_skills(hero: Adventurer) -> None:
    """What everyone can do, and what the family taught a child who left its trade."""
    skills = hero.skills
    parent = hero.tables[OCCUPATIONS][hero.parent.occupation]
    for id in _automatic(skills.table):
        skills.open(id, None, "Everyone", "HM-50a")
    if all(job.id != parent.id for job in hero.jobs):
        for id in family_skills(parent, hero.tables[POSTINGS].get(hero.parent.variant)):
            skills.open(id, None, f"{parent.name}’s child", "HM-47")


def _train(ask: Interview, hero: Adventurer, job: Occupation) -> None:
    training = training_of(job, hero.posting)
    if hero.tongue and (schooling := hero.tables[NATIVE_TONGUE].get(job.id)):
        hero.tongue.reach(1, schooling.base, f"{job.name}: up to {schooling.base} + SB", "HM-43b", schooling)
    for id, multiple in training.items():
        teach(ask, hero, id, multiple, Term(job.key, job.name), job)
    rows = hero.skills.table
    if job.weapon_picks:
        options = [_weapon_option(hero, row, job) for row in rows if row.is_weapon]
        points = hero.unit.weapon_points if hero.unit else "1D8"
        help = (
            "Your chance in 100, the best weapon’s damage, and the price of the cheapest. "
            f"You get {points} points to buy weapons with."
        )
        for row in _pick(ask, job, "weapon", help, options, job.weapon_picks):
            hero.skills.open(row.id, row.opens_at + job.weapon_bonus, job.name, "HM-48a", by=job)
    if job.craft_picks:
        crafts = [row for row in rows if row.group == "Craft" and row.id != "lore"]
        options = [_skill_option(hero, row, _CRAFT_MULTIPLE) for row in crafts]
        help = "Each shows the chance in 100 that you would start with."
        for row in _pick(ask, job, "craft", help, options, job.craft_picks):
            hero.skills.open(row.id, _CRAFT_MULTIPLE, job.name, "HM-48a", by=job)
    if job.lore_picks:
        _study(ask, hero, job)


def teach(ask: Interview, hero: Adventurer, id: str, multiple: int | None, teacher: Term, by: Row) -> None:
    """Open one occupational skill, asking which script or language where that is not plain."""
    if id == "initiative":
        hero.drill(teacher.name, multiple or 5, by)
    elif id == "script" and not hero.culture.script:
        help = "Your people have no writing of their own. Name the alphabet that you learnt."
        question = Text(f"{teacher.id}_script", "Script", help, "HM-48a", default="Lakise")
        hero.skills.open(id, multiple, teacher.name, "HM-48a", own_term(ask(question).value), by=by)
    elif id == "language":
        foreign = [name for name in TONGUES if f"language_{slug(name)}" not in hero.skills.held]
        help = "A second language that your work calls for."
        question = Text(
            f"{teacher.id}_language", "Foreign language", help, "HM-48a", default=foreign[0], hints=foreign
        )
        hero.skills.open(id, multiple, teacher.name, "HM-48a", own_term(ask(question).value), by=by)
    else:
        script = listed_term(hero.culture.script) if id == "script" else NO_TERM
        hero.skills.open(id, multiple, teacher.name, "HM-48a", script, by=by)


def _skill_option(hero: Adventurer, row: SkillRow, multiple: int, *figures: str) -> Option[SkillRow]:
    detail = in_columns(f"Skill {hero.skills.level_if_opened(row, multiple)}", *figures)
    return Option(row.id, row.name, row.help, row, detail=detail, favour=pick_favour(hero, row))


def _weapon_option(hero: Adventurer, row: SkillRow, job: Occupation) -> Option[SkillRow]:
    option = _skill_option(hero, row, row.opens_at + job.weapon_bonus, *weapon_figures(hero.tables, row.id))
    if hero.one_handed and row.id in TWO_HANDED_SKILLS:
        option.caution = "Needs two arms, and you have the use of one."
    return option


def _pick(
    ask: Interview, job: Occupation, noun: str, help: str, options: list[Option[SkillRow]], count: int
) -> tuple[SkillRow, ...]:
    label = f"{job.name}: {counted(count, noun)}"
    question = Pick(f"{job.id}_{noun}s", label, help, "HM-48a", options=options, least=count, most=count)
    return ask(question).value


def _study(ask: Interview, hero: Adventurer, job: Occupation) -> None:
    help = "The subjects that you have studied. You may name your own."
    count = job.lore_picks
    question = Pick(
        "lores", "Kinds of lore", help, "HM-48a", options=SUBJECTS, least=count, most=count, custom=own_term
    )
    for subject in ask(question).value:
        hero.skills.open("lore", 4, job.name, "HM-48a", subject, by=job)
