"""Step 48: the training of priests and of Shek-Pvar, and the invocations of every Sindarin."""

from hero_forge.engine.odds import Outcome
from hero_forge.engine.questions import Choice, Roll, Switch, option_for
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.tables.terms import Term, listed_term
from hero_forge.engine.text.words import counted
from hero_forge.rules.harn import settings
from hero_forge.rules.harn.advice.calling import convocation_favour
from hero_forge.rules.harn.applicant import church_trouble
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.listings import invocation_listing, skill_listing, spell_listing
from hero_forge.rules.harn.steps.occupation import teach
from hero_forge.rules.harn.tables import CIRCLES, CONVOCATIONS, trainings
from hero_forge.rules.harn.training.option_points import spend_as_mage, spend_points
from hero_forge.rules.shared.spells import ask_book_wording


def calling(ask: Interview, hero: Adventurer) -> None:
    hero.await_training()
    if hero.is_priest:
        _priest(ask, hero)
    elif hero.is_mage:
        _mage(ask, hero)
    elif hero.invokes:
        _acolyte(ask, hero)
    else:
        _layman(ask, hero)
    if hero.is_priest or hero.is_mage:
        ask.pane("What you know")
    if hero.invokes:
        if not hero.is_priest:
            ask.note("Every Sindarin can call on Siem. A better Ritual skill brings more.", "HM-48e")
        join_circle(hero)
        ask.note("Ritual sets your circle. You know your god’s invocations up to one circle higher.", "R-27")
    ask_wording(ask, hero, "book_wording")


def _layman(ask: Interview, hero: Adventurer) -> None:
    if _acolyte(ask, hero):
        ask.summary("Acolyte")
    else:
        ask.skip("You are neither.", "occupation")


def ask_wording(ask: Interview, hero: Adventurer, id: str) -> None:
    """Let the owner of the book correct what is known, and then show it at its present level."""
    ask_book_wording(ask, hero, id, "HM-48c")
    for listing in spell_listing(hero), invocation_listing(hero):
        if listing.lines:
            ask.show(listing)


def join_circle(hero: Adventurer) -> None:
    ritual = hero.skills.held["ritual"].score
    circles = hero.tables[CIRCLES]
    help = "Your standing in the faith. It sets your invocations."
    hero.circle = hero.scores.number("circle", "Circle", help)
    hero.circle.add(
        lambda: row_at(circles, ritual.value).circle,
        "From your Ritual skill",
        "HM-48c",
        (ritual, lambda: row_at(circles, ritual.value)),
    )


def _priest(ask: Interview, hero: Adventurer) -> None:
    deity = hero.deity.value
    if deity is None:  # only where the gamemaster has waived the need for a religion
        spend_points(ask, hero)
        return
    ask.pane("Temple")
    teacher = f"Priest of {deity.name}"
    ask.summary(teacher)
    if hero.jobs[0].id == "priest":
        hero.role = teacher
    for id, multiple in trainings(deity.priest_skills).items():
        teach(ask, hero, id, multiple, Term(f"priest_of_{deity.key}", teacher), deity)
    hero.skills.open("language", 3, teacher, "HM-48a", listed_term(deity.church_language), by=deity)
    hero.skills.open("script", None, teacher, "HM-48a", listed_term(deity.church_script))
    if hero.kind == "human":
        hero.age.add(3, "Years in the temple", "HM-05c")
    if trouble := church_trouble(hero):
        ask.warn(f"{trouble} Ask your gamemaster.", "HM-46e")
    _add_piety(ask, hero, "2D6", "Priest")
    _show_training(ask, hero)
    spend_points(ask, hero)


def _show_training(ask: Interview, hero: Adventurer) -> None:
    taught = [skill for skill in hero.open_skills() if skill.trained]
    note = "SB is the skill base. ML, the mastery level, is your chance in 100."
    ask.show(skill_listing("The skills of your calling", taught, split=2, note=note))


def _acolyte(ask: Interview, hero: Adventurer) -> bool:
    if not hero.deity.value:
        return False
    with ask.section("Temple service", "For a layman who has served a god.", folded=True):
        served = ask(Switch("acolyte", "Acolyte", "It adds 1D6 piety.", "HM-34b")).value
        if served:
            _add_piety(ask, hero, "1D6", "Acolyte")
    return served


def _add_piety(ask: Interview, hero: Adventurer, dice: str, reason: str) -> None:
    help = "Service in the temple earns your god’s favour."
    roll = ask(
        Roll(
            "temple_piety",
            "Piety from the temple",
            help,
            "HM-34b",
            again=False,
            dice=dice,
            outcome=lambda n: Outcome(f"+{n} piety"),
        )
    )
    hero.piety.add(lambda: roll.value.total, f"{reason}: {dice}", "HM-34b")


def _mage(ask: Interview, hero: Adventurer) -> None:
    options = []
    for row in hero.tables[CONVOCATIONS]:
        if row.id != "neutral":
            base = hero.skills.bases.of(row)
            favour = convocation_favour(hero, row)
            options.append(option_for(row, detail=f"Skill base {base}", favour=favour))
    help = (
        "Your school of magic. A spell’s skill base (SB) is the school’s, less the spell’s complexity (CL), "
        "which also sets its price."
    )
    chosen = ask(Choice("convocation", "Convocation", help, "HM-48c", options=options, alone=True))
    ask.pane("Studies")
    if hero.kind == "human":
        years = ask(
            Roll(
                "years_of_study", "Years of study", "An apprentice mage starts play older.", "HM-05c",
                again=False, dice="1D3", outcome=lambda n: Outcome(counted(3 + n, "year"), f"{n} + 3"),
            )
        )  # fmt: skip
        hero.age.add(lambda: 3 + years.value.total, "Years of study: 3 + 1D3", "HM-05c")
    _acolyte(ask, hero)
    with ask.section("Gamemaster’s settings", folded=True):
        hero.mage_points = points = ask(settings.MAGE_POINTS).value
        free_skills = ask(settings.FREE_CONVOCATION_SKILLS).value
    if free_skills:
        hero.options.add(settings.FREE_CONVOCATION_SKILLS.id)
    convocation = chosen.value
    hero.role = f"{convocation.name} Shek-Pvar"
    hero.facts["convocation"] = convocation.name
    ask.summary(convocation.name)
    if free_skills:
        for id, multiple in trainings(convocation.skills).items():
            teach(ask, hero, id, multiple, Term(convocation.key, convocation.name), convocation)
    _show_training(ask, hero)
    spend_as_mage(ask, hero, convocation, points)
