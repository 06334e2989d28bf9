"""What the table editor shows can be pasted, and its faults are told in the same words."""

import csv
import re
from collections import Counter
from io import StringIO

import pytest

from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.export.workbook.pasting import Paste
from hero_forge.gamemaster.campaigns.tables import draft_faults, table_faults, with_draft
from hero_forge.gamemaster.tables.cell_checks import cell_fault
from hero_forge.gamemaster.tables.cell_words import cell_in_words, name_of, names_for
from hero_forge.gamemaster.tables.columns import file_named
from hero_forge.gamemaster.tables.plain_causes import cause_in_words
from hero_forge.gamemaster.tables.typed_cells import CellReader
from hero_forge.gamemaster.tables.wording import worded_columns
from hero_forge.rules import GAMES, load_game


def shown_columns(game, file):
    shown = (each for each in worded_columns(game, file) if each.name not in ("id", "name", "saved_as"))
    return [(each, names_for(game, game.tables, file, each)) for each in shown]


@pytest.mark.parametrize("game_id", GAMES)
def test_every_table_pasted_as_it_is_shown_changes_nothing(game_id):
    game = load_game(game_id)
    for file in game.table_files:
        columns = shown_columns(game, file)
        text = StringIO()
        writer = csv.writer(text, delimiter="\t")
        writer.writerow(["Name", "Yours", *(each.title for each, _ in columns)])
        for cells in game.tables.shipped(file):
            words = (cell_in_words(each, cells.get(each.name, ""), names) for each, names in columns)
            writer.writerow([f"{name_of(cells)} †", "", *words])
        rows = Paste(game, file, game.tables, text.getvalue()).rows()
        assert [
            (file.name, row.after["id"], row.changed_columns) for row in rows if row.changes_anything
        ] == []


@pytest.mark.parametrize("game_id", GAMES)
def test_every_cell_pasted_into_another_row_is_sound_and_reads_the_same(game_id):
    game = load_game(game_id)
    wrong = []
    for file in game.table_files:
        for info, names in shown_columns(game, file):
            if info.kind in ("reference", "choice"):
                reader = CellReader(info, names)
                for cell in {cells.get(info.name, "") for cells in game.tables.shipped(file)}:
                    words = cell_in_words(info, cell, names)
                    try:
                        back = reader.cell(words, "")
                    except Refused:  # a shared name, which the next test tries
                        continue
                    reads_the_same = cell_in_words(info, back, names).lower() == words.lower()
                    if cell_fault(info, back) or not reads_the_same or (" " in back and " " not in cell):
                        wrong.append((file.name, info.name, cell, back))
    assert wrong == []


@pytest.mark.parametrize("game_id", GAMES)
def test_a_shared_name_is_refused_with_a_way_to_write_each_of_its_rows(game_id):
    game = load_game(game_id)
    for file in game.table_files:
        for info, names in shown_columns(game, file):
            reader = CellReader(info, names)
            for name, count in Counter(names.values()).items():
                if count > 1:
                    with pytest.raises(Refused) as refusal:
                        reader.cell(name, "")
                    ways = re.findall("“(.+?)”", str(refusal.value))[1:]
                    assert [reader.cell(way, "") for way in ways] == [id for id in names if names[id] == name]


@pytest.mark.parametrize("game_id", GAMES)
def test_no_fault_of_a_cell_gives_ids(game_id):
    game = load_game(game_id)
    causes = [
        cause_in_words(game, game.tables, file, info.name, cell_fault(info, "?"))
        for file in game.table_files
        for info, _ in shown_columns(game, file)
    ]
    assert [
        cause for cause in causes if any(mark in cause for mark in ("_", "|", "*", "other-edition"))
    ] == []


def test_a_pasted_weapon_takes_its_skill_in_words_and_the_commonest_kind_and_hands():
    game = load_game("torang")
    text = "Name\tSkill\nKopis †\tMelee Weapon (Sword)"
    (row,) = Paste(game, file_named(game, "weapons"), game.tables, text).rows()
    cells = [row.after[name] for name in ("name", "skill", "kind", "hands")]
    assert cells == ["Kopis", "melee_weapon:Sword", "melee", "1"]


@pytest.mark.parametrize(
    ("skill", "waits"), [("melee_weapon", True), ("ranged_weapon:any", True), ("brawl", False)]
)
def test_a_weapon_waits_for_the_specialty_that_its_skill_needs(skill, waits):
    game = load_game("torang")
    draft = {"weapons": TableChanges({"hatchet": {"skill": skill}})}
    campaign = with_draft(game, Campaign("torang", "ours", "Ours"), draft)
    assert campaign.tables == ({} if waits else draft)
    assert ["needs a specialty" in fault.cause for fault in draft_faults(game, campaign)] == [True] * waits


def test_a_campaign_that_was_saved_without_a_specialty_is_sound_and_can_be_edited():
    game = load_game("torang")
    rows = {"hatchet": {"skill": "melee_weapon"}}
    campaign = Campaign("torang", "ours", "Ours", tables={"weapons": TableChanges(rows)})
    draft = {"weapons": TableChanges({**rows, "club": {"price": "7"}})}
    assert table_faults(game, campaign) == []
    assert with_draft(game, campaign, draft).tables == draft
