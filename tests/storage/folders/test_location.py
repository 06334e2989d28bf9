"""Where the user's folder is."""

import sys
from pathlib import Path

import pytest

from hero_forge.storage.folders.location import home_folder
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.settings_file import write_settings


@pytest.fixture
def german(tmp_path, monkeypatch):
    """The home of someone whose desktop keeps documents in “Dokumente”."""
    if sys.platform != "linux":
        pytest.skip("only Linux names the documents folder in a file")
    user = tmp_path / "user"
    (user / ".config").mkdir(parents=True)
    (user / ".config" / "user-dirs.dirs").write_text('XDG_DOCUMENTS_DIR="$HOME/Dokumente"\n')
    monkeypatch.setenv("HOME", str(user))
    for name in "HERO_FORGE_HOME", "XDG_CONFIG_HOME", "XDG_DOCUMENTS_DIR":
        monkeypatch.delenv(name, raising=False)
    return user


def test_documents_that_were_moved_are_followed_unless_files_stayed_behind(tmp_path, monkeypatch, hero):
    monkeypatch.delenv("HERO_FORGE_HOME")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    moved = tmp_path / "OneDrive" / "Documents"
    monkeypatch.setattr("hero_forge.storage.folders.location.user_documents_path", lambda: moved)
    assert home_folder() == moved / "Hero Forge"
    Folder(tmp_path / "Documents" / "Hero Forge").save(hero(), None)
    assert [each.name for each in Folder(home_folder()).listing()] == ["Vasana"]


def test_the_environment_may_name_the_folder(home):
    assert home_folder() == home


def test_it_is_in_the_documents_folder_that_the_system_names(german):
    assert home_folder() == german / "Dokumente" / "Hero Forge"
    assert [each.name for each in german.iterdir()] == [".config"]


def test_it_is_in_documents_if_the_system_names_none(german):
    (german / ".config" / "user-dirs.dirs").unlink()
    assert home_folder() == german / "Documents" / "Hero Forge"


def test_characters_are_found_where_the_first_release_put_them(german, hero):
    Folder(german / "Documents" / "Hero Forge").save(hero(), None)
    (german / "Dokumente" / "Hero Forge").mkdir(parents=True)
    assert [each.name for each in Folder(home_folder()).listing()] == ["Vasana"]


def test_a_folder_that_was_chosen_in_the_first_release_is_still_used(german):
    (synced := german / "Synced").mkdir()
    write_settings(german / "Documents" / "Hero Forge", folder=str(synced))
    assert home_folder() == synced


def test_the_earlier_place_is_given_up_once_it_is_empty(german):
    (german / "Documents" / "Hero Forge").mkdir(parents=True)
    assert home_folder() == german / "Dokumente" / "Hero Forge"
