"""Step 7: the magic that the career gave."""

from functools import partial

from hero_forge.engine.answer import Answer
from hero_forge.engine.belongings.writing_in import SPELL_WORDS
from hero_forge.engine.dice import Rolled
from hero_forge.engine.odds import Outcome
from hero_forge.engine.questions import Budget, Limit, Pool, Roll, Spend, Target
from hero_forge.engine.sheet.blocks import Column, Line, Listing, Prose, Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.text.words import counted
from hero_forge.rules.rq3.abilities import build_skill, sorcery_skill
from hero_forge.rules.rq3.advice.magic import suggest_spells, suggest_study
from hero_forge.rules.rq3.borrowed import CASTING, FREE_INT, SORCERY, SPELL_COSTS
from hero_forge.rules.rq3.derived import derive_magic
from hero_forge.rules.rq3.hero import Adventurer, KnownSpell
from hero_forge.rules.rq3.magic_earned import MagicEarned, magic_earned
from hero_forge.rules.rq3.spells import (
    SpellList,
    fields_for,
    known_spell,
    review_spells,
    spell_options,
)
from hero_forge.rules.rq3.tables import SKILLS, School
from hero_forge.rules.shared.sheet.scores import explained

_MOST_STUDY_A_YEAR = 5
_LISTS: dict[School, tuple[str, str]] = {
    "spirit": (
        "A variable spell grows with the points that you give it. Each point in mind takes 1 INT.",
        "RQ3-47",
    ),
    "divine": ("Take a spell twice to cast it twice. These cost no magic points, and take no INT.", "RQ3-50"),
    "sorcery": (
        "Each spell in mind takes 1 INT. Your chance with it is 0% until you study it, "
        "and then your study plus your Magic modifier.",
        "RQ3-51",
    ),
}
_TERMS = (
    "Spirit magic and sorcery cost magic points (MP), and only spells that you hold in mind can be cast. "
    "Free INT is the room that they leave in your mind.",
    "“MP vs MP” means that the target resists: your chance is 50% if you have as many magic points as they "
    "do, and 5% more or less for each point of difference.",
)


def magic(ask: Interview, hero: Adventurer) -> None:
    derive_magic(hero)
    earned = magic_earned(hero.tables, hero.career.value)
    intelligence = hero["INT"]
    ask.pane("Your magic")
    childhood = _roll_childhood(ask, earned)
    _show_kinds(ask, earned, childhood)
    ask.show(explained("What you cast with", [hero.magic_points, hero.free_int, hero.modifiers["magic"]]))
    ask.show(Prose("Casting", _TERMS, basis=(CASTING, FREE_INT)))
    if earned.sorcery_spells:
        ask.pane("Sorcery")
        with ask.section():
            _sorcery(ask, hero, earned)
    with ask.section():
        if points := earned.spirit_points + (childhood.value.total if childhood else 0):
            ask.pane("Spirit")
            _buy(ask, hero, "spirit_spells", "Spirit spells", "spirit", points, earned)
    _divine(ask, hero, earned)
    if hero.spells:
        _show_spells(ask, hero)
    ask.summary(counted(len(hero.spells), "spell") if hero.spells else "")
    if hero.free_int.value < 0:
        excess = counted(-hero.free_int.value, "point")
        ask.error(
            f"INT {intelligence} cannot hold all these spells. Turn off “In mind” on {excess}.", "RQ3-48"
        )


def _roll_childhood(ask: Interview, earned: MagicEarned) -> Answer[Rolled] | None:
    first = earned.packages[0]
    if not first.starting_dice:
        return None

    def outcome(total: int) -> Outcome:
        since = f" + {earned.spirit_points} for your years" if earned.spirit_points else ""
        return Outcome.number(total + earned.spirit_points, f"{total} as a child{since}", "Points")

    help = "What you learnt as a child."
    return ask(
        Roll(
            "spirit_roll", "Spirit magic", help, "RQ3-46",
            dice=first.starting_dice, outcome=outcome, provenance=first.provenance,
        )
    )  # fmt: skip


