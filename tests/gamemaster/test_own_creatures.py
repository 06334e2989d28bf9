from dataclasses import replace

import pytest

from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.tables import bestiary
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.export.workbook.book import read_workbook, workbook_bytes
from hero_forge.gamemaster.campaigns.creatures import (
    Faulty,
    Typed,
    as_typed,
    copy_of,
    with_creature,
    without_creature,
)
from hero_forge.gamemaster.campaigns.differences import rule_differences
from hero_forge.gamemaster.campaigns.summary import rules_in_words
from hero_forge.gamemaster.campaigns.tables import table_faults, waiting_rows, with_draft
from hero_forge.gamemaster.campaigns.versions import inheriting, version_differences, would_lose
from hero_forge.gamemaster.tables.columns import columns, file_named
from hero_forge.gamemaster.tables.row_copy import with_copy
from hero_forge.gamemaster.update import updated
from hero_forge.generation.creatures import roll_creature
from hero_forge.generation.generator import generate
from hero_forge.rules import load_game
from hero_forge.storage.character_file import character_bytes, open_character
from tests.creatures import campaign_with, creatures, every_bestiary, typed

pytestmark = every_bestiary
HORROR = "marsh_horror"


def test_a_typed_creature_rolls_with_its_figures_as_the_gamemasters_own(game):
    made = roll_creature(load_game(game), HORROR, 1, campaign_with(game, "Marsh horror"))
    assert (made.hero.characteristics["STR"].value, made.hero.row.status) == (31, "own")
    assert [(each.name, each.skill.value) for each in made.hero.weapons()] == [("Tentacle", 66)]


def test_a_copy_lists_its_own_attacks_and_not_the_originals(game):
    rules, blank = load_game(game), campaign_with(game)
    file = file_named(rules, "creatures")
    rows = rules.tables[file]
    original = max(
        creatures(game), key=lambda each: len(getattr(rows[each.creature], "routine", ()))
    ).creature
    cells, attacks = copy_of(blank, original)
    in_form, _ = with_creature(rules, blank, Typed({**cells, "name": "Twin"}, attacks))
    in_editor = replace(blank, tables=with_copy(rules, {}, file, original, "twin", "Twin"))
    for campaign in in_form, in_editor:
        twin = roll_creature(rules, "twin", 1, campaign).hero
        routine = getattr(twin.row, "routine", ())
        assert len(routine) == len(getattr(rows[original], "routine", ())) and set(routine) <= set(
            twin.attacks
        )
        assert [each.name for each in twin.attacks.values()] == [each["name"] for each in attacks]


def test_each_fault_names_its_box(game):
    cells, [attack] = typed(game, "wolf", STR="3D")
    with pytest.raises(Faulty) as faulty:
        with_creature(
            load_game(game), campaign_with(game), Typed(cells, [attack, {**attack, "chance": "high"}])
        )
    places = {(each.column, each.attack) for each in faulty.value.faults}
    assert places == {("name", None), ("STR", None), ("chance", 1)}


def test_one_with_no_characteristics_is_refused(game):
    cells = {column: cell for column, cell in typed(game).cells.items() if not column.isupper()}
    with pytest.raises(Faulty, match="characteristic"):
        with_creature(load_game(game), campaign_with(game), Typed(cells))


def test_it_is_edited_and_deleted_while_another_row_waits(game):
    rules, campaign = load_game(game), campaign_with(game, "Marsh horror")
    bad = TableChanges({**campaign.tables["creatures"].rows, "horse": {"STR": "much"}})
    campaign = with_draft(rules, campaign, {**campaign.tables, "creatures": bad})
    cells, [attack] = as_typed(campaign, HORROR)
    beak = {**attack, "id": "", "name": "Beak"}
    campaign, id = with_creature(rules, campaign, Typed({**cells, "name": "Bog horror"}, [beak]))
    made = roll_creature(rules, HORROR, 1, campaign)
    assert (id, made.name, [each.name for each in made.hero.weapons()]) == (HORROR, "Bog horror", ["Beak"])
    campaign = without_creature(rules, campaign, HORROR)
    assert campaign.tables == {} and waiting_rows(campaign) == [("creatures", "horse")]


