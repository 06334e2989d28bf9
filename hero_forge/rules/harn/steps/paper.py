"""One form that takes the totals of a character who already exists on paper."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import TypeVar

from hero_forge.engine.answer import Answer
from hero_forge.engine.questions import Choice, Count, Option, Switch, Text, options_for
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.rows import Row
from hero_forge.rules.harn import settings
from hero_forge.rules.harn.birth_tables import CULTURES, DEITIES, FRAMES, NAMES, SPECIES, SUNSIGNS, Medical
from hero_forge.rules.harn.candidates.candidate import ATTRIBUTES, Ailment, Candidate, Disorder
from hero_forge.rules.harn.candidates.derived import add_ratings, describe
from hero_forge.rules.harn.catalogue import catalogue
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.steps import lists
from hero_forge.rules.harn.steps.calling import ask_wording, join_circle
from hero_forge.rules.harn.steps.equipment import measure, warn_of_spares, weigh
from hero_forge.rules.harn.steps.start import GENERATIONS
from hero_forge.rules.harn.steps.talents import resist_magic
from hero_forge.rules.harn.steps.traits import PAIR_TOTAL
from hero_forge.rules.harn.tables import OCCUPATIONS, Occupation
from hero_forge.rules.harn.training.option_points import NAMED_SKILLS
from hero_forge.rules.shared.belongings import ask_belongings
from hero_forge.rules.shared.forms import PAPER, ask_move, ask_species, ask_total, copy_money, copy_totals
from hero_forge.rules.shared.questions import ask_name, ask_notes, ask_player

T = TypeVar("T")
R = TypeVar("R", bound=Row)


def paper(ask: Interview, hero: Adventurer) -> None:
    candidate = Candidate("a", "From paper", hero.tables, hero.figures)
    hero.candidates = [candidate]
    hero.chosen = Answer.of(candidate)
    ask_name(ask, hero, "HM-37a", next(iter(hero.tables[NAMES])).invent)
    hero.player = ask_player(ask, "HM-01a")
    _who(ask, hero, candidate)
    with ask.section("Looks and background", "All of it is optional.", folded=True):
        _background(ask, hero, candidate)
    with ask.section("Attributes"):
        _attributes(ask, hero)
    describe(hero, candidate)
    with ask.section("Traits", "Each pair normally adds up to 20.", folded=True):
        _traits(ask, hero)
    _skills(ask, hero)
    with ask.section("Languages, scripts, lore and unlisted skills", "Give each one’s mastery level (ML)."):
        lists.ask_skills(ask, hero, PAPER)
    with ask.section("Magic", "Spells, talents and invocations.", folded=True):
        lists.ask_spell_levels(ask, hero, PAPER)
        lists.ask_talents(ask, hero, PAPER)
        lists.ask_invocations(ask, hero, PAPER)
    if hero.invokes:
        if "ritual" not in hero.skills.held:  # a campaign hides it, so the form had no line for it
            hero.skills.open("ritual", None, "Your religion", "HM-44b")
        join_circle(hero)
    ask_wording(ask, hero, PAPER.question("book_wording"))
    with ask.section("Belongings"):
        _belongings(ask, hero)
    ask_notes(ask, hero, "HM-37a")
    hero.skills_are_open = True
    ask.summary(hero.name)


def _copy(ask: Interview, score: Score, rule: str, default: int, most: int, least: int = 0) -> None:
    if not score.missing:
        score.add(ask_total(ask, score, default, least, most), PAPER.label, rule)


def _text(ask: Interview, id: str, label: str, rule: str) -> Answer[str]:
    return ask(Text(f"paper.{id}", label, "As on your sheet.", rule))


def _menu(ask: Interview, id: str, label: str, help: str, rule: str, options: list[Option[T]]) -> Answer[T]:
    bound_by = id if id in ("species", "culture", "deity") else ""
    first = options[0].id
    return ask(
        Choice(f"paper.{id}", label, help, rule, options=options, default=first, menu=True, bound_by=bound_by)
    )


def _one_of(ask: Interview, id: str, label: str, help: str, rule: str, rows: Iterable[R]) -> Answer[R]:
    return _menu(ask, id, label, help, rule, options_for(rows))


def _any_of(ask: Interview, id: str, label: str, help: str, rule: str, rows: Iterable[R]) -> R | None:
    options: list[Option[R | None]] = [Option("none", "None", "Leave it blank.", None), *options_for(rows)]
    return _menu(ask, id, label, help, rule, options).value


def _who(ask: Interview, hero: Adventurer, candidate: Candidate) -> None:
    tables = hero.tables
    candidate.species = _one_of(ask, "species", "Species", "It changes no total.", "HM-03a", tables[SPECIES])
    with ask.section("Another species", "A name of your own, what it lacks, and how it moves.", folded=True):
        ask_species(ask, hero, PAPER)
        ask_move(ask, hero, PAPER)
    candidate.species_name = hero.own_species or candidate.species.value.name
    candidate.sex = ask(Text("paper.sex", "Sex", "As on your sheet.", "HM-04", hints=("Male", "Female")))
    own = tables[CULTURES].where(lambda row: row.kind == candidate.kind)
    cultures = list(own) or own.hidden or tables[CULTURES]  # a species still finds its hidden culture
    candidate.culture = _one_of(ask, "culture", "Culture", "Where you grew up.", "HM-07a", cultures)
    deity = _any_of(ask, "deity", "Religion", "Your god sets your virtues.", "HM-37d", tables[DEITIES])
    hero.deity = Answer.of(deity)
    hero.facts |= {"religion": deity.name} if deity else {}
    sign = _one_of(ask, "sunsign", "Sunsign", "It changes skill bases.", "HM-06a", tables[SUNSIGNS]).value
    help = "The next sign, if you were born on a cusp."
    cusp = _any_of(ask, "cusp", "Cusp with", help, "HM-06b", tables[SUNSIGNS])
    candidate.sunsigns = Answer.of((sign, cusp) if cusp and cusp is not sign else (sign,))
    _occupation(ask, hero)


def _own_occupation(name: str) -> Occupation:
    return Occupation.written_in(name, rank=1, pay="unguilded", skills=())


def _occupation(ask: Interview, hero: Adventurer) -> None:
    options: list[Option[Occupation | None]] = [Option("none", "None", "Leave it blank.", None)]
    options += options_for(hero.tables[OCCUPATIONS])
    question = Choice(
        "paper.occupation", "Occupation", "It opens no skills here.", "HM-46a",
        options=options, default="none", menu=True, custom=_own_occupation, bound_by="occupation",
    )  # fmt: skip
    if job := ask(question).value:
        rank = Count("paper.rank", "Rank", "It sets your pay.", "HM-46c", default=job.rank, most=99)
        hero.jobs = [job.model_copy(update={"rank": ask(rank).value})]
        hero.role = hero.facts["occupation"] = job.name
        hero.income.add(Fraction(hero.rank + 3, 4), f"Rank {hero.rank}", "HM-46c")


def _background(ask: Interview, hero: Adventurer, candidate: Candidate) -> None:
    help = "How many of your characters have gone before this one?"
    hero.generation = ask(
        Choice("generation", "Generation", help, "HM-01b", options=GENERATIONS, default="1", menu=True)
    ).value
    help = "In Tuzyn Reckoning."
    hero.year = ask(Count("year", "Game year", help, "HM-05a", default=720, least=500, most=2000)).value
    hero.origin = ask(replace(settings.ORIGIN, setting="", bound_by="origin")).value
    _copy(ask, hero.age, "HM-05b", 20, 9999, 1)
    candidate.age = Answer.of(hero.age.value)
    candidate.birthday = _text(ask, "birthday", "Day and month of birth", "HM-05a")
    hero.birthplace = _text(ask, "birthplace", "Birthplace", "HM-37b").value
    hero.family = _text(ask, "family", "Family", "HM-37c").value
    if frame := _any_of(ask, "frame", "Frame", "It changes no total.", "HM-14", hero.tables[FRAMES]):
        candidate.rolled_frame = Answer.of(frame)
    candidate.complexion = _text(ask, "complexion", "Complexion", "HM-16")
    candidate.hair = _text(ask, "hair", "Hair colour", "HM-17")
    candidate.eyes = _text(ask, "eyes", "Eye colour", "HM-18")
    medical = _text(ask, "medical", "Medical traits", "HM-12a").value
    ailment = Ailment(Medical.written_in(medical), 0)
    candidate.medical = Answer.of((ailment,) if medical else ())
    candidate.psyche = _text(ask, "psyche", "Psyche", "HM-33").map(lambda text: (Disorder(text),))


def _attributes(ask: Interview, hero: Adventurer) -> None:
    for id, attribute in ATTRIBUTES.items():
        _copy(ask, hero.attributes[id], attribute.rule, 10, 99, 1)
    _copy(ask, hero.height, "HM-13", 67, 200, 12)
    _copy(ask, hero.weight, "HM-15a", 150, 2000, 10)
    _copy(ask, hero.piety, "HM-34a", 0, 9999)
    _copy(ask, hero.sleep, "HM-40", 8, 24, 1)
    add_ratings(hero)
    if hero.origin == "terra" and hero.attributes["AUR"].value < 3:
        resist_magic(hero)


def _traits(ask: Interview, hero: Adventurer) -> None:
    for left, right in hero.trait_pairs:
        _copy(ask, left, "HM-42a", PAIR_TOTAL // 2, 2 * PAIR_TOTAL)
        _copy(ask, right, "HM-42b", max(0, PAIR_TOTAL - left.value), 2 * PAIR_TOTAL)


def _skills(ask: Interview, hero: Adventurer) -> None:
    skills = hero.skills
    help = "Hard work dulls the fingers: Touch counts 1 less in skills of the hands."
    hero.rough_hands = ask(Switch("paper.rough_hands", "Manual worker", help, "HM-28b")).value
    if hero.rough_hands:
        skills.roughen_hands()
    for group in ("Combat", "Physical", "Communication", "Craft"):
        with ask.section(
            f"{group} skills", "Type each mastery level. 0 is not opened.", folded=group == "Craft"
        ):
            if group == "Combat":
                copy_totals(ask, [hero.initiative], least=1)
            for row in (row for row in skills.table if row.group == group and row.id not in NAMED_SKILLS):
                given = row.automatic or (row.id == "ritual" and bool(hero.deity.value))
                usual = min(skills.bases.of(row) * row.opens_at, lists.MOST_LEVEL) if given else 0
                question = Count(
                    f"paper.{row.id}",
                    row.name,
                    row.help,
                    "HM-50a",
                    default=usual,
                    least=int(given),
                    most=lists.MOST_LEVEL,
                )
                if total := ask(question).value:
                    lists.copy_level(skills.open(row.id, None, "Opening level", "HM-50a"), total)


def _belongings(ask: Interview, hero: Adventurer) -> None:
    copy_money(ask, hero)
    added = ask_belongings(ask, hero, PAPER, catalogue(hero.tables))
    lists.open_weapon_skills(hero, PAPER, added)
    measure(hero)
    weigh(hero)
    warn_of_spares(ask, hero)
    ask.show(Tiles([hero.money, hero.load, hero.fatigue_rate, hero.encumbrance]))
    lists.ask_companions(ask, hero, PAPER)
