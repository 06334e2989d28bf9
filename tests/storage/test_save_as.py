"""No command loses what a name that the user chose already holds."""

from ctypes import POINTER, cast
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from openpyxl import load_workbook
from pypdfium2 import raw
from reportlab.pdfgen.canvas import Canvas

from hero_forge.cli import main
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.export.pdf import render
from hero_forge.storage.disk.pdf_edits import is_untouched_sheet
from hero_forge.storage.errors import StorageError
from hero_forge.storage.save_as import FileType, write_chosen
from tests.export.pdf.paper import alone, on, score

SHEET = Path("sheet.pdf")
PDF_COMMANDS = ["pdf Bob.hero -o", "blank elric -o", "roll elric --seed 1 --pdf"]


@pytest.fixture(autouse=True)
def bob(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("roll elric --seed 1 --set name=Bob --out .")


def run(line):
    return main(line.split())


def kept():
    return sorted(Path("Earlier versions").glob("*"))


def edited(edit, flags=0):
    """The sheet's first page, changed as a viewer changes it."""
    with pypdfium2.PdfDocument(SHEET.read_bytes()) as pdf:
        pdf.init_forms()
        edit(pdf, pdf[0])
        pdf.save(file := BytesIO(), flags=flags)
    return file.getvalue()


def click_field(pdf, page, field_type):
    fields = (raw.FPDFPage_GetAnnot(page, index) for index in range(raw.FPDFPage_GetAnnotCount(page)))
    field = next(each for each in fields if raw.FPDFAnnot_GetFormFieldType(pdf.formenv, each) == field_type)
    raw.FPDFAnnot_GetRect(field, box := raw.FS_RECTF())
    for mouse in raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp:
        mouse(pdf.formenv, page, 0, (box.left + box.right) / 2, (box.top + box.bottom) / 2)


def tick(pdf, page):
    click_field(pdf, page, raw.FPDF_FORMFIELD_CHECKBOX)
    raw.FORM_ForceToKillFocus(pdf.formenv)


def type_in(pdf, page):
    click_field(pdf, page, raw.FPDF_FORMFIELD_TEXTFIELD)
    raw.FORM_ReplaceSelection(pdf.formenv, page, cast("7\0".encode("utf-16-le"), POINTER(raw.FPDF_WCHAR)))
    raw.FORM_ForceToKillFocus(pdf.formenv)


def add_note(pdf, page):
    raw.FPDFPage_CloseAnnot(raw.FPDFPage_CreateAnnot(page, raw.FPDF_ANNOT_TEXT))


@pytest.mark.parametrize("command", PDF_COMMANDS)
@pytest.mark.parametrize("name", ["diary.txt", "diary.pdf"])
def test_a_pdf_replaces_nothing_but_a_pdf(command, name, capsys):
    Path(name).write_text("Dear diary: a file starts with %PDF-")
    assert run(f"{command} {name}") == 2
    assert f"“{name}” exists, and is not a PDF" in capsys.readouterr().err
    assert Path(name).read_text() == "Dear diary: a file starts with %PDF-"


def test_no_character_is_saved_when_its_pdf_is_refused():
    Path("diary.txt").write_text("Dear diary")
    assert run("roll elric --out new --pdf diary.txt") == 2
    assert not Path("new").exists()


@pytest.mark.parametrize("options", ["", "--fillable"])
def test_an_empty_file_and_an_untouched_sheet_are_simply_replaced(options, capsys):
    SHEET.touch()
    assert run(f"pdf Bob.hero {options} -o {SHEET}") == 0
    before = SHEET.read_bytes()
    assert run(f"blank elric -o {SHEET}") == 0
    assert SHEET.read_bytes() != before
    assert (kept(), capsys.readouterr().err) == ([], "")


@pytest.mark.parametrize(("command", "edit"), list(zip(PDF_COMMANDS, [type_in, tick, add_note], strict=True)))
def test_a_sheet_that_was_written_on_is_kept_first(command, edit, capsys):
    run(f"pdf Bob.hero --fillable -o {SHEET}")
    SHEET.write_bytes(filled := edited(edit))
    assert run(f"{command} {SHEET}") == 0
    (earlier,) = kept()
    assert earlier.read_bytes() == filled != SHEET.read_bytes()
    assert str(earlier) in capsys.readouterr().err


@pytest.mark.parametrize("flags", [raw.FPDF_INCREMENTAL, raw.FPDF_NO_INCREMENTAL], ids=["added", "afresh"])
def test_a_note_on_a_sheet_without_fields_is_kept_however_it_was_saved(flags):
    run(f"pdf Bob.hero -o {SHEET}")
    SHEET.write_bytes(noted := edited(add_note, flags))
    assert run(f"blank elric -o {SHEET}") == 0
    assert [each.read_bytes() for each in kept()] == [noted]


def test_a_sheet_that_is_cut_off_is_kept_first():
    run(f"pdf Bob.hero -o {SHEET}")
    SHEET.write_bytes(half := SHEET.read_bytes()[:50_000])
    assert run(f"blank elric -o {SHEET}") == 0
    assert [each.read_bytes() for each in kept()] == [half]


def test_a_tick_from_play_is_no_edit_but_rubbing_it_out_is():
    ticked = alone(Tiles([score(9)], foot="tick", ticked=[0]))
    SHEET.write_bytes(render([ticked], on("a4", fillable=True)).data)
    assert is_untouched_sheet(SHEET.read_bytes())
    assert not is_untouched_sheet(edited(tick))
    assert not is_untouched_sheet(edited(type_in))


@pytest.mark.parametrize("rulebook", [Canvas("").getpdfdata(), b"%PDF-1.7 cut off"], ids=["whole", "damaged"])
def test_a_pdf_from_elsewhere_is_kept_first(rulebook):
    SHEET.write_bytes(rulebook)
    assert run(f"blank elric -o {SHEET}") == 0
    assert [each.read_bytes() for each in kept()] == [rulebook]


def test_an_export_keeps_the_workbook_that_was_edited(capsys):
    run("tables export elric -o elric.xlsx")
    book = load_workbook("elric.xlsx")
    book["weapons"]["B2"] = "Our axe"
    book.save("elric.xlsx")
    assert run("tables export elric -o elric.xlsx") == 0
    (earlier,) = kept()
    assert load_workbook(earlier)["weapons"]["B2"].value == "Our axe"
    assert str(earlier) in capsys.readouterr().err


def test_each_earlier_file_is_kept_once():
    for data in b"one", b"two", b"two", b"three":
        write_chosen(Path("book.xlsx"), data, FileType.WORKBOOK)
    assert sorted(each.read_bytes() for each in kept()) == [b"one", b"two"]


def test_a_file_that_cannot_be_kept_is_left_alone():
    Path("Earlier versions").touch()
    Path("book.xlsx").write_bytes(b"mine")
    with pytest.raises(StorageError, match="left alone, as no copy of it could be kept"):
        write_chosen(Path("book.xlsx"), b"new", FileType.WORKBOOK)
    assert Path("book.xlsx").read_bytes() == b"mine"
