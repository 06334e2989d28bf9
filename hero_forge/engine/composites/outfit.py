"""How a game lays the outfit screen over its questions. It declares; `editing/outfit/` does the work."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from typing import Any, Literal, NamedTuple

from hero_forge.engine.belongings.body import BodyPart
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.dice import Dice
from hero_forge.engine.questions import Taken
from hero_forge.engine.records import record
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.body_diagram import Zone
from hero_forge.engine.steps.page import Composite
from hero_forge.engine.text.numbers import Number

WareKind = Literal["set", "weapon", "armour", "gear", "mount"]
"""A set is several things that are bought together: a suit of pieces, or a pack."""
OVERLOAD = "load"
"""The subject of a game's warning that too much is carried. It is about one of the outfit's questions."""


@record(kw_only=True)
class Shelf:
    """A list of rows that things are added to."""

    question: str
    verb: str = "Buy"
    contents: Callable[[Any], Sequence[Item]]  # of an option's value
    item_ids: Callable[[Taken[Any]], Sequence[str]]  # what a row's things are called among the hero's
    price: Callable[[Number], str] | None = None  # if not as its budget writes it
    gift: bool = False  # the gamemaster's, so only taken from when asked for


@record(kw_only=True)
class Slot:
    """A choice of one thing, such as a suit of armour. Taking another replaces it."""

    question: str
    heading: str
    kind: WareKind
    item: Callable[[Any], Item]  # of an option's value other than None, with the id that the hero gives it
    cost: Callable[[Any], Number] = lambda _: 0
    allowance: Callable[[], Number] = lambda: 0  # unspent money that is for this alone, besides the purse
    emptied: str | None = None  # the answer once it is sold back
    location: str = ""  # the id of the one that it covers, if it is a piece of a suit
    pieces: Sequence[str] = ()  # the slots that together make this one up. They follow it when it changes.


class Figure(NamedTuple):
    """A column of the shop. `read` is given the weapon in this hero's hands, if it is one."""

    heading: str
    width: int
    read: Callable[[Item, Weapon | None], str]
    help: str = ""
    words: bool = False  # so it is set to the left, and is the first to go where room is short


class Bands(NamedTuple):
    """A bar for a number with no limit, whose cost grows by steps. The first band costs nothing."""

    reached: float  # 2.5 is half way through the third
    step: int  # what each costs beyond the last


class Meter(NamedTuple):
    """A number that stays in view while shopping."""

    label: str
    shown: str
    note: str = ""  # what it means, at this hero's numbers
    score: Score | None = None
    amiss: bool = False
    filled: float | None = None  # the share of a limit, for a bar
    bands: Bands | None = None
    hinders: bool = False  # a penalty: a fix that would change it says so


def _one_protection(part: BodyPart) -> Mapping[str, Dice]:
    return {"": part.armour}


def _share_a_slot(one: Item, other: Item) -> bool:
    return bool(one.armour and other.armour and one.armour.slot and one.armour.slot == other.armour.slot)


@record(kw_only=True)
class Outfit(Composite):
    """Its functions are called only once every step has run."""

    shelves: Sequence[Shelf]  # a thing that is on several comes from the first that can pay for it
    slots: Sequence[Slot] = ()
    left_behind: str = ""  # the id of a Pick of items that are not carried
    carry_prefix: str = ""  # with an item's id, the id of the Switch that says whether it is carried
    switches: Sequence[str] = ()  # ids, asked beside it, that change no weapon's figures in the hero's hands
    meters: Callable[[], Sequence[Meter]]
    figures: Callable[[], Mapping[WareKind, Sequence[Figure]]]
    weight: Callable[[Sequence[Item]], str] = lambda _: ""
    weight_unit: str = ""
    treasured: Callable[[Item], bool] = lambda _: False  # left behind only when nothing plainer will do
    overload: Callable[[], Number] = lambda: 0  # the weight that is carried beyond the game's limit
    leeway: Callable[[], Number] = lambda: 0  # any less weight can be added with no change to a penalty
    needs: Callable[[Item], str] = lambda _: ""  # a sentence, where this hero falls short of them
    on_a_mount: Callable[[Item], bool] = lambda _: False  # whether a beast bears it, where there is one
    rivals: Callable[[Item, Item], bool] = _share_a_slot  # whether two things cannot be worn together
    zones: Mapping[str, Zone] = field(default_factory=dict)  # by location; with none, there is no figure
    protection: Callable[[BodyPart], Mapping[str, Dice]] = _one_protection  # by the kind of harm
    aspects: Sequence[str] = ("",)  # the kinds of harm that the figure can show, the usual one first
