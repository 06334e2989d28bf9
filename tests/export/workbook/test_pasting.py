"""Pasted rows, and the units and ids that they share with the workbook."""

from pathlib import Path

import pytest
from openpyxl import Workbook

from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.export.workbook.book import read_workbook, workbook_bytes
from hero_forge.export.workbook.pasting import LEFT_OUT, Paste
from hero_forge.gamemaster.tables.checks import columns
from hero_forge.gamemaster.tables.columns import file_named
from hero_forge.rules import load_game
from hero_forge.storage.campaign_file import open_campaign, save_campaign

BOOK = Path("book.xlsx")
SHADOWS = [
    ("harn", "equipment", "dagger"),
    ("harn", "weapons", "backpack"),
    ("harn", "armour", "hatchet"),
    ("harn", "spells", "climbing"),
    ("harn", "psionics", "climbing"),
    ("elric", "skills", "broadsword"),
    ("elric", "weapons", "dodge"),
    ("rqaig", "goods", "dagger"),
    ("rqaig", "skills", "dagger"),
    ("rqaig", "specialties", "dodge"),
    ("torang", "gear", "hatchet"),
    ("torang", "armour", "torch"),
]


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def paste(text, table="equipment", game="harn", campaign=None):
    game = load_game(game)
    return Paste(game, file_named(game, table), game.tables_for(campaign), text)


def changes(pasted):
    return {row.after["id"]: {name: row.after[name] for name in row.changed_columns} for row in pasted.rows()}


def workbook(game, **added):
    """The shipped rows of each table named, and a copy of its first with these cells."""
    book = Workbook()
    for table, cells in added.items():
        shipped = game.tables.shipped(file_named(game, table))
        sheet = book.create_sheet(table)
        sheet.append(list(shipped[0]))
        for row in (*shipped, shipped[0] | cells):
            sheet.append(list(row.values()))
    book.save(BOOK)
    return BOOK


@pytest.mark.parametrize(
    "text",
    [
        "Name\tWeight\tPrice\r\nBelt, waist\t1.5\t9\r\n\r\n",
        '\ufeff"Name",Weight,Price\n"Belt, waist",1.5,9',
        'price, name, weight\n9d, "belt, WAIST", 1½ lb',
        "Our prices\n\nName;Weight;Price;\nBelt, waist;1,5;9;\nName;Weight;Price;",
    ],
)
def test_any_separator_gives_the_same_change(text):
    assert changes(paste(text)) == {"belt_waist": {"weight": "1.5", "price": "9"}}


def test_an_unknown_heading_must_be_matched_or_left_out():
    pasted = paste("Name\tWeight\tCost\tSeen at\nOil lamp\t2\t3d\tTashal")
    with pytest.raises(Refused, match="Say where to put “Cost” and “Seen at”"):
        pasted.rows()
    pasted.matches |= {2: "weight", 3: LEFT_OUT}
    with pytest.raises(Refused, match="“Weight” and “Cost” go into the same column"):
        pasted.rows()
    pasted.matches[2] = "price"
    own = {"status": "stand-in", "source": "House rule"}
    assert changes(pasted) == {
        "oil_lamp": {"id": "oil_lamp", "name": "Oil lamp", "weight": "2", "price": "3", **own}
    }


def test_with_no_header_no_column_is_taken_by_its_place():
    pasted = paste("Hatchet\t2d4", "weapons", "elric")
    with pytest.raises(Refused, match="Say where to put “Column B”"):
        pasted.rows()
    pasted.matches[1] = "damage"
    assert changes(pasted) == {"hatchet": {"damage": "2D4"}}


def test_a_whole_row_of_the_workbook_needs_no_header():
    harn = load_game("harn")
    file = file_named(harn, "equipment")
    cells = harn.tables.shipped(file)[0] | {"price": "31"}
    pasted = paste("\t".join([*(cells.get(column.name, "") for column in columns(harn, file)), "yes"]))
    assert changes(pasted) == {"backpack": {"price": "31"}}
    assert pasted.rows()[0].hidden


def test_hidden_hides_and_shows_and_its_absence_does_neither():
    ours = Campaign("harn", "ours", "Ours", tables={"equipment": TableChanges(hidden=("torch",))})
    rows = paste("id\thidden\nbackpack\tTRUE\ntorch\t", campaign=ours).rows()
    assert [(row.was_hidden, row.hidden) for row in rows] == [(False, True), (True, False)]
    assert paste("id\tprice\ntorch\t2", campaign=ours).rows()[0].hidden


