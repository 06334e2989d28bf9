"""The optional end of step 7: Combat Tricks."""

from contextlib import suppress

from hero_forge.engine.answer import Waiting
from hero_forge.engine.questions import Text
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Column, Facts, Line, Listing
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.rows import Row
from hero_forge.engine.text.words import counted
from hero_forge.rules.torang.hero import Adventurer, Tricks
from hero_forge.rules.torang.settings import COMBAT_TRICKS
from hero_forge.rules.torang.tables import TRICK_CATEGORIES

THRESHOLDS = (40, 60, 80)
MOST_TRICKS = 10  # in a category, however high the gamemaster sets it


def _best(hero: Adventurer, category: Row) -> Score | None:
    """None if a campaign hides all its skills."""
    scores = [skill.score for skill in hero.skills.values() if skill.row.tricks == category.id]
    return max(scores, key=lambda score: score.value, default=None)


def _tricks_for(skill: Score) -> int:
    return sum(skill.value >= threshold for threshold in THRESHOLDS)


def trick_slots(hero: Adventurer, category: Row) -> Score:
    def earned() -> int:
        best = _best(hero, category)
        return _tricks_for(best) if best else 0

    def reason() -> str:
        best = _best(hero, category)
        return f"{best.label} {best.shown}" if best else "No such skill"

    slots = hero.scores.number(f"{category.id}_tricks", f"{category.name} tricks", category.help)
    return slots.add(earned, reason, "TOR-69", lambda: _best(hero, category))


def _earned(number: int) -> str:
    if number > len(THRESHOLDS):
        return "Granted by the gamemaster."
    return f"Earned at {THRESHOLDS[number - 1]}%."


def _trick(category: Row, number: int) -> Text:
    id, label = f"{category.id}_trick_{number}", f"{category.name} trick {number}"
    return Text(id, label, _earned(number), "TOR-69", prompt="Its name, from your book")


def _if_switched_on(hero: Adventurer) -> Listing:
    lines = [
        Line((category.name, best.label, best, str(_tricks_for(best)), category.help), strong=True)
        for category in hero.tables[TRICK_CATEGORIES]
        if (best := _best(hero, category))
    ]
    columns = (
        Column("Kind", 2), Column("Your best skill", 3), Column("", 0.5, "right"),
        Column("Tricks", 1, "right", "strong"), Column("", 5),
    )  # fmt: skip
    note = "A trick is a special move in a fight or an argument"
    return Listing("What you would earn", columns, lines, note=note)


def tricks(ask: Interview, hero: Adventurer) -> None:
    if not hero.uses_tricks:
        ask.skip("Combat Tricks are an optional rule, and are switched off.", COMBAT_TRICKS.id)
        with suppress(Waiting):  # a step that is passed by waits for nothing
            ask.show(_if_switched_on(hero))
        return
    ask.note(
        "A trick is a special move in a fight or an argument: say a disarming blow, a shot on the run or "
        "a taunt. Hero Forge does not have the game’s list, so copy the names from your book’s Combat Tricks "
        "chapter, or agree them with your gamemaster. Now or later will do: they go on your sheet, "
        "and change no number.",
        "TOR-69",
    )
    for category in hero.tables[TRICK_CATEGORIES]:
        if not (best := _best(hero, category)):
            continue
        with ask.section(f"{category.name} tricks", category.help):
            slots = trick_slots(hero, category)
            ask.show(Facts([(best.label, best), ("Tricks earned", slots)]))
            names = [ask(_trick(category, n)).value for n in range(1, min(slots.value, MOST_TRICKS) + 1)]
            hero.tricks.append(Tricks(category, slots, names))
    earned = [name for known in hero.tricks for name in known.names]
    if unnamed := earned.count(""):
        ask.summary(f"{counted(unnamed, 'trick')} still to name")
    elif earned:
        ask.summary(counted(len(earned), "trick"))
