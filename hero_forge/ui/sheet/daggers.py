"""The dagger as something to press: it leads to the borrowed row."""

from collections.abc import Callable

from PySide6.QtGui import QFont

from hero_forge.engine.tables.provenance import Provenance
from hero_forge.export.daggers import DAGGER, IN_BRIEF, daggered, footnote
from hero_forge.ui.widgets.controls import Button, explain
from hero_forge.ui.widgets.painting import text_width

TIP = "Not the game’s own figure. Check it against your book"
_REACH = 11


class Footnote(Button):
    """One quiet line. What is borrowed is in its tip, and in the dialog that it opens."""

    def __init__(self, follow: Callable[[], object]) -> None:
        super().__init__(f"{IN_BRIEF}. Check against your book…", follow, "quiet")

    def speak_of(self, provenance: Provenance) -> None:
        """It hides if nothing is borrowed."""
        note = footnote(provenance)
        explain(self, note)
        self.setVisible(bool(note))


def dagger_button(name: str, follow: Callable[[], object], words: str = DAGGER) -> Button:
    """For one roll or one score."""
    button = Button(words, follow, "quiet")
    button.setAccessibleName(f"Check against the book: {name}")
    button.setToolTip(TIP)
    return button


def on_dagger(x: float, label: str, provenance: Provenance, face: QFont) -> bool:
    """Whether a point, `x` from the start of a painted label, is on the dagger that follows it."""
    return provenance.borrowed and abs(x - text_width(daggered(label, provenance), face) + 3) <= _REACH
