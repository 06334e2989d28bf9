"""The dagger as something to press: it leads to the unverified row."""

from collections.abc import Callable

from PySide6.QtGui import QFont

from hero_forge.engine.text.words import DAGGER
from hero_forge.ui.widgets.controls import Button
from hero_forge.ui.widgets.painting import text_width

TIP = "Not the game’s own figure. Check it against your book"
_REACH = 11


def dagger_button(name: str, follow: Callable[[], object]) -> Button:
    button = Button(f"{DAGGER} Check", follow, "quiet")
    button.setAccessibleName(f"Check against the book: {name}")
    button.setToolTip(TIP)
    return button


def on_dagger(x: float, words: str, face: QFont) -> bool:
    """Whether a point, `x` from the start of painted words, is on the dagger that ends them."""
    return words.endswith(DAGGER) and abs(x - text_width(words, face) + 3) <= _REACH
