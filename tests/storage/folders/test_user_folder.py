import errno
import json
import os
import subprocess
import sys
from itertools import count
from unittest.mock import Mock

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.saved.character import Character
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.character_file import open_character
from hero_forge.storage.errors import StorageError
from hero_forge.storage.folders.earlier_versions import prune_versions
from hero_forge.storage.folders.listing import ListedCharacter
from hero_forge.storage.folders.user_folder import Folder


def notes(path):
    return open_character(path).evaluation.hero.notes


def versions(folder, pattern="*"):
    return sorted(folder.versions.glob(f"*/{pattern}.hero"))


@pytest.fixture
def slow_edits(monkeypatch):
    """Each look at the clock is ten minutes after the last."""
    monkeypatch.setattr("hero_forge.storage.folders.user_folder.time", Mock(monotonic=count(0, 600).__next__))


def test_a_missing_folder_lists_nothing_and_is_not_made(folder):
    assert folder.listing() == []
    assert not folder.path.exists()


@pytest.mark.parametrize("game", GAMES)
def test_the_listing_is_newest_first(folder, hero, game):
    made = hero("Old", game)
    old = folder.save(made, None)
    os.utime(old, (1000, 1000))
    folder.save(evaluate(load_game(game), Character(game, 5)), None)
    draft, finished = folder.listing()
    assert (draft.name, draft.finished) == ("Unnamed", False)
    assert finished._replace(rules=0) == ListedCharacter(
        old, game, "Old", made.hero.role, True, 1000, id=made.character.id
    )


def test_bad_files_are_listed_with_their_problem_and_left_alone(folder, hero):
    good = folder.save(hero(), None).read_bytes()
    bad = {
        "empty": b"",
        "cut": good[:500],
        "foreign": b"\x89PNG",
        "new": good.replace(b'"version": 2', b'"version": 9'),
        "sheetless": good.replace(b'"sheet"', b'"sheep"'),
    }
    for name, data in bad.items():
        (folder.path / f"{name}.hero").write_bytes(data)
    (folder.path / "folder.hero").mkdir()
    (folder.path / "._Vasana.hero").write_bytes(b"what macOS leaves on a memory stick")
    (folder.path / "Vasana.pdf").write_bytes(b"%PDF")
    folder.save(hero("empty"), None)
    assert {each.name for each in folder.listing() if each.problem} == {*bad, "folder"}
    assert {each.name for each in folder.listing() if not each.problem} == {"Vasana", "empty"}
    assert {name: (folder.path / f"{name}.hero").read_bytes() for name in bad} == bad


def test_listing_loads_neither_pydantic_nor_a_game(folder, hero):
    folder.save(hero(), None)
    code = (
        "import sys; from hero_forge.storage.folders.user_folder import Folder;"
        "from hero_forge.storage.folders.location import home_folder;"
        "print(Folder(home_folder()).listing()[0].name,"
        "*(m for m in sys.modules if m == 'pydantic' or m.endswith('.game')))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["Vasana"]


@pytest.mark.parametrize("name", ['A/B: "C"?', "CON", "..", "", "../out", "李" * 200])
def test_any_name_gives_a_file_in_the_folder(folder, hero, name):
    path = folder.save(hero(name), None)
    assert list(folder.path.iterdir()) == [path]
    assert open_character(path).evaluation.hero.name == name


def test_characters_of_one_name_all_survive(folder, hero):
    paths = [folder.save(hero(name, notes=name), None) for name in ("Bob", "BOB", "Al")]
    paths[2] = folder.save(hero("Bob", notes="Al"), paths[2])
    assert [path.name for path in paths] == ["Bob.hero", "BOB (2).hero", "Bob (3).hero"]
    assert [notes(path) for path in paths] == ["Bob", "BOB", "Al"]
    assert folder.save(hero("Bob", notes="again"), paths[2]) == paths[2]


def test_a_file_follows_its_characters_name(folder, hero):
    path = None
    for name in "", "v", "V", "Vasana":
        path = folder.save(hero(name), path)
        assert [each.path.name for each in folder.listing()] == [f"{name or 'Unnamed'}.hero"]


def test_a_file_from_elsewhere_is_saved_in_place(folder, hero, tmp_path):
    path = Folder(tmp_path / "stick").save(hero(), None)
    assert folder.save(hero("Renamed"), path) == path
    assert list(path.parent.iterdir()) == [path]
    assert open_character(path).evaluation.name == "Renamed"
    assert [open_character(each).evaluation.name for each in versions(folder)] == ["Vasana"]


def test_saving_no_change_leaves_the_file_alone(folder, hero):
    path = folder.save(hero(), None)
    os.utime(path, (1000, 1000))
    Folder(folder.path).save(open_character(path).evaluation, path)
    assert (path.stat().st_mtime, versions(folder)) == (1000, [])


def test_a_file_that_has_vanished_is_written_again(folder, hero):
    path = folder.save(hero(), None)
    path.unlink()
    folder.path.rmdir()
    assert notes(folder.save(hero(notes="back"), path)) == "back"


def test_a_full_disk_leaves_the_old_file_and_the_next_save_works(folder, hero, monkeypatch):
    path = folder.save(hero(notes="old"), None)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "full")))
        for target in path, None:
            with pytest.raises(StorageError, match="the disk is full"):
                folder.save(hero("Renamed", notes="new"), target)
    assert [notes(each.path) for each in folder.listing()] == ["old"]
    assert notes(folder.save(hero(notes="new"), path)) == "new"


