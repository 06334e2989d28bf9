"""Whether a PDF holds anything that printing the sheet again would not give back."""

from ctypes import POINTER, cast, create_string_buffer
from typing import Any

import pypdfium2
from pypdfium2 import raw

_OUR_PRODUCERS = ("ReportLab", "Qt")  # a viewer that writes the file afresh puts its own name here


def is_untouched_sheet(data: bytes) -> bool:
    """Whether Hero Forge made it, and nobody has filled in a field or added a note. In doubt, no."""
    try:
        with pypdfium2.PdfDocument(data) as pdf:
            made = pdf.get_metadata_dict()
            ours = made["Creator"] == "Hero Forge" and made["Producer"].startswith(_OUR_PRODUCERS)
            return ours and not any(_is_written_on(page) for page in pdf)
    except (pypdfium2.PdfiumError, UnicodeError):
        return False


def _is_written_on(page: pypdfium2.PdfPage) -> bool:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        try:
            if raw.FPDFAnnot_GetSubtype(annotation) != raw.FPDF_ANNOT_WIDGET or _is_filled_in(annotation):
                return True
        finally:
            raw.FPDFPage_CloseAnnot(annotation)
    return False


def _is_filled_in(field: Any) -> bool:
    """Each starts at its default value. A tick box that has none starts off."""
    if _entry(field, b"FT") == "Btn":
        return len({_entry(field, key) or "Off" for key in (b"V", b"AS", b"DV")}) > 1
    return _entry(field, b"V") != _entry(field, b"DV")


def _entry(annotation: Any, key: bytes) -> str:
    text = create_string_buffer(raw.FPDFAnnot_GetStringValue(annotation, key, None, 0))
    raw.FPDFAnnot_GetStringValue(annotation, key, cast(text, POINTER(raw.FPDF_WCHAR)), len(text))
    return text.raw.decode("utf-16-le").removesuffix("\0")
