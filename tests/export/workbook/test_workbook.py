from dataclasses import replace
from datetime import datetime
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook, load_workbook

from hero_forge.cli import main
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.export.workbook.book import read_workbook, workbook_bytes
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.campaign_file import open_campaign, save_campaign

ELRIC = load_game("elric")
FILES = {file.name: file for file in ELRIC.table_files}
WEAPONS = {cells["id"]: cells for cells in ELRIC.tables.shipped(FILES["weapons"])}
CLUB = {name: cell for name, cell in WEAPONS["battle_axe"].items() if cell and name != "id"}
CLUB |= {"name": "=1+1", "help": "1-3", "source": "+1D4"}
OURS = Campaign(
    "elric",
    "ours",
    "Ours",
    tables={
        "weapons": TableChanges(
            {"broadsword": {"damage": "2D6", "price": "300"}, "war_club": CLUB},
            ("battle_axe",),
        )
    },
    recipes=(Recipe("thug", "Thug"),),
)
BOOK = Path("book.xlsx")


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def exported():
    return workbook_bytes(ELRIC, OURS)


@pytest.fixture(scope="module")
def weapons(exported):
    return list(load_workbook(BytesIO(exported))["weapons"].values)


@pytest.fixture
def rows(weapons):
    """The header, the battle axe (row 2), the broadsword (row 3) and so on, down to the club."""
    return [list(row) for row in weapons]


def put(rows, number, column, value):
    rows[number - 1][rows[0].index(column)] = value


def save(rows, title="weapons"):
    book = Workbook()
    book.active.title = title
    for row in rows:
        book.active.append(row)
    for row in book.active.iter_rows():
        for cell in row:
            if str(cell.value).strip() == "=1+1":
                cell.data_type = "s"
    book.save(BOOK)
    return BOOK


def refusal(path, game=ELRIC):
    with pytest.raises(Refused) as refused:
        read_workbook(game, path)
    return str(refused.value)


@pytest.mark.parametrize("id", GAMES)
def test_a_round_trip_changes_nothing(id):
    game = load_game(id)
    names = next(file for file in game.table_files if file.name == "names")
    first, second, *_ = game.tables.shipped(names)
    own = TableChanges({first["id"]: {"source": "p. 12"}}, (second["id"],))
    BOOK.write_bytes(workbook_bytes(game, Campaign(id, "ours", "Ours", tables={"names": own})))
    assert read_workbook(game, BOOK).tables == {"names": own}
    assert sorted(load_workbook(BytesIO(BOOK.read_bytes()), read_only=True).sheetnames) == sorted(
        file.name for file in game.table_files
    )


def test_a_round_trip_gives_back_the_same_campaign(exported):
    BOOK.write_bytes(exported)
    assert read_workbook(ELRIC, BOOK, OURS) == OURS
    assert read_workbook(ELRIC, BOOK).tables == OURS.tables


def test_text_is_kept_from_the_spreadsheets_guesses(exported):
    sheet = load_workbook(BytesIO(exported))["weapons"]
    club = {cell.value: cell for cell in sheet[sheet.max_row]}
    for text in "=1+1", "1-3", "+1D4":
        assert (club[text].data_type, club[text].number_format) == ("s", "@")
    assert (sheet.freeze_panes, sheet.column_dimensions["B"].number_format) == ("B2", "@")


def shouted(rows):
    for name in "id", "kind", "impales", "status", "uses_skill":
        place = rows[0].index(name)
        for row in rows[1:]:
            row[place] = row[place] and row[place].upper()
    return [[heading.replace("_", " ").title() for heading in rows[0]], *rows[1:]]


def each_cell(change):
    return lambda rows: [[cell if cell is None else change(cell) for cell in row] for row in rows]


