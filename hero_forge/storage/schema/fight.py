"""A fight's file."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import Field, Strict, model_validator

from hero_forge.engine.saved.character import MAX_SEED
from hero_forge.engine.saved.events import Tone
from hero_forge.engine.saved.fight import MOST_FIGHTERS, Entry, Fight, Member, Place, Reply
from hero_forge.storage.schema.base import ONLY_IF_ANY, Mirror
from hero_forge.storage.schema.log import EventModel
from hero_forge.storage.schema.values import NOT_TOO_MANY, File, Number, Round, Text

MAX_ENTRIES = 10_000

_Id = Annotated[str, Field(pattern="^[0-9A-Za-z_-]{1,40}$")]
_Words = Annotated[Text, ONLY_IF_ANY]
_Flag = Annotated[bool, ONLY_IF_ANY]
_Order = Annotated[list[Number], Field(max_length=20)]
_Place = Annotated[tuple[Annotated[_Order, Field(min_length=1)], Text], Strict(False)]  # JSON has no tuples


class MemberModel(Mirror):
    mirrors = Member

    id: _Id
    file: File
    character: _Words = ""
    side: Annotated[int, Field(ge=0)]
    badge: Annotated[str, Field(pattern="^([A-Z]|[0-9]{1,3})$")]
    left: _Flag = False


class ReplyModel(Mirror):
    mirrors = Reply

    actor: _Id
    why: Text
    target: _Words = ""
    deed: _Words = ""
    order: Annotated[_Order, ONLY_IF_ANY] = []


class EntryModel(Mirror):
    mirrors = Entry

    id: _Id
    title: Text
    outcome: _Words = ""
    workings: Annotated[list[Text], NOT_TOO_MANY, ONLY_IF_ANY] = []
    gist: Annotated[list[Text], NOT_TOO_MANY, ONLY_IF_ANY] = []
    badge: _Words = ""
    tone: Annotated[Tone, ONLY_IF_ANY] = ""
    typed: _Flag = False
    events: Annotated[dict[_Id, EventModel], NOT_TOO_MANY, ONLY_IF_ANY] = {}
    actor: _Words = ""
    places: Annotated[dict[_Id, _Place], NOT_TOO_MANY, ONLY_IF_ANY] = {}
    replies: Annotated[list[ReplyModel], NOT_TOO_MANY, ONLY_IF_ANY] = []
    ends_round: _Flag = False
    ends_fight: _Flag = False
    last_events: Annotated[dict[_Id, Annotated[int, Field(ge=0)]], NOT_TOO_MANY, ONLY_IF_ANY] = {}

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if any(event.exchange != self.id for event in self.events.values()):
            raise ValueError("each of its events should name it as their exchange")
        return self

    @property
    def named(self) -> set[str]:
        """The members that it speaks of."""
        replying = (id for reply in self.replies for id in (reply.actor, reply.target))
        return {self.actor, *self.events, *self.places, *self.last_events, *replying} - {""}

    def frozen(self, **instead: object) -> Any:
        places = {id: Place(tuple(order), words) for id, (order, words) in self.places.items()}
        return super().frozen(places=places, **instead)


_Entries = Annotated[list[EntryModel], Field(max_length=MAX_ENTRIES, fail_fast=True), ONLY_IF_ANY]


class FightFile(Mirror):
    mirrors = Fight

    format: Literal["hero-forge-fight"]
    version: Literal[2]
    game: str
    campaign: _Words = ""
    id: _Id
    name: Text
    seed: Annotated[int, Field(ge=-MAX_SEED, le=MAX_SEED)]
    first_round: Round = 1
    # These three serve only to list the file.
    round: Annotated[int, Field(ge=1)] = 1
    begun: _Flag = False
    ended: _Flag = False
    sides: Annotated[list[Text], Field(min_length=2, max_length=MOST_FIGHTERS)]
    members: Annotated[list[MemberModel], Field(max_length=MOST_FIGHTERS)] = []
    unsettled: Annotated[list[_Id], NOT_TOO_MANY, ONLY_IF_ANY] = []
    undone: _Entries = []
    log: _Entries = []

    @model_validator(mode="after")
    def _whole(self) -> Self:
        entries = [*self.log, *self.undone]
        _refuse_twins("members have the id", (each.id for each in self.members))
        _refuse_twins("members have the badge", (each.badge for each in self.members))
        _refuse_twins("entries have the id", (each.id for each in entries))
        if any(each.side >= len(self.sides) for each in self.members):
            raise ValueError("a member is on a side that the fight does not have")
        members = {each.id for each in self.members}
        for entry in entries:
            if strangers := entry.named - members:
                raise ValueError(f"the entry {entry.id!r} names {min(strangers)[:40]!r}, who is no member")
        return self


def _refuse_twins(share: str, values: Iterable[str]) -> None:
    for value, count in Counter(values).most_common(1):
        if count > 1:
            raise ValueError(f"two {share} {value!r}")