def _show_kinds(ask: Interview, earned: MagicEarned, childhood: Answer[Rolled] | None) -> None:
    kinds = []
    if earned.sorcery_spells:
        how = "Each spell is a skill, raised by study. The art of Intensity makes a casting stronger."
        kinds.append(("Sorcery", counted(earned.sorcery_spells, "spell"), how))
    if childhood or earned.spirit_points:
        if childhood and not childhood.known:
            points = f"The roll + {earned.spirit_points}" if earned.spirit_points else "The roll"
        else:
            points = counted(earned.spirit_points + (childhood.value.total if childhood else 0), "point")
        how = "Everyday spells. Your chance to cast is POW × 5 and your Magic modifier, less your load."
        kinds.append(("Spirit magic", points, how))
    for package, amount in earned.divine_points.items():
        after = "A priest can regain one that is cast." if package.reusable else "One that is cast is gone."
        kinds.append(("Divine magic", counted(amount, "point"), f"Strong spells from your god. {after}"))
    columns = Column("Kind", 2), Column("You have", 2), Column("How it works", 9)
    lines = [Line(kind, strong=True) for kind in kinds]
    ask.show(Listing("What you may choose", columns, lines, basis=earned.packages))


def _show_spells(ask: Interview, hero: Adventurer) -> None:
    schools = {spell.school for spell in hero.known_spells()}
    chances = {"spirit": hero.spirit_chance, "divine": hero.divine_chance}
    ask.pane("Summary")
    ask.show(Tiles([hero.magic_points, hero.free_int, *(chances[id] for id in chances if id in schools)]))
    review_spells(ask, hero, "book_wording")


def _divine(ask: Interview, hero: Adventurer, earned: MagicEarned) -> None:
    for package, points in earned.divine_points.items():
        kind = "Reusable" if package.reusable else "One-use"
        ask.pane(kind if len(earned.divine_points) > 1 else "Divine")
        label = f"{kind} divine spells"
        _buy(ask, hero, f"{package.id}_spells", label, "divine", points, earned, package.reusable)


def _buy(
    ask: Interview,
    hero: Adventurer,
    id: str,
    label: str,
    school: School,
    budget: int,
    earned: MagicEarned,
    reusable: bool = True,
) -> list[KnownSpell]:
    unit = "spell" if school == "sorcery" else "point"
    question = SpellList(
        id,
        label,
        *_LISTS[school],
        school=school,
        alone=True,
        options=spell_options(hero.tables, school, priced=True),
        budget=Budget(label, budget, lambda amount: counted(amount, unit), "warning"),
        custom=str,
        custom_fields=[*fields_for(school, variable=True), *SPELL_WORDS],
        top_up=partial(suggest_spells, hero, school, reusable),
        provenance=provenance_of(SPELL_COSTS, earned.packages),
    )
    spells = [known_spell(row, school, reusable) for row in ask(question).value]
    for spell in spells:
        hero.learn_copy(spell)
    return spells


def _sorcery(ask: Interview, hero: Adventurer, earned: MagicEarned) -> None:
    spells = _buy(ask, hero, "sorcery_spells", "Sorcery spells", "sorcery", earned.sorcery_spells, earned)
    favours: dict[str, float] = {}
    for spell in spells:
        favours.setdefault(sorcery_skill(hero, spell).id, 3 if spell.in_mind else 0.3)
    for skill in hero.tables[SKILLS]:
        if skill.sorcery:
            build_skill(hero, skill)
        if skill.category == "magic":
            favours[skill.id] = 5 if skill.id == "intensity" else 1 if skill.sorcery else 0.3
    if not earned.study_years:
        return
    most = _MOST_STUDY_A_YEAR * earned.study_years
    budget = earned.study_points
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
        "Points of study",
        f"Each point adds 1% to a spell, a ritual or an art that shapes spells. At most {most} on each.",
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
