import json
import subprocess
from base64 import b64encode
from io import BytesIO
from unicodedata import normalize

import pytest
from openpyxl import load_workbook
from PIL import Image

from hero_forge import __version__
from hero_forge.rules import GAMES


def text_of(pdf):
    return subprocess.check_output(["pdftotext", pdf, "-"], encoding="utf-8")


def test_it_prints_its_version(run):
    assert run("--version") == f"hero-forge {__version__}\n"


@pytest.mark.parametrize("game", GAMES)
def test_each_game_writes_a_pdf(run, home, game):
    run("roll", game, "--set", "name=Vasana", "--workings", "--pdf", "sheet.pdf")
    assert "Vasana" in text_of(home / "sheet.pdf")


@pytest.mark.parametrize("game", GAMES)
def test_each_game_writes_a_blank_sheet_with_form_fields(run, home, game):
    run("blank", game, "--fillable", "-o", "blank.pdf")
    assert "AcroForm" in subprocess.check_output(["pdfinfo", home / "blank.pdf"], text=True)


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_its_recipes(run, home, game):
    run("roll", game, "--recipe", "bandit:3", "--layout", "squad", "--pdf", "squad.pdf", "--out", "band")
    names = [json.loads(file.read_bytes())["sheet"]["name"] for file in (home / "band").glob("*.hero")]
    assert len(names) == 3
    assert all(name.split()[0] in text_of(home / "squad.pdf") for name in names)


@pytest.mark.parametrize("name", ["孫悟空", "سندباد"])
def test_chinese_and_arabic_names_are_printed(run, home, name):
    run("roll", "elric", "--set", f"name={name}", "--pdf", "sheet.pdf")
    assert name in normalize("NFKC", text_of(home / "sheet.pdf"))


def test_a_portrait_is_printed(run, home):
    file, jpeg = home / run("roll", "elric", "--out", ".").strip(), BytesIO()
    Image.new("RGB", (321, 432), "teal").save(jpeg, "JPEG")
    character = json.loads(file.read_bytes()) | {"portrait": b64encode(jpeg.getvalue()).decode()}
    file.write_text(json.dumps(character))
    run("pdf", file, "-o", "sheet.pdf")
    pictures = subprocess.check_output(["pdfimages", "-list", home / "sheet.pdf"], text=True)
    assert ["321", "432"] in [line.split()[3:5] for line in pictures.splitlines()]


def test_a_change_in_a_workbook_reaches_a_campaign(run, home):
    run("tables", "export", "elric", "-o", "tables.xlsx")
    book = load_workbook(home / "tables.xlsx")
    [cell, *_] = [cell for sheet in book for row in sheet for cell in row if cell.value == "Broadsword"]
    cell.value = "Moonblade"
    book.save(home / "tables.xlsx")
    run("tables", "import", "elric", "tables.xlsx", "-o", "ours.campaign")
    assert "Moonblade" in (home / "ours.campaign").read_text("utf-8")
    assert json.loads(run("roll", "elric", "--campaign", "ours.campaign", "--json"))["finished"]
