"""A real process is killed while it saves."""

import subprocess
import sys
import time

import pytest

from hero_forge.storage.character_file import open_character

# Renames its character on every save. Given a number, it dies just before that call to the file system.
SAVER = """
import itertools, os, sys
from hero_forge.engine.evaluation import evaluate
from hero_forge.storage.character_file import open_character
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.folders.location import home_folder

folder = Folder(home_folder())
[listed] = folder.listing()
path, now = listed.path, open_character(listed.path).evaluation
calls = itertools.count(1)

def die_on_cue(event, arguments):
    writes = event == "open" and ".hero-forge" in str(arguments[0])
    if (writes or event in ("os.rename", "os.remove", "os.chmod")) and next(calls) == int(sys.argv[1]):
        os._exit(9)

sys.addaudithook(die_on_cue)
for edit in itertools.count(int(now.hero.notes) + 1):
    now = evaluate(now.game, now.character.with_answers({"name": f"Hero {edit}", "notes": str(edit)}))
    path = folder.save(now, path)
    print(edit, flush=True)
"""


def saver(dies_at=0):
    return subprocess.Popen([sys.executable, "-c", SAVER, str(dies_at)], stdout=subprocess.PIPE, text=True)


def assert_whole(folder, hero, last_saved):
    [listed] = folder.listing()
    found = open_character(listed.path).evaluation
    edit = int(found.hero.notes)
    assert edit in (last_saved, last_saved + 1)
    assert found.character == hero(f"Hero {edit}", notes=str(edit)).character
    for version in folder.versions.glob("*/*.hero"):
        open_character(version)
    assert len([folder.save(found, listed.path), *folder.listing()]) == 2


@pytest.mark.parametrize("delay", [0, 0.003, 0.011, 0.029])
def test_a_kill_during_saving_leaves_one_whole_character(folder, hero, delay):
    folder.save(hero("Hero 0", notes="0"), None)
    with saver() as process:
        first = process.stdout.readline()
        time.sleep(delay)
        process.kill()
        saved = (first + process.stdout.read()).split()
    assert_whole(folder, hero, int(saved[-1]))


@pytest.mark.parametrize("call", range(1, 13))
def test_dying_between_any_two_steps_of_a_save_leaves_one_whole_character(folder, hero, call):
    folder.save(hero("Hero 0", notes="0"), None)
    with saver(dies_at=call) as process:
        saved = process.stdout.read().split()
    assert process.returncode == 9
    assert_whole(folder, hero, len(saved))
