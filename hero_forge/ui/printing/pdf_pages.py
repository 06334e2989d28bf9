"""The pages of a PDF as pictures, through PDFium."""

import re
from io import BytesIO

import pypdfium2
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage

from hero_forge.engine.problems import Refused

_SPAN = re.compile(r"([0-9]{1,5})(?:[-–]([0-9]{1,5}))?")
_BGRX = pypdfium2.raw.FPDFBitmap_BGRx
_RGB = QImage.Format.Format_RGB32


def page_numbers(words: str, count: int) -> set[int]:
    """The pages, from 0, that words like "1-2, 4" name. No words name them all."""
    chosen: set[int] = set()
    for part in re.sub(r"\s*([-–])\s*", r"\1", words).replace(",", " ").split():
        if not (span := _SPAN.fullmatch(part)):
            raise Refused("Give pages as numbers, such as 1 or 1-2, 4.")
        first, last = sorted((int(span[1]), int(span[2] or span[1])))
        if first < 1 or last > count:
            raise Refused(f"There is no page {last if first else 0}: the pages run from 1 to {count}.")
        chosen.update(range(first - 1, last))
    return chosen or set(range(count))


def only_pages(data: bytes, words: str) -> bytes:
    with pypdfium2.PdfDocument(data) as pdf:
        unwanted = set(range(len(pdf))) - page_numbers(words, len(pdf))
        if not unwanted:
            return data
        for index in sorted(unwanted, reverse=True):
            pdf.del_page(index)
        file = BytesIO()
        pdf.save(file)
        return file.getvalue()


class PdfPages:
    """The PDF is opened afresh for each picture, which is cheap and leaves nothing to close."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        with pypdfium2.PdfDocument(data) as pdf:
            self.count = len(pdf)
            self.size = QSizeF(*pdf.get_page_size(0))  # in points; all pages share it

    def image(self, index: int, width: int) -> QImage:
        with pypdfium2.PdfDocument(self.data) as pdf:
            pdf.init_forms()  # before a page is loaded, or its fields are not drawn
            bitmap = pdf[index].render(scale=(width - 0.01) / self.size.width(), force_bitmap_format=_BGRX)
            image = QImage(bitmap.buffer, bitmap.width, bitmap.height, bitmap.stride, _RGB).copy()
            bitmap.close()
            return image
