"""What a fighter can do, and what the gamemaster chose."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, field
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar, cast

from hero_forge.engine.fields import Field, Values
from hero_forge.engine.fight.chance import Chance
from hero_forge.engine.fight.exchange import Exchange
from hero_forge.engine.fight.wielded import Wielded
from hero_forge.engine.problems import Refused
from hero_forge.engine.records import record
from hero_forge.engine.saved.fight import Reply
from hero_forge.engine.tables.provenance import Basis

F = TypeVar("F")
T = TypeVar("T")
DeedKind = Literal["attack", "cast", "aid", "other", "ruling", "alone"]
"""The first four take a turn. A `ruling` is the gamemaster's, on the fighter itself, and takes none.

One that is done `alone` is one side of an exchange, for a player whose foe is not in the program.
"""
DefenceKind = Literal["parry", "dodge", "counter", "none"]


class Defence(NamedTuple):
    id: str
    kind: DefenceKind
    label: str
    chance: Chance | None = None
    barred: str = ""  # why it cannot be chosen just now
    arm: Wielded | None = None
    figures: str = ""  # "12 AP"


NO_DEFENCE = Defence("none", "none", "None")
UNSKILLED_DODGE = Defence("dodge", "dodge", "Dodge", barred="It has no Dodge skill")
MODIFIER = Field("modifier", "Modifier", 0, least=-999)
"""For a deed that is done alone, where nothing else asks for one."""


def refuse_if(barred: str, label: str) -> None:
    if barred:
        raise Refused(f"{label}: {barred}.")


@record(slots=True)
class Act(Generic[F]):
    """One deed as it was chosen. A rule changes these fighters and no others."""

    actor: F
    target: F | None = None
    defence: str = NO_DEFENCE.id
    values: Values = field(default_factory=dict)  # of the deed's fields
    modifier: int = 0
    defence_modifier: int = 0
    friends: Sequence[F] = ()  # the others of the actor's side, standing or not
    foes: Sequence[F] = ()
    turn: Reply | None = None  # that it takes, which may be a further action such as a riposte
    # What a rule has found out about everybody. A trial fight keeps it from one act to the next.
    known: dict[str, Any] = field(default_factory=dict)

    @property
    def everybody(self) -> Sequence[F]:
        return [self.actor, *self.friends, *self.foes]

    def once(self, key: str, find: Callable[[], T]) -> T:
        """So that no attack has to look at every fighter."""
        if key not in self.known:
            self.known[key] = find()
        return cast(T, self.known[key])

    @property
    def whole_modifier(self) -> int:
        """With that of a deed which has the field MODIFIER."""
        return self.modifier + int(self.values[MODIFIER.id])


class Rule(Protocol):
    def __call__(self, x: Exchange, act: Act[Any], /) -> object: ...


@record
class Deed:
    """`run` is given copies of the fighters, so it takes them from the Act. It may raise Refused."""

    id: str
    kind: DeedKind
    label: str
    run: Rule
    _: KW_ONLY
    chance: Chance | None = None  # with all that weighs on the actor, before any target is known
    chance_against: Callable[[Act[Any]], Chance | None] = lambda _: None  # where the target changes it
    figures: str = ""  # "1D8+1+1D4, impales"
    about: str = ""
    barred: str = ""  # why it cannot be done just now
    at: Literal["", "foe", "friend"] = ""  # whom it is offered against first; "" has no target
    fields: Callable[[Any], Sequence[Field]] = lambda _: ()  # given the target, or None
    defences: Callable[[Act[Any]], Sequence[Defence]] = lambda _: ()  # of the target
    basis: Basis = None

    @property
    def replaces_attack(self) -> bool:
        return self.kind in ("cast", "aid", "other")
