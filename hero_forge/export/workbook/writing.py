"""A workbook that is pleasant to edit, and whose text a spreadsheet leaves alone."""

import re
from collections.abc import Sequence
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.formatting.rule import Rule
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.writer.excel import ExcelWriter

from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.stepwise import OnStep
from hero_forge.engine.tables.table import TableFile, Tables
from hero_forge.engine.text.words import listed
from hero_forge.export.workbook.rows import HIDDEN, MAX_SHEET_ROWS
from hero_forge.gamemaster.tables.checks import ColumnInfo, columns

_TEXT = "@"
_WIDEST = 60
_LONGEST_HINT = 255  # Excel calls a file with a longer hint or list of choices damaged
_HINTS = {
    "id": "Characters refer to a row by its id, so leave it as it is. Give a new row a new one.",
    "status": "Set it to book once the row matches your book, and put the page under source.",
    HIDDEN: "Yes stops the row from being offered or rolled.",
}


class _WatchedWriter(ExcelWriter):
    """`Workbook.save`, with a step for each worksheet."""

    def __init__(self, book: Workbook, data: BytesIO, on_step: OnStep) -> None:
        super().__init__(book, ZipFile(data, "w", ZIP_DEFLATED))
        self._on_step = on_step

    def write_worksheet(self, ws: Any) -> None:
        super().write_worksheet(ws)
        self._on_step()


def write_workbook(game: AnyGame, tables: Tables, on_step: OnStep) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "Hero Forge"
    book.properties.subject = game.about.id
    book.properties.keywords = f"revision {tables.revision}"
    book.properties.title = f"The tables of {game.about.title}"
    for file in sorted(game.table_files, key=lambda file: file.name):
        _fill(book.create_sheet(file.name), columns(game, file), file, tables)
        on_step()
    data = BytesIO()
    _WatchedWriter(book, data, on_step).save()
    return data.getvalue()


def _fill(sheet: Worksheet, table: Sequence[ColumnInfo], file: TableFile[Any], tables: Tables) -> None:
    hidden = tables.changes(file).hidden
    rows = [{**cells, HIDDEN: "yes" if cells["id"] in hidden else ""} for cells in tables.cells(file)]
    for place, column in enumerate(table, 1):
        whole = column.kind == "whole number" and not column.many
        _column(sheet, place, column.name, [row.get(column.name, "") for row in rows], whole)
        choices = {"switch": ("yes", "no"), "choice": column.choices}.get(column.kind, ())
        plain = not (column.many or column.form)
        _guide(sheet, place, _HINTS.get(column.name) or _hint(column), choices if plain else ())
        if column.name == "status":
            _shade_unverified(sheet, get_column_letter(place))
    last = len(table) + 1
    _column(sheet, last, HIDDEN, [row[HIDDEN] for row in rows], whole=False)
    _guide(sheet, last, _HINTS[HIDDEN], ("yes", "no"))
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = sheet.dimensions
    sheet.print_title_rows = "1:1"


def _column(sheet: Worksheet, place: int, name: str, texts: Sequence[str], whole: bool) -> None:
    heading = sheet.cell(1, place, name)
    heading.font = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
    heading.fill = _paint("3B4252")
    heading.alignment = Alignment(horizontal="left")
    dimension = sheet.column_dimensions[get_column_letter(place)]
    dimension.width = min(max([len(name) + 3, *map(len, texts)]) + 2, _WIDEST)  # 3 for the filter's button
    if not whole:
        dimension.number_format = _TEXT  # for the rows that people add
    for number, text in enumerate(texts, 2):
        if ILLEGAL_CHARACTERS_RE.search(text) or re.search("[\ud800-\udfff\ufffe\uffff]", text):
            raise Refused(
                f"Table {sheet.title}, row “{sheet.cell(number, 1).value or text}”, column {name}: "
                "it holds a control character, which a workbook cannot. Type it again."
            )
        if whole and re.fullmatch(r"0|-?[1-9][0-9]{0,14}", text):
            sheet.cell(number, place, int(text))
        elif text or not whole:
            cell = sheet.cell(number, place, _escaped(text) or None)
            cell.number_format = _TEXT
            if text:
                cell.data_type = "s"  # openpyxl takes =1+1 for a formula, and #N/A for an error


def _escaped(text: str) -> str:
    """A spreadsheet takes `_x000D_` for a carriage return, unless its underscore is written that way too."""
    return re.sub(r"_(?=x[0-9A-Fa-f]{1,4}_)", "_x005F_", text)


def _guide(sheet: Worksheet, place: int, hint: str, choices: Sequence[str]) -> None:
    """A hint on the heading, and a drop-down list under it."""
    letter = get_column_letter(place)
    sheet.add_data_validation(
        DataValidation(sqref=f"{letter}1", prompt=hint[:_LONGEST_HINT], showInputMessage=True)
    )
    if 0 < len(menu := ",".join(filter(None, choices))) < _LONGEST_HINT:
        cells = f"{letter}2:{letter}{MAX_SHEET_ROWS}"
        sheet.add_data_validation(DataValidation("list", f'"{menu}"', sqref=cells, allow_blank=True))


def _hint(column: ColumnInfo) -> str:
    takes = {
        "switch": "yes or no",
        "dice": "dice",
        "choice": listed(filter(None, column.choices), "or"),
        "reference": f"an id from the worksheet {column.refers_to}",
        "whole number": "a whole number",
        "number": "a number",
    }.get(column.kind, "text")
    several = " List several with semicolons between them." if column.many else ""
    if column.example:
        takes += f", such as {column.example}"
    return f"{column.title}: {takes}.{several}{'' if column.required else ' It may be empty.'}"


def _shade_unverified(sheet: Worksheet, letter: str) -> None:
    unverified = f'OR({letter}2="stand-in",{letter}2="other-edition")'
    rule = Rule("expression", formula=[unverified], dxf=DifferentialStyle(fill=_paint("FDF0CF")))
    sheet.conditional_formatting.add(f"{letter}2:{letter}{MAX_SHEET_ROWS}", rule)


def _paint(colour: str) -> PatternFill:
    return PatternFill("solid", start_color=colour, end_color=colour)