def test_players_neither_carry_it_nor_are_asked_to_update(game):
    rules, campaign = load_game(game), campaign_with(game, "Marsh horror")
    assert b"horror" not in character_bytes(generate(rules, 1, None, campaign))
    earlier = generate(rules, 1, None, campaign_with(game))
    assert not list(rule_differences(earlier, campaign)) and not rules_in_words(rules, campaign)
    assert b"horror" not in character_bytes(updated(earlier, campaign).evaluation)


def test_a_creatures_file_carries_its_own_rows_and_no_others(game, tmp_path):
    made = roll_creature(load_game(game), HORROR, 1, campaign_with(game, "Marsh horror", "Secret dragon"))
    path = tmp_path / "Horror.hero"
    path.write_bytes(character_bytes(made))
    opened = open_character(path)
    assert b"dragon" not in path.read_bytes()
    assert opened.evaluation.hero.characteristics["STR"].value == 31 and not opened.differences


def test_a_saved_one_takes_an_edit_when_updated_and_outlives_its_row(game):
    rules, campaign = load_game(game), campaign_with(game, "Marsh horror")
    made = roll_creature(rules, HORROR, 1, campaign)
    cells, attacks = as_typed(campaign, HORROR)
    stronger, _ = with_creature(rules, campaign, Typed({**cells, "STR": "40"}, attacks))
    assert list(rule_differences(made, stronger)) == [("Creatures, Marsh horror, STR", "31", "40")]
    assert updated(made, stronger).evaluation.hero.characteristics["STR"].value == 40
    orphan = updated(made, campaign_with(game)).evaluation
    assert orphan.finished and [each.name for each in orphan.hero.weapons()] == ["Tentacle"]


def test_an_attack_that_is_given_to_another_creature_leaves_a_sound_copy(game):
    campaign = campaign_with(game, "Marsh horror")
    bite = as_typed(campaign, "wolf").attacks[0]["id"]
    moved = TableChanges({**campaign.tables["creature_attacks"].rows, bite: {"creature": HORROR}})
    campaign = replace(campaign, tables={**campaign.tables, "creature_attacks": moved})
    wolf = roll_creature(load_game(game), "wolf", 1, campaign)
    assert bite not in wolf.hero.attacks and not table_faults(load_game(game), wolf.character.campaign)


def test_a_copy_for_players_can_replace_the_campaign_without_losing_creatures(game):
    campaign = campaign_with(game, "Marsh horror")
    sent = campaign.for_players()
    assert would_lose(sent, campaign) and not would_lose(campaign, sent)
    assert ("Creatures, Marsh horror", "absent", "in the table") in version_differences(
        load_game(game), sent, campaign
    )
    assert inheriting(sent, campaign, True) == campaign and inheriting(sent, campaign, False) == sent


def test_it_goes_through_the_workbook_unchanged(game, tmp_path):
    campaign, path = campaign_with(game, "Marsh horror"), tmp_path / "Book.xlsx"
    path.write_bytes(workbook_bytes(load_game(game), campaign))
    back = read_workbook(load_game(game), path, Campaign(game, "ours", "Ours"))
    before, after = (roll_creature(load_game(game), HORROR, 1, each).hero for each in (campaign, back))
    assert (before.row, before.attacks) == (after.row, after.attacks)


@pytest.mark.parametrize(("column", "shared"), [("id", False), ("help", False), ("creature", True)])
def test_only_a_cell_that_refers_to_a_creature_shows_it_to_the_players(game, column, shared):
    campaign = campaign_with(game, "Marsh horror")
    tables = {**campaign.tables, "goods": TableChanges({"new": {column: HORROR}})}
    assert ("creatures" in replace(campaign, tables=tables).for_players().tables) == shared


def test_the_bestiary_knows_every_column_that_refers_to_it(game):
    rules = load_game(game)
    known = {"creatures": ["creature"], "creature_attacks": [bestiary.ROUTINE], "body_plans": bestiary.BODY}
    for file in rules.table_files:
        for column in columns(rules, file):
            for table in (table for refers in column.references for table in refers.tables):
                assert column.name in known.get(table, [column.name]), file.name
