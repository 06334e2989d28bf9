"""Times Apply and the odds. Run it with `.venv/bin/python benchmarks/fight.py [GAME...]`."""

import os
import sys
import tempfile
from pathlib import Path

from hero_forge.ui.shell import app

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from play import Paints, close
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from timing import Took, middle, percentile_95, timed

from hero_forge.cli import relax_collector
from hero_forge.editing.editor import Editor
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.saved.group import Group
from hero_forge.gamemaster.odds import RUNS, trials
from hero_forge.generation.generator import generate
from hero_forge.generation.recipes import batch, read_recipe, recipe_named, recipes_for
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.fight.view import FightView
from hero_forge.ui.shell.window import Window

A_SIDE, ATTACKS = 15, 60
Sides = list[list[Evaluation]]


def heroes_and_bandits(game_id: str) -> Sides:
    game = load_game(game_id)
    bandit = read_recipe(game, recipe_named("bandit", recipes_for(game_id, None)), None)
    heroes = [generate(game, seed) for seed in range(A_SIDE)]
    return [heroes, list(batch(game, [(A_SIDE + seed, bandit) for seed in range(A_SIDE)]))]


def aim(view: FightView, number: int) -> None:
    """As far as Apply. A round that is over is ended, and one who cannot attack passes."""
    plan = view.plan
    while True:
        if not plan.actor:
            plan.end("round")
        elif plan.deed and not plan.deed.barred:
            view.choose_target(plan.likely_targets[number % len(plan.likely_targets)])
            view.choose_defence("none")
            if plan.ready:
                return
        if not plan.ready:
            plan.choose_kind("pass")
        view.apply()


def applies(game_id: str, sides: Sides, home: Path) -> list[Took]:
    window, paints = Window(Folder(home), app.open_windows), Paints()
    window.resize(1366, 768)
    window.show()
    window.commands.fights.show_of(Group(game_id, ""))
    (view,) = window.findChildren(FightView)
    for side, fighters in enumerate(sides):
        view.document.join([Editor(each.game, each.character) for each in fighters], side)
    window.installEventFilter(paints)

    def enter() -> None:
        QTest.keyClick(view, Qt.Key.Key_Return)
        for _ in range(2):  # posted events hold the repaint; the save waits on a timer
            QApplication.sendPostedEvents()

    times = []
    for number in range(ATTACKS):
        aim(view, number)
        view.document.save()
        QApplication.processEvents()
        target, entries, painted = view.plan.target, len(view.plan.fight.log), paints.count
        times.append(timed(enter))
        assert len(view.plan.fight.log) == entries + 1 and paints.count > painted
        if view.plan.fighters[target].down:
            view.undo()  # so that the field stays crowded
    close(window)
    return times


def odds(sides: Sides) -> tuple[Took, float]:
    """In seconds, and how many rounds a fight takes."""
    heroes, bandits = ([each.play.fighter for each in side] for side in sides)
    played = trials([heroes[:4], bandits[:6]], seed=0)
    results = []
    took = timed(lambda: results.append(next(each for each in played if each.runs == RUNS)))
    return Took(took.clock / 1000, took.processor / 1000), results[0].rounds


def main() -> None:
    relax_collector()
    _app = QApplication([])
    print("| Game | Apply | 95th percentile | 1,000 fights, seconds | Rounds in a fight |")
    print("|---|---|---|---|---|")
    for game_id in sys.argv[1:] or GAMES:
        sides = heroes_and_bandits(game_id)
        with tempfile.TemporaryDirectory() as home:
            times = applies(game_id, sides, Path(home))
        took, rounds = odds(sides)
        print(
            f"| {GAMES[game_id].title} | {middle(times)} | {percentile_95(times)} | {took} | {rounds:.1f} |"
        )


if __name__ == "__main__":
    main()