def test_a_home_that_is_a_file_is_reported(folder, hero):
    folder.path.write_text("in the way")
    assert folder.listing() == []
    with pytest.raises(StorageError, match="a file stands where its folder should be"):
        folder.save(hero(), None)


def test_quick_edits_keep_one_version(folder, hero):
    path = None
    for number in range(5):
        path = folder.save(hero(notes=str(number)), path)
    assert [notes(each) for each in versions(folder)] == ["0"]


def test_slow_edits_keep_each_version_across_a_change_of_name(folder, hero, slow_edits):
    path = None
    for number in range(4):
        path = folder.save(hero(f"Name {number}", notes=str(number)), path)
    assert {notes(each) for each in versions(folder)} == {"0", "1", "2"}
    assert len(list(folder.versions.iterdir())) == 1


def test_old_versions_are_thinned(tmp_path):
    minutes = [f"2026-03-02 10.{minute:02}.00 A.hero" for minute in range(30)]
    morning = ["2026-03-02 08.10.00 A.hero", "2026-03-02 08.50.00 A.hero"]
    january = [f"2026-01-{day:02} 12.00.00 A.hero" for day in range(1, 21)]
    others = ["2025-06-01 12.00.00 A.hero", "Kept 2026-01-01 09.00.00 A.hero", "mine.hero"]
    for name in minutes + morning + january + others:
        (tmp_path / name).touch()
    prune_versions(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {*minutes[-10:], morning[1], *january[-13:], *others}


def test_a_file_whose_sheet_differs_from_todays_is_kept_for_good(folder, hero, slow_edits):
    path = Folder(folder.path).save(hero(), None)
    document = json.loads(path.read_bytes())
    document["sheet"]["scores"]["hit_points"]["value"] = 99
    path.write_text(json.dumps(document))
    for number in range(15):
        folder.save(hero(notes=str(number)), path)
    assert [json.loads(kept.read_bytes()) for kept in versions(folder, "Kept *")] == [document]


def test_another_windows_work_is_kept_before_it_is_written_over(folder, hero):
    path = folder.save(hero(notes="mine"), None)
    Folder(folder.path).save(hero(notes="theirs"), path)
    folder.save(hero(notes="mine again"), path)
    assert [notes(kept) for kept in versions(folder, "Kept *")] == ["theirs"]


def test_a_file_that_another_character_has_taken_is_left_to_it(folder, hero):
    mine = folder.save(hero(""), None)
    other_window = Folder(folder.path)
    other_window.delete(mine)
    theirs = other_window.save(hero("", seed=2, notes="theirs"), None)
    assert theirs == mine
    mine = folder.save(hero("", notes="mine"), mine)
    assert (notes(mine), notes(theirs)) == ("mine", "theirs")


def test_a_file_that_has_become_unreadable_is_left_untouched(folder, hero):
    path = folder.save(hero(), None)
    newer = path.read_bytes().replace(b'"version": 2', b'"version": 9')
    path.write_bytes(newer)
    assert notes(folder.save(hero(notes="mine"), path)) == "mine"
    assert path.read_bytes() == newer


def test_work_on_an_earlier_version_goes_on_in_a_new_file(folder, hero):
    path = folder.save(hero(notes="second"), folder.save(hero(notes="first"), None))
    [earlier] = versions(folder)
    revived = folder.save(hero(notes="third"), earlier)
    assert [notes(each) for each in (earlier, path, revived)] == ["first", "second", "third"]
    assert revived.parent == folder.path


def test_a_duplicate_has_the_same_answers_under_a_name_of_its_own(folder, hero):
    path = folder.save(hero(), None)
    copy = folder.duplicate(path)
    assert copy.name == "Vasana (copy).hero"
    assert open_character(copy).evaluation.character.answers == hero("Vasana (copy)").character.answers
    assert open_character(path).evaluation.character == hero().character


def test_a_delete_can_be_undone_even_when_the_name_has_been_taken(folder, hero):
    first = folder.delete(folder.save(hero(notes="first"), None))
    second = folder.delete(folder.save(hero(notes="second"), None))
    assert folder.listing() == []
    assert [notes(folder.restore(binned)) for binned in (second, first)] == ["second", "first"]
    assert len(folder.listing()) == 2
    with pytest.raises(StorageError, match="could not be brought back"):
        folder.restore(first)


def test_scratch_files_from_an_old_kill_are_swept(folder, hero):
    path = folder.save(hero(), None)
    stale, fresh = folder.path / ".hero-forge-scratch-1", folder.path / ".hero-forge-scratch-2"
    stale.touch()
    fresh.touch()
    os.utime(stale, (0, 0))
    folder.save(hero(notes="edited"), path)
    assert (stale.exists(), fresh.exists()) == (False, True)
