"""Version 1 listed what was allowed."""

import json

import pytest

from hero_forge.cli import main
from hero_forge.storage.campaign_file import open_campaign
from hero_forge.storage.character_file import open_character
from hero_forge.storage.errors import StorageError
from tests.fixtures import VERSION_1


@pytest.fixture
def by_hand(tmp_path):
    def opened(game, **keys):
        path = tmp_path / "Border.campaign"
        head = {
            "format": "hero-forge-campaign",
            "version": 1,
            "game": game,
            "id": "border",
            "name": "The Border",
        }
        path.write_text(json.dumps(head | keys))
        return open_campaign(path)

    return opened


@pytest.fixture
def released(tmp_path):
    """A character of the release, as it would be in a campaign with these lists."""

    def opened(name, allowed, **answers):
        file = json.loads((VERSION_1 / name).read_bytes())
        file["campaign"] = {"game": file["game"], "id": "border", "name": "The Border", "allowed": allowed}
        file["answers"] = {
            id: answer for id, answer in (file["answers"] | answers).items() if answer is not None
        }
        (tmp_path / "Old.hero").write_text(json.dumps(file))
        return open_character(tmp_path / "Old.hero").evaluation

    return opened


@pytest.mark.parametrize(
    ("game", "banned"),
    [
        ("elric", {"thief"}),
        ("rq3", {"thief", "civilized_thief"}),
        ("rqaig", {"bandit", "thief"}),
        ("torang", {"artist"}),
    ],
)
def test_what_the_window_left_out_is_banned(game, banned):
    assert set(open_campaign(VERSION_1 / "campaigns" / f"{game}.campaign").banned["occupation"]) == banned


def test_the_manuals_hand_written_campaign_bans_the_other_cultures(by_hand):
    campaign = by_hand(
        "rq3", options={"method": "deliberate"}, allowed={"culture": ["nomad", "barbarian"], "species": []}
    )
    assert campaign.banned == {"culture": ("primitive", "civilized")}


def test_a_list_barred_inventions_and_hidden_rows_too(by_hand):
    tables = {"cultures": {"hidden": ["lodrilli", "orlanthi"]}}
    campaign = by_hand("torang", allowed={"culture": ["lunar", "orlanthi"]}, tables=tables)
    assert campaign.banned == {"culture": ("dara_happan", "lodrilli", "custom")}


def test_a_list_of_one_foreign_occupation_leaves_it_open(by_hand):
    assert not {"herder", "nomad_herder"} & set(
        by_hand("rq3", allowed={"occupation": ["nomad_herder"]}).banned["occupation"]
    )


@pytest.mark.parametrize(
    ("allowed", "cause"),
    [
        ({"culture": ["nomad", "barbrian"]}, "'barbrian' is allowed for 'culture'.*did you mean 'barbarian'"),
        ({"cultur": ["nomad"]}, "did you mean 'culture'"),
    ],
)
def test_a_misspelt_id_is_named(by_hand, allowed, cause):
    with pytest.raises(StorageError, match=cause):
        by_hand("rq3", allowed=allowed)


def test_years_as_a_thief_that_the_release_let_pass_are_waived_and_listed(capsys):
    assert main(["check", str(VERSION_1 / "campaigns" / "rq3-once-a-thief.hero")]) == 0
    [waiver] = [line for line in capsys.readouterr().out.splitlines() if "waiver:" in line]
    assert "Earlier occupations" in waiver and "does not allow Thief" in waiver


def test_a_character_from_paper_keeps_a_default_that_is_now_banned(released):
    made = released("paper/harn.hero", {"species": ["khuzdul"]}, **{"paper.species": None})
    assert made.finished and made.hero.chosen.value.species.value.id == "human"
    assert len(made.character.waivers) == 1


def test_a_breach_that_the_release_reported_is_still_one(released):
    made = released("campaigns/rq3-once-a-thief.hero", {"occupation": ["farmer"], "nonsense": ["x"]})
    assert [breach.question for breach in made.breaches] == ["occupation"]
