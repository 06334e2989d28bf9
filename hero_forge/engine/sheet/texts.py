"""Text that paper draws in a way of its own. Everywhere else each is just its words."""

import re
from typing import Literal, Self

Voice = Literal["plain", "bold", "quiet"]
_VOICES: dict[str, Voice] = {"*": "bold", "~": "quiet"}


class Phrase(str):
    """Words in more than one voice, as in `Phrase("Roll *{}* or less ~on D100~", chance)`.

    Only the template is read for marks, so what a user wrote is safe among the values.
    """

    spans: tuple[tuple[str, Voice], ...]

    def __new__(cls, template: str, *values: object) -> Self:
        fillers = iter(values)
        spans = tuple(
            (re.sub(r"\{\}", lambda _: str(next(fillers)), words), _VOICES.get(mark, "plain"))
            for mark, words in re.findall(r"([*~]?)([^*~]+)\1", template)
        )
        phrase = super().__new__(cls, "".join(words for words, _ in spans))
        phrase.spans = spans
        return phrase


class Circles(str):
    """To fill in as arrows or spells are spent. The words say how many are left."""

    total: int
    spent: int
    counter: str  # if a reprint is to fill them in, the one that runs down

    def __new__(cls, words: str, total: int, spent: int = 0, counter: str = "") -> Self:
        circles = super().__new__(cls, words)
        circles.total = total
        circles.spent = spent
        circles.counter = counter
        return circles


class Wearing(str):
    """The points of the weapons on one line. A reprint gives what the least worn has left."""

    items: tuple[str, ...]

    def __new__(cls, words: str, *items: str) -> Self:
        points = super().__new__(cls, words)
        points.items = items
        return points


class Changing(str):
    """A figure that play soon changes, such as a wound's points. On a tablet it is a field."""


class Pencil(str):
    """An empty cell that is room to write in. On a tablet it is a field."""


PENCIL = Pencil()
