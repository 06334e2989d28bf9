import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from hero_forge.cli import main
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.hero import Mount
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.generation.creatures import roll_creature, roll_mount
from hero_forge.generation.recipes import all_recipes, kind_of, read_recipe, recipe_named, roll_another
from hero_forge.rules import load_game
from tests.creatures import campaign_with, creatures, every_bestiary
from tests.support import make


def rolled(capsys, *arguments):
    assert main(["roll", *arguments, "--json"]) == 0
    return list(map(json.loads, capsys.readouterr().out.splitlines()))


@every_bestiary
def test_every_creature_is_listed_and_rolled_within_its_dice(game, capsys):
    assert main(["recipes", game, "--json"]) == 0
    listed = [
        each for each in map(json.loads, capsys.readouterr().out.splitlines()) if each["kind"] == "creature"
    ]
    table = next(file for file in load_game(game).table_files if file.name == "creatures")
    rows = list(load_game(game).tables[table])
    assert [each["name"] for each in listed] == [row.name for row in rows]
    made = rolled(capsys, game, "--seed=1", *(f"--recipe={each['id']}" for each in listed))
    for row, sheet in zip(rows, made, strict=True):
        assert (sheet["name"], sheet["finished"], sheet["facts"]["creature"]) == (
            f"{row.name} 1",
            True,
            row.id,
        )
        assert sheet.keys() >= {"revision", "money", "items", "weapons", "spells"}
        assert {each["skill"] for each in sheet["weapons"]} <= {each["id"] for each in sheet["skills"]}
        assert "Boat" not in [each["name"] for each in sheet["skills"]]
        for id in filter(str.isupper, type(row).model_fields):
            dice, score = parse_dice(getattr(row, id) or "0"), sheet["scores"][id]
            assert dice.lowest <= score["value"] <= dice.highest
            assert score.get("missing", False) == (not getattr(row, id))


@every_bestiary
def test_a_seed_gives_the_same_numbered_files_which_show_check_and_update(game, tmp_path, capsys):
    folders = tmp_path / "one", tmp_path / "two"
    for folder in folders:
        assert main(["roll", game, "--recipe=wolf", "--count=3", "--seed=4", "--out", str(folder)]) == 0
    one, two = ({path.name: path.read_bytes() for path in each.iterdir()} for each in folders)
    assert one == two and sorted(one) == ["Wolf 1.hero", "Wolf 2.hero", "Wolf 3.hero"]
    assert len({json.loads(each)["id"] for each in one.values()}) == 3
    capsys.readouterr()
    for command, words in ("show", "Bite"), ("check", "Wolf 2, no errors"), ("update", "is up to date"):
        assert main([command, str(folders[0] / "Wolf 2.hero")]) == 0
        printed = capsys.readouterr()
        assert words in printed.out and not printed.err


@every_bestiary
def test_set_takes_a_name_and_figures_within_the_dice_or_beyond(game, capsys):
    [usual] = rolled(capsys, game, "--recipe=horse", "--seed=1")
    for strength in usual["scores"]["STR"]["value"], 99:
        [horse] = rolled(capsys, game, "--recipe=horse", "--set=name=Dobbin", f"--set=str={strength}")
        assert (horse["name"], horse["scores"]["STR"]["value"]) == ("Dobbin", strength)


@every_bestiary
@pytest.mark.parametrize("setting", [{"occupation": "thief"}, {"creature": "horse"}, {"STR": "lots"}])
def test_what_a_creature_cannot_take_is_refused(game, setting):
    with pytest.raises(Refused, match="Wolf: "):
        read_recipe(load_game(game), recipe_named("wolf", creatures(game)), None, setting)


@every_bestiary
def test_a_newcomer_takes_the_next_number(game):
    order = read_recipe(load_game(game), recipe_named("wolf", creatures(game)))
    assert roll_another(load_game(game), 1, order, None, {"Wolf 1", "Wolf 2", "Bear 3"}).name == "Wolf 3"


@every_bestiary
def test_a_creature_gives_way_to_a_recipe_with_its_id(game):
    campaign = replace(campaign_with(game, "Guard"), recipes=(Recipe("wolf", "Wolf of the sea"),))
    recipes = all_recipes(game, campaign)
    kinds = {each.id: kind_of(each) for each in recipes}
    assert len(kinds) == len(recipes)
    assert [kinds[id] for id in ("wolf", "guard", "wolf_creature", "guard_creature")] == [
        "npc", "npc", "creature", "creature",
    ]  # fmt: skip
    order = read_recipe(load_game(game), recipe_named("wolf_creature", recipes), campaign)
    assert roll_another(load_game(game), 1, order, campaign, ()).name == "Wolf 1"


@every_bestiary
def test_a_hidden_creature_is_not_listed_but_can_still_be_a_mount(game):
    campaign = Campaign(game, "c", "C", tables={"creatures": TableChanges(hidden=("horse",))})
    assert "horse" not in [each.id for each in creatures(game, campaign)]
    assert roll_creature(load_game(game), "horse", 1, campaign).finished


@every_bestiary
def test_a_mount_keeps_its_name_and_what_is_known_of_it(game):
    owner = make(game, {"name": "Brenna"}, fill=True)
    horse = roll_mount(owner, Mount("Ember", "horse", {"STR": 77, "LUCK": 3}), 5)
    assert (horse.name, horse.finished, horse.hero.characteristics["STR"].value) == ("Ember", True, 77)
    assert "Brenna" in horse.hero.notes


@every_bestiary
def test_the_mounts_of_rolled_heroes_can_be_rolled(game):
    for owner in (make(game, fill=True, seed=seed) for seed in range(12)):
        for mount in owner.hero.mounts():
            made = roll_mount(owner, mount, 1)
            known = {id: score.value for id, score in made.hero.characteristics.items() if not score.missing}
            assert made.finished and made.name == mount.name
            assert all(known.get(id, value) == value for id, value in mount.characteristics.items())


def test_a_hero_is_printed_without_loading_any_creature(tmp_path):
    script = (
        "import sys; from hero_forge.cli import main; main(['roll', 'torang', '--pdf', sys.argv[1]]);"
        "print([name for name in sys.modules if name.endswith(('generation.creatures', 'torang.bestiary'))])"
    )
    arguments = [sys.executable, "-c", script, str(tmp_path / "hero.pdf")]
    done = subprocess.run(
        arguments, capture_output=True, text=True, cwd=Path(__file__).parents[2], check=True
    )
    assert done.stdout.splitlines()[-1] == "[]"
