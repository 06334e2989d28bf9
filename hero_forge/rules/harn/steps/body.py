"""Steps 12 to 19: health, build and looks."""

from functools import partial

from hero_forge.engine.answer import Answer, Waiting
from hero_forge.engine.questions import Option, Pick, Switch, Text
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.text.numbers import signed
from hero_forge.rules.harn import settings
from hero_forge.rules.harn.birth_tables import COLOURING, DESCRIPTORS, FRAMES, group_of
from hero_forge.rules.harn.borrowed import RACE_AND_DIET
from hero_forge.rules.harn.candidates.afflictions import ask_medical
from hero_forge.rules.harn.candidates.attempt import FIRST, Attempt
from hero_forge.rules.harn.candidates.candidate import ATTRIBUTES, Candidate
from hero_forge.rules.harn.candidates.person import Person
from hero_forge.rules.harn.candidates.results import height_result
from hero_forge.rules.harn.candidates.scoring import HEIGHT_ADJUSTMENTS, birth_modifiers, height_adjustments
from hero_forge.rules.harn.steps.attributes import ask_attribute

_HEIGHT_ADJUSTMENTS = [
    Option(id, label, f"Height {signed(inches)}″.", id, provenance=RACE_AND_DIET)
    for id, (label, inches) in HEIGHT_ADJUSTMENTS.items()
]
_COLOURING_SHIFT = {"complexion_fair": 25, "complexion_dark": -25}


def body(ask: Interview, hero: Person) -> None:
    for candidate in hero.candidates:
        with ask.tab(candidate.tab, candidate.title, first=ask.foresee("candidate") == candidate.tab):
            with ask.section("Health", "Sound, unless you gamble on the medical table.", folded=True):
                _medical(ask, candidate)
            with ask.section("Adjustments", "Race, diet and the gamemaster’s modifiers.", folded=True):
                _adjustments(ask, hero, candidate)
            with ask.section("Build", "Height and frame give your weight, which changes your Strength."):
                ask_height(ask, candidate, FIRST)
                for label, inches in height_adjustments(candidate):
                    ask.note(f"{label}: height {signed(inches)}″.", "HM-13", RACE_AND_DIET)
                _frame(ask, candidate)
                ask.show(Tiles([candidate.figures.weight]))
            with ask.section("Looks"):
                ask_attribute(ask, candidate, FIRST, ATTRIBUTES["COM"])
                _colouring(ask, hero, candidate)
    hero.sum_up_later(ask, lambda candidate: f"{candidate.frame.name} frame")


def _medical(ask: Interview, candidate: Candidate) -> None:
    if not candidate.sex.known:  # the roll would be out of sight, and so could not lock its switch
        raise Waiting(candidate.sex.question)
    help = "Most results are bad, and the roll stands."
    if ask(Switch("medical", "Roll on the medical table", help, "HM-12a")).value:
        ask_medical(ask, candidate, FIRST.locking("medical", "sex"))
    else:
        candidate.medical = Answer.of(())


def _adjustments(ask: Interview, hero: Person, candidate: Candidate) -> None:
    candidate.ivinian = hero.people == "ivinian"
    culture = candidate.culture.get(None)
    if hero.origin == "harn" and culture and culture.id == "viking":
        help = "Of the fair-skinned conquerors, not of the native Jarin."
        candidate.ivinian = ask(Switch("ivinian", "Ivinian", help, "HM-16", default=True)).value
    candidate.race_and_diet_count = ask(settings.RACE_AND_DIET_COUNT).value
    help = "Any that fit your childhood, besides those that your people and your parent’s trade bring."
    pick = Pick("height_adjustments", "Race and diet", help, "HM-13", options=_HEIGHT_ADJUSTMENTS, most=2)
    candidate.height_adjustments = ask(pick).value
    alien = hero.off_worlder or candidate.species.value.id == "other"
    if not alien and hero.origin == "harn":
        return
    for id in settings.MODIFIERS if alien else settings.LOOKS:
        candidate.discretion[id] = ask(settings.MODIFIERS[id]).value


def ask_height(ask: Interview, candidate: Candidate, attempt: Attempt) -> None:
    dice = candidate.species.value.height_dice
    help = "Inches, on top of a base for your species and sex."
    roll = attempt.roll("height_roll", "Height", help, "HM-13", dice, partial(height_result, candidate))
    roll.provenance = candidate.species.value.provenance
    candidate.dice["height"] = ask(roll).map(lambda rolled: rolled.total)


def _frame(ask: Interview, candidate: Candidate) -> None:
    modifier = sum(row.by_score.get("frame", 0) for row in birth_modifiers(candidate, ()))
    modifier += candidate.discretion.get("frame", 0)
    help = "Heavy is strong, and light is agile."
    frames = candidate.tables[FRAMES]
    candidate.rolled_frame = ask(FIRST.table("frame_roll", "Frame", help, "HM-14", "3D6", frames, modifier))


def _colouring(ask: Interview, hero: Person, candidate: Candidate) -> None:
    kind = candidate.kind
    tables = candidate.tables
    modifier = candidate.discretion.get("complexion", 0)
    if candidate.ivinian or kind == "sindarin":
        modifier -= 5
    if hero.people == "southern":
        modifier += 4
    rows = group_of(tables, DESCRIPTORS, "complexion")
    help = "Fair people tend to fair hair and light eyes."
    complexion = ask(FIRST.table("complexion_roll", "Complexion", help, "HM-16", "3D6", rows, modifier))
    candidate.complexion = complexion.map(lambda row: row.name)
    if kind == "gargun":
        candidate.hair = ask(Text("fur", "Fur", "Its colour.", "HM-17", default="Brown"))
        candidate.eyes = ask(Text("eye_colour", "Eyes", "Their colour.", "HM-18", default="Black"))
        return
    shade = "complexion_dark" if hero.people == "eastern" else complexion.value.id
    shift = _COLOURING_SHIFT.get(shade, 0) if kind == "human" else 0

    def colour(part: str, rule: str, help: str) -> Answer[str]:
        rows = group_of(tables, COLOURING, f"{kind}_{part}")
        roll = FIRST.table(f"{part}_roll", part.title(), help, rule, "1D100", rows, shift)
        roll.modified_for = "complexion"
        return ask(roll).map(lambda row: row.name)

    candidate.hair = colour("hair", "HM-17", "It changes no score.")
    candidate.eyes = colour("eyes", "HM-18", "For looks, not for sight.")
