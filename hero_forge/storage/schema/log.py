"""The log of play."""

import re
from itertools import pairwise
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, Strict, Tag, model_validator

from hero_forge.engine.belongings.conditions import begun_by
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Effect, EffectKind, Event, Tone
from hero_forge.engine.text.typed_numbers import from_stored
from hero_forge.storage.schema.base import ONLY_IF_ANY, Mirror
from hero_forge.storage.schema.values import MAX_NUMBER, NOT_TOO_MANY, Number, Text, one_of

MAX_EVENTS = 100_000

_Decimal = Annotated[str, Field(pattern=r"^-?[0-9]{1,9}\.[0-9]{1,6}$"), Tag("<str>")]
_Amount = Annotated[Number | _Decimal, one_of('a whole number, or a fraction such as "2.5"')]
_Details = Annotated[tuple[Text, ...], Strict(False), NOT_TOO_MANY]
_WITHOUT_DETAILS = 4


def _padded(effect: object) -> object:
    return [*effect, []] if isinstance(effect, list) and len(effect) == _WITHOUT_DETAILS else effect


# JSON has no tuples, so a list stands for one. Its items stay strict.
_Effect = Annotated[
    tuple[EffectKind, Text, _Amount, Text, _Details],
    Strict(False),
    BeforeValidator(_padded),
    PlainSerializer(lambda effect: effect if effect[-1] else effect[:-1]),
]


def _date(text: str) -> str:
    if not re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise ValueError("it should be a date with the year first, such as 2026-03-14")
    return text


class EventModel(Mirror):
    mirrors = Event

    id: Annotated[int, Field(ge=1, le=MAX_NUMBER)]
    date: Annotated[str, AfterValidator(_date)]
    title: Text
    detail: Annotated[Text, ONLY_IF_ANY] = ""
    badge: Annotated[Text, ONLY_IF_ANY] = ""
    tone: Annotated[Tone, ONLY_IF_ANY] = ""
    effects: Annotated[list[_Effect], NOT_TOO_MANY, ONLY_IF_ANY] = []
    typed: Annotated[bool, ONLY_IF_ANY] = False
    exchange: Annotated[Text, ONLY_IF_ANY] = ""

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if any(kind != "gain" and isinstance(amount, str) for kind, _, amount, *_ in self.effects):
            raise ValueError("an amount should be a whole number, unless it is a gain")
        for kind, target, rounds, name, details in self.effects:
            if kind in ("condition", "round") and int(rounds) < 0:
                raise ValueError("a number of rounds should be 0 or more")
            if kind == "condition":
                try:
                    begun_by(Effect(kind, target, int(rounds), name, details))
                except Refused as refusal:
                    raise ValueError(str(refusal)) from None
        return self

    def frozen(self, **instead: object) -> Any:
        effects = (
            Effect(kind, id, from_stored(amount), text, details)
            for kind, id, amount, text, details in self.effects
        )
        return super().frozen(effects=tuple(effects), **instead)


def _in_order(events: list[EventModel]) -> list[EventModel]:
    for earlier, later in pairwise(events):
        if later.id <= earlier.id:
            raise ValueError(f"the ids should rise, but {later.id} follows {earlier.id}")
    return events


Log = Annotated[list[EventModel], Field(max_length=MAX_EVENTS, fail_fast=True), AfterValidator(_in_order)]
