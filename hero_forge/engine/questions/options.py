"""The things that a question offers, and what the questions that offer things share."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from random import Random
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from hero_forge.engine.fields import Field
from hero_forge.engine.problems import Refused
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Provenance
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.words import slug

if TYPE_CHECKING:
    from hero_forge.engine.tables.rows import Row

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
R = TypeVar("R", bound="Row")

CUSTOM = "custom:"
"""Starts the stored id of something that the player made up. Their text follows."""
MAX_NAME = 200
Favours = Callable[[], Mapping[str, float]]
"""Weights by id, in place of the options' own, worked out only when autofill asks. One left out is 0."""


@dataclass(slots=True)
class Option(Generic[T_co]):
    """One thing that a question offers."""

    id: str
    label: str
    help: str
    value: T_co
    _: KW_ONLY
    detail: str = ""  # a few figures beside the label
    brief: str = ""  # its line in a list, where the help is too long for one
    drawing: str = ""  # its emblem on a card: a name in `resources/art/`
    group: str = ""
    barred: str = ""  # why it cannot be taken; it stays listed
    rule: str = ""  # the rule that bars it, if not the question's
    caution: str = ""  # why it would serve this hero badly, though it may be taken
    teaches: str = ""  # the id of its skill, by which a concept stars it
    provenance: Provenance = FROM_THE_GAME
    aliases: Sequence[str] = ()  # what else it counts as, so that a ban on one of them bars it
    favour: float = 1  # its weight in autofill; 0 is never
    span: tuple[int, int] | None = None  # the rolls that give it, in a Choice with dice
    price: Number = 0  # in Rows
    fields: Sequence[Field] = ()  # in Rows


def option_for(
    row: R, *, detail: str = "", group: str = "", barred: str = "", favour: float = 1
) -> Option[R]:
    return Option(
        row.id, row.name, row.help, row,
        detail=detail, group=group, barred=barred, favour=favour, provenance=row.provenance,
    )  # fmt: skip


def options_for(rows: Iterable[R]) -> list[Option[R]]:
    return [option_for(row) for row in rows]


def find(options: Sequence[Option[T]], id: str, custom: Callable[[str], T] | None) -> Option[T] | None:
    if custom and id.startswith(CUSTOM) and (text := id.removeprefix(CUSTOM).strip()):
        return Option(id, text, "Your own invention.", custom(text), group="Your own")
    for option in options:
        if option.id == id:
            return option
    return None


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def label(self) -> str: ...


def id_for(text: str, among: Sequence[Named], custom: bool = False) -> str:
    """The id that typed text names, whatever its case and spacing."""
    wanted = slug(text)
    for name, id in [(item.id, item.id) for item in among] + [(item.label, item.id) for item in among]:
        if slug(name) == wanted:
            return id
    if custom and text.strip():
        if len(text) > MAX_NAME:
            raise Refused(f"A name holds {MAX_NAME} characters at most.")
        return CUSTOM + text.strip()
    raise Refused(f"“{text}” is not one of: {', '.join(item.id for item in among)}.")


def waiver_key(question: str, option: str) -> str:
    return f"{question}:barred:{option}"


def refuse_barred(question: str, rule: str, options: Sequence[Option[T]], ids: Container[str]) -> None:
    for option in options:
        if option.barred and option.id in ids:
            message = f"{option.label}: {option.barred}"
            raise Refused(message, option.rule or rule, waiver_key(question, option.id))


def permitted(question: str, options: Sequence[Option[T]], waivers: Container[str]) -> list[Option[T]]:
    return [
        replace(option, barred="") if option.barred and waiver_key(question, option.id) in waivers else option
        for option in options
    ]


def weighed(options: Sequence[Option[T]], favours: Favours | None) -> Sequence[Option[T]]:
    if not favours:
        return options
    weights = favours()
    return [
        option if (favour := weights.get(option.id, 0)) == option.favour else replace(option, favour=favour)
        for option in options
    ]


def draw(options: Iterable[Option[T]], count: int, chance: Random) -> list[Option[T]]:
    """Up to `count` different options that are not barred, by their favour. Unfavoured ones come last."""
    ranked = [
        (chance.expovariate(option.favour) if option.favour else 1e9 + chance.random(), index, option)
        for index, option in enumerate(options)
        if not option.barred
    ]
    return [option for *_, option in sorted(ranked)[:count]]
