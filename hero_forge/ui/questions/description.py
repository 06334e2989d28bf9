"""The whole help of whatever is pointed at, under a table or a menu that has no room for it."""

from collections.abc import Iterable

from PySide6.QtCore import Qt

from hero_forge.ui.widgets.controls import Label
from hero_forge.ui.widgets.theme import font

_MOST_LINES = 7


class Description(Label):
    def __init__(self) -> None:
        super().__init__(face=font(13), tone="muted", wrap=True)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)

    def make_room(self, helps: Iterable[str], characters_a_line: int) -> None:
        """For the longest of them, so that nothing moves as the mouse does."""
        lines = max(map(len, helps), default=0) // characters_a_line + 1
        self.setFixedHeight(min(lines, _MOST_LINES) * self.fontMetrics().lineSpacing() + 2)
