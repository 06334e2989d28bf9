"""A score that is dice."""

from collections.abc import Callable

from hero_forge.engine.answer import Waiting
from hero_forge.engine.dice import Dice, computed_dice, parse_dice, tidy_notation
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.answers import Override
from hero_forge.engine.scores.parts import Label, Part, label_text, override_label
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Basis, Provenance, is_borrowed, provenance_of
from hero_forge.engine.text.words import DASH


class DiceScore:
    """A score that is dice, such as a damage bonus: "+1D4", "2D6", or "0" for none."""

    def __init__(self, id: str, label: str, help: str, override: Override | None) -> None:
        self.id, self.label, self.help, self.override = id, label, help, override
        self._basis: Basis = None
        self._formula: tuple[Callable[[], str], Label, str] | None = None

    def set(self, dice: Callable[[], str], label: Label, rule: str, basis: Basis = None) -> "DiceScore":
        self._formula = dice, label, rule
        self._basis = basis
        return self

    @property
    def value(self) -> str:
        if self.override:
            return str(self.override.value)
        if self._formula is None:
            raise Waiting
        return self._formula[0]()

    @property
    def dice(self) -> Dice:
        return computed_dice(self.value)

    def get(self) -> str | None:
        try:
            return self.value
        except Waiting:
            return None

    @property
    def shown(self) -> str:
        value = self.get()
        return DASH if value is None else "none" if value == "0" else value.replace("-", "−")

    @property
    def parts(self) -> list[Part]:
        if self.override:
            return [Part(override_label(self.override), self.value, "")]
        if self._formula is None or self.get() is None:
            return []
        _, label, rule = self._formula
        return [Part(label_text(label), self.value, rule, self._basis)]

    @property
    def provenance(self) -> Provenance:
        return FROM_THE_GAME if self.override else provenance_of(self._basis)

    @property
    def borrowed(self) -> bool:
        return not self.override and is_borrowed(self._basis)

    def parse(self, text: str) -> str:
        if text.strip().casefold() == "none":
            return "0"
        try:
            parse_dice(text)
        except Refused:
            raise Refused(
                f"{self.label} takes dice such as +1D4 or 2D6, or 0 for none, not “{text[:40]}”."
            ) from None
        return tidy_notation(text)
