"""All that is stored of a fight. Whose turn it is follows from its log, so Undo only takes an entry off."""

from collections.abc import Mapping
from dataclasses import field, replace
from itertools import takewhile
from typing import NamedTuple, Self

from hero_forge.engine.records import record
from hero_forge.engine.saved.events import Effect, Event, Tone

MOST_FIGHTERS = 500


@record
class Member:
    id: str  # within one fight
    file: str  # relative to the user's folder, if it is inside it
    side: int
    badge: str  # its key: a letter on the first side, and a number on the others
    left: bool = False  # it is kept, so that Undo can still reach it
    character: str = ""  # its id, by which a file that was renamed is found


class Place(NamedTuple):
    """In the order of one round."""

    order: tuple[int, ...]  # lowest acts first
    words: str  # "SR 6"


@record
class Reply:
    """A further action that a rule gives."""

    actor: str
    why: str  # "Riposte"
    target: str = ""
    deed: str = ""  # the one that is offered
    order: tuple[int, ...] = ()  # with none, it comes at once


@record(kw_only=True)
class Entry:
    """One whole exchange, ruling or end of a round."""

    id: str  # each of its events names it
    title: str
    outcome: str = ""
    workings: tuple[str, ...] = ()
    gist: tuple[str, ...] = ()  # of the workings, for the log on the screen
    badge: str = ""
    tone: Tone = ""
    typed: bool = False
    events: Mapping[str, Event] = field(default_factory=dict)  # by member
    actor: str = ""  # who spent a turn, or a reply, on it
    places: Mapping[str, Place] = field(default_factory=dict)  # that it fixed for the rest of the round
    replies: tuple[Reply, ...] = ()
    ends_round: bool = False
    ends_fight: bool = False
    last_events: Mapping[str, int] = field(default_factory=dict)  # by member, as the fight came to its end

    @property
    def is_ruling(self) -> bool:
        """Such as who is mounted. It takes no turn, and ends nothing."""
        return not (self.actor or self.places or self.ends_round or self.ends_fight)

    def adding(self, member: str, title: str, last_event: int, *effects: Effect) -> Self:
        """They come last in the member's event, as a wound's id is its place there. A new one has `title`."""
        event = self.events.get(member) or Event(title, id=last_event + 1, exchange=self.id)
        event = replace(event, effects=(*event.effects, *effects))
        return replace(self, events={**self.events, member: event})


@record(kw_only=True)
class Fight:
    id: str
    name: str
    game: str
    campaign: str = ""  # its id
    seed: int
    first_round: int = 1
    sides: tuple[str, ...] = ("Heroes", "Foes")
    members: tuple[Member, ...] = ()
    log: tuple[Entry, ...] = ()
    undone: tuple[Entry, ...] = ()  # the next to redo is last
    unsettled: tuple[str, ...] = ()  # entries done or undone that may not have reached every fighter's file

    @property
    def begun(self) -> bool:
        """Rulings alone only prepare it."""
        return self.first_round > 1 or not all(each.is_ruling for each in self.log)

    @property
    def preparations(self) -> set[str]:
        """The ids of the entries from before it began."""
        before = takewhile(lambda each: each.is_ruling, self.log) if self.first_round == 1 else ()
        return {each.id for each in before}
