"""The party's file."""

from typing import Annotated, Literal

from pydantic import Field

from hero_forge.storage.schema.base import StrictModel

MAX_MEMBERS = 500


class SavedMember(StrictModel):
    file: Annotated[str, Field(pattern=r"^[^\x00]+$")]  # relative to the folder, if it is inside it
    fighting: bool


class SavedParty(StrictModel):
    version: Literal[1] = 1
    round: Annotated[int, Field(ge=1)] = 1
    members: Annotated[list[SavedMember], Field(max_length=MAX_MEMBERS)] = []
