"""A fight in its file."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from hero_forge.editing.fight_editor import FightEditor
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.saved.fight import Place, Reply
from hero_forge.engine.saved.group import Group
from hero_forge.storage.character_file import open_character
from hero_forge.storage.errors import StorageError
from hero_forge.storage.fight_file import fight_bytes, open_fight
from hero_forge.storage.folders.fight_folder import FightFolder
from tests.exchanges import exchange
from tests.support import make

ELRIC = Group("elric")


@pytest.fixture
def files(folder):
    return FightFolder(folder)


@pytest.fixture
def fight(files):
    editor = FightEditor(files.new(ELRIC))
    hero, foe = (make("elric", {"name": name}, fill=True) for name in ("Ash", "Bandit"))
    tired = Event("Tired", effects=(Effect("count", "magic_points", -3),), id=1, date="2026-03-14")
    foe = evaluate(foe.game, replace(foe.character, log=(tired,)))
    ash = editor.join(files.folder.save(hero, None).name, 0, hero).id
    editor.join(files.folder.name_of(files.save_foe(foe)), 1, foe)
    places, replies = {ash: Place((-12, 1), "DEX 12")}, (Reply(ash, "Riposte", order=(3,)),)
    exchange(
        editor,
        "one",
        actor=ash,
        places=places,
        replies=replies,
        workings=("2 + 2",),
        gist=("4",),
        tone="good",
    )
    exchange(editor, "two", ends_round=True)
    exchange(editor, "three")
    editor.undo()
    return editor.fight


def save(files, fight, path=None):
    return files.write(fight.name, fight_bytes(fight, {}), path)


def test_a_fight_opens_as_it_was_saved_and_is_listed_with_its_round(files, fight):
    path = save(files, fight)
    assert open_fight(path) == fight
    [listed] = files.of(ELRIC)
    assert listed[:6] == (files.folder.path / "Fights/Fight 1.fight", "Fight 1", 2, True, False, "")
    assert files.of(Group("rq3")) == files.of(Group("elric", "ours")) == []


def test_the_file_follows_the_name_and_takes_no_others_place(files, fight):
    other = save(files, replace(files.new(ELRIC), name="At the ford"))
    path = save(files, replace(fight, name="At the ford?"), save(files, fight))
    assert set(files.path.iterdir()) == {other, path} and path.name == "At the ford (2).fight"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda it: it.update(format="hero-forge-character"), "not a Hero Forge fight file"),
        (lambda it: it.update(version=3), "newer Hero Forge"),
        (lambda it: it.update(weather="rain"), "'weather' is no part of a fight file"),
        (lambda it: it.update(seed="1"), "at 'seed'"),
        (lambda it: it.update(sides=["Alone"]), "at 'sides'"),
        (lambda it: it["members"][0].update(side=2), "a side that the fight does not have"),
        (lambda it: it["members"][0].update(file="a\0"), "the name of a file"),
        (lambda it: it["members"].append(it["members"][0]), "two members have the id"),
        (lambda it: it["members"][1].update(badge="A"), "two members have the badge"),
        (lambda it: it["members"][0].update(side=-1), "side"),
        (lambda it: it["log"][0].update(places={it["members"][0]["id"]: [[], ""]}), "places"),
        (lambda it: it["log"][0]["replies"][0].update(order=[0.5]), "order"),
        (lambda it: it["members"].pop(), "who is no member"),
        (lambda it: it["log"].append(it["log"][0]), "two entries have the id 'one'"),
        (lambda it: it["log"][0].update(id="other"), "should name it as their exchange"),
    ],
)
def test_a_damaged_fight_is_refused_with_its_cause(files, fight, damage, cause):
    path = save(files, fight)
    content = json.loads(path.read_bytes())
    damage(content)
    path.write_text(json.dumps(content))
    with pytest.raises(StorageError, match=cause):
        open_fight(path)


@pytest.mark.parametrize(
    ("opening", "times", "cause"), [("[", 200_000, "nested"), (" ", 20_000_001, "20 MB")]
)
def test_a_file_that_is_too_deep_or_too_large_is_listed_with_its_problem(files, opening, times, cause):
    files.path.mkdir(parents=True)
    (files.path / "Odd.fight").write_text(opening * times)
    [listed] = files.of(ELRIC)
    assert listed.name == "Odd" and cause in listed.problem


def test_a_duplicate_shares_the_heroes_and_has_fresh_foes_and_no_log(files, fight):
    copy = open_fight(files.duplicate(fight))
    assert (copy.name, copy.log, copy.undone, copy.unsettled) == ("Fight 1 (copy)", (), (), ())
    assert copy.id != fight.id and copy.members[0] == fight.members[0]
    old, new = (open_character(files.file_of(each, each.members[1])).evaluation for each in (fight, copy))
    assert (new.name, new.character.log, len(old.character.log)) == ("Bandit", (), 1)
    assert [each.name for each in files.folder.listing()] == ["Ash"]


def test_a_listing_reads_a_fight_again_only_once_it_has_changed(files, fight, monkeypatch):
    path = files.write(fight.name, fight_bytes(fight, {}), None)
    files.listing()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", lambda path: pytest.fail(f"{path.name} was read again"))
        assert [each.name for each in files.listing()] == ["Fight 1"]
    files.write(fight.name, fight_bytes(replace(fight, name="Fight 2"), {}), path)
    assert [each.name for each in files.listing()] == ["Fight 2"]


def test_a_member_is_found_after_a_rename_and_is_not_taken_for_its_namesake(files, fight):
    folder, ash = files.folder, fight.members[0]
    was = open_character(folder.path / "Ash.hero").evaluation
    moved = folder.save(
        evaluate(was.game, was.character.with_answers({"name": "Elm"})), folder.path / ash.file
    )
    (folder.path / "Ash backup.hero").write_bytes(moved.read_bytes())
    folder.save(make("elric", {"name": "Ash"}, seed=2), None)
    assert files.file_of(fight, ash) == moved
    folder.delete(moved)
    with pytest.raises(StorageError, match="now holds another character"):
        files.file_of(fight, ash)


@pytest.mark.parametrize(
    ("copies", "binned"), [(["Ash backup"], False), (["Ash (2)"], True), (["Ash (2)", "Ash (3)"], False)]
)
def test_a_copy_is_not_taken_for_a_member_whose_file_is_gone(files, fight, copies, binned):
    path = files.folder.path / "Ash.hero"
    for name in copies:
        path.with_stem(name).write_bytes(path.read_bytes())
    files.folder.delete(path) if binned else path.unlink()
    assert files.file_of(fight, fight.members[0]) == path
