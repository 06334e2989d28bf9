"""An edit of several characters reaches all of their files, or none."""

import shutil
from pathlib import Path

import pytest

from hero_forge.engine.play.actions import journal
from hero_forge.storage.errors import StorageError
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.documents.joint_edit import JointEdit
from hero_forge.ui.shell.workspace import Workspace
from tests.exchanges import titles
from tests.ui.fight.table import fighter

NAMES = "Ash", "Birch", "Elm"


@pytest.fixture
def documents(window):
    return window.workspace.party.add([fighter("elric", name) for name in NAMES])


def joint(documents):
    return JointEdit(dict.fromkeys(documents, lambda editor: editor.record(journal("Gift"))), "gift")


def entries(folder):
    return [len(titles(folder / f"{name}.hero")) for name in NAMES]


@pytest.mark.parametrize("redo", [False, True])
@pytest.mark.parametrize("locked", NAMES)
def test_if_one_file_cannot_be_saved_nobody_moves(documents, home, monkeypatch, locked, redo):
    edit, told, save = joint(documents), [], Folder.save
    if redo:
        edit.move()
    edit.moved.connect(told.append)

    def refusing(folder, evaluation, path):
        if evaluation.name == locked:
            raise StorageError("It is read-only.")
        return save(folder, evaluation, path)

    with monkeypatch.context() as patch:
        patch.setattr(Folder, "save", refusing)
        edit.move()
    assert told == [f"{locked} cannot be saved, so nothing is changed. It is read-only."]
    assert entries(home) == [len(each.editor.character.log) for each in documents] == [int(not redo)] * 3
    edit.move()
    assert entries(home) == [int(redo)] * 3


@pytest.fixture
def kills(home, tmp_path_factory, monkeypatch):
    """The folder as a kill before each save would leave it."""
    left, save = [], Folder.save

    def copying(*arguments):
        left.append(Path(shutil.copytree(home, tmp_path_factory.mktemp("killed") / "home")))
        return save(*arguments)

    monkeypatch.setattr(Folder, "save", copying)
    return left


def restarted(window, folder):
    Workspace(Folder(folder), window.notice, window).settle_fights()
    assert not (folder / "Unfinished").exists()
    return entries(folder)


def test_a_kill_between_the_saves_is_made_good_at_the_next_start(window, documents, kills):
    joint(documents).move()
    assert [restarted(window, each) for each in kills] == [[n] * 3 for n in (0, 1, 1, 1, 0, 0)]


def test_a_file_that_has_changed_since_the_kill_is_left_alone(window, documents, kills):
    joint(documents)
    birch = kills[1] / "Birch.hero"
    birch.write_bytes(birch.read_bytes() + b"\n")
    (kills[1] / "Unfinished/damaged.json").write_text("[[1")
    assert restarted(window, kills[1]) == [1, 0, 0]
