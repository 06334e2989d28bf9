"""The optional end of step 7: Combat Tricks."""

from hero_forge.engine.questions import Text
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Facts
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.rows import Row
from hero_forge.engine.text.words import counted
from hero_forge.rules.torang.hero import Adventurer, Tricks
from hero_forge.rules.torang.tables import TRICK_CATEGORIES

THRESHOLDS = (40, 60, 80)
MOST_TRICKS = 10  # in a category, however high the gamemaster sets it


def _best(hero: Adventurer, category: Row) -> Score:
    scores = [skill.score for skill in hero.skills.values() if skill.row.tricks == category.id]
    return max(scores, key=lambda score: score.value)


def trick_slots(hero: Adventurer, category: Row) -> Score:
    return hero.scores.number(f"{category.id}_tricks", f"{category.name} tricks", category.help).add(
        lambda: sum(_best(hero, category).value >= threshold for threshold in THRESHOLDS),
        lambda: f"{_best(hero, category).label} {_best(hero, category).shown}",
        "TOR-69",
    )


def tricks(ask: Interview, hero: Adventurer) -> None:
    if not hero.uses_tricks:
        ask.skip("Combat Tricks are an optional rule. Switch them on under Concept.")
        return
    ask.note(
        "Take the names from the game’s Combat Tricks chapter, or leave them to fill in later.", "TOR-69"
    )
    for category in hero.tables[TRICK_CATEGORIES]:
        with ask.section(f"{category.name} tricks", category.help):
            best, slots = _best(hero, category), trick_slots(hero, category)
            ask.show(Facts([(f"Best skill: {best.label}", best), ("Tricks that you may know", slots)]))
            help = "A special move that you have mastered."
            names = [
                ask(Text(f"{category.id}_trick_{n}", f"{category.name} trick {n}", help, "TOR-69")).value
                for n in range(1, min(slots.value, MOST_TRICKS) + 1)
            ]
            hero.tricks.append(Tricks(category, slots, names))
            ask.summary(counted(sum(len(known.names) for known in hero.tricks), "trick"))
