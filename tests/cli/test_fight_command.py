import json
from pathlib import Path

import pytest

from hero_forge.cli import main
from hero_forge.engine.saved.fight import Fight, Member
from hero_forge.storage.fight_file import fight_bytes
from hero_forge.storage.folders.user_folder import Folder
from tests.support import make


@pytest.fixture(autouse=True)
def fighters(run):
    run("roll", "elric", "--seed", 1, "--set", "name=Bob", "--out", ".")
    run("roll", "elric", "--seed", 1, "--recipe", "wolf", "--set", "name=Fang", "--out", ".")
    Folder(Path()).save(make("elric", {"name": "Draft"}), None)


def prepared(*files):
    members = [Member(f"m{at}", file, min(at, 1), str(at + 1)) for at, file in enumerate(files)]
    path = Path("Fights/Ford.fight")
    path.parent.mkdir()
    path.write_bytes(
        fight_bytes(Fight(id="f", name="Ford", game="elric", seed=7, members=tuple(members)), {})
    )
    return path


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def test_json_has_the_public_keys_and_no_file_changes(run):
    before = everything()
    sides = ["--side", "Bob.hero", "--side", "Fang.hero", "Fang.hero", "--side", "Bob.hero"]
    odds = json.loads(run("fight", *sides, "--runs", 40, "--json"))
    assert list(odds) == ["runs", "wins", "draws", "rounds", "fighters"]
    assert len(odds["wins"]) == 3 and sum(odds["wins"]) + odds["draws"] == odds["runs"] == 40
    assert [(each["name"], each["side"]) for each in odds["fighters"]] == [
        ("Bob", 0), ("Fang", 1), ("Fang", 1), ("Bob", 2),
    ]  # fmt: skip
    assert all(0 <= each["dead"] <= each["down"] <= 1 for each in odds["fighters"])
    assert everything() == before


def test_the_text_says_what_it_assumes_and_only_a_seed_changes_it(run):
    command = ["fight", "--side", "Bob.hero", "--side", "Bob.hero", "--runs", "30"]
    text = run(*command)
    assert all(each in text for each in ("Who wins †", "Falls", "No spells are cast", "riposte", "30 fights"))
    assert text == run(*command) != run(*command, "--seed", 5)


def test_a_prepared_fight_uses_its_own_seed_and_leaves_drafts_out(run, capsys):
    path = prepared("Bob.hero", "Fang.hero", "Draft.hero")
    before = everything()
    assert main(["fight", str(path), "--runs", "30", "--json"]) == 0
    out, err = capsys.readouterr()
    assert err == "hero-forge: Left out as a draft: Draft.\n" and everything() == before
    assert out == run(
        *["fight", "--side", "Bob.hero", "--side", "Fang.hero", "--runs", "30", "--json", "--seed", "7"]
    )


def test_a_prepared_fight_with_a_file_missing_is_refused(refused):
    assert "Gone.hero" in refused("fight", prepared("Bob.hero", "Gone.hero"))


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("", "two sides"),
        ("--side Bob.hero Fang.hero", "two sides"),
        ("--side Bob.hero --side Draft.hero", "“Draft.hero” is a draft"),
        ("--side Bob.hero --side Gone.hero", "Gone.hero"),
        ("--side Bob.hero --side Bob.hero --runs 0", "1 to 100,000"),
        ("--side Bob.hero --side Bob.hero --runs 100001", "1 to 100,000"),
        ("--side Bob.hero " * 21, "20 sides"),
        ("a.fight --side Bob.hero", "not both"),
        ("Bob.hero", "Bob.hero"),
    ],
    ids=lambda each: each[:50],
)
def test_what_cannot_be_played_is_refused(refused, arguments, why):
    assert why in refused("fight", *arguments.split())


def test_two_games_cannot_fight(run, refused):
    run("roll", "rq3", "--seed", 1, "--set", "name=Ann", "--out", ".")
    assert "“Ann.hero” is for RuneQuest" in refused("fight", "--side", "Bob.hero", "--side", "Ann.hero")
