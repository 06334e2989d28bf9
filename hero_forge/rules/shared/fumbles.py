"""The form of a fumble table, and what every game's fumbles have in common."""

from typing import TYPE_CHECKING, Annotated

from hero_forge.engine.belongings.conditions import MODIFIER, Condition, modifier
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.tables.marks import DiceSum, Entries, Notation, Pattern
from hero_forge.engine.tables.rows import RangeRow
from hero_forge.engine.text.words import capitalised

if TYPE_CHECKING:  # A sheet with no log needs nothing of fights.
    from hero_forge.engine.fight.exchange import Exchange
    from hero_forge.engine.fight.fighter import AnyFighter

FUMBLED = "fumble/"  # starts the id of a condition that a fumble leaves
MOST_ROLLS = 12  # for one fumble: a campaign's table may say "roll twice" throughout


class Fumble(RangeRow):
    """Its name says what happens. A game's subclass adds a column for whatever no condition can hold."""

    condition: str = ""  # the name of one that it leaves
    modifies: Annotated[Entries, Pattern(MODIFIER, "attack x0.5"), Notation.MODIFIER] = ()
    rounds: DiceSum = "0"  # after this one. With 0, it lasts until it is used, or to the end of the fight.
    once: bool = False  # it ends with the first roll that it modifies
    lasting: bool = False  # it outlasts the fight


def hinder(x: "Exchange", fighter: "AnyFighter", row: Fumble, key: str) -> None:
    """Give the row's condition, if it has one. `key` is that of the fumble's consequence."""
    if row.modifies or row.condition:
        rounds = max(x.roll(f"{key}.rounds", "Rounds", parse_dice(row.rounds)), 0)
        condition = Condition(
            FUMBLED + row.id, row.condition or row.name, modifies=tuple(map(modifier, row.modifies)),
            rounds=rounds + 1 if rounds else None, once=row.once, lasting=row.lasting,
            about=f"{capitalised(row.name)}.",
        )  # fmt: skip
        x.affect(fighter, condition.begins())
