"""Form fields, for a sheet that is kept on a tablet.

Reportlab's own cannot be aligned, nor say how a tick box started, so these are written out entry by entry.
Each has its own appearance, so that a viewer need not make one, and a default, which is what it started with.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString
from reportlab.pdfgen.canvas import Canvas

from hero_forge.export.pdf.marks import ROW, Box, FormField, SingleMark, TextMark
from hero_forge.export.pdf.totals import ENCODING, FIELD_FONTS, FIGURE_HEIGHT, PADDING, can_hold, field_width

_TINT = 0.95
_FONT_KEYS = {False: "Helv", True: "HeBo"}
_ALIGNS = ("left", "centre", "right")  # in the order of their numbers in a PDF
_PRINTS = 4
_MULTILINE = 1 << 12
_CROSS = "8"  # in Zapf Dingbats, for a viewer that draws its own
_GAPS = re.compile("_{4,}")


def add_fields(canvas: Canvas, marks: Sequence[SingleMark], top: float) -> None:
    page = _Page(canvas, top)
    for number, box in enumerate(mark for mark in marks if isinstance(mark, Box) and mark.tickable):
        page.add_tick_box(f"tick{number}", box)
    for number, field in enumerate(_joined(_text_fields(marks))):
        page.add_text_field(f"text{number}", field)


class _Page:
    def __init__(self, canvas: Any, top: float) -> None:
        self._canvas, self._form, self._top = canvas, canvas.acroForm, top
        self._appearances: dict[tuple[float, float, str], object] = {}
        if not self._form.extras:
            fonts = {key: self._font(FIELD_FONTS[bold]) for bold, key in _FONT_KEYS.items()}
            self._form.extras.update(DR=_entries(Font=_entries(**fonts)), DA=PDFString("/Helv 0 Tf 0 g"))

    def add_tick_box(self, name: str, box: Box) -> None:
        near, far = fp_str(box.width / 5), fp_str(box.width * 4 / 5)
        cross = f"{fp_str(box.width / 7)} w {near} {near} m {far} {far} l {near} {far} m {far} {near} l S"
        looks = _entries(Yes=self._appearance(box, f"0 G {cross}"), Off=self._appearance(box, ""))
        state = PDFName("Yes" if box.crossed else "Off")
        self._add(
            name,
            box,
            FT=PDFName("Btn"),
            V=state,
            DV=state,
            AS=state,
            AP=_entries(N=looks),
            MK=_entries(CA=PDFString(_CROSS)),
        )

    def add_text_field(self, name: str, field: FormField) -> None:
        pen = f"/{_FONT_KEYS[field.bold]} {fp_str(field.size)} Tf 0 g"
        align = _ALIGNS.index(field.align)
        spare = field.width - 2 * PADDING - field_width(field.value, field.bold, field.size)
        start = fp_str(PADDING + spare * align / 2, (field.height - field.size * FIGURE_HEIGHT) / 2)
        words = f"BT {pen} {start} Td <{field.value.encode(ENCODING, 'replace').hex()}> Tj ET"
        tint = f"{_TINT} g 0 0 {fp_str(field.width, field.height)} re f"
        value = PDFString(str(field.value))
        self._add(
            name,
            field,
            FT=PDFName("Tx"),
            V=value,
            DV=value,
            DA=PDFString(pen),
            Q=align,
            Ff=_MULTILINE if field.prose and field.height > ROW else 0,
            AP=_entries(N=self._appearance(field, f"{tint} /Tx BMC {words if field.value else ''} EMC")),
            MK=_entries(BG=PDFArray([_TINT])),
        )

    def _add(self, name: str, mark: Box | FormField, **entries: object) -> None:
        y = self._top - mark.y
        widget = _entries(
            Type=PDFName("Annot"),
            Subtype=PDFName("Widget"),
            P=self._canvas._doc.thisPageRef(),
            T=PDFString(f"page{self._canvas.getPageNumber()}_{name}"),
            TU=PDFString((mark.label or "Tick").encode(errors="replace").decode()),
            Rect=PDFArray([mark.x, y - mark.height, mark.x + mark.width, y]),
            F=_PRINTS,
            BS=_entries(W=0),
            **entries,
        )
        self._canvas._addAnnotation(widget)
        self._form.fields.append(self._form.getRef(widget))

    def _appearance(self, mark: Box | FormField, drawing: str) -> object:
        key = mark.width, mark.height, drawing
        if key not in self._appearances:
            about = _entries(
                Type=PDFName("XObject"),
                Subtype=PDFName("Form"),
                BBox=PDFArray([0, 0, mark.width, mark.height]),
                Resources=self._form.extras["DR"],
            )
            self._appearances[key] = self._form.getRef(PDFStream(about, drawing, filters=[]))
        return self._appearances[key]

    def _font(self, name: str) -> object:
        names = {"Type": "Font", "Subtype": "Type1", "BaseFont": name, "Encoding": "WinAnsiEncoding"}
        return self._form.getRef(_entries(**{key: PDFName(value) for key, value in names.items()}))


def _entries(**entries: object) -> PDFDictionary:
    return PDFDictionary(entries)


def _text_fields(marks: Iterable[SingleMark]) -> Iterator[FormField]:
    """Those that are asked for, and one on each gap that a sentence leaves for a pencil."""
    for mark in marks:
        if isinstance(mark, FormField):
            yield mark
        elif isinstance(mark, TextMark) and can_hold(mark.text.replace("−", "-")):
            style = mark.style
            for gap in _GAPS.finditer(mark.text):
                x = mark.x + style.width(mark.text[: gap.start()])
                yield FormField(x, mark.y - 7, style.width(gap[0]), 8.5, mark.text, size=7, align="centre")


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
