"""What the files may hold. Nothing is coerced: `true` is a switch, `1` a number and `"1"` text."""

import re
from base64 import b64decode
from contextlib import suppress
from itertools import pairwise
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    Strict,
    Tag,
    ValidationError,
    model_validator,
)

from hero_forge.engine.dice import Rolled, parse_dice
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions.options import MAX_NAME
from hero_forge.engine.questions.plain import MAX_NOTES
from hero_forge.engine.saved.answers import Entry, Override, Stored
from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.engine.saved.character import MAX_SEED, Character
from hero_forge.engine.saved.events import Effect, EffectKind, Event, Tone
from hero_forge.engine.scores import MAX_OVERRIDE
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.engine.tables.revisions import FIRST
from hero_forge.engine.text.typed_numbers import from_stored
from hero_forge.storage.document import MAX_EVENTS, MAX_NUMBER

MAX_ITEMS = 10_000
MAX_RECIPES = 1_000


def first_fault(error: ValidationError, noun: str) -> str:
    fault = error.errors(include_url=False, include_input=False)[0]
    place = ".".join(str(part)[:60] for part in fault["loc"] if not str(part).startswith("<"))
    if fault["type"] == "missing":
        return f"{place!r} is missing"
    if fault["type"] == "extra_forbidden":
        return f"{place!r} is no part of a {noun} file"
    if fault["type"] in ("model_type", "dict_type"):
        return f"at {place!r}, it should be an object in braces"
    cause = fault["msg"].removeprefix("Value error, ").replace("Input", "it")
    return f"at {place!r}, {cause}" if place else cause


def _short(text: str) -> str:
    # Field(max_length=…) would refuse text with a lone surrogate in it.
    if len(text) > MAX_NOTES:
        raise ValueError(f"text holds {MAX_NOTES:,} characters at most")
    return text


def _portrait(text: str) -> str:
    from hero_forge.storage.portrait import SIDE, is_portrait  # Pillow is slow to import

    with suppress(ValueError):
        if not text or is_portrait(b64decode(text, validate=True)):
            return text
    raise ValueError(f"it should be a JPEG of at most {SIDE} pixels each way, in Base64")


def _kind(value: object) -> str:
    """Each kind of answer has a shape of its own in JSON."""
    if isinstance(value, dict):
        return "<roll>" if isinstance(value.get("dice"), str) else "<points>"
    if isinstance(value, list):
        return "<rows>" if value and isinstance(value[0], dict) else "<picks>"
    return f"<{type(value).__name__}>"


def _one_of(kinds: str) -> Discriminator:
    return Discriminator(_kind, custom_error_type="kind", custom_error_message=f"it should be {kinds}")


_Text = Annotated[str, AfterValidator(_short), Tag("<str>")]
_Switch = Annotated[bool, Tag("<bool>")]
_Number = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER), Tag("<int>")]
_Decimal = Annotated[str, Field(pattern=r"^-?[0-9]{1,9}\.[0-9]{1,6}$"), Tag("<str>")]
_Amount = Annotated[_Number | _Decimal, _one_of('a whole number, or a fraction such as "2.5"')]
_Points = Annotated[int, Field(ge=-MAX_OVERRIDE, le=MAX_OVERRIDE), Tag("<int>")]
_Plain = Annotated[_Switch | _Number | _Text, _one_of("text, a whole number, true or false")]
_FEW = Field(max_length=MAX_ITEMS)


class _Strict(BaseModel):
    """An unknown key is refused, because the next save would drop it."""

    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)


class _Roll(_Strict):
    dice: str
    total: int
    faces: list[int] = []
    typed: bool = False
    row: _Text = ""
    row_at: _Number = 0

    @model_validator(mode="after")
    def _possible(self) -> Self:
        try:
            dice = parse_dice(self.dice)
        except Refused:
            raise ValueError(f"{self.dice[:20]!r} is not dice") from None
        if not dice.lowest <= self.total <= dice.highest:
            raise ValueError(f"{dice} gives {dice.lowest} to {dice.highest}, so this total is impossible")
        if self.faces and not (dice.can_show(self.faces) and dice.total(self.faces) == self.total):
            raise ValueError(f"these are not the faces of a roll of {self.total} on {dice}")
        return self

    def rolled(self) -> Rolled:
        return Rolled(self.dice, self.total, tuple(self.faces), self.typed, self.row, self.row_at)


