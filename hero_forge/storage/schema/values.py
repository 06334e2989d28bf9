"""Plain values and their limits. `true` is a switch, `1` a number and `"1"` text."""

import os
from collections.abc import Callable
from typing import Annotated

from pydantic import AfterValidator, Discriminator, Field, PlainSerializer, Tag

from hero_forge.engine.questions.plain import MAX_NOTES
from hero_forge.engine.scores import MAX_OVERRIDE
from hero_forge.engine.tables.revisions import FIRST

MAX_ITEMS = 10_000
MAX_NUMBER = 1_000_000_000
NOT_TOO_MANY = Field(max_length=MAX_ITEMS)


def _short(text: str) -> str:
    # Field(max_length=…) would refuse text with a lone surrogate in it.
    if len(text) > MAX_NOTES:
        raise ValueError(f"text holds {MAX_NOTES:,} characters at most")
    return text


def _file(text: str) -> str:
    try:
        sound = bool(text) and b"\0" not in os.fsencode(text)
    except UnicodeError:
        sound = False
    if not sound:
        raise ValueError("it should be the name of a file")
    return text


def type_tag(value: object) -> str:
    """In angle brackets, so that it can be left out of the place of a fault."""
    return f"<{type(value).__name__}>"


def one_of(kinds: str, tag: Callable[[object], str] = type_tag) -> Discriminator:
    return Discriminator(tag, custom_error_type="kind", custom_error_message=f"it should be {kinds}")


Text = Annotated[str, AfterValidator(_short), Tag("<str>")]
Switch = Annotated[bool, Tag("<bool>")]
Number = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER), Tag("<int>")]
Points = Annotated[int, Field(ge=-MAX_OVERRIDE, le=MAX_OVERRIDE), Tag("<int>")]
Plain = Annotated[Switch | Number | Text, one_of("text, a whole number, true or false")]
File = Annotated[Text, AfterValidator(_file)]  # relative to the user's folder, if it is inside it
Round = Annotated[int, Field(ge=1, le=MAX_NUMBER)]
Revision = Annotated[int, Field(ge=FIRST)]
Ids = Annotated[list[Text], NOT_TOO_MANY, PlainSerializer(tuple)]  # a tuple is written on one line
