"""A character's file. Its keys are written in the order of the fields."""

from base64 import b64decode
from contextlib import suppress
from functools import lru_cache
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.character import MAX_SEED, Character
from hero_forge.engine.tables.revisions import FIRST
from hero_forge.storage.schema.answers import Answer, OverrideModel, RolledModel
from hero_forge.storage.schema.base import ONLY_IF_ANY, Mirror
from hero_forge.storage.schema.campaign import CampaignModel
from hero_forge.storage.schema.log import Log
from hero_forge.storage.schema.values import NOT_TOO_MANY, Ids, Number, Plain, Revision, Text


@lru_cache(maxsize=16)  # the same picture is saved again with every edit
def _portrait(text: str) -> str:
    if not text:
        return text
    from hero_forge.storage.portrait import SIDE, is_portrait  # Pillow is slow to import

    with suppress(ValueError):
        if is_portrait(b64decode(text, validate=True)):
            return text
    raise ValueError(f"it should be a JPEG of at most {SIDE} pixels each way, in Base64")


class _StoredScore(BaseModel):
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
    scores: dict[str, _StoredScore]
    skills: list[_StoredScore]
    layout: int = 1
    blocks: dict[str, dict[str, dict[str, str]]] = {}  # version 1 had none


class CharacterFile(Mirror):
    mirrors = Character

    format: str
    version: int
    game: str
    revision: Revision = FIRST
    id: Annotated[str, Field(pattern="^[0-9A-Za-z]{1,40}$")] | None = None
    seed: Annotated[int, Field(ge=-MAX_SEED, le=MAX_SEED)]
    answers: Annotated[dict[str, Answer], NOT_TOO_MANY]
    defaults: Annotated[dict[str, Plain], NOT_TOO_MANY] = {}
    replaced: dict[str, list[RolledModel]] = {}
    overrides: Annotated[dict[str, OverrideModel], NOT_TOO_MANY] = {}
    waivers: Annotated[dict[str, Text], NOT_TOO_MANY] = {}
    seen: Ids = []
    sheet: StoredSheet
    from_paper: Annotated[bool, ONLY_IF_ANY] = False
    non_player: Annotated[bool, ONLY_IF_ANY] = False
    creature: Annotated[bool, ONLY_IF_ANY] = False
    concept: Annotated[Text, ONLY_IF_ANY] = ""
    campaign: Annotated[CampaignModel | None, ONLY_IF_ANY] = None
    # Like the sheet, these two follow from the rest. They are there for the listing.
    fate: Annotated[Text, ONLY_IF_ANY] = ""
    events: Annotated[Number, ONLY_IF_ANY] = 0
    portrait: Annotated[str, AfterValidator(_portrait), ONLY_IF_ANY] = ""
    log: Annotated[Log, ONLY_IF_ANY] = []

    def character(self) -> Character:
        if self.campaign:
            if self.campaign.game != self.game:
                raise Refused("its campaign is for another game")
            if self.campaign.revision != self.revision:
                raise Refused("its campaign is for another revision of the rules")
            self.campaign.refuse_keys_not_of(self.version)
        character: Character = self.frozen(id=self.id or "", portrait=b64decode(self.portrait))
        return character
