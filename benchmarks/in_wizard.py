"""What wizard.py measures inside the window. Each measurement is meant for a process of its own."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from benchmarks.timing import Took
from benchmarks.window import open_window, painted, settle
from hero_forge.editing.editor import Editor
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Choice, Count, Pick, Rows, Spend, Switch, Text
from hero_forge.engine.questions.rows import entries_in
from hero_forge.engine.questions.spend import cell_key
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.steps.page import Asked
from hero_forge.engine.steps.panes import panes
from hero_forge.generation.generator import generate
from hero_forge.rules import load_game
from hero_forge.ui.chooser.forecasts import Forecasts
from hero_forge.ui.pages.wizard_page import START
from hero_forge.ui.shell.window import Window
from hero_forge.ui.wizard.view import Wizard

EDITS, LONG_RUN = 40, 500


def open_finished(window: Window, game_id: str) -> Wizard:
    game = load_game(game_id)
    wizard = window.commands.characters.show_unsaved(Editor(game, generate(game, 1).character))
    wizard.document.save = lambda: True  # a save comes after the repaint, and is not part of it
    settle()
    return wizard


def other_answers(asked: Asked) -> Iterator[tuple[Stored, Stored]]:
    """Two answers to go back and forth between."""
    question, stored = asked.question, asked.stored
    if isinstance(question, Spend):
        for pool, target, amount in list(asked.answer.value)[:1]:
            yield question.changed(stored, {cell_key(pool, target): amount - 1}), stored
    elif isinstance(question, Rows) and stored:
        yield entries_in(stored)[:-1], stored
    elif isinstance(question, Pick) and stored:
        yield question.ids(stored)[:-1], stored
    elif isinstance(question, Choice) and (chosen := question.chosen(stored)):
        if other := next((each for each in question.options if not each.barred and each is not chosen), None):
            yield other.id, chosen.id
    elif isinstance(question, Switch):
        yield not asked.answer.value, asked.answer.value
    elif isinstance(question, Count):
        yield question.most if asked.answer.value == question.least else question.least, asked.answer.value
    elif isinstance(question, Text):
        yield "a", stored or ""


def to_and_fro(wizard: Wizard, id: str, times: int) -> list[Took]:
    """On the question's own pane. Nothing, if it has no other answer that the rules allow."""
    document = wizard.document
    asked = document.evaluation.asked[id]
    for answers in other_answers(asked):
        try:
            Editor(document.editor.game, document.editor.character).answer(id, answers[0])
        except Refused:
            continue
        painted(partial(wizard.go, asked.step, id))
        if id in wizard.page.views:
            fall_idle(wizard)
            changes = (partial(Editor.answer, id=id, stored=each) for each in islice(cycle(answers), times))
            return [painted(partial(document.edit, change)) for change in changes]
    return []


def fall_idle(wizard: Wizard) -> None:
    while not all(forecasts.idle for forecasts in wizard.page.findChildren(Forecasts)):
        QTest.qWait(1)


def edits(game_id: str) -> dict[str, dict[str, list[Took]]]:
    """On every pane, the first question of each kind: by the pane's name, then the question's id."""
    wizard, found = open_finished(open_window(), game_id), {}
    for page in wizard.document.evaluation.pages:
        parts = panes(page)
        for pane in parts:
            name = f"{page.short}, {pane.title}" if parts[1:] else page.short
            kinds = set()
            for asked in pane.asked:
                if type(asked.question) not in kinds and (times := to_and_fro(wizard, asked.id, EDITS)):
                    found.setdefault(name, {})[asked.id] = times
                    kinds.add(type(asked.question))
    return found


def long_run(game_id: str, id: str) -> list[Took]:
    return to_and_fro(open_finished(open_window(), game_id), id, LONG_RUN)


def page_turns(game_id: str) -> dict[str, Took]:
    """The first visit to each pane of each page, by its title, with no pause before it."""
    wizard = open_finished(open_window(), game_id)
    turns = {"Start": painted(partial(wizard.go, START))}
    for page in wizard.document.evaluation.pages:
        turns[page.short] = painted(partial(wizard.go, page.id))
        tabs = wizard.page.tabs
        for index in range(1, tabs.count()):
            turns[f"{page.short}: {tabs.tabText(index)}"] = painted(partial(tabs.setCurrentIndex, index))
    return turns


def highlights(game_id: str, paused: bool) -> dict[str, list[Took]]:
    """Down each big choice's list, by its label. It is ranked first, and keys come with a pause or none."""
    wizard = open_finished(open_window(), game_id)
    found = {}
    for asked in wizard.document.evaluation.asked.values():
        if not isinstance(asked.question, Choice):
            continue
        painted(partial(wizard.go, asked.step, asked.id))
        if browser := getattr(wizard.page.views.get(asked.id), "browser", None):
            options = browser.listing.options
            times = []
            for key in Qt.Key.Key_Home, *[Qt.Key.Key_Down] * (len(options.rows) - 1):
                if paused or not times:
                    fall_idle(wizard)
                times.append(painted(partial(QTest.keyClick, options, key)))
            found[asked.question.label] = times[1:]
    return found
