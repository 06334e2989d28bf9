"""Kill the program, window and all, while it saves: `python -m tests.fuzz.kills --times 100`."""

import os
import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hero_forge.rules import GAMES
from hero_forge.storage.campaign_file import open_campaign
from hero_forge.storage.character_file import open_character
from tests.fixtures import VERSION_1

KINDS = [(game, suffix) for suffix in (".hero", ".campaign", ".hero", ".hero") for game in GAMES]


def kill_once(home, game, suffix, chance):
    """Checks every file afterwards, and returns whether the kill fell inside a save."""
    if not home.exists():
        home.mkdir()
        shutil.copy(VERSION_1 / f"{game}{suffix}", home)
    [path] = home.glob(f"[!.]*{suffix}")
    _, before = _read(path)
    command = [sys.executable, "-m", "tests.fuzz.renaming", str(path)]
    settings = os.environ | {"HERO_FORGE_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=settings) as program:
        try:
            told, writes = [], chance.randint(1, 5)
            while told.count("writing") < writes:
                told.append(program.stdout.readline().strip())
                assert told[-1], "the program ended by itself"
            time.sleep(chance.random() ** 2 * 0.002)
        finally:
            program.kill()
        told += program.stdout.read().splitlines()
    [path] = home.glob(f"[!.]*{suffix}")
    name, after = _read(path)
    names = [line.removeprefix("naming ") for line in told if line.startswith("naming ")]
    last_saved = told.count("saved") - 1
    assert last_saved < 0 or name in names[last_saved:], "a finished save was lost"
    assert after == before, "more than the name has changed"
    for kept in home.rglob(f"[!.]*{suffix}"):
        _read(kept)
    return told[-1] == "writing"


def _read(path):
    """The name, and all the rest."""
    if path.suffix == ".campaign":
        campaign = open_campaign(path)
        return campaign.name, replace(campaign, name="")
    character = open_character(path).evaluation.character
    return character.answers["name"], character.with_answers({"name": None})


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=100)
    times, chance, inside = parser.parse_args().times, Random(1), 0
    with TemporaryDirectory() as folder:
        for number in range(times):
            game, suffix = KINDS[number % len(KINDS)]
            inside += kill_once(Path(folder, game + suffix.replace(".", " ")), game, suffix, chance)
        files = sum(path.suffix in (".hero", ".campaign") for path in Path(folder).rglob("[!.]*"))
    print(f"{times} kills, {inside} of them inside a save. All {files} files open.")


if __name__ == "__main__":
    main()
