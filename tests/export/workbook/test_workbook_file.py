"""The .xlsx file itself: its escaped text, and the limits on what it may hold."""

from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.export.workbook.book import read_workbook, workbook_bytes
from hero_forge.export.workbook.reading import grid, open_book
from hero_forge.rules import load_game

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
SHEET = '<sheet name="weapons" sheetId="1" r:id="one"/>'
SHARED_CELL = '<c t="s"><v>0</v></c>'


def book(path, *, rows="", after="", texts="", styles="", sheets=SHEET, names="", doctype=""):
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{PACKAGE}/content-types">'
        f'<Override PartName="/xl/workbook.xml" ContentType="{TYPE}.sheet.main+xml"/>'
        f'<Override PartName="/xl/texts.xml" ContentType="{TYPE}.sharedStrings+xml"/></Types>',
        "xl/workbook.xml": f'<workbook {MAIN} xmlns:r="{LINKS}"><workbookPr/><sheets>{sheets}</sheets>'
        f"<definedNames>{names}</definedNames></workbook>",
        "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="{PACKAGE}/relationships">'
        f'<Relationship Id="one" Type="{LINKS}/worksheet" Target="one.xml"/></Relationships>',
        "xl/one.xml": f"{doctype}<worksheet {MAIN}><sheetData>{rows}</sheetData>{after}</worksheet>",
        "xl/texts.xml": f"<sst {MAIN}>{texts}</sst>",
        "xl/styles.xml": f"<styleSheet {MAIN}><cellXfs>{styles}</cellXfs></styleSheet>",
    }
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return path


def cells(path):
    return grid(open_book(path).worksheets[0])


@pytest.mark.parametrize(
    ("stored", "meant"),
    [
        ("one_x000D_\ntwo_x000D_", "one\ntwo"),
        ("one_x000d_two_x000A_three", "one\ntwo\nthree"),
        ("a_x0009_tab", "a\ttab"),
        ("_xD83D__xDDE1_", "🗡"),
        ("_x005F_x000D_", "_x000D_"),
        ("box005F_1", "box005F_1"),
    ],
)
def test_escaped_text_is_read_as_a_spreadsheet_shows_it(tmp_path, stored, meant):
    row = f'<row>{SHARED_CELL}<c t="inlineStr"><is><t>{stored}</t></is></c></row>'
    assert cells(book(tmp_path / "a.xlsx", rows=row, texts=f"<si><t>{stored}</t></si>")) == {1: [meant] * 2}


def test_text_that_looks_escaped_comes_back_as_it_went(tmp_path):
    elric, text = load_game("elric"), "_x000D_ _x005F_x0041_x0042_ <&>\n\t🗡"
    row = {"name": "_x000D_", "help": text, "kind": "hair", "status": "fan", "source": "Us"}
    ours = Campaign("elric", "ours", "Ours", tables={"features": TableChanges({"tic": row})})
    (tmp_path / "a.xlsx").write_bytes(workbook_bytes(elric, ours))
    assert read_workbook(elric, tmp_path / "a.xlsx").tables["features"].rows == {"tic": row}


def test_cells_far_apart_keep_their_places(tmp_path):
    rows = '<row r="900000"><c r="C900000"><v>7</v></c><c r="XFD900000"><v>8</v></c></row>'
    assert cells(book(tmp_path / "a.xlsx", rows=rows)) == {900_000: ["", "", "7"]}


FLOODS = {
    "400,000 cells": lambda: {"rows": f"<row>{'<c/>' * 11_000_000}</row>"},
    "250,000 rows": lambda: {"rows": "<row/>" * 250_001},
    "100,000 different texts": lambda: {"texts": "<si/>" * 100_001},
    "50,000 merged ranges": lambda: {"after": '<mergeCell ref="A1:B2"/>' * 50_001},
    "20,000 styles": lambda: {"styles": "<xf/>" * 20_001},
    "20,000 styles, defined names": lambda: {"names": '<definedName name="a">A1</definedName>' * 20_001},
    "250 worksheets": lambda: {"sheets": SHEET * 251},
    "1,000,000 XML elements": lambda: {"after": "<a/>" * 1_000_001},
    "1,000,000 bytes in one XML tag": lambda: {"after": f'<a sqref="{"A1 " * 2_000_000}"/>'},
    "10,000,000 characters": lambda: {
        "rows": f"<row>{SHARED_CELL * 101}</row>",
        "texts": f"<si><t>{'a' * 100_000}</t></si>",
    },
    "is damaged": lambda: {"doctype": '<!DOCTYPE a [<!ENTITY a "a">]>'},
}


@pytest.mark.parametrize("cause", FLOODS)
def test_a_flood_is_refused_with_the_limit_that_it_passes(tmp_path, cause):
    with pytest.raises(Refused, match=cause):
        cells(book(tmp_path / "a.xlsx", **FLOODS[cause]()))
