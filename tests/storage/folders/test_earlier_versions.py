"""Each character's earlier versions are its own."""

import json
import os
import shutil
import time

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.generation.generator import generate
from hero_forge.generation.orders import Order
from hero_forge.rules import load_game
from hero_forge.storage.character_file import open_character
from hero_forge.storage.folders.earlier_versions import earlier_versions, keep_version
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.save_as import FileType, write_chosen
from tests.fixtures import VERSION_1


def write_notes(home, path, notes, **answers):
    before = open_character(path).evaluation
    after = evaluate(before.game, before.character.with_answers({"notes": notes, **answers}))
    return Folder(home).save(after, path)


def past(home, path):
    """The names and notes in the earlier versions of the character in a file."""
    versions = Folder(home).earlier_versions(open_character(path).evaluation.character, path)
    heroes = (open_character(version.path).evaluation.hero for version in versions)
    return {(hero.name, hero.notes) for hero in heroes}


def rolled(home, name):
    return Folder(home).save(generate(load_game("elric"), 7, Order({"name": name, "notes": "new"})), None)


def test_two_characters_of_one_seed_have_their_own_ids_and_versions(home):
    anna, bob = rolled(home, "Anna"), rolled(home, "Bob")
    assert json.loads(anna.read_bytes())["id"] != json.loads(bob.read_bytes())["id"]
    for path in anna, bob:
        write_notes(home, path, "edited")
    assert (past(home, anna), past(home, bob)) == ({("Anna", "new")}, {("Bob", "new")})


@pytest.mark.parametrize("copy_first", [False, True])
def test_a_copy_of_a_file_gets_versions_of_its_own(home, copy_first):
    anna = write_notes(home, rolled(home, "Anna"), "hers")
    copy = shutil.copy(anna, home / "Anna - Copy.hero")
    if copy_first:
        copy = write_notes(home, copy, "his", name="Bob")
    write_notes(home, anna, "hers again")
    bob = write_notes(home, write_notes(home, copy, "his", name="Bob"), "his again")
    assert past(home, anna) == {("Anna", "new"), ("Anna", "hers")}
    assert past(home, bob) == {("Anna", "hers"), ("Bob", "his")}


def test_versions_follow_a_file_that_is_renamed_or_moved_with_its_folder(home, tmp_path):
    path = write_notes(home, rolled(home, "Anna"), "edited")
    path.rename(home / "Annie.hero")
    moved = home.rename(tmp_path / "Moved")
    assert past(moved, moved / "Annie.hero") == {("Anna", "new")}


def test_versions_that_two_characters_shared_in_version_1_are_told_apart(home):
    shutil.copytree(VERSION_1 / "mid-fight", home)
    anna = write_notes(home, home / "Anna.hero", "renamed", name="Annika")
    assert {name for name, _ in past(home, anna)} == {"Anna"}
    assert {name for name, _ in past(home, home / "Bob.hero")} == {"Bob"}


def test_a_character_whose_file_is_saved_over_keeps_her_versions_to_herself(home):
    shutil.copytree(VERSION_1 / "mid-fight", home)
    bob = write_notes(home, home / "Bob.hero", "edited")
    write_chosen(home / "Anna.hero", bob.read_bytes(), FileType.CHARACTER)
    assert {name for name, _ in past(home, bob)} == {"Bob"}


def test_versions_dated_in_the_future_do_not_crowd_out_todays(tmp_path):
    folder, file = tmp_path / "versions", tmp_path / "A.hero"
    folder.mkdir()
    ahead = [f"{year}-{month:02}-01 12.00.00 A.hero" for year in (2971, 2972, 2973) for month in range(1, 13)]
    for name in ahead:
        (folder / name).touch()
    file.touch()
    os.utime(file, (time.time() + 1e7,) * 2)
    kept = [keep_version(folder, file, bytes([number])) for number in range(3)]
    assert {each.path.name for each in earlier_versions(folder, ".hero")} == {*ahead, *(p.name for p in kept)}
    assert all(path.name[:10] <= time.strftime("%Y-%m-%d") for path in kept)
