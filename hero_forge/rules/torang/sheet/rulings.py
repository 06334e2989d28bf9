"""Where Hero Forge departs from the written procedure, or an option is in force, for this adventurer."""

from collections.abc import Iterable, Iterator

from hero_forge.engine.scores import Score
from hero_forge.engine.text.words import listed
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.spells import INERT_MAGIC, LAY_POINTS, MAGIC_NAMES, has_gap
from hero_forge.rules.torang.tables import HEIRLOOM_WEAPONS


def rulings(hero: Adventurer) -> Iterator[str]:
    if hero.method.known:  # as it is not for a character from paper
        yield from _of_magic(hero)
        yield from _of_background(hero)
    if lacks := [id for id, score in hero.characteristics.items() if score.missing]:
        yield f"You have no {listed(lacks, 'or')}: in a formula of two, the other counts twice."
    if invented := [each.rune.name for each in hero.runes if each.rune.status == "own"]:
        yield f"Invented Runes are allowed: {listed(invented)}."
    if hero.uses_tricks:
        yield "Combat Tricks are in use."
    if hero.uses_degrees:
        yield "Doubles are criticals and fumbles."


def _of_magic(hero: Adventurer) -> Iterator[str]:
    culture = hero.culture.get(None)
    if cult := hero.cult.get(None):
        for kind, name in MAGIC_NAMES.items():  # A18
            if has_gap(cult, kind):
                yield f"The game lists no {name} for {cult.name}, so yours is from a stand-in list."
    elif hero.cult.known and hero.lay_magic and culture and not culture.lay_spirit_points:  # A16
        yield f"With no cult you get {LAY_POINTS} points of Spirit Magic, where the text gives you none."
    if any(id.endswith(INERT_MAGIC) for id in hero.items):  # A13
        yield "The game does not explain inert spirit magic: it is no spell, and the gamemaster sets its use."


def _of_background(hero: Adventurer) -> Iterator[str]:
    if hero.rerolled_with_one_good_roll:  # A20
        yield "Only one of your rolls reached 8, so you rolled again; the text allows that only if none does."
    if hero.militia:  # A11
        yield "The Militia adds its skills, kit and savings to your occupation’s, but no skill points."
    weapons = {row.item for row in hero.tables[HEIRLOOM_WEAPONS]}
    items = (hero.items.get(heirloom.id) for heirloom in hero.heirlooms)
    if any(item and item.listed_as in weapons for item in items):  # A4
        yield "Which weapon is an heirloom is rolled on a D8, for its eight rows: the text asks for a D10."
    held = _changed_by("TOR-38", hero.characteristics.values())  # A22
    if held := held + _changed_by("TOR-67", hero.scores.skills.values()):  # A30
        yield f"The starting limit holds for {listed(held)}, so what went past it is lost."
    if altered := _changed_by("TOR-59", (hero.status, hero.owned_land, hero.tenanted_land, hero.money)):
        yield f"The gamemaster agreed a change to {listed(altered)}."
    if _changed_by("TOR-60", [hero.owned_land]):  # A27
        yield "You traded land for cash, at a price that the game does not give."


def _changed_by(rule: str, scores: Iterable[Score]) -> list[str]:
    return [score.label for score in scores if any(part.rule == rule and part.amount for part in score.parts)]
