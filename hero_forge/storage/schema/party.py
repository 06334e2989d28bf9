"""The file of the parties, and the one party of version 1."""

from typing import Annotated, Literal

from pydantic import Field

from hero_forge.storage.schema.base import ONLY_IF_ANY, StrictModel
from hero_forge.storage.schema.values import NOT_TOO_MANY, File, Round, Text

MAX_MEMBERS = 500


class SavedParties(StrictModel):
    """A party is named by the key of its Group. A member of version 1 has none until its file is read."""

    version: Literal[2] = 2
    last: Text = ""
    members: Annotated[dict[File, Text], NOT_TOO_MANY] = {}  # each one's party
    fights: Annotated[dict[Text, Text], NOT_TOO_MANY] = {}  # by party, the id of its current one
    fighting: Annotated[dict[File, Round], NOT_TOO_MANY, ONLY_IF_ANY] = {}  # of version 1, and not yet read


class OldMember(StrictModel):
    file: File
    fighting: bool


class OldParty(StrictModel):
    version: Literal[1] = 1
    round: Round = 1
    members: Annotated[list[OldMember], Field(max_length=MAX_MEMBERS)] = []
