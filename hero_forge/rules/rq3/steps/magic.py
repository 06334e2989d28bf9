"""Step 7: the magic that the career gave."""

from collections import Counter
from functools import partial

from hero_forge.engine.belongings.writing_in import SPELL_WORDS
from hero_forge.engine.questions import Budget, Limit, Pool, Roll, Spend, Target
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.text.numbers import divide_up
from hero_forge.engine.text.words import counted
from hero_forge.rules.rq3.abilities import build_skill, sorcery_skill
from hero_forge.rules.rq3.advice.magic import suggest_spells, suggest_study
from hero_forge.rules.rq3.borrowed import SORCERY, SPELL_COSTS
from hero_forge.rules.rq3.derived import derive_magic
from hero_forge.rules.rq3.hero import Adventurer, KnownSpell
from hero_forge.rules.rq3.spells import (
    SpellList,
    fields_for,
    known_spell,
    review_spells,
    spell_options,
)
from hero_forge.rules.rq3.tables import MAGIC_PACKAGES, SKILLS, MagicPackage, School

_MOST_STUDY_A_YEAR = 5
_LISTS: dict[School, tuple[str, str]] = {
    "spirit": (
        "Only spells in mind can be cast. Each point in mind takes 1 INT; the rest is Free INT.",
        "RQ3-47",
    ),
    "divine": ("Gifts of your god. They cost no POW now, and take no room in your mind.", "RQ3-50"),
    "sorcery": (
        "Each spell is a skill of its own, and takes 1 INT while in mind. The rest is Free INT.",
        "RQ3-51",
    ),
}
Years = Counter[MagicPackage]


def magic(ask: Interview, hero: Adventurer) -> None:
    derive_magic(hero)
    packages, periods = hero.tables[MAGIC_PACKAGES], hero.career.value
    years: Years = Counter()
    for period in periods:
        for teacher in period.teachers:
            years[packages[teacher.magic]] += period.years
    intelligence = hero["INT"]
    if any(package.sorcery_per_year for package in years):
        ask.pane("Sorcery")
        with ask.section():
            _sorcery(ask, hero, years)
    with ask.section():
        _spirit(ask, hero, years, packages[periods[0].occupation.magic])
    _divine(ask, hero, years)
    with ask.section("All your spells", folded=True):
        review_spells(ask, hero, "book_wording")
    ask.summary(counted(len(hero.spells), "spell") if hero.spells else "")
    if hero.free_int.value < 0:
        excess = counted(-hero.free_int.value, "point")
        ask.error(f"INT {intelligence} cannot hold all these spells. Untick “In mind” on {excess}.", "RQ3-48")


def _per(years: int, interval: int, up: bool = False) -> int:
    if not interval:
        return 0
    return divide_up(years, interval) if up else years // interval


def _spirit(ask: Interview, hero: Adventurer, years: Years, first: MagicPackage) -> None:
    earned = sum(_per(served, each.years_per_spirit_point, each.rounds_up) for each, served in years.items())
    points = earned
    if first.starting_dice:
        roll = Roll(
            "spirit_roll",
            "Spirit magic",
            "Points of everyday magic that you learnt as a child.",
            "RQ3-46",
            dice=first.starting_dice,
            outcome=lambda total: f"{counted(total + earned, 'point')}, with {earned} for your years",
            provenance=first.provenance,
        )
        ask.pane("Childhood")
        rolled = ask(roll)
        ask.show(Tiles([hero.magic_points, hero.free_int, hero.spirit_chance]))
        points += rolled.value.total
    if points:
        _buy(ask, hero, "spirit_spells", "Spirit spells", "spirit", points, years)


def _divine(ask: Interview, hero: Adventurer, years: Years) -> None:
    for package, served in years.items():
        if points := _per(served, package.years_per_divine_point):
            kind = "Reusable" if package.reusable else "One-use"
            ask.pane(f"{kind} divine")
            label = f"{kind} divine spells"
            _buy(ask, hero, f"{package.id}_spells", label, "divine", points, years, package.reusable)


def _buy(
    ask: Interview,
    hero: Adventurer,
    id: str,
    label: str,
    school: School,
    budget: int,
    years: Years,
    reusable: bool = True,
) -> list[KnownSpell]:
    unit = "spell" if school == "sorcery" else "point"
    question = SpellList(
        id,
        label,
        *_LISTS[school],
        school=school,
        alone=True,
        options=spell_options(hero.tables, school),
        budget=Budget(label, budget, lambda amount: counted(amount, unit), "warning"),
        custom=str,
        custom_fields=[*fields_for(school, variable=True), *SPELL_WORDS],
        top_up=partial(suggest_spells, hero, school, reusable),
        provenance=provenance_of(SPELL_COSTS, list(years)),
    )
    spells = [known_spell(row, school, reusable) for row in ask(question).value]
    for spell in spells:
        hero.learn_copy(spell)
    return spells


def _sorcery(ask: Interview, hero: Adventurer, years: Years) -> None:
    count = max(1, sum(_per(served, each.years_per_sorcery_spell) for each, served in years.items()))
    spells = _buy(ask, hero, "sorcery_spells", "Sorcery spells", "sorcery", count, years)
    favours: dict[str, float] = {}
    for spell in spells:
        favours.setdefault(sorcery_skill(hero, spell).id, 3 if spell.in_mind else 0.3)
    for skill in hero.tables[SKILLS]:
        if skill.sorcery:
            build_skill(hero, skill)
        if skill.category == "magic":
            favours[skill.id] = 5 if skill.id == "intensity" else 1 if skill.sorcery else 0.3
    studied = sum(served for each, served in years.items() if each.sorcery_per_year)
    if not studied:
        return
    most = _MOST_STUDY_A_YEAR * studied
    budget = sum(each.sorcery_per_year * served for each, served in years.items())
    scores = hero.scores.skills
    targets = {
        id: Target(id, scores[id].label, scores[id].help, cap=Limit(most, "RQ3-51"), favour=favour)
        for id, favour in favours.items()
    }
    for spell in spells:
        targets[spell.skill_id].help = spell.effect or "Your own invention."
        targets[spell.skill_id].figures = spell.terms or spell.cost_words
    ask.pane("Study")
    study = Spend(
        "study",
        "Years of study",
        f"Share these among your spells and arts: at most {most} on each, which is 5 a year. Each adds 1%.",
        "RQ3-51",
        pools=[Pool("study", "Study", budget, "RQ3-51")],
        targets=list(targets.values()),
        totals=True,
        alone=True,
        step=2,
        suggest=partial(suggest_study, hero, budget, most),
        provenance=SORCERY,
    )
    for _, id, points in ask(study).value:
        hero.abilities[id].study = points