def test_quotation_marks_stay_whether_or_not_the_cell_was_quoted():
    for cell in '"""Old"" torch"', '"Old" torch':
        assert changes(paste(f"id\tname\ntorch\t{cell}")) == {"torch": {"name": '"Old" torch'}}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "Copy some rows"),
        ("Name\tPrice", "no rows under the header"),
        ("Weight\tPrice\n1\t2", "must go into Name or Id"),
        ("Name\tPrice\n\t2", "row 2: It has neither a name nor an id"),
        ("Name\tPrice\nKite\t2\nkite\t3", "row 3: It repeats row 2"),
        ("Id\tName\ntorch\tLight\n\tTorch", "row 3: It repeats row 2"),
        ("Name\tHidden\nTorch\tperhaps", "yes, no or empty"),
        ("Name;Weight;Price\nKite;0,5;1.200", "row 2, Price in pence: “1.200” could be thousands"),
        ("Name\n" + "a\n" * 5_000, "5,000 rows"),
    ],
    ids=range(9),
)
def test_rows_that_cannot_be_told_apart_are_refused(text, cause):
    with pytest.raises(Refused, match=cause):
        paste(text).rows()


def test_a_name_that_several_rows_have_needs_an_id():
    with pytest.raises(Refused, match=r"Several rows are named “Crafter”.*tells them apart"):
        paste("Name\tHelp\nCrafter\tMakes things", "occupations", "rq3").rows()


@pytest.mark.parametrize(
    ("game", "table", "column", "typed", "stored"),
    [
        ("harn", "equipment", "price", "3d", "3"),
        ("harn", "equipment", "price", "1\u202f200", "1200"),
        ("harn", "equipment", "price", "1½ D.", "1.5"),
        ("harn", "equipment", "price", "3/4d", "0.75"),
        ("harn", "equipment", "price", "2d 1f", "2.25"),
        ("harn", "weapons", "price", "£1 2s6d", "270"),
        ("harn", "armour", "weight", "0,5 lbs", "0.5"),
        ("harn", "armour", "weight", "1 lb 4 oz", "1.25"),
        ("elric", "weapons", "price", "250 bronzes", "250"),
        ("elric", "armour", "price", "250b", "250"),
        ("elric", "weapons", "range", "20 yards", "20"),
        ("rq3", "weapons", "pennies", "60 p", "60"),
        ("rq3", "weapons", "enc", "1/3 ENC", "1/3"),
        ("rqaig", "weapons", "range", "80 m", "80"),
        ("torang", "gear", "price", "2 L 5 C", "25"),
        ("torang", "gear", "price", "1.5 Lunars", "15"),
    ],
)
def test_an_amount_may_be_typed_with_its_units(game, table, column, typed, stored):
    (row,) = paste(f"name\t{column}\nOurs\t{typed}", table, game).rows()
    assert row.after[column] == stored


@pytest.mark.parametrize("typed", ["3d6", "3 lb", "1,500d", "1.500d", "2s 6", "d", "-3d", "2/8d"])
def test_a_doubtful_price_is_left_as_typed_for_the_checks_to_refuse(typed):
    assert paste(f"name\tprice\nOurs\t{typed}").rows()[0].after["price"] == typed


def test_a_workbook_takes_units_too():
    harn = load_game("harn")
    campaign = read_workbook(harn, workbook(harn, equipment={"id": "kite", "price": "3d", "weight": "8 oz"}))
    kite = campaign.tables["equipment"].rows["kite"]
    assert (kite["price"], kite["weight"]) == ("3", "0.5")


@pytest.mark.parametrize(("game", "table", "id"), SHADOWS)
def test_a_new_row_never_takes_the_id_of_another_in_its_catalogue(game, table, id):
    assert list(changes(paste(f"name\n{id.title()}", table, game))) == [f"{id}_2"]
    with pytest.raises(Refused, match=f"“{id}” is already an id in the table"):
        paste(f"id\tname\n{id}\tOurs", table, game).rows()
    with pytest.raises(Refused, match=f"column id .A.: “{id}” is already an id in the table"):
        read_workbook(load_game(game), workbook(load_game(game), **{table: {"id": id.upper()}}))


def test_two_new_rows_of_one_workbook_cannot_share_an_id():
    harn = load_game("harn")
    with pytest.raises(Refused, match="“kite” is already an id in the table weapons"):
        read_workbook(harn, workbook(harn, equipment={"id": "kite"}, weapons={"id": "kite"}))


def test_a_campaign_that_already_has_such_a_row_still_opens_and_takes_its_own_workbook():
    harn = load_game("harn")
    row = {"name": "Dagger", "weight": "1", "price": "3", "status": "fan", "source": "Us"}
    save_campaign(Campaign("harn", "a", "A", tables={"equipment": TableChanges({"dagger": row})}), Path("a"))
    ours = open_campaign(Path("a"))
    BOOK.write_bytes(workbook_bytes(harn, ours))
    assert read_workbook(harn, BOOK, ours).tables["equipment"].rows["dagger"]["price"] == "3"


def test_a_workbook_may_give_a_weapon_a_skill_with_no_specialty():
    torang = load_game("torang")
    campaign = read_workbook(torang, workbook(torang, weapons={"id": "whip", "skill": "melee_weapon"}))
    assert campaign.tables["weapons"].rows["whip"]["skill"] == "melee_weapon"
