"""Form fields, for a sheet that is kept on a tablet.

Their values are digits or nothing, as a field can use only the standard fonts, which stop at Latin-1.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from reportlab.lib.colors import Color, black, transparent
from reportlab.pdfgen.canvas import Canvas

from hero_forge.export.pdf.marks import ROW, Box, FormField, SingleMark

_TINT = Color(0.95, 0.95, 0.95)
_MOST_LETTERS = 100_000


def add_fields(canvas: Canvas, marks: Sequence[SingleMark], top: float) -> None:
    """Each has its own appearance, so that a viewer need not make one."""
    form: Any = canvas.acroForm  # The stubs allow only whole points.
    page = canvas.getPageNumber()
    for number, box in enumerate(mark for mark in marks if isinstance(mark, Box) and mark.tickable):
        form.checkbox(
            name=f"page{page}_tick{number}",
            x=box.x,
            y=top - box.y - box.height,
            size=box.width,
            checked=box.crossed,
            buttonStyle="cross",
            fieldFlags="",
            borderWidth=0,
            borderColor=transparent,
            fillColor=transparent,
            textColor=black,
        )
    for number, field in enumerate(_joined(mark for mark in marks if isinstance(mark, FormField))):
        form.textfield(
            name=f"page{page}_text{number}",
            tooltip=field.label.encode(errors="replace").decode(),
            value=field.value,
            x=field.x,
            y=top - field.y - field.height,
            width=field.width,
            height=field.height,
            fontSize=field.size,
            fieldFlags="multiline" if field.prose and field.height > ROW else "",
            maxlen=_MOST_LETTERS,
            borderWidth=0,
            borderColor=transparent,
            fillColor=_TINT,
            textColor=black,
        )


def _joined(fields: Iterable[FormField]) -> list[FormField]:
    """Empty lines of prose that follow one another become one field, in which text wraps."""
    joined: list[FormField] = []
    for field in fields:
        last = joined[-1] if joined else None
        if last and last.prose and field.prose and last.x == field.x and field.y < last.y + last.height + ROW:
            joined[-1] = last._replace(height=field.y + field.height - last.y)
        else:
            joined.append(field)
    return joined
