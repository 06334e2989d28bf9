"""Apply in a crowded fight, and the odds."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.timing import FRAME, Line, Took, afresh, middle, percentile_95, scratch_folder, timed
from benchmarks.window import Paints, open_window, repainted, wait_until_open
from hero_forge.cli import relax_collector
from hero_forge.editing.editor import Editor
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.saved.group import Group
from hero_forge.gamemaster.odds import RUNS, trials
from hero_forge.generation.generator import generate
from hero_forge.generation.recipes import batch, read_recipe, recipe_named, recipes_for
from hero_forge.rules import GAMES, load_game
from hero_forge.ui.fight.view import FightView

A_SIDE, ATTACKS, MOST_SECONDS = 15, 60, 10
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
            view.choosing.choose_target(plan.likely_targets[number % len(plan.likely_targets)])
            view.choosing.choose_defence("none")
            if plan.ready:
                return
        if not plan.ready:
            plan.choose_kind("pass")
        view.apply()


def applies(game_id: str, home: Path) -> list[Took]:
    window, paints = open_window(home), Paints()
    window.commands.fights.show_of(Group(game_id, ""))
    wait_until_open(window)
    (view,) = window.findChildren(FightView)
    for side, fighters in enumerate(heroes_and_bandits(game_id)):
        view.document.join([Editor(each.game, each.character) for each in fighters], side)
    window.installEventFilter(paints)
    times = []
    for number in range(ATTACKS):
        aim(view, number)
        view.document.save()
        QApplication.processEvents()
        target, entries, painted = view.plan.target, len(view.plan.fight.log), paints.count
        times.append(repainted(partial(QTest.keyClick, view, Qt.Key.Key_Return)))
        assert len(view.plan.fight.log) == entries + 1 and paints.count > painted
        if view.plan.fighters[target].down:
            view.undo()  # so that the field stays crowded
            view.plan.choose_kind("pass")  # or the same dice would fall again
            view.apply()
    return times


def played_out(game_id: str) -> tuple[Took, float]:
    """In seconds, and how many rounds a fight takes."""
    relax_collector()
    heroes, bandits = ([each.play.fighter for each in side] for side in heroes_and_bandits(game_id))
    played = trials([heroes[:4], bandits[:6]], seed=0)
    results = []
    took = timed(lambda: results.append(next(each for each in played if each.runs == RUNS)))
    return took.in_seconds, results[0].rounds


def fights(games: list[str]) -> Iterator[Line]:
    """Game | Apply | 95th percentile"""
    for game in games:
        with scratch_folder() as home:
            times = afresh(applies, game, home)
        goals = {f"{FRAME} ms to apply": middle(times).clock <= FRAME}
        yield [GAMES[game].title, middle(times), percentile_95(times)], goals


def odds(games: list[str]) -> Iterator[Line]:
    """Game | 1,000 fights, seconds | Rounds in a fight"""
    for game in games:
        took, rounds = afresh(played_out, game)
        yield (
            [GAMES[game].title, took, f"{rounds:.1f}"],
            {f"{MOST_SECONDS} seconds": took.clock <= MOST_SECONDS},
        )
