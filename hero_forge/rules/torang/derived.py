"""What follows from the characteristics (TOR-40 to TOR-54). Every division rounds down."""

from hero_forge.engine.dice import Dice, Handful, Term, parse_dice
from hero_forge.engine.scores import DiceScore, Score
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.tables.table import Table
from hero_forge.engine.text.numbers import divide_up
from hero_forge.rules.torang.being import Being
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.tables import DAMAGE_BONUS, INNATE_DAMAGE, DamageBand
from hero_forge.rules.torang.wounds import threshold

BAND = 16


def damage_dice(table: Table[DamageBand], total: int) -> str:
    """Past the table's end, every 16 points add a die (A24)."""
    band = row_at(table, total)
    if total <= band.high:
        return band.dice
    (sign, first), *rest = parse_dice(band.dice).terms or [Term(1, 0)]
    if not isinstance(first, Handful):
        return band.dice
    more = first._replace(number=first.number + divide_up(total - band.high, BAND))
    dice = Dice((Term(sign, more), *rest))
    return f"+{dice}" if band.dice.startswith("+") else str(dice)  # a bonus is printed with its sign


def derive_attributes(hero: Adventurer) -> None:
    derive_scores(hero)
    hero.reputation.add(lambda: hero.characteristics["CHA"].value, "CHA", "TOR-54")


def derive_scores(hero: Being) -> None:
    scores = hero.characteristics

    def pair(first: str, second: str) -> int:
        """Where a creature lacks one of the two, the other counts twice (A36)."""
        total = scores[first].value + scores[second].value
        return 2 * total if scores[first].missing or scores[second].missing else total

    def average(score: Score, first: str, second: str, rule: str) -> None:
        score.add(lambda: pair(first, second) // 2, f"({first} + {second}) ÷ 2", rule)

    def banded(score: DiceScore, table: Table[DamageBand], first: str, second: str, rule: str) -> None:
        def total() -> int:
            return pair(first, second)

        score.set(
            lambda: damage_dice(table, total()),
            lambda: f"{first} + {second} = {total()}",
            rule,
            lambda: row_at(table, total()),
        )

    def fivefold(id: str) -> None:
        hero.abilities[id].add(lambda: 5 * scores[id].value, f"{id} × 5", "TOR-40")

    for id in scores:
        fivefold(id)
    average(hero.hit_points, "SIZ", "STR", "TOR-41")
    hero.major_wound.add(lambda: threshold(hero.hit_points.value), "Hit points ÷ 3", "TOR-42")
    average(hero.determination, "CHA", "INT", "TOR-43")
    hero.major_doubt.add(lambda: threshold(hero.determination.value), "Determination ÷ 3", "TOR-44")
    hero.magic_points.add(lambda: scores["POW"].value, "POW", "TOR-45")
    average(hero.enc, "STR", "CON", "TOR-46")
    if not hero.is_creature:  # whose row says how fast it is
        average(hero.move, "SIZ", "DEX", "TOR-47")
    average(hero.combat_initiative, "DEX", "INT", "TOR-48")
    average(hero.spirit_initiative, "POW", "CHA", "TOR-49")
    average(hero.social_initiative, "CHA", "INT", "TOR-50")
    banded(hero.damage_bonus, hero.tables[DAMAGE_BONUS], "STR", "SIZ", "TOR-51")
    banded(hero.spirit_damage, hero.tables[INNATE_DAMAGE], "CHA", "POW", "TOR-52")
    banded(hero.social_damage, hero.tables[INNATE_DAMAGE], "CHA", "INT", "TOR-53")


def mark_missing(hero: Being) -> None:
    """What rests only on characteristics that a creature lacks is missing too (A36)."""
    lacks = {id for id, score in hero.characteristics.items() if score.missing}
    for id in lacks:
        hero.abilities[id].missing = True
    hero.magic_points.missing = "POW" in lacks
    hero.hit_points.missing = hero.major_wound.missing = lacks >= {"SIZ", "STR"}
    hero.determination.missing = hero.major_doubt.missing = lacks >= {"CHA", "INT"}
