"""Scores that a tablet shows in fields, and the fields that stand where their print would."""

from typing import Self

from reportlab.pdfbase.pdfmetrics import stringWidth

from hero_forge.engine.scores import Score
from hero_forge.export.pdf.fonts import REGULAR
from hero_forge.export.pdf.marks import Align, FormField
from hero_forge.export.pdf.text import SMALLEST, Style

ENCODING = "cp1252"  # all that the standard fonts have
FIELD_FONTS = {False: "Helvetica", True: "Helvetica-Bold"}  # by whether it is bold
PADDING = 1.3  # within a field, at each side
FIGURE_HEIGHT = 0.7  # as a share of the size
_TO_MATCH = 0.89  # Helvetica's figures are that much taller than the sheet's own.
_ABOVE_AND_BELOW = 2.4


class Total(str):
    """A score's value, for a field to start with."""

    label: str

    def __new__(cls, value: str, label: str) -> Self:
        total = super().__new__(cls, value)
        total.label = label
        return total

    def need(self, style: Style) -> float:
        """The width in which it can grow to three digits."""
        wanting = 3 - sum(map(str.isdigit, self))
        return field_width("0" * wanting + self, style.font != REGULAR, _size(style))

    def field(self, style: Style, x: float, baseline: float, width: float, align: Align) -> FormField:
        """In place of text that would be aligned within this width."""
        size = max(SMALLEST, _size(style) * min(1, width / self.need(style)))
        height = size * FIGURE_HEIGHT + 2 * _ABOVE_AND_BELOW
        top = baseline + _ABOVE_AND_BELOW - height
        box = x - PADDING, top, width + 2 * PADDING, height
        return FormField(*box, self.label, self, size, bold=style.font != REGULAR, align=align)


def as_total(score: Score) -> Total | None:
    """None where a field could not show it. One that is not known yet starts empty."""
    value = "" if score.get() is None else score.shown.replace("−", "-")
    return Total(value, score.label) if can_hold(value) and not score.missing else None


def can_hold(text: str) -> bool:
    return text.encode(ENCODING, "ignore").decode(ENCODING) == text


def field_width(text: str, bold: bool, size: float) -> float:
    return stringWidth(text, FIELD_FONTS[bold], size)


def _size(style: Style) -> float:
    return max(SMALLEST, style.size * _TO_MATCH)
