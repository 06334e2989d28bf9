import json
from dataclasses import replace

import pytest

from hero_forge.cli import main
from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.gamemaster.campaigns.settings import with_tables
from hero_forge.generation.generator import generate
from hero_forge.rules import load_game
from hero_forge.storage.campaign_file import campaigns_in, open_campaign, save_campaign
from hero_forge.storage.character_file import open_character
from hero_forge.storage.errors import StorageError
from hero_forge.storage.folders.user_folder import Folder


@pytest.fixture
def campaign():
    return Campaign(
        "rq3",
        "border",
        "Marches of Hârn",
        {"method": "deliberate", "fan_occupations": True},
        {"culture": ("primitive", "civilized")},
        {"skills": TableChanges({"swim": {"base": "40"}})},
        (Recipe("brute", "Brute", "Big.", {"culture": "nomad"}, {"STR": (13, 18)}),),
    )


@pytest.fixture
def path(campaign, tmp_path):
    save_campaign(campaign, tmp_path / "Ours.campaign")
    return tmp_path / "Ours.campaign"


def test_a_campaign_comes_back_as_it_was_saved(campaign, path):
    assert open_campaign(path) == campaign
    assert campaigns_in(path.parent) == [path]
    assert campaigns_in(path.parent / "missing") == []


def test_a_character_outlives_its_campaign_file(campaign, path):
    made = generate(load_game("rq3"), 1, campaign=open_campaign(path))
    saved = Folder(path.parent).save(made, None)
    path.unlink()
    opened = open_character(saved)
    assert opened.evaluation.character == made.character
    assert opened.evaluation.character.campaign == replace(campaign, recipes=())
    assert opened.differences == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "hero-forge-character"}, "not a Hero Forge campaign file"),
        ({"version": 3}, "newer Hero Forge"),
        ({"revision": 99}, "newer Hero Forge"),
        ({"game": "chess"}, "does not have"),
        ({"name": " "}, "'name'.*1 to 200"),
        ({"script": "print(1)"}, "'script' is no part of a campaign file"),
        ({"options": {"metod": "random"}}, "did you mean 'method'"),
        ({"options": {"method": "randm"}}, "cannot be 'randm'"),
        ({"options": {"fan_occupations": "true"}}, "it takes true, false"),
        ({"options": {"method": 1.5}}, "'options.method'"),
        ({"banned": {"culture": "nomad"}}, "'banned.culture'"),
        ({"banned": {"culture": ["martian"]}}, "banned for 'culture'"),
        ({"banned": {"cultur": ["nomad"]}}, "did you mean 'culture'"),
        ({"banned": {"fan_occupations": ["true"]}}, "banned for 'fan_occupations'"),
        ({"allowed": {"culture": ["nomad"]}}, "'allowed' is no part .* version 2, which has 'banned'"),
        ({"tables": {"nothing": {}}}, "no such table"),
        ({"tables": {"skills": {"rows": {"a": {"id": "b"}}}}}, "should have that as its id"),
        ({"recipes": [{"id": "a", "name": "A"}] * 2}, "same id"),
        ({"recipes": [{"id": "a", "name": "A"}] * 1001}, "at most 1000"),
        ({"name": "x" * 5_000_000}, "5 MB at most"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(path, change, cause):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    with pytest.raises(StorageError, match=f"Ours.campaign.*{cause}"):
        open_campaign(path)


def test_a_bad_cell_is_refused_in_a_campaign_and_in_a_character(campaign, path):
    hero = Folder(path.parent).save(generate(load_game("rq3"), 1, campaign=campaign), None)
    for file, open_it in (path, open_campaign), (hero, open_character):
        file.write_bytes(file.read_bytes().replace(b'"base": "40"', b'"base": "lots"'))
        with pytest.raises(StorageError, match=r"(?i)skills.*swim.*base"):
            open_it(file)


def test_what_could_not_be_opened_is_not_saved(campaign, path):
    with pytest.raises(StorageError, match="was not saved"):
        save_campaign(replace(campaign, options={"method": "guess"}), path)
    assert open_campaign(path) == campaign


def test_roll_follows_a_campaign_and_check_passes_it(path, capsys):
    out = path.parent / "party"
    assert (
        main(["roll", "rq3", "--seed", "1", "--count", "4", "--campaign", str(path), "--out", str(out)]) == 0
    )
    files = sorted(out.glob("*.hero"))
    assert {open_character(file).evaluation.hero.facts["culture"] for file in files} <= {"Nomad", "Barbarian"}
    assert main(["check", *map(str, files), "--campaign", str(path)]) == 0
    assert capsys.readouterr().out.count("no errors") == 4


def test_check_exits_with_1_for_errors_and_2_for_bad_input(path, capsys):
    main(["roll", "rq3", "--seed", "1", "--set", "culture=primitive", "--out", str(path.parent)])
    [file] = map(str, path.parent.glob("*.hero"))
    assert main(["check", file]) == 0
    assert main(["check", file, "--campaign", str(path)]) == 1
    assert "! campaign: Culture" in capsys.readouterr().out
    assert main(["check", file, "--campaign", file]) == 2
    assert main(["roll", "elric", "--campaign", str(path)]) == 2


def test_a_pdf_never_replaces_a_campaign(campaign, path):
    assert main(["roll", "rq3", "--pdf", str(path)]) == 2
    assert open_campaign(path) == campaign


def test_a_misspelt_id_among_sound_ones_is_refused(path):
    path.write_bytes(path.read_bytes().replace(b'"primitive"', b'"primtive"'))
    with pytest.raises(StorageError, match=r"'primtive' is banned for 'culture'.*did you mean 'primitive'"):
        open_campaign(path)


def test_a_hidden_row_stays_banned_and_a_deleted_one_does_not(path):
    game = load_game("elric")
    [occupations] = [file for file in game.table_files if file.name == "occupations"]
    [hunter] = [cells for cells in game.tables.cells(occupations) if cells["id"] == "hunter"]
    never_rolled = dict.fromkeys(("low", "high", "weighted_low", "weighted_high"), "")
    trapper = {**hunter, **never_rolled, "id": "trapper", "name": "Trapper"}
    own = {"occupations": TableChanges({"trapper": trapper})}
    before = Campaign("elric", "ours", "Ours", {}, {"occupation": ("beggar", "hunter", "trapper")}, own)
    save_campaign(before, path)
    save_campaign(with_tables(game, before, {"occupations": TableChanges(hidden=("beggar",))}), path)
    assert open_campaign(path).banned == {"occupation": ("beggar", "hunter")}
