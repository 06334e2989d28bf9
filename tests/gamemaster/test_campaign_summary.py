from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.gamemaster.campaigns.summary import rules_in_words
from hero_forge.rules import load_game
from hero_forge.storage.campaign_file import open_campaign
from tests.fixtures import VERSION_1


def test_options_and_rows_are_named_under_their_headings():
    words = dict(rules_in_words(load_game("elric"), open_campaign(VERSION_1 / "campaigns/elric.campaign")))
    assert words["The same for everyone"] == ["Trade beyond POW 16: on"]
    assert words["What is allowed"] == ["Occupation: not Thief"]
    assert [line.split(".")[0] for line in words["Changed rows"]] == [
        "Hunter (Occupations)",
        "Battle Axe (Weapons)",
    ]
    assert words["Added rows"] == ["Occupations: March warden"]
    assert words["Hidden rows"] == ["Armour: Melnibonéan Plate"]


def test_recipes_and_a_hidden_row_of_the_gamemasters_own_stay_secret():
    tables = {
        "languages": TableChanges({"cant": {"name": "Cant", "status": "fan", "source": "Us"}}, ("cant",))
    }
    campaign = Campaign("torang", "c", "Ours", tables=tables, recipes=(Recipe("spy", "Spy"),))
    assert rules_in_words(load_game("torang"), campaign) == []


def test_a_trade_is_banned_once_and_a_row_with_no_name_is_told_in_words():
    words = dict(rules_in_words(load_game("rq3"), open_campaign(VERSION_1 / "campaigns/rq3.campaign")))
    assert words["What is allowed"] == ["Present occupation: not Thief"]
    assert "Starting kits: March warden" in words["Added rows"]


def test_a_changed_row_says_what_changed():
    rows = {"battle_axe": {"damage": "2D6", "min_str": "11", "status": "book", "source": "p. 42"}}
    campaign = Campaign("elric", "c", "Ours", tables={"weapons": TableChanges(rows)})
    assert dict(rules_in_words(load_game("elric"), campaign))["Changed rows"] == [
        "Battle Axe (Weapons). Damage was 1D8+2 and is now 2D6. STR needed was 9 and is now 11. "
        "Checked against the book, p. 42."
    ]
