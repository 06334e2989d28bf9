"""The cells of an .xlsx file, as text."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile, is_zipfile

from openpyxl import load_workbook
from openpyxl.workbook import Workbook

from hero_forge.engine.problems import Refused
from hero_forge.export.workbook_cells import trimmed
from hero_forge.export.workbook_rows import MAX_SHEET_ROWS, Grid, Unreadable

MAX_MEGABYTES = 5
MAX_UNPACKED_MEGABYTES = 50  # the largest game takes 8, once LibreOffice has saved it
MAX_COLUMNS = 200
_LAST_ROW = 1_048_576  # in any spreadsheet
_RETYPE = "Format the cell as text, and type it again"


@contextmanager
def opened(path: Path) -> Iterator[Workbook]:
    """A worksheet is only unpacked when `grid` reads it. Raises Refused."""
    data = BytesIO(_read(path))
    if not is_zipfile(data):
        raise Refused(
            f"“{path.name}” is not an .xlsx workbook, or is cut off. Save it as .xlsx, with no password."
        )
    # The warnings are about features, such as pictures, that only matter to a program that saves it again.
    with warnings.catch_warnings(action="ignore"):
        with _decoding(f"“{path.name}”"):
            if sum(part.file_size for part in ZipFile(data).infolist()) > MAX_UNPACKED_MEGABYTES * 1_000_000:
                raise Refused(
                    f"“{path.name}” is too large: a workbook unpacks to {MAX_UNPACKED_MEGABYTES} MB at most."
                )
            book = load_workbook(data, read_only=True, keep_links=False)
        yield book


def grid(sheet: Any, first: int = _LAST_ROW) -> Grid:
    """The rows that hold anything, out of the `first` few. Raises Refused."""
    rows: Grid = {}
    with _decoding(f"The worksheet “{sheet.title}”"):
        sheet.reset_dimensions()  # some programs state them wrongly
        for number, row in enumerate(islice(sheet.iter_rows(), first), 1):
            if any(cells := [_text(cell) for cell in row[:MAX_COLUMNS]]):
                rows[number] = cells
            if len(rows) > MAX_SHEET_ROWS:
                raise Refused(f"The worksheet “{sheet.title}” is too long: {MAX_SHEET_ROWS:,} rows at most.")
    return rows


def _text(cell: Any) -> str | Unreadable:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "f":
        return Unreadable("This is a formula. Paste its value in its place, or format the cell as text.")
    if cell.data_type == "e":
        return Unreadable(f"The spreadsheet shows the error {value}. {_RETYPE}.")
    if cell.data_type == "d":
        return Unreadable(f"The spreadsheet turned this into a date or a time. {_RETYPE}.")
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return trimmed(value)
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
        yield
    except Refused:
        raise
    except Exception as error:  # openpyxl has no one error for a damaged file.
        raise Refused(f"{name} is damaged, or is not in .xlsx form. Save it again as .xlsx.") from error