class _Row(_Strict):
    id: Annotated[str, Field(max_length=200)]
    item: _Text
    values: dict[str, _Plain] = {}


def _distinct(rows: list[_Row]) -> list[_Row]:
    if len({row.id for row in rows}) < len(rows):
        raise ValueError("two rows have the same id")
    return rows


_Answer = Annotated[
    _Switch
    | _Number
    | _Text
    | Annotated[_Roll, Tag("<roll>")]
    | Annotated[dict[str, _Points], _FEW, Tag("<points>")]
    | Annotated[list[_Text], _FEW, Tag("<picks>")]
    | Annotated[list[_Row], _FEW, AfterValidator(_distinct), Tag("<rows>")],
    _one_of("text, a whole number, true or false, a roll, points or a list"),
]


class _Override(_Strict):
    value: Annotated[_Points | _Text, _one_of("a whole number or dice")]
    note: _Text


def _date(text: str) -> str:
    if not re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise ValueError("it should be a date with the year first, such as 2026-03-14")
    return text


class _Event(_Strict):
    id: Annotated[int, Field(ge=1, le=MAX_NUMBER)]
    date: Annotated[str, AfterValidator(_date)]
    title: _Text
    detail: _Text = ""
    badge: _Text = ""
    tone: Tone = ""
    # JSON has no tuples, so a list stands for one. Its items stay strict.
    effects: Annotated[list[Annotated[tuple[EffectKind, _Text, _Amount, _Text], Strict(False)]], _FEW] = []
    typed: bool = False

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if any(kind != "gain" and isinstance(amount, str) for kind, _, amount, _ in self.effects):
            raise ValueError("an amount should be a whole number, unless it is a gain")
        return self

    def event(self) -> Event:
        effects = tuple(
            Effect(kind, id, from_stored(amount), text) for kind, id, amount, text in self.effects
        )
        return Event(self.title, self.detail, self.badge, self.tone, effects, self.typed, self.id, self.date)


def _in_order(events: list[_Event]) -> list[_Event]:
    for earlier, later in pairwise(events):
        if later.id <= earlier.id:
            raise ValueError(f"the ids should rise, but {later.id} follows {earlier.id}")
    return events


class _Figure(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)

    value: Any
    id: str = ""
    name: str = ""
    label: str = ""


class StoredSheet(BaseModel):
    """Those parts of the sheet that are compared with today's. It is never a source of answers."""

    model_config = ConfigDict(strict=True, defer_build=True)

    name: str
    role: str
    finished: bool
    facts: dict[str, str]
    scores: dict[str, _Figure]
    skills: list[_Figure]
    blocks: dict[str, dict[str, dict[str, str]]] | None = None  # version 1 had none


def _name(text: str) -> str:
    if not text.strip() or len(text) > MAX_NAME:
        raise ValueError(f"it should be 1 to {MAX_NAME} characters, and not all spaces")
    return text


_Name = Annotated[str, AfterValidator(_name)]
_Ids = Annotated[list[_Text], _FEW, Tag("<picks>")]
_Setting = Annotated[_Switch | _Number | _Text | _Ids, _one_of("text, a whole number, true, false or a list")]


class _TableChanges(_Strict):
    rows: Annotated[dict[str, dict[str, _Text]], _FEW] = {}
    hidden: _Ids = []

    @model_validator(mode="after")
    def _under_their_ids(self) -> Self:
        for id, cells in self.rows.items():
            if cells.get("id", id) != id:
                raise ValueError(f"the row under {id[:60]!r} should have that as its id")
        return self

    def changes(self) -> TableChanges:
        rows = {id: {k: cell for k, cell in cells.items() if k != "id"} for id, cells in self.rows.items()}
        return TableChanges(rows, tuple(self.hidden))


