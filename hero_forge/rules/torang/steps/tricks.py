"""The optional end of step 7: Combat Tricks."""

from hero_forge.engine.questions import Text
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Facts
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


def trick_slots(hero: Adventurer, category: Row) -> Score:
    def earned() -> int:
        best = _best(hero, category)
        return sum(best.value >= threshold for threshold in THRESHOLDS) if best else 0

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


def tricks(ask: Interview, hero: Adventurer) -> None:
    if not hero.uses_tricks:
        ask.skip("Combat Tricks are an optional rule, and are switched off.", COMBAT_TRICKS.id)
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
