"""The main window: the first screen, one open character, or sheets to print."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QAction, QActionGroup, QCloseEvent, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QStackedWidget

from hero_forge.engine.problems import Refused
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.folder import Folder
from hero_forge.ui.banner import Action, Banner
from hero_forge.ui.controls import column, panel, reveal
from hero_forge.ui.dialogs import Dialog, choose_file
from hero_forge.ui.focus import next_stop
from hero_forge.ui.home import Home
from hero_forge.ui.manual import show_about, show_rules
from hero_forge.ui.theme import apply_theme, scheme, system_is_dark
from hero_forge.ui.top_bar import Mode, TopBar, app_icon

if TYPE_CHECKING:
    from hero_forge.engine.editor import Editor
    from hero_forge.ui.open_character import OpenCharacter
    from hero_forge.ui.printing.subjects import Subject
    from hero_forge.ui.printing.view import PrintView
    from hero_forge.ui.wizard import Wizard

Key = QKeySequence.StandardKey
_LAYOUT_DEPTH = 6
_FILES = "Characters (*.hero)"


class Window(QMainWindow):
    """The rules and the wizard are imported when a character opens, so that the window is up at once."""

    def __init__(self, folder: Folder) -> None:
        super().__init__()
        self.folder = folder
        self.character: OpenCharacter | None = None
        self.sheets: PrintView | None = None  # blank or saved ones, asked for on the first screen
        self._dark: bool | None = None  # None follows the system
        self._game = ""
        self._paint()
        self.setWindowIcon(app_icon())
        self.setMinimumSize(660, 340)
        self.bar, self.home = TopBar(self.go_home), Home(folder, self.choose_file)
        self.save_failure = Banner()
        self._stack = QStackedWidget()
        self._stack.addWidget(self.home)
        self.setCentralWidget(panel("", column(self.bar, self.save_failure, self._stack, gap=0)))
        self._for_wizard: list[QAction] = []
        self._for_character: list[QAction] = []
        self._build_menus()
        self.bar.modes.chosen.connect(lambda index: self.show_mode(Mode(index)))
        self.home.print_blank.connect(self.print_blank)
        self.home.print_saved.connect(self.print_saved)
        self.home.new.connect(self.new_character)
        self.home.roll.connect(self.roll_character)
        self.home.bin_changed.connect(self._show_state)
        self.home.open.connect(self.open_file)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._paint)
        self._show_home()

    @property
    def wizard(self) -> "Wizard | None":
        return self.character.wizard if self.character else None

    def _build_menus(self) -> None:
        file, edit, view, help = (
            self.bar.menus.addMenu(name) for name in ("&File", "&Edit", "&View", "&Help")
        )
        new = file.addMenu("&New character")
        for id, about in GAMES.items():
            new.addAction(about.title, partial(self.new_character, id))
            help.addAction(f"Rules: {about.title}", partial(show_rules, self, id))
        self._add(file, "&Open a file…", Key.Open, self.choose_file)
        self._add(file, "&Print or save as PDF…", Key.Print, self.print)
        file.addMenu(self.home.blanks)
        self._all = self._add(file, "&All characters", "Ctrl+W", self.go_home)
        file.addSeparator()
        self._add(file, "&Quit", "Ctrl+Q", self.close)
        self.undo = self._add(edit, "&Undo", Key.Undo, self._undo)
        self.redo = self._add(edit, "&Redo", Key.Redo, self._redo)
        self.redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        edit.addSeparator()
        self._add_for_wizard(edit, "&Fill this step for me", "Ctrl+R", lambda wizard: wizard.fill_step())
        self._add_for_wizard(edit, "Finish the rest for &me", "Ctrl+Shift+R", lambda wizard: wizard.finish())
        for mode in Mode:
            show = partial(self.show_mode, mode)
            self._for_character.append(self._add(view, mode.name.title(), f"Ctrl+{mode + 1}", show))
        view.addSeparator()
        self._add_for_wizard(view, "&Next step", "Ctrl+PgDown", lambda wizard: wizard.advance(1))
        self._add_for_wizard(view, "&Previous step", "Ctrl+PgUp", lambda wizard: wizard.advance(-1))
        sheet = self._add_for_wizard(view, "Live &sheet", "F9", lambda wizard: wizard.toggle_sheet())
        view.addSeparator()
        themes = QActionGroup(self)
        for name, dark in ("Follow the s&ystem", None), ("&Light", False), ("&Dark", True):
            theme = themes.addAction(view.addAction(name, partial(self.set_dark, dark)))
            theme.setCheckable(True)
            theme.setChecked(dark is None)
        help.addSeparator()
        help.addAction("&About Hero Forge", partial(show_about, self))
        named = ("Sheet", sheet), ("Undo", self.undo), ("Redo", self.redo)
        self._links = [self.bar.add_link(words, action) for words, action in named]

    def _add(self, menu: QMenu, words: str, keys: Key | str, run: Callable[[], object]) -> QAction:
        action = menu.addAction(words, run)
        action.setShortcut(QKeySequence(keys))
        return action

    def _add_for_wizard(
        self, menu: QMenu, words: str, keys: Key | str, run: Callable[["Wizard"], object]
    ) -> QAction:
        self._for_wizard.append(self._add(menu, words, keys, lambda: self.wizard and run(self.wizard)))
        return self._for_wizard[-1]

    def _undo(self) -> None:
        self.show_mode(Mode.CREATE)
        (self.wizard or self.home).undo()

    def _redo(self) -> None:
        self.show_mode(Mode.CREATE)
        if self.wizard:
            self.wizard.redo()

    def show_mode(self, mode: Mode) -> None:
        if self.character and mode is not self.character.mode:
            self.character.show_mode(mode)

    def print(self) -> None:
        """To the Print view, and from there to the printer."""
        if self.character and self.character.mode is not Mode.PRINT:
            self.show_mode(Mode.PRINT)
        elif view := self.character.print_view if self.character else self.sheets:
            view.choose_printer()
        else:
            self.home.several.click()

    def print_blank(self, game: str) -> None:
        from hero_forge.ui.printing.subjects import BlankSheet

        self._leave(lambda: self._show_sheets(BlankSheet(load_game(game)), game))

    def print_saved(self, paths: list[Path]) -> None:
        from hero_forge.ui.printing.subjects import SavedCharacters

        self._leave(lambda: self._show_sheets(SavedCharacters(paths)))

    def _show_sheets(self, subject: "Subject", game: str = "") -> None:
        from hero_forge.ui.printing.view import PrintView

        self._game = game
        self._paint()
        self.sheets = PrintView(subject, self.go_home)
        self._stack.setCurrentIndex(self._stack.addWidget(self.sheets))
        self.sheets.preview.setFocus()
        self._show_state()

    def set_dark(self, dark: bool | None) -> None:
        self._dark = dark
        self._paint()

    def _paint(self) -> None:
        apply_theme(scheme(system_is_dark() if self._dark is None else self._dark, GAMES.get(self._game)))

    def new_character(self, game: str) -> None:
        from hero_forge.engine.character import Character, new_seed
        from hero_forge.engine.editor import Editor

        self._leave(lambda: self.show_character(Editor(load_game(game), Character(game, new_seed())), None))

    def roll_character(self, game: str) -> None:
        self.new_character(game)
        if self.wizard:
            self.wizard.finish()

    def choose_file(self) -> None:
        start = self.folder.path if self.folder.path.is_dir() else Path.home()
        choose_file(self, "Open a character", start, _FILES, self.open_file)

    def open_file(self, path: Path) -> None:
        self._leave(lambda: self._open(path))

    def _open(self, path: Path) -> None:
        from hero_forge.engine.editor import Editor
        from hero_forge.storage.character_file import open_character

        try:
            opened = open_character(path)
        except Refused as refusal:
            self._show_home()
            self.home.tell(str(refusal), "error")
            return
        wizard = self.show_character(Editor(opened.evaluation.game, opened.evaluation.character), path)
        if opened.differences:
            changes = "; ".join(opened.differences)
            wizard.tell(
                f"The sheet has changed since it was saved; the earlier file is kept. {changes}", "warning"
            )

    def show_character(self, editor: "Editor", path: Path | None) -> "Wizard":
        from hero_forge.ui.document import Document
        from hero_forge.ui.open_character import OpenCharacter

        self._game = editor.game.about.id
        self._paint()
        document = Document(editor, self.folder, path)
        character = self.character = OpenCharacter(document, self.go_home)
        document.changed.connect(self._show_state)
        document.save_tried.connect(self._show_state)
        character.resize(self._stack.size())
        character.show_mode(Mode.CREATE)
        character.currentChanged.connect(self._show_state)
        self._stack.setCurrentIndex(self._stack.addWidget(character))
        character.wizard.focus_page()
        self._show_state()
        return character.wizard

    def go_home(self) -> None:
        self._leave(self._show_home)

    def _show_home(self) -> None:
        self._game = ""
        self._paint()
        self.home.refresh()
        self.home.setFocus()
        self._show_state()

    def _leave(self, then: Callable[[], object]) -> bool:
        """Close the open character and go on, unless it cannot be saved: then the user decides."""

        def go_on() -> None:
            if self.character:
                self.character.document.abandon()
            for screen in filter(None, (self.character, self.sheets)):
                self._stack.removeWidget(screen)
                screen.deleteLater()
            self.character = self.sheets = None
            then()

        if self.character and not self.character.document.save():
            words = f"{self.character.document.save_error}\n\nIf you leave now, your latest changes are lost."
            Dialog(self, "Not saved", words, verb="Leave without saving", confirm=go_on)
            return False
        go_on()
        return True

    def _show_state(self) -> None:
        document = self.character.document if self.character else None
        mode = self.character.mode if self.character else None
        for action in self._for_wizard:
            action.setEnabled(mode is Mode.CREATE)
        for action in self._for_character:
            action.setEnabled(bool(document))
        self._all.setEnabled(bool(document or self.sheets))
        for link in self._links:
            link.setVisible(mode is Mode.CREATE)
        self.bar.modes.setVisible(bool(document))
        self.bar.modes.select(mode or Mode.CREATE)
        for action, verb, changes in (
            (self.undo, "&Undo", document.editor.undoable if document else []),
            (self.redo, "&Redo", document.editor.redoable if document else []),
        ):
            action.setEnabled(bool(changes))
            action.setText(f"{verb}: {changes[-1].label.replace('&', '&&')}" if changes else verb)
        if not document:
            self.undo.setEnabled(self.home.can_undo and not self.sheets)
        self.setWindowTitle(f"{document.evaluation.name} – Hero Forge" if document else "Hero Forge")
        if document and document.save_error:
            self.bar.show_saved("Not saved", failed=True)
            elsewhere = Action("Save elsewhere…", self._save_elsewhere)
            self.save_failure.say(document.save_error, "error", Action("Try again", document.save), elsewhere)
        else:
            self.bar.show_saved("Saved" if document and document.path else "")
            self.save_failure.hide()

    def _save_elsewhere(self) -> None:
        if self.character:
            document = self.character.document
            start = Path.home() / (document.path.name if document.path else "Character.hero")
            choose_file(self, "Save the character", start, _FILES, document.save_as)

    def focusNextPrevChild(self, next: bool) -> bool:
        if stop := next_stop(self.centralWidget(), next):
            stop.setFocus(Qt.FocusReason.TabFocusReason if next else Qt.FocusReason.BacktabFocusReason)
            reveal(stop, stop.rect())
        return stop is not None

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:
            # A change of size climbs one parent at each turn of the event loop. Let it arrive first.
            for _ in range(_LAYOUT_DEPTH):
                QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
                QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
        return super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.character and not self.character.document.save():
            event.ignore()
            self._leave(self.close)
