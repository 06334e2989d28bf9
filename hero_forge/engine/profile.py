"""What a game says of a hero, besides the shared model, for judging whether it could be played tonight."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from typing import NamedTuple

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.records import record
from hero_forge.engine.scores import Score
from hero_forge.engine.text.numbers import Number


class Need(NamedTuple):
    """A purchase that would put a hint right."""

    fits: Callable[[Item], bool]
    skill: str = ""  # the id of the one that a weapon must use


class Spare(NamedTuple):
    """Things that the hero would be better without."""

    ids: Sequence[str]


@record
class IdleCoin:
    """Any sensible purchase would put the hint right."""


class Hint(NamedTuple):
    """Something that the rules allow, and that a veteran would point out."""

    id: str  # the kind of thing that is amiss
    step: str  # that shows it
    message: str
    need: Need | Spare | IdleCoin | None = None  # where the shop can mend it
    arises: str = ""  # another step that shows it, as what is done there brings it about
    question: str = ""  # on any step, that puts it right, if not the shop or its own step's points
    skill: str = ""  # the id of the one to raise, where points are spent

    @property
    def key(self) -> str:
        """What a character keeps among the things that it has `seen`, once the hint is silenced."""
        return f"hint:{self.step}:{self.id}"


@record(kw_only=True)
class Profile:
    """It states facts. `generation/hints.py` judges them."""

    skills_step: str = ""
    magic_step: str = ""
    gear_step: str = ""
    questions: Mapping[str, str] = field(default_factory=dict)  # a `Hint.question`, by a shared hint's id
    competent: int = 40  # the chance at which a skill is of use in this game, for one who starts out
    trade: Sequence[Score] = ()  # the skills that its living rests on
    trade_step: str = ""  # the last that raises those, if not `skills_step`
    trade_advice: str = ""  # a sentence, where the way to raise them is not plain
    fighter: bool = False  # whether it lives by arms, so that a weapon may well be its best skill
    peaceful: bool = False  # whether it has sworn off weapons
    defences: Sequence[Score] = ()  # besides its weapons' parries, such as Dodge
    fair_defence: int = 25  # the least chance that is worth rolling
    riding: Mapping[str, Score | None] = field(default_factory=dict)  # by the id of each mount that is ridden
    fair_riding: int = 30
    needs_mount: bool = False  # as a knight or a nomad does
    is_steed: Callable[[Item], bool] = lambda item: item.kind == "mount"
    needs_spells: bool = False  # as a shaman or a sorcerer does
    why_no_spells: str = ""  # a sentence, where choosing a spell could not mend that
    armour_price: Number | None = None  # of the cheapest that it could wear; None if it would wear none
    overburdened: bool = False  # by more than suits it, though the rules allow that
    savings: Number | None = None  # the most that it would keep in coin
    wasted: Number = 0  # money that lapsed, though it could have bought something of use
    wasted_on: str = ""  # what that thing is listed as
    misfits: Sequence[Hint] = ()  # a faith, a spell or a name that does not suit it
