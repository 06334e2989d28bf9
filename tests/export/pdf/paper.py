"""Making sheets to order, and reading them back from the PDF."""

import ctypes
import re
from dataclasses import dataclass, replace
from datetime import date
from io import BytesIO

import pypdfium2
import pypdfium2.raw as raw
import pytest
from PIL import Image

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.game import Step
from hero_forge.engine.saved.character import Character
from hero_forge.engine.scores import Score, percent
from hero_forge.engine.sheet.blocks import (
    Band,
    Column,
    Line,
    Listing,
    Sheet,
)
from hero_forge.engine.text.numbers import written
from hero_forge.export.pdf import render
from hero_forge.export.print_options import Printing
from hero_forge.rules import GAMES
from tests.toy_game import toy_game

LEAVES = {"harn": 2}
on_both_page_sizes = pytest.mark.parametrize("page_size", ["a4", "letter"])
for_every_game = pytest.mark.parametrize("game_id", GAMES)

MARGIN = 34
SKILL_COLUMNS = (
    Column("", 4),
    Column("Base", 1, "right", "quiet"),
    Column("Total", 1, "right", "strong"),
    Column(style="tick"),
)


@dataclass
class Drawn:
    """A run of text or a path, and the box of its ink. y runs up the page."""

    left: float
    bottom: float
    right: float
    top: float
    text: str = ""
    size: float = 0
    value: str = ""  # of a field, like the tooltip
    tooltip: str = ""

    def overlaps(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.top, other.top) - max(self.bottom, other.bottom)
        return across > 0.3 and down > 0.3


class Page:
    def __init__(self, page):
        self.width, self.height = page.get_size()
        self.runs, self.paths = [], []
        text_page = page.get_textpage()
        for item in page.get_objects(textpage=text_page):
            if item.type == raw.FPDF_PAGEOBJ_TEXT:
                size = ctypes.c_float()
                raw.FPDFTextObj_GetFontSize(item, size)
                if text := item.extract().strip():
                    self.runs.append(Drawn(*item.get_bounds(), text, size.value))
            else:
                self.paths.append(Drawn(*item.get_bounds()))
        self.texts = [run.text for run in self.runs]
        self.text = " ".join(self.texts)
        self.rules = [path for path in self.paths if path.top - path.bottom < 2.5]

    def find(self, text):
        return next(run for run in self.runs if run.text == text)

    def assert_tidy(self):
        runs = sorted(self.runs, key=lambda run: -run.top)
        for place, run in enumerate(runs):
            assert run.size >= 7, run
            overhang = 8 if run.text == "†" else 2  # the mark of a block with no heading hangs in the margin
            assert run.left >= MARGIN - overhang and run.right <= self.width - MARGIN + 2, run
            assert run.bottom >= 26 and run.top <= self.height - MARGIN + 4, run
            for other in runs[place + 1 :]:
                if other.top < run.bottom:
                    break
                assert not run.overlaps(other), (run, other)
        for rule in self.rules:
            middle = (rule.top + rule.bottom) / 2
            crossed = [run for run in runs if run.bottom + 0.3 < middle < run.top - 0.3]
            assert not [run for run in crossed if run.left < rule.right - 1 and run.right > rule.left + 1]
        assert all(path.bottom > 40 and path.right < self.width - MARGIN + 2 for path in self.paths)


def read(data):
    """The pages, each checked for text that is too small, out of bounds, overlapped or struck through."""
    with pypdfium2.PdfDocument(data) as document:
        pages = [Page(page) for page in document]
    for page in pages:
        page.assert_tidy()
    return pages


def on(page_size, **options):
    return Printing(page_size, today=date(2031, 3, 9), **options)


def printed(evaluation, page_size="a4", **options):
    return read(render([evaluation], on(page_size, **options)).data)


def score(value, label="Score", form=written):
    made = Score(label, label, "", form, None)
    return made if value is None else made.add(value, "Test", "")


def sheet_of(*sides, name="Sarath Vey", step=None, **stored):
    """A character of a game that has nothing but this sheet."""

    def run(ask, hero):
        hero.name = name
        if step:
            step(ask, hero)

    sheet = Sheet("A wandering scribe", lambda: sides, (), "Legend.")
    game = toy_game("test", "Test Quest", [Step("only", "Only", "", run)], sheet)
    return evaluate(game, Character("test", 1, **stored))


def alone(*blocks, **options):
    return sheet_of([Band([blocks])], **options)


def skills(count, **options):
    lines = [Line((f"Skill{n}x", score(5, form=percent), score(n, form=percent))) for n in range(count)]
    return Listing("Skills", SKILL_COLUMNS, lines, **options)


def words(count, stem="word"):
    return [f"{stem}{n}x" for n in range(count)]


def found(pages, stem):
    return re.findall(rf"{stem}\d+x", " ".join(page.text for page in pages))


def squeezed(text):
    return "".join(text.split())


def fields(data):
    """For each page, the boxes of its fields, with their names as text."""
    pages = []
    with pypdfium2.PdfDocument(data) as document:
        for page in document:
            pages.append([])
            for number in range(raw.FPDFPage_GetAnnotCount(page)):
                field, box = raw.FPDFPage_GetAnnot(page, number), raw.FS_RECTF()
                raw.FPDFAnnot_GetRect(field, box)
                name, value, tooltip = (_entry(field, key) for key in (b"T", b"V", b"TU"))
                pages[-1].append(Drawn(box.left, box.bottom, box.right, box.top, name, 0, value, tooltip))
                raw.FPDFPage_CloseAnnot(field)
    return pages


def _entry(field, key):
    text = (ctypes.c_ushort * 512)()
    raw.FPDFAnnot_GetStringValue(field, key, text, 1024)
    return bytes(text).decode("utf-16-le").rstrip("\0")


def jpeg(width=300, height=400):
    file = BytesIO()
    Image.new("RGB", (width, height), "tan").save(file, "JPEG")
    return file.getvalue()


def with_portrait(evaluation, portrait):
    return replace(evaluation, character=replace(evaluation.character, portrait=portrait))