class _Recipe(_Strict):
    id: _Name
    name: _Name
    help: _Text = ""
    settings: Annotated[dict[str, _Text], _FEW] = {}
    ranges: Annotated[dict[str, Annotated[tuple[_Points, _Points], Strict(False)]], _FEW] = {}


_Revision = Annotated[int, Field(ge=FIRST)]


class _Campaign(_Strict):
    game: str
    revision: _Revision = FIRST
    id: _Name
    name: _Name
    options: Annotated[dict[str, _Setting], _FEW] = {}
    banned: Annotated[dict[str, _Ids], _FEW] = {}
    allowed: Annotated[dict[str, _Ids], _FEW] = {}  # version 1 had this in place of `banned`
    tables: Annotated[dict[str, _TableChanges], _FEW] = {}
    recipes: Annotated[list[_Recipe], Field(max_length=MAX_RECIPES)] = []
    draft: Annotated[dict[str, _TableChanges], _FEW] = {}

    @model_validator(mode="after")
    def _distinct_recipes(self) -> Self:
        if len({recipe.id for recipe in self.recipes}) < len(self.recipes):
            raise ValueError("two recipes have the same id")
        return self

    def campaign(self, version: int) -> Campaign:
        stray, meant = ("banned", "allowed") if version == 1 else ("allowed", "banned")
        if stray in self.model_fields_set:
            raise Refused(f"{stray!r} is no part of a campaign of version {version}, which has {meant!r}")
        return Campaign(
            self.game,
            self.id,
            self.name,
            {id: _stored(answer) for id, answer in self.options.items()},
            {id: tuple(ids) for id, ids in self.banned.items() if ids},
            {name: table.changes() for name, table in self.tables.items()},
            tuple(Recipe(**dict(recipe)) for recipe in self.recipes),
            self.revision,
            {name: table.changes() for name, table in self.draft.items()},
        )


class CampaignFile(_Campaign):
    format: str
    version: int


class CharacterFile(_Strict):
    format: str
    version: int
    game: str
    revision: _Revision = FIRST
    id: Annotated[str, Field(pattern="^[0-9A-Za-z]{1,40}$")] | None = None
    seed: Annotated[int, Field(ge=-MAX_SEED, le=MAX_SEED)]
    answers: Annotated[dict[str, _Answer], _FEW]
    defaults: Annotated[dict[str, _Plain], _FEW] = {}
    replaced: dict[str, list[_Roll]] = {}
    overrides: Annotated[dict[str, _Override], _FEW] = {}
    waivers: Annotated[dict[str, _Text], _FEW] = {}
    seen: Annotated[list[_Text], _FEW] = []
    sheet: StoredSheet
    portrait: Annotated[str, AfterValidator(_portrait)] = ""
    from_paper: bool = False
    non_player: bool = False
    campaign: _Campaign | None = None
    log: Annotated[list[_Event], Field(max_length=MAX_EVENTS, fail_fast=True), AfterValidator(_in_order)] = []
    # Like the sheet, these two follow from the rest. They are there for the listing.
    fate: _Text = ""
    events: _Number = 0

    def character(self) -> Character:
        if self.campaign and self.campaign.game != self.game:
            raise Refused("its campaign is for another game")
        if self.campaign and self.campaign.revision != self.revision:
            raise Refused("its campaign is for another revision of the rules")
        return Character(
            self.game,
            self.seed,
            {key: _stored(answer) for key, answer in self.answers.items()},
            {key: tuple(roll.rolled() for roll in rolls) for key, rolls in self.replaced.items()},
            {id: Override(override.value, override.note) for id, override in self.overrides.items()},
            self.waivers,
            tuple(self.seen),
            tuple(event.event() for event in self.log),
            self.from_paper,
            campaign=self.campaign.campaign(self.version) if self.campaign else None,
            portrait=b64decode(self.portrait),
            revision=self.revision,
            id=self.id or "",
            non_player=self.non_player,
        )


def _stored(answer: _Answer) -> Stored:
    if isinstance(answer, _Roll):
        return answer.rolled()
    if isinstance(answer, list):
        rows = tuple(Entry(row.id, row.item, row.values) for row in answer if isinstance(row, _Row))
        return rows or tuple(map(str, answer))
    return answer
