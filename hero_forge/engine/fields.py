"""The inputs on a row of a list, and on a move at the table."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY

from hero_forge.engine.problems import Refused
from hero_forge.engine.records import record
from hero_forge.engine.saved.answers import FieldValue
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.typed_numbers import HUNDREDTHS, parse_number, stored_number, to_stored
from hero_forge.engine.text.words import capitalised, slug

Values = Mapping[str, FieldValue]
"""By the ids of their fields."""


@record(slots=True)
class Field:
    """Its default gives its type; `choices` makes it a menu.

    A number with a `step` below 1 takes fractions. Read its value with `from_stored`.
    """

    id: str
    label: str
    default: FieldValue
    _: KW_ONLY
    least: int = 0
    most: int = 999
    step: Number = 1
    choices: Sequence[tuple[str, str]] = ()  # id and label
    many: bool = False  # one or more of the choices. Read them with `chosen_ids`.
    about: Sequence[str] = ()  # a line of help for each choice, shown while it is chosen
    wide: bool = False  # a sentence, which needs a line to itself
    hints: Sequence[str] = ()  # suggestions for free text
    tidy: Callable[[str], str] | None = None  # for text with a grammar, such as dice. It may raise Refused.

    def read(self, value: FieldValue | None) -> FieldValue:
        """A stored value, or the default in place of one that it cannot take."""
        if type(self.default) is int:
            number = stored_number(value, self.step)
            return self.default if number is None else to_stored(min(max(number, self.least), self.most))
        if value is None or type(value) is not type(self.default):
            return self.default
        if self.many:
            return ";".join(id for id, _ in self.choices if id in chosen_ids(value)) or self.default
        if self.choices and all(value != id for id, _ in self.choices):
            return self.default
        try:
            return self.tidy(str(value)) if self.tidy else value
        except Refused:
            return self.default

    def parse(self, text: str) -> FieldValue:
        """What was typed. Raises Refused."""
        try:
            return self._parsed(text)
        except Refused as refusal:
            raise Refused(f"{self.label}: {refusal}") from None

    def _parsed(self, text: str) -> FieldValue:
        if not isinstance(self.default, str):
            number = parse_number(text, self.least, self.most, self.step)
            return bool(number) if isinstance(self.default, bool) else to_stored(number)
        if self.many and not chosen_ids(text):
            raise Refused("choose at least one.")
        if self.choices:
            return ";".join(map(self._choice, chosen_ids(text) if self.many else [text]))
        return self.tidy(text) if self.tidy else text

    def _choice(self, text: str) -> str:
        for id, label in self.choices:
            if slug(text) in (slug(id), slug(label)):
                return id
        raise Refused(f"“{text}” is not one of: {', '.join(id for id, _ in self.choices)}.")


QUANTITY = Field("quantity", "How many", 1, least=1)
"""A row with this field costs that many times its price."""
PRICE = Field("price", "Price", 0, most=999_999)
"""A row with this field costs what the player says."""
WEIGHT = Field("weight", "Weight of one", 0, most=9999, step=HUNDREDTHS)
CARRIED = Field("carried", "Carried", True)
NOTES = Field("notes", "Notes", "")


def menu(id: str, label: str, ids: Sequence[str], default: str = "") -> Field:
    """Of words that serve as their own labels."""
    return Field(id, label, default or ids[0], choices=[(each, capitalised(each)) for each in ids])


def chosen_ids(value: FieldValue) -> tuple[str, ...]:
    return tuple(filter(None, str(value).split(";")))


def filled(fields: Iterable[Field], given: Values) -> dict[str, FieldValue]:
    return {field.id: field.read(given.get(field.id)) for field in fields}
