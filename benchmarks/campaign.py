"""Times the first screen and a campaign's."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from shutil import copyfile

from hero_forge.ui.shell import app

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QProgressBar, QWidget

from benchmarks.marks import Marks, Wait
from benchmarks.timing import scratch_home
from hero_forge.cli import relax_collector
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.shell.window import Window

FILES, FOLLOWERS, OWN_ROWS, UPDATED, SENT = 3000, 300, 200, 20, 20
Action = tuple[str, Callable[[], object]]


def fill(home: Path, game_id: str) -> None:
    """`crowd` has only characters. `group` has a campaign with weapons of its own, and its followers.

    `mail` has players' files, to be taken in.
    """
    from hero_forge.engine.saved.campaign import Campaign
    from hero_forge.engine.tables.changes import TableChanges
    from hero_forge.gamemaster.tables.columns import file_named
    from hero_forge.generation.generator import generate
    from hero_forge.generation.orders import Order
    from hero_forge.rules import load_game
    from hero_forge.storage.campaign_file import save_campaign

    game = load_game(game_id)
    weapon = game.tables.shipped(file_named(game, "weapons"))[0]
    cells = {column: cell for column, cell in weapon.items() if cell and column != "id"}
    rows = {f"own_{number}": cells | {"name": f"Own {number}"} for number in range(OWN_ROWS)}
    campaign = Campaign(game_id, "ours", "Ours", tables={"weapons": TableChanges(rows)})
    save_campaign(campaign, home / "group" / "Ours.campaign")
    for name, count, follows in ("crowd", FILES, None), ("group", FOLLOWERS, campaign):
        first = Folder(home / name).save(generate(game, 1, Order(), follows), None)
        for number in range(1, count):
            copyfile(first, first.with_stem(f"Copy {number}"))
    for seed in range(2, 2 + SENT):
        Folder(home / "mail").save(generate(game, seed, Order(), None), None)


def wait_for(window: QWidget, action: Callable[[], object]) -> Wait:
    marks = Marks()
    marks.mark()
    action()
    QApplication.sendPostedEvents()
    QApplication.sendPostedEvents()  # the repaint
    marks.mark()
    bars = window.findChildren(QProgressBar)
    while any(bar.isVisible() for bar in bars):
        QApplication.processEvents()
        marks.mark()
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return marks.wait()


def click(widget: QWidget) -> None:
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def dialog_of(window: Window) -> QDialog:
    return next(each for each in window.findChildren(QDialog) if each.isVisible())


def choosing(window: Window, button: QWidget, *paths: Path) -> Callable[[], object]:
    """Opens the button's dialog, and gives the action of choosing these files in it."""
    click(button)
    dialog = dialog_of(window)
    assert isinstance(dialog, QFileDialog)
    dialog.setDirectory(str(paths[0].parent))
    names = " ".join(f'"{path.name}"' for path in paths) if paths[1:] else paths[0].name
    dialog.findChild(QLineEdit, "fileNameEdit").setText(names)
    QApplication.processEvents()
    return dialog.accept


def first_screen(window: Window) -> Iterator[Action]:
    home = window.home
    yield f"Search {FILES:,} characters", partial(QTest.keyClick, home.search, "q")
    yield "Clear the search", partial(QTest.keyClick, home.search, Qt.Key.Key_Backspace)
    yield "Search again", partial(home.search.insert, "copy 29")
    home.search.clear()
    for times in "once", "twice", "three times":
        yield f"Show more, {times}", partial(click, home._more)
    yield "Delete a character", partial(QTest.keyClick, home.cards[0], Qt.Key.Key_Delete)
    yield "Undo that", home.undo
    yield "Print several", partial(click, home.several)
    dialog_of(window).reject()
    yield "Back to the first screen", window.screens.go_home


