"""Files that a scanner or a sync program holds."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from hero_forge.storage.disk import held_files
from hero_forge.storage.disk.atomic import write_atomically
from hero_forge.storage.errors import StorageError
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.settings_file import FILE, read_settings, remember, write_settings
from tests.holding import held, held_shut


@pytest.fixture
def for_a_moment(monkeypatch):
    """What is entered here ends during the first pause."""
    with ExitStack() as stack:
        monkeypatch.setattr(held_files, "PAUSES", held_files.PAUSES or (0,))
        monkeypatch.setattr(held_files, "time", SimpleNamespace(sleep=lambda _: stack.close()))
        yield stack.enter_context


@pytest.fixture
def file(home):
    home.mkdir()
    (home / "Ash.hero").write_bytes(b"old")
    return home / "Ash.hero"


def test_a_save_waits_for_a_reader(for_a_moment, file):
    for_a_moment(held(file))
    write_atomically(file, b"new")
    assert {each.name: each.read_bytes() for each in file.parent.iterdir()} == {"Ash.hero": b"new"}


def test_the_bin_waits_for_a_reader(for_a_moment, file, home):
    for_a_moment(held(file))
    assert Folder(home).delete(file).read_bytes() == b"old" and not file.exists()


def test_a_reader_that_stays_is_named_as_the_cause(file):
    with held(file), pytest.raises(StorageError, match="open in another program"):
        write_atomically(file, b"new")
    assert {each.name: each.read_bytes() for each in file.parent.iterdir()} == {"Ash.hero": b"old"}


def test_settings_wait_to_be_read(for_a_moment, home):
    write_settings(home, text_size=150)
    for_a_moment(held_shut(home / FILE))
    assert read_settings(home).text_size == 150


def test_a_setting_that_could_not_be_written_goes_with_the_next(home):
    write_settings(home, text_size=150)
    with held_shut(home / FILE):
        remember(home, dark=True)
    remember(home, width=900)
    found = read_settings(home)
    assert (found.text_size, found.dark, found.width) == (150, True, 900)


def test_failed_saves_keep_one_earlier_version_between_them(home, hero):
    folder = Folder(home)
    path = folder.save(hero(), None)
    with held(path):
        for _ in range(3):
            with pytest.raises(StorageError):
                folder.save(hero("Renamed"), path)
    assert len(list(folder.versions.glob("*/*.hero"))) == 1
