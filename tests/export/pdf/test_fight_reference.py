"""Each game's page of the rules of a fight. Reading a PDF checks that nothing leaves its frame."""

import pytest

from hero_forge.cli import main
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.export.pdf.reference import render_reference
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.campaign_file import save_campaign
from tests.export.pdf.paper import for_every_game, on, on_both_page_sizes, read

ITS_OWN = {
    "torang": ["Major Doubt", "Large shield −50", "Hampered"],
    "elric": ["Riposte", "Major wounds", "Missile fumbles"],
    "rq3": ["Chest 12 11–15", "Fatigue", "Centaur"],
    "rqaig": ["Chest 12 11–15", "Grave wounds", "Centaur"],
    "harn": ["Counterstrike", "Skull 01–15 01–05", "Serpent"],
}


def campaign(game_id, table, rows):
    return Campaign(game_id, "ours", "Black Sails", tables={table: TableChanges(rows=rows)})


def reference(game_id, page_size="a4", campaign=None):
    return read(render_reference(load_game(game_id), campaign, on(page_size)).data)


@on_both_page_sizes
@for_every_game
def test_the_rules_of_a_fight_take_one_page(game_id, page_size):
    (page,) = reference(game_id, page_size)
    wanted = GAMES[game_id].title, "An exchange †", "Attack and defence †", "Prone", "† Not the game’s own"
    assert [words for words in (*wanted, *ITS_OWN[game_id]) if words not in page.text] == []


@pytest.mark.parametrize(
    ("game_id", "table", "row", "cells", "words"),
    [
        ("torang", "fight_figures", "further_defence", {"amount": "17"}, "−17 for each earlier"),
        ("elric", "exchanges", "impale_parry", {"parrier_wear": "9"}, "parrying item −9 HP"),
        ("elric", "healing", "week", {"dice": "3D7"}, "3D7"),
        ("rq3", "exchanges", "success", {"parry_special": "nothing"}, "But: parry, special"),
        ("rq3", "hit_locations", "head", {"hit_points": "3/7"}, "Head 19–20 20 3/7"),
        ("rqaig", "treatments", "special", {"points": "3D7"}, "special 3D7"),
        ("harn", "missile_matrix", "critical", {"ignore": "A9"}, "A9"),
        ("harn", "combat_modifiers", "long", {"amount": "-37"}, "long −37"),
    ],
)
def test_a_campaigns_correction_shows(game_id, table, row, cells, words):
    (page,) = reference(game_id, campaign=campaign(game_id, table, {row: cells}))
    assert words in page.text and "Black Sails" in page.text


@on_both_page_sizes
def test_added_rows_run_on_to_a_second_page(page_size):
    added = {"kind": "attack", "status": "book", "source": "Ours"}
    rows = {f"slip_{n}": {"name": f"Slip{n}x", "low": str(n), "high": str(n), **added} for n in range(1, 26)}
    rows["lost_attack"] = {"low": "26"}
    pages = reference("torang", page_size, campaign("torang", "fumbles", rows))
    text = " ".join(page.text for page in pages)
    assert len(pages) == 2 and all(f"Slip{n}x" in text for n in range(1, 26)) and "Venom" in text


@for_every_game
def test_a_campaign_under_the_first_revision_has_one_too(game_id):
    assert len(reference(game_id, "letter", Campaign(game_id, "old", "Old", revision=1))) == 1


def test_the_command_takes_a_campaign_of_its_own_game(tmp_path, capsys):
    ours, pdf = tmp_path / "ours.campaign", tmp_path / "out.pdf"
    save_campaign(campaign("elric", "healing", {"week": {"dice": "3D7"}}), ours)
    options = ["-o", str(pdf), "--campaign", str(ours), "--paper", "letter"]
    assert main(["reference", "harn", *options]) == 2
    assert "is a campaign for elric" in capsys.readouterr().err and not pdf.exists()
    assert main(["reference", "elric", *options]) == 0
    (page,) = read(pdf.read_bytes())
    assert "3D7" in page.text and page.width == 612