HABITS = {
    "reordered columns": lambda rows: [row[::-1] for row in rows],
    "sorted rows": lambda rows: [rows[0], *rows[:0:-1]],
    "extra columns": lambda rows: [["Notes", *rows[0]], *(["=2*3", *row] for row in rows[1:])],
    "letter case": shouted,
    "stray spaces and numbers as text": each_cell(lambda cell: f" {cell}\xa0"),
    "booleans": each_cell(lambda cell: {"yes": True, "no": False}.get(cell, cell)),
    "small dice": each_cell(lambda cell: cell.lower() if cell in ("2D6", "1D8+1") else cell),
    "empty rows": lambda rows: [each for row in rows for each in ([], row, [" "])],
    "a title": lambda rows: [["Our weapons", datetime(2024, 1, 3)], [], *rows],
    "a repeated header": lambda rows: [*rows[:9], rows[0], *rows[9:]],
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_workbook_as_people_save_it_gives_the_same_campaign(rows, habit):
    assert read_workbook(ELRIC, save(HABITS[habit](rows), " Weapons")).tables == OURS.tables


def test_a_missing_worksheet_or_optional_column_keeps_what_the_campaign_had(rows):
    skill = ELRIC.tables.shipped(FILES["skills"])[0]
    onto = replace(OURS, tables={**OURS.tables, "skills": TableChanges({skill["id"]: {"help": "Ours"}})})
    kept = [place for place, name in enumerate(rows[0]) if name not in ("help", "hidden")]
    assert read_workbook(ELRIC, save([[row[place] for place in kept] for row in rows]), onto) == onto


def test_deleting_hides_a_shipped_row_and_removes_an_added_one(rows):
    put(rows, 2, "hidden", None)
    changes = read_workbook(ELRIC, save([*rows[:2], *rows[3:-1]]), OURS).tables
    assert changes == {"weapons": TableChanges({}, ("broadsword",))}


def test_a_correction_is_stored_in_the_usual_spelling(rows):
    typed = {"name": "Epe\u0301e\nlarge", "damage": "1d10 + 1", "price": "275.0", "uses_skill": "Dagger"}
    for column, text in typed.items():
        put(rows, 3, column, text)
    cells = read_workbook(ELRIC, save(rows)).tables["weapons"].rows["broadsword"]
    assert [cells[column] for column in typed] == ["Epée large", "1D10+1", "275", "dagger"]


def test_the_shipped_tables_reset_a_campaigns_own():
    BOOK.write_bytes(workbook_bytes(ELRIC))
    assert read_workbook(ELRIC, BOOK, OURS) == replace(OURS, tables={})


@pytest.mark.parametrize(
    ("column", "value", "cause"),
    [
        ("damage", datetime(2024, 1, 3), "date"),
        ("price", "=100*2", "formula"),
        ("price", "#REF!", "#REF!"),
        ("price", "1.000", "not a whole number"),
        ("price", "cheap", "whole number"),
        ("id", "Battle_Axe", "already the id of row 3"),
        ("id", None, "needs an id"),
        ("hidden", "perhaps", "yes, no or empty"),
        ("damage", "1D", "dice"),
        ("uses_skill", "juggling_eels", "juggling_eels"),
    ],
)
def test_a_bad_cell_is_refused_with_its_place_in_the_spreadsheet(rows, column, value, cause):
    put(rows, 3, column, value)
    message = refusal(save([["A title"], *rows]))
    assert f"Table weapons, row 4, column {column} ({chr(ord('A') + rows[0].index(column))}): " in message
    assert cause in message


def test_a_gap_in_a_roll_table_is_refused(exported):
    book = load_workbook(BytesIO(exported))
    book["occupations"]["D3"] = 7  # from 6
    book.save(BOOK)
    assert "Table occupations, row 3, column low (D): There is a gap" in refusal(BOOK)


def test_an_endless_heading_makes_no_endless_refusal(rows):
    put(rows, 1, "help", "9" * 5000)
    message = refusal(save(rows))
    assert "column help: It is missing." in message and len(message) < 1000


def test_a_misspelt_name_is_not_taken_for_something_left_out(rows, exported):
    put(rows, 1, "help", "hlep")
    assert "column help: It is missing. Is it now headed “hlep”?" in refusal(save(rows))
    book = load_workbook(BytesIO(exported))
    book["weapons"].title = "arms"
    book.save(BOOK)
    assert "“arms” looks like a table, but none has that name. Delete it, or name it weapons" in refusal(BOOK)


def test_other_files_are_refused(exported, rows):
    assert "no such file" in refusal(BOOK)
    assert "No worksheet" in refusal(save(rows, "Sheet1"))
    assert "no header row" in refusal(save(rows[1:]))
    assert "no rows" in refusal(save(rows[:1]))
    BOOK.write_bytes(exported)
    assert "the tables of elric, not rq3" in refusal(BOOK, load_game("rq3"))
    BOOK.write_bytes(exported[:5000])
    assert "cut off" in refusal(BOOK)
    with ZipFile(BOOK, "w") as archive:
        archive.writestr("content.xml", "")
    assert "Save it again as .xlsx" in refusal(BOOK)


def test_a_workbook_past_a_limit_is_refused():
    BOOK.write_bytes(bytes(5_000_001))
    assert "5 MB at most" in refusal(BOOK)
    with ZipFile(BOOK, "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(50_000_001))
    assert "unpacks to 50 MB at most" in refusal(BOOK)
    assert "5,000 rows at most" in refusal(save([[1]] * 5_001))


def test_text_that_a_workbook_cannot_hold_is_refused():
    bell = replace(OURS, tables={"weapons": TableChanges({"war_club": CLUB | {"help": "\a"}})})
    with pytest.raises(Refused, match="weapons, row “war_club”, column help"):
        workbook_bytes(ELRIC, bell)


def tables(line):
    return main(["tables", *line.split()])


def test_the_commands_carry_a_campaigns_tables_into_a_new_one(capsys):
    save_campaign(OURS, Path("ours.campaign"))
    assert tables("export elric -o book.xlsx --campaign ours.campaign") == 0
    assert tables("import elric book.xlsx -o new.campaign") == 0
    assert capsys.readouterr().out == "weapons: 1 changed, 1 added, 1 hidden\n"
    new = open_campaign(Path("new.campaign"))
    assert (new.name, new.tables) == ("new", OURS.tables)


def test_importing_over_a_campaign_keeps_the_rest_of_it_and_a_fault_keeps_all(rows):
    path, before = (
        Path("ours.campaign"),
        replace(OURS, banned={"occupation": ("beggar",)}, options={"any_spell": True}),
    )
    save_campaign(replace(before, tables={}), path)
    save(rows)
    assert tables("import elric book.xlsx -o ours.campaign") == 0
    assert open_campaign(path) == before
    put(rows, 2, "price", 1)
    put(rows, 3, "damage", "lots")
    save(rows)
    assert tables("import elric book.xlsx -o ours.campaign") == 2
    assert tables("export rq3 -o other.xlsx --campaign ours.campaign") == 2
    assert open_campaign(path) == before


@pytest.mark.parametrize("name", ["Bob.hero", "Bob.xlsx", "Bob.campaign"])
def test_output_never_replaces_a_character_file(rows, name, capsys):
    main(["roll", "elric", "--seed", "1", "--set", "name=Bob", "--out", "."])
    character = Path("Bob.hero").rename(name).read_bytes()
    save(rows)
    assert (tables(f"export elric -o {name}"), tables(f"import elric book.xlsx -o {name}")) == (2, 2)
    assert capsys.readouterr().err.count("names a character file") == 2
    assert Path(name).read_bytes() == character


def test_a_workbook_and_a_campaign_never_replace_each_other(rows):
    save_campaign(OURS, Path("ours.campaign"))
    book = save(rows).read_bytes()
    assert (tables("export elric -o ours.campaign"), tables("import elric book.xlsx -o book.xlsx")) == (2, 2)
    assert (open_campaign(Path("ours.campaign")), BOOK.read_bytes()) == (OURS, book)


def test_importing_over_a_campaign_keeps_the_rows_that_it_replaces():
    save_campaign(OURS, Path("ours.campaign"))
    assert tables("export elric -o shipped.xlsx") == 0
    assert tables("import elric shipped.xlsx -o ours.campaign") == 0
    assert open_campaign(Path("ours.campaign")).tables == {}
    (earlier,) = Path("Earlier versions").glob("*/*.campaign")
    assert open_campaign(earlier) == OURS
