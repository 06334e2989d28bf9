"""The one party of version 1 becomes parties and fights."""

import json
import shutil
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.storage.errors import StorageError
from hero_forge.storage.fight_file import open_fight
from hero_forge.storage.folders.fight_folder import FightFolder
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.old_party_file import migrate_party
from hero_forge.storage.party_file import read_parties
from tests.fixtures import VERSION_1
from tests.support import make

BORDER = "rq3/border-rq3"
FOES = [f"Non-player characters/{name} Castor.hero" for name in ("Auror", "Marcor")]
BORDER_FIGHT = 3, ["Anna.hero", "Bob.hero"], FOES


@pytest.fixture
def old(tmp_path):
    return Folder(shutil.copytree(VERSION_1 / "mid-fight", tmp_path / "Old"))


@pytest.fixture
def mixed(old):
    party = json.loads(old.old_party_file.read_text())
    for game, name, fighting in ("elric", "Sarath", True), ("harn", "Odo", False), ("elric", "Thug", True):
        made = make(game, {"name": name}, fill=True)
        old.save(evaluate(made.game, replace(made.character, non_player=name == "Thug")), None)
        party["members"].append({"file": f"{name}.hero", "fighting": fighting})
    old.old_party_file.write_text(json.dumps(party))
    return old


def fights(folder):
    """By party: the round, and each side's files."""
    found = {}
    for listed in FightFolder(folder).listing():
        fight = open_fight(listed.path)
        assert read_parties(folder).fights[listed.group.key] == fight.id and listed.group.key not in found
        sides = (sorted(each.file for each in fight.members if each.side == side) for side in (0, 1))
        found[listed.group.key] = listed.round, *sides
    return found


def test_a_paused_fight_keeps_its_members_and_round_and_no_old_file_changes(old):
    before = {path: path.read_bytes() for path in old.path.rglob("*") if path.is_file()}
    migrate_party(old)
    assert read_parties(old).members == dict.fromkeys(["Anna.hero", "Bob.hero", "Cerdic.hero"], BORDER)
    assert fights(old) == {BORDER: BORDER_FIGHT}
    assert (old.path / "Party (version 1).json").read_bytes() == before.pop(old.old_party_file)
    assert all(path.read_bytes() == data for path, data in before.items())


def assert_sorted_by_game(folder):
    parties = read_parties(folder)
    assert list(parties.members.values()) == [BORDER] * 3 + ["elric", "harn"] and parties.last == BORDER
    assert fights(folder) == {BORDER: BORDER_FIGHT, "elric": (3, ["Sarath.hero"], ["Thug.hero"])}


def test_a_mixed_party_becomes_one_for_each_game_or_campaign(mixed):
    migrate_party(mixed)
    assert_sorted_by_game(mixed)


def test_a_member_who_cannot_be_read_keeps_its_place_until_it_can(mixed):
    away = {
        mixed.path / file: (mixed.path / file).read_bytes() for file in ("Bob.hero", "Sarath.hero", FOES[0])
    }
    for path in away:
        path.write_text("{")
    (mixed.path / "Bob.hero").unlink()
    migrate_party(mixed)
    assert fights(mixed) == {BORDER: (3, ["Anna.hero"], FOES[1:]), "elric": (3, [], ["Thug.hero"])}
    for path, data in away.items():
        path.write_bytes(data)
    migrate_party(mixed)
    assert_sorted_by_game(mixed)


class Crash(BaseException):
    pass


@pytest.mark.parametrize("write", range(4))
def test_a_crash_before_any_write_loses_and_doubles_nothing(mixed, monkeypatch, write):
    writes = count()

    def crashing(move):
        def moved(source, target):
            if next(writes) == write:
                raise Crash
            return move(source, target)

        return moved

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", crashing(Path.rename))
        patch.setattr(Path, "replace", crashing(Path.replace))
        with pytest.raises(Crash):
            migrate_party(mixed)
    migrate_party(mixed)
    assert_sorted_by_game(mixed)


def test_a_damaged_old_party_is_put_aside(old):
    old.old_party_file.write_text('{"round": 0}')
    with pytest.raises(StorageError, match="damaged"):
        migrate_party(old)
    assert (old.path / "Party (unreadable).json").read_text() == '{"round": 0}'