def campaign_screen(window: Window) -> Iterator[Action]:
    yield "Open the campaign", partial(window.open_file, window.folder.path / "Ours.campaign")
    view = window.screens.campaign
    yield "Options", partial(view.tabs.choose, "options")
    menu = next(each.box for each in view.tab.settings.values() if hasattr(each.box, "activated"))
    yield "Set an option", partial(QTest.keyClick, menu, Qt.Key.Key_Down)
    yield "Undo that option", view.undo
    yield "What is allowed", partial(view.tabs.choose, "allowed")
    yield "Ban one", partial(view.tab.options.item(0).setCheckState, Qt.CheckState.Unchecked)
    view.undo()
    yield from table_editor(window)
    yield f"What to check, for {FOLLOWERS}", partial(view.tabs.choose, "to_check")
    yield f"Characters, {FOLLOWERS} of them", partial(view.tabs.choose, "characters")
    characters = view.tab
    yield "Check another character", partial(QTest.keyClick, characters.list, Qt.Key.Key_Down)
    characters.list.blockSignals(True)
    for at in range(UPDATED, FOLLOWERS):
        characters.list.item(at).setCheckState(Qt.CheckState.Unchecked)
    characters.list.blockSignals(False)
    yield f"See what an update of {UPDATED} changes", partial(click, characters.update_them)
    yield "Update them", partial(click, dialog_of(window).go)
    sent = sorted(window.folder.path.with_name("mail").glob("*.hero"))
    yield f"Read {SENT} players' files", choosing(window, characters.take_in, *sent)
    yield "Take them in", partial(click, dialog_of(window).go)
    yield "Non-player characters", partial(view.tabs.choose, "npcs")
    yield "Summary", partial(view.tabs.choose, "summary")


def table_editor(window: Window) -> Iterator[Action]:
    view = window.screens.campaign
    yield "Tables", partial(view.tabs.choose, "tables")
    editor = view.tab
    for file in view.document.game.table_files:
        yield "The slowest table", partial(editor.go, file.name)
        yield "The slowest step to the next row", partial(QTest.keyClick, editor.grid, Qt.Key.Key_Down)
    editor.go("weapons", "own_7")
    inputs = editor.pane.form.inputs
    figure = next(each.box for each in inputs.values() if each.info.kind == "whole number")
    for what, box, words in (
        (f"Edit a cell, with {OWN_ROWS} own rows", figure, str(int(figure.text() or 0) + 1)),
        ("Note a row's page", editor.pane.page, "42"),
        ("Edit a cell wrongly", figure, "many"),
    ):
        box.selectAll()
        box.insert(words)
        yield what, partial(QTest.keyClick, box, Qt.Key.Key_Return)
    yield "Undo that edit", view.undo
    yield "Hide a row", partial(click, editor.hide_row)
    for what, button in ("Copy a row", editor.copy), ("Add a row", editor.add):
        click(button)
        dialog_of(window).findChild(QLineEdit).setText(what)
        QApplication.processEvents()
        yield what, partial(click, dialog_of(window).go)
    yield "Search the table", partial(QTest.keyClick, editor.search, "o")
    book = window.folder.path.with_name("Ours.xlsx")
    yield "Export a workbook", choosing(window, editor.export, book)
    yield "Import a workbook", choosing(window, editor.take, book)


def waits_in(folder: Path, actions: Callable[[Window], Iterator[Action]]) -> dict[str, Wait]:
    """Each action is done once, and the first is the first that the process does."""
    relax_collector()
    _app = QApplication(["hero-forge", "-style", "Fusion"])
    window = Window(Folder(folder), app.open_windows)
    window.resize(1366, 768)
    window.show()
    QApplication.processEvents()
    waits: dict[str, Wait] = {}
    for what, action in actions(window):
        wait = wait_for(window, action)
        waits[what] = max(wait, waits.get(what, wait), key=lambda each: each.longest.processor)
    return waits


def campaign_waits(game_id: str) -> dict[str, Wait]:
    """By what the user does. Each screen has a new process, so that nothing is warm."""
    with scratch_home() as home, ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        fill(home, game_id)
        first = pool.submit(waits_in, home / "crowd", first_screen).result()
        return first | pool.submit(waits_in, home / "group", campaign_screen).result()
