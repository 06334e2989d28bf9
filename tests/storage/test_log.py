"""The log of play, and the party's list, in files."""

import json
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.play import actions
from hero_forge.engine.saved.character import Character
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.rules import load_game
from hero_forge.storage.character_file import open_character
from hero_forge.storage.errors import StorageError
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.party_file import read_parties, write_parties
from hero_forge.storage.schema.party import SavedParties

HIT = Event("Hit", 'A "spear",\nthrown', "−4", "bad", (Effect("wound", "chest", 4, "Stab"),), typed=True)

RECORDER = """
from hero_forge.editing.editor import Editor
from hero_forge.engine.play.actions import journal
from hero_forge.storage.character_file import open_character
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.folders.location import home_folder

folder = Folder(home_folder())
[listed] = folder.listing()
opened = open_character(listed.path).evaluation
editor = Editor(opened.game, opened.character)
while True:
    editor.record(journal("On we go"))
    folder.save(editor.evaluation, listed.path)
    print(len(editor.character.log), flush=True)
"""


def played(evaluation, *events):
    editor = Editor(evaluation.game, evaluation.character)
    editor.record(*events)
    return editor.evaluation


def test_events_come_back_as_they_were_one_to_a_line(folder, hero):
    before = played(hero(), HIT, actions.journal("\ud800 ☃"), Event("Rest"))
    path = folder.save(before, None)
    opened = open_character(path)
    assert (opened.evaluation.character, opened.differences) == (before.character, [])
    lines = path.read_text().splitlines()[-5:-2]
    assert [json.loads(line.rstrip(","))["title"] for line in lines] == ["Hit", "Journal", "Rest"]


def test_a_character_from_paper_stays_so(folder):
    character = Character("elric", 3, {"name": "Moonglum"}, from_paper=True)
    path = folder.save(evaluate(load_game("elric"), character), None)
    assert open_character(path).evaluation.character == character


@pytest.mark.parametrize(
    ("events", "in_play", "fate"),
    [
        ([], False, ""),
        ([HIT], True, ""),
        ([actions.archive("Died")], True, "Died"),
        ([actions.archive("Retired"), actions.archive("")], True, ""),
    ],
)
def test_the_listing_knows_who_is_in_play_and_who_is_archived(folder, hero, events, in_play, fate):
    folder.save(played(hero(), *events), None)
    [listed] = folder.listing()
    assert (listed.name, listed.in_play, listed.fate) == ("Vasana", in_play, fate)


def test_a_file_cut_off_in_its_log_is_listed_as_damaged(folder, hero):
    path = folder.save(played(hero(), HIT, HIT), None)
    path.write_bytes(path.read_bytes()[:-40])
    assert "cut off" in folder.listing()[0].problem


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ({"id": 1}, "1 follows 1"),
        ({"id": "2"}, "log.1.id"),
        ({"date": "today"}, "log.1.date"),
        ({"tone": "loud"}, "log.1.tone"),
        ({"mood": 1}, "log.1.mood"),
        ({"detail": "x" * 100_001}, "log.1.detail"),
        ({"effects": [["smite", "chest", 1, ""]]}, "log.1.effects.0.0"),
        ({"effects": [["wound", "chest", "1", ""]]}, "log.1.effects.0.2"),
        ({"effects": [["wound", "chest", True, ""]]}, "log.1.effects.0.2"),
        ({"effects": [["wound", "chest", 10**10, ""]]}, "log.1.effects.0.2"),
        ({"effects": [["wound"]]}, "log.1.effects.0"),
    ],
)
def test_a_bad_event_is_refused_with_its_place(folder, hero, change, place):
    path = folder.save(played(hero(), HIT, HIT), None)
    document = json.loads(path.read_bytes())
    document["log"][1] |= change
    path.write_text(json.dumps(document))
    with pytest.raises(StorageError, match=place):
        open_character(path)


def test_a_log_that_could_not_be_read_back_is_not_written(folder, hero):
    log = (HIT,) * 100_001
    sound = hero()
    path = folder.save(sound, None)
    with pytest.raises(StorageError, match="not saved: a log holds 100,000 entries"):
        folder.save(replace(sound, character=replace(sound.character, log=log)), path)
    assert open_character(path).evaluation.character == sound.character


@pytest.mark.parametrize("delay", [0, 0.013, 0.041])
def test_a_kill_loses_no_saved_event(folder, hero, delay):
    path = folder.save(played(hero(), *[HIT] * 5000), None)
    with subprocess.Popen([sys.executable, "-c", RECORDER], stdout=subprocess.PIPE, text=True) as process:
        first = process.stdout.readline()
        time.sleep(delay)
        process.kill()
        saved = int((first + process.stdout.read()).split()[-1])
    assert saved > 5000
    assert len(open_character(path).evaluation.character.log) in (saved, saved + 1)


def test_the_party_moves_with_its_folder(folder, hero, tmp_path_factory):
    path = folder.save(hero(), None)
    write_parties(folder, SavedParties(members={folder.name_of(path): "elric"}))
    moved = Folder(folder.path.rename(tmp_path_factory.mktemp("elsewhere") / "Heroes"))
    [file] = read_parties(moved).members
    assert (moved.path / file).is_file()


@pytest.mark.parametrize("text", ["", "[]", '{"version": 3}', '{"last": 0}', '{"members": {"": "rq3"}}'])
def test_a_damaged_list_of_the_party_is_put_aside(folder, hero, text):
    folder.save(hero(), None)
    folder.parties_file.write_text(text)
    with pytest.raises(StorageError, match="damaged"):
        read_parties(folder)
    assert (folder.path / "Parties (unreadable).json").read_text() == text
    assert not read_parties(folder).members
