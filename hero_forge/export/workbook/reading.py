"""The cells of an .xlsx file, as text.

It takes openpyxl's steps one by one. `load_workbook` would also build charts, merged ranges and every gap
between two cells, without limit, and it garbles escaped text.
"""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile, ZipInfo, is_zipfile

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from hero_forge.engine.problems import Refused
from hero_forge.engine.stepwise import OnStep, unwatched
from hero_forge.export.workbook.cells import trimmed
from hero_forge.export.workbook.limits import CONTENTS, SETTINGS, ContentCounter
from hero_forge.export.workbook.rows import MAX_COLUMNS, MAX_SHEET_ROWS, Grid, Unreadable

MAX_MEGABYTES = 5
MAX_UNPACKED_MEGABYTES = 50  # the largest game takes 8, once LibreOffice has saved it
MAX_SHEET_LETTERS = 10_000_000
_LAST_ROW = 1_048_576  # in any spreadsheet
_RETYPE = "Format the cell as text, and type it again"


class _Archive(ZipFile):
    def __init__(self, data: BytesIO, name: str) -> None:
        super().__init__(data)
        self.tally = ContentCounter(name)

    def read(self, name: str | ZipInfo, pwd: bytes | None = None) -> bytes:
        """This is how openpyxl takes each part that it builds whole."""
        with self.open(name) as part:
            self.tally.add(part, SETTINGS)
        return super().read(name)

    def elements(self, name: str, tag: str) -> Iterator[Element]:
        """One at a time, from a part that has been tallied."""
        with self.open(name) as part:
            for _, element in iterparse(part):
                if element.tag == f"{{{SHEET_MAIN_NS}}}{tag}":
                    yield element
                    element.clear()


class Worksheet(NamedTuple):
    title: str
    archive: _Archive
    part: str
    texts: list[str]  # the workbook's, which cells name by number
    parent: Any  # openpyxl's workbook, under the name by which a cell looks for its styles


class WorkbookText(NamedTuple):
    subject: str
    keywords: str
    worksheets: list[Worksheet]


def open_book(path: Path, on_step: OnStep = unwatched) -> WorkbookText:
    """A worksheet's cells are only built when `grid` reads it. Raises Refused."""
    data = BytesIO(_read(path))
    if not is_zipfile(data):
        raise Refused(
            f"“{path.name}” is not an .xlsx workbook, or is cut off. Save it as .xlsx, with no password."
        )
    with _decoding(f"“{path.name}”"):
        reader: Any = ExcelReader(data, read_only=True, keep_links=False)
        archive = reader.archive = _Archive(data, path.name)
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MEGABYTES * 1_000_000:
            raise Refused(
                f"“{path.name}” is too large: a workbook unpacks to {MAX_UNPACKED_MEGABYTES} MB at most."
            )
        reader.read_manifest()
        reader.read_workbook()
        reader.read_properties()
        parts = [
            (sheet.name, link.target)
            for sheet, link in reader.parser.find_sheets()
            if link.target in reader.valid_files and "chartsheet" not in link.Type
        ]
        shared = reader.package.find(SHARED_STRINGS)
        text_parts = [shared.PartName.removeprefix("/")] if shared else []
        for name in (*text_parts, *(name for _, name in parts)):
            with archive.open(name) as part:
                archive.tally.add(part, CONTENTS)
            on_step()
        apply_stylesheet(archive, reader.wb)
        texts = [_content(each) for name in text_parts for each in archive.elements(name, "si")]
    worksheets = [Worksheet(title, archive, name, texts, reader.wb) for title, name in parts]
    return WorkbookText(reader.wb.properties.subject or "", reader.wb.properties.keywords or "", worksheets)


def grid(sheet: Worksheet, first: int = _LAST_ROW) -> Grid:
    """The rows that hold anything, out of the `first` few. Raises Refused."""
    rows: Grid = {}
    name = f"The worksheet “{sheet.title}”"
    letters = 0
    with _decoding(name):
        for number, cells in _rows(sheet):
            if number > first:
                break
            letters += sum(len(cell.value) for cell in cells if isinstance(cell.value, str))
            if letters > MAX_SHEET_LETTERS:
                raise Refused(f"{name} holds too much text: {MAX_SHEET_LETTERS:,} characters at most.")
            texts = {cell.column: _text(cell) for cell in cells}
            if any(texts.values()):
                rows[number] = [texts.get(column, "") for column in range(1, max(texts) + 1)]
            if len(rows) > MAX_SHEET_ROWS:
                raise Refused(f"{name} is too long: {MAX_SHEET_ROWS:,} rows at most.")
    return rows


def _rows(sheet: Any) -> Iterator[tuple[int, list[Any]]]:
    """Each row's number, with those of its cells that have a value."""
    parser: Any = WorkSheetParser(BytesIO(), sheet.texts, date_formats=sheet.parent._date_formats)
    for row in sheet.archive.elements(sheet.part, "row"):
        del row[MAX_COLUMNS:]
        number, cells = parser.parse_row(row)
        wanted = (cell for cell in cells if cell["value"] is not None and cell["column"] <= MAX_COLUMNS)
        yield number, [ReadOnlyCell(sheet, **cell) for cell in wanted]


def _content(shared_text: Any) -> str:
    text = Text.from_tree(shared_text)
    return text.content if text else ""


def _unescaped(text: str) -> str:
    """A file has `_x000D_` for a carriage return, and an emoji may be two such halves."""
    return unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


def _text(cell: Any) -> str | Unreadable:
    value = cell.value
    if cell.data_type == "f":
        return Unreadable("This is a formula. Paste its value in its place, or format the cell as text.")
    if cell.data_type == "e":
        return Unreadable(f"The spreadsheet shows the error {value}. {_RETYPE}.")
    if cell.data_type == "d":
        return Unreadable(f"The spreadsheet turned this into a date or a time. {_RETYPE}.")
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return trimmed(_unescaped(value))
    if cell.number_format.endswith("%"):
        return Unreadable(f"The spreadsheet turned this into a percentage. {_RETYPE}, without the % sign.")
    return f"{value:.15g}"  # as many digits as a spreadsheet shows


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise Refused(f"“{path}” could not be opened: there is no such file.")
        if path.stat().st_size > MAX_MEGABYTES * 1_000_000:
            raise Refused(f"“{path.name}” is too large: a workbook is {MAX_MEGABYTES} MB at most.")
        return path.read_bytes()
    except OSError as error:
        raise Refused(f"“{path}” could not be opened: {str(error.strerror).lower()}.") from error


@contextmanager
def _decoding(name: str) -> Iterator[None]:
    try:
        # The warnings are about features that only matter to a program that saves the file again.
        with warnings.catch_warnings(action="ignore"):
            yield
    except Refused:
        raise
    except Exception as error:  # openpyxl has no one error for a damaged file.
        raise Refused(f"{name} is damaged, or is not in .xlsx form. Save it again as .xlsx.") from error
