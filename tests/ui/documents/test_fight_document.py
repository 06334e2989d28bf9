"""A fight and its fighters' files: in what order they are written, and what interrupts that."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from functools import partial

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.editing.fight_editor import FightEditor
from hero_forge.engine.play.actions import journal
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.saved.fight import Entry
from hero_forge.engine.saved.group import Group
from hero_forge.storage import fight_file
from hero_forge.storage.fight_file import open_fight
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.shell import app
from hero_forge.ui.shell.window import Window
from tests.exchanges import exchange, titles
from tests.support import make

# It applies or undoes an exchange, and dies just before that write of a fight or a character.
FIGHTER = """
import itertools, os, sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication, QTimer
from hero_forge.storage.folders.location import home_folder
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.documents.fight_document import FightDocument
from hero_forge.ui.documents.open_characters import OpenCharacters
from tests.exchanges import exchange

app, writes = QCoreApplication(), itertools.count(1)
fight = FightDocument(Path(sys.argv[1]), OpenCharacters(Folder(home_folder()), app))

def die_on_cue(event, arguments):
    if event == "os.rename" and "Earlier" not in str(arguments[1]) and next(writes) == int(sys.argv[3]):
        os._exit(9)

sys.addaudithook(die_on_cue)
fight.edit(lambda editor: editor.undo() if sys.argv[2] == "undo" else exchange(editor, "two"))
QTimer.singleShot(20_000, app.quit)
app.exec()
"""


def editor(name, game="elric"):
    made = make(game, {"name": name}, fill=True)
    return Editor(made.game, made.character)


@pytest.fixture
def fight(window):
    window.workspace.party.add([editor("Ash")])
    fight = window.workspace.fights.new(Group("elric"))
    fight.join([editor("Bandit")], 1)
    assert fight.save()
    return fight


@pytest.fixture
def files(fight):
    return [document.path for document in fight.documents.values()]


@pytest.fixture
def another(qtbot, home):
    def window():
        window = Window(Folder(home), app.open_windows)
        qtbot.addWidget(window)
        return window

    return window


def apply(fight, id):
    fight.edit(partial(exchange, id=id))


def logs(files):
    return [titles(path) for path in files]


def ash(fight):
    return next(iter(fight.documents.values()))


def test_apply_writes_nothing_and_then_the_fight_each_fighter_and_the_fight_again(fight, files, qtbot):
    seen, shown = [], []

    def look():
        seen.append((open_fight(fight.path).unsettled, *logs(files)))

    apply(fight, "one")
    look()
    fight.changed.connect(lambda: shown.append(1))
    for document in fight, *fight.documents.values():
        document.save_tried.connect(look)
    qtbot.waitUntil(lambda: not fight.editor.fight.unsettled)
    owed, had = ("one",), ["one"]
    assert seen == [((), [], []), (owed, [], []), (owed, had, []), (owed, had, had), ((), had, had)]
    assert not shown


@pytest.mark.parametrize("write", range(1, 5))
@pytest.mark.parametrize(("deed", "after"), [("apply", ["one", "two"]), ("undo", [])])
def test_a_kill_between_any_two_writes_leaves_no_half_exchange(fight, files, another, deed, after, write):
    apply(fight, "one")
    fight.save()
    killed = subprocess.run([sys.executable, "-c", FIGHTER, fight.path, deed, str(write)], check=False)
    assert killed.returncode == 9
    window = another()
    window.open_file(files[0])
    whole = ["one"] if write == 1 else after
    assert [event.title for event in window.screens.document.editor.character.log] == whole
    saved = open_fight(fight.path)
    assert [[entry.id for entry in saved.log], *logs(files)] == [whole] * 3 and not saved.unsettled


@pytest.mark.parametrize("writes", range(4))
def test_going_on_editing_and_quitting_between_writes_loses_and_doubles_nothing(window, fight, files, writes):
    def part_way():
        for _ in range(writes):
            fight._go_on()

    apply(fight, "one")
    part_way()
    apply(fight, "two")
    part_way()
    ash(fight).edit(lambda editor: editor.record(journal("Ouch")))
    note = ash(fight).editor.character.log[-1].title
    fight.edit(FightEditor.undo)
    part_way()
    apply(fight, "three")
    assert window.close()
    assert sorted(titles(files[0])) == sorted(["one", note, "three"]) and titles(files[1]) == ["one", "three"]


def test_undo_and_redo_work_after_a_restart(window, fight, files, another):
    apply(fight, "one")
    assert window.close()
    for way, log in (FightEditor.undo, []), (FightEditor.redo, ["one"]):
        window = another()
        window.workspace.fights.open(fight.path).edit(way)
        assert window.close() and logs(files) == [log, log]


def test_a_characters_own_undo_cannot_reach_past_an_exchange(fight):
    ash(fight).edit(lambda editor: editor.record(journal("Before")))
    apply(fight, "one")
    fight.save()
    assert not ash(fight).editor.undoable


def test_a_renamed_character_is_seated_again_and_its_file_followed(window, fight):
    ash(fight).edit(lambda editor: editor.answer("name", "Elm"))
    assert [each.name for each in fight.editor.fighters.values()] == ["Elm", "Bandit"]
    ash(fight).save()
    assert window.close() and open_fight(fight.path).members[0].file == "Elm.hero"


def test_another_games_character_cannot_join_and_leaves_no_file(fight, home):
    with pytest.raises(Refused, match="another game"):
        fight.join([editor("Odo", "harn")], 1)
    assert len(fight.editor.members) == 2 and not list(home.rglob("Odo*"))


def test_no_character_gets_an_exchange_that_the_fights_file_could_not(window, fight, files, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "access", lambda path, _: path.suffix != ".fight")
        apply(fight, "one")
        assert not window.close() and "read-only" in window.save_status.label.text()
        assert logs(files) == [[], []]
    assert not window.workspace.save_all() and logs(files) == [["one"], ["one"]]
    assert not window.save_status.isVisible()


def test_a_fighter_who_is_away_gets_what_it_is_owed_when_it_is_back(fight, files, another):
    apply(fight, "one")
    fight._go_on()
    fight.abandon()
    away = files[0].rename(files[0].with_suffix(".away"))
    opened = another().workspace.fights.open(fight.path)
    assert opened.save() and len(opened.absent) == 1 and titles(files[1]) == ["one"]
    away.rename(files[0])
    another().workspace.settle_fights()
    assert logs(files) == [["one"], ["one"]] and not open_fight(fight.path).unsettled


def test_two_windows_take_in_each_others_exchanges(window, fight, files, another):
    theirs = another().workspace.fights.open(fight.path)
    apply(theirs, "one")
    theirs.edit(lambda editor: editor.rename("The ford"))
    theirs.save()
    with pytest.raises(Refused, match="another window"):
        apply(fight, "lost")
    assert not ash(fight).editor.undoable
    apply(fight, "two")
    fight.save()
    assert list(fight.path.parent.iterdir()) == [theirs.path] and logs(files) == [["one", "two"]] * 2


def test_of_two_exchanges_at_once_the_first_saved_stands_and_the_other_is_kept(window, fight, files, another):
    theirs = another().workspace.fights.open(fight.path)
    apply(fight, "ours")
    apply(theirs, "theirs")
    assert theirs.save() and fight.save()
    assert logs(files) == [["theirs"]] * 2 and "not in it" in window.notice.label.text()
    [kept] = window.folder.versions.rglob("*.fight")
    assert open_fight(kept).log[0].id == "ours"


def test_a_file_that_was_damaged_is_left_as_it_is(fight):
    damaged = fight.path
    damaged.write_text("{")
    apply(fight, "one")
    assert fight.save() and damaged.read_text() == "{" and open_fight(fight.path).log[0].id == "one"


def test_a_file_is_not_written_for_a_member_with_no_characters_id(window, fight, files, tmp_path):
    fight.edit(partial(exchange, id="one"))
    content, path = json.loads(fight_file.fight_bytes(fight.editor.fight, {})), fight.path
    window.workspace.fights.close()
    other, before = tmp_path / "Other.hero", files[0].read_bytes()
    other.write_bytes(before)
    content["members"][0].update(file=str(other), character="")
    path.write_text(json.dumps(content))
    window.workspace.settle_fights()
    assert (other.read_bytes(), titles(files[1])) == (before, ["one"])


def test_owed_healing_follows_its_wound_however_often_the_log_grows(fight):
    member, document = next(iter(fight.documents.items()))
    running, own = FightEditor(fight.editor.fight), Editor(document.editor.game, document.editor.character)

    def apply(id, *effects):
        event = Event(id, effects=effects, id=running.plays[member].state.last_event + 1, exchange=id)
        running.apply(Entry(id=id, title=id, events={member: event}))

    def record(*effects):
        own.record(Event("Meanwhile", effects=effects))
        running.seat(member, own.evaluation)

    running.seat(member, own.evaluation)
    apply("a", Effect("wound", "", 5), Effect("condition", "bleeding/1.0"))
    record(Effect("wound", "", 3))
    assert list(running.plays[member].state.conditions) == ["bleeding/2.0"]
    apply("b", Effect("heal", "2.0", 4), Effect("heal", "1.0", 1), Effect("lift", "bleeding/2.0"))
    record()
    state = running.plays[member].state
    assert ({id: it.points for id, it in state.wounds.items()}, state.conditions) == (
        {"1.0": 2, "3.0": 1},
        {},
    )


def test_only_the_fight_that_holds_an_exchange_is_opened_to_find_it(window, fight, monkeypatch):
    fights, opened = window.workspace.fights, []
    for id in "abc":
        kept = replace(fight.editor.fight, id=id, name=id, log=(Entry(id=f"in-{id}", title="It"),))
        fights.files.write(id, fight_file.fight_bytes(kept, {}), None)
    monkeypatch.setattr(fight_file, "open_fight", lambda path: opened.append(path.stem) or open_fight(path))
    ash = next(iter(fight.documents.values()))
    assert (fights.holding(ash, "in-a").name, fights.holding(ash, "none"), opened) == ("a", None, ["a"])
