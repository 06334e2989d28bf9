"""The main window: the first screen, the open characters, or sheets to print."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from hero_forge.engine.problems import Refused
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.folder import Folder
from hero_forge.ui.banner import Action, Banner
from hero_forge.ui.controls import column, panel, reveal
from hero_forge.ui.dialogs import choose_file, confirm_leaving
from hero_forge.ui.focus import next_stop
from hero_forge.ui.home import Home
from hero_forge.ui.menus import Menus
from hero_forge.ui.theme import apply_theme, scheme, system_is_dark
from hero_forge.ui.top_bar import Mode, TopBar, app_icon

if TYPE_CHECKING:
    from hero_forge.engine.editor import Editor
    from hero_forge.ui.document import Document
    from hero_forge.ui.open_character import OpenCharacter
    from hero_forge.ui.party.fight import FightView
    from hero_forge.ui.party.table import Table
    from hero_forge.ui.printing.subjects import Subject
    from hero_forge.ui.printing.view import PrintView
    from hero_forge.ui.wizard import Wizard

_LAYOUT_DEPTH = 6
_FILES = "Characters (*.hero)"


class Window(QMainWindow):
    """The rules and the table are imported when a character opens, so that the window is up at once."""

    def __init__(self, folder: Folder) -> None:
        super().__init__()
        self.folder = folder
        self.sheets: PrintView | None = None  # blank ones, saved ones or the party's
        self._table: Table | None = None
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
        self.menus = Menus(self)
        self.bar.modes.chosen.connect(lambda index: self.show_mode(Mode(index)))
        self.home.print_blank.connect(self.print_blank)
        self.home.print_saved.connect(self.print_saved)
        self.home.new.connect(self.new_character)
        self.home.roll.connect(self.roll_character)
        self.home.from_paper.connect(lambda game: self.new_character(game, from_paper=True))
        self.home.successor.connect(self.make_successor)
        self.home.resume.connect(self.show_party)
        self.home.deleted.connect(self._forget)
        self.home.bin_changed.connect(self._show_state)
        self.home.open.connect(self.open_file)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._paint)
        self._show_home()

    @property
    def table(self) -> "Table":
        if not self._table:
            from hero_forge.ui.party.table import Table

            self._table = Table(self.folder, self.go_home, self.print_party)
            self._table.changed.connect(self._show_state)
            self._table.game_chosen.connect(self._show_table)
            self._stack.addWidget(self._table)
        return self._table

    @property
    def character(self) -> "OpenCharacter | None":
        return self._table.character if self._table else None

    @property
    def wizard(self) -> "Wizard | None":
        return self.character.wizard if self.character else None

    @property
    def fight(self) -> "FightView | None":
        return self._table.fight if self._table else None

    @property
    def mode(self) -> Mode | None:
        return self._table.mode if self._table else None

    @property
    def at_home(self) -> bool:
        return self._stack.currentWidget() is self.home

    def show_mode(self, mode: Mode) -> None:
        if self._table:
            self._table.show_mode(mode)

    def print(self) -> None:
        """To the Print view, and from there to the printer."""
        if self.fight:
            self.print_party()
        elif self.character and self.character.mode is not Mode.PRINT:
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

    def print_party(self) -> None:
        from hero_forge.ui.printing.subjects import WholeParty

        def show() -> None:
            documents = [member.document for member in self.table.party.members]
            view = self._show_sheets(WholeParty(documents), documents[0].editor.game.about.id)
            view.offer_way_back("the table", self.show_party)

        self._with_party(show)

    def _show_sheets(self, subject: "Subject", game: str = "") -> "PrintView":
        from hero_forge.ui.printing.view import PrintView

        self._wear(game)
        self.sheets = PrintView(subject, self.go_home)
        self._stack.setCurrentIndex(self._stack.addWidget(self.sheets))
        self.sheets.preview.setFocus()
        self._show_state()
        return self.sheets

    def set_dark(self, dark: bool | None) -> None:
        self._dark = dark
        self._paint()

    def _wear(self, game: str) -> None:
        self._game = game
        self._paint()

    def _paint(self) -> None:
        apply_theme(scheme(system_is_dark() if self._dark is None else self._dark, GAMES.get(self._game)))

    def new_character(self, game: str, from_paper: bool = False) -> None:
        self._leave(lambda: self._start(game, from_paper))

    def roll_character(self, game: str) -> None:
        self._leave(lambda: self._start(game).finish())

    def _start(self, game: str, from_paper: bool = False) -> "Wizard":
        from hero_forge.engine.character import Character, new_seed
        from hero_forge.engine.editor import Editor

        character = Character(game, new_seed(), from_paper=from_paper)
        return self.show_character(Editor(load_game(game), character), None)

    def choose_file(self) -> None:
        start = self.folder.path if self.folder.path.is_dir() else Path.home()
        choose_file(self, "Open a character", start, _FILES, self.open_file)

    def open_file(self, path: Path) -> None:
        """A character who is in play opens at the table."""
        self._with_file(
            path,
            lambda it: self.table.show_document(it, Mode.PLAY if it.editor.character.log else Mode.CREATE),
        )

    def make_successor(self, path: Path) -> None:
        self._with_file(path, lambda document: self.table.make_successor(document))

    def _with_file(self, path: Path, then: Callable[["Document"], object]) -> None:
        def open() -> None:
            try:
                document = self.table.documents.open(path)
            except Refused as refusal:
                self._show_home()
                self.home.tell(str(refusal), "error")
            else:
                then(document)

        self._leave(open)

    def show_character(self, editor: "Editor", path: Path | None) -> "Wizard":
        return self.table.show_document(self.table.documents.start(editor, path), Mode.CREATE).wizard

    def add_to_party(self, characters: Iterable["Editor | Path"], fighting: bool = True) -> list["Document"]:
        """Each Editor gets a file of its own. Raises Refused at the first that cannot join."""
        return self.table.party.add(characters, fighting)

    def show_party(self) -> None:
        self._with_party(self.table.resume)

    def show_fight(self) -> None:
        if self.mode is not Mode.PLAY:
            self.show_party()
        if self.mode is Mode.PLAY:
            self.table.show_fight()

    def _with_party(self, then: Callable[[], object]) -> None:
        def gather() -> None:
            if self.table.gather():
                then()
            else:
                self._show_home()
                self.home.tell("There is no one in the party. Open a character, and choose Play.", "warning")

        self._leave(gather)

    def _forget(self, path: Path) -> None:
        if self._table or self.folder.roster.exists():
            self.table.forget(path)

    def _show_table(self, game: str) -> None:
        self._wear(game)
        self._stack.setCurrentWidget(self.table)

    def go_home(self) -> None:
        self._leave(self._show_home)

    def _show_home(self) -> None:
        self._wear("")
        self._stack.setCurrentWidget(self.home)
        self.home.refresh()
        self.home.setFocus()
        self._show_state()

    def _leave(self, then: Callable[[], object]) -> None:
        def go_on() -> None:
            if self.sheets:
                self._stack.removeWidget(self.sheets)
                self.sheets.deleteLater()
                self.sheets = None
            then()

        self._table.leave(go_on) if self._table else go_on()

    def _show_state(self) -> None:
        document = self.character.document if self.character else None
        self.menus.refresh()
        self.bar.modes.setVisible(bool(document))
        self.bar.modes.select(self.mode or Mode.CREATE)
        self.setWindowTitle(f"{document.evaluation.name} – Hero Forge" if document else "Hero Forge")
        if failing := self._table and self._table.documents.failing:
            self.bar.show_saved("Not saved", failed=True)
            elsewhere = Action("Save elsewhere…", lambda: self._save_elsewhere(failing))
            self.save_failure.say(failing.save_error, "error", Action("Try again", self._save_all), elsewhere)
        else:
            self.bar.show_saved("Saved" if document and document.path else "")
            self.save_failure.hide()

    def _save_all(self) -> None:
        for document in self.table.documents.all:
            document.save()

    def _save_elsewhere(self, document: "Document") -> None:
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
        unsaved = [each for each in self._table.documents.all if not each.save()] if self._table else []
        if unsaved:
            event.ignore()
            confirm_leaving(self, unsaved, lambda: self._close_without(unsaved))

    def _close_without(self, unsaved: Iterable["Document"]) -> None:
        for document in unsaved:
            document.abandon()
        self.close()
