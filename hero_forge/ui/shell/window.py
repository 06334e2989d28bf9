"""The main window: the first screen, the open characters, a campaign, or sheets to print."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget

from hero_forge.engine.problems import Refused
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.folder import Folder
from hero_forge.storage.settings import read_settings, remember
from hero_forge.ui.home.view import Home
from hero_forge.ui.shell.desktop import dropped_files, open_dropped
from hero_forge.ui.shell.menus import Menus
from hero_forge.ui.shell.notice import Notice
from hero_forge.ui.shell.top_bar import Mode, TopBar, app_icon
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.controls import column, panel, reveal
from hero_forge.ui.widgets.dialogs import choose_file, confirm_leaving, may_leave_typing
from hero_forge.ui.widgets.focus import next_stop
from hero_forge.ui.widgets.theme import apply_theme, scheme, system_is_dark
from hero_forge.ui.widgets.unsent import refused_in, unsent_in, watcher

if TYPE_CHECKING:
    from hero_forge.editing.editor import Editor
    from hero_forge.engine.evaluation import Evaluation
    from hero_forge.ui.campaign.campaigns import Campaigns
    from hero_forge.ui.campaign.document import CampaignDocument
    from hero_forge.ui.campaign.view import CampaignView
    from hero_forge.ui.character.offers import Offer
    from hero_forge.ui.character.view import OpenCharacter
    from hero_forge.ui.documents.document import Document
    from hero_forge.ui.npcs.batch import Batch
    from hero_forge.ui.npcs.view import NpcView
    from hero_forge.ui.party.fight import FightView
    from hero_forge.ui.party.tabletop import Tabletop
    from hero_forge.ui.printing.subjects import Subject
    from hero_forge.ui.printing.view import PrintView
    from hero_forge.ui.wizard.view import Wizard

_LAYOUT_DEPTH = 6
_LOOK_OUTSIDE_MS = 2000
_FILES = "Characters (*.hero)"


class Window(QMainWindow):
    """The rules and the table are imported when a character opens, so that the window is up at once."""

    def __init__(self, folder: Folder) -> None:
        super().__init__()
        self.folder = folder
        self.sheets: PrintView | None = None  # blank ones, saved ones or the party's
        self.npcs: NpcView | None = None  # outside a campaign
        self.batches: dict[str, Batch] = {}
        self.campaign: CampaignView | None = None  # while it is in view
        self._campaigns: Campaigns | None = None
        self._table: Tabletop | None = None
        self.dark = read_settings(folder.path).dark  # None follows the system
        self._game = ""
        self._paint()
        self.setWindowIcon(app_icon())
        self.setMinimumSize(660, 340)
        self.bar, self.home = TopBar(self.go_home), Home(folder, self.choose_file)
        self.save_failure, self.notice = Banner(), Notice()
        self._stack = QStackedWidget()
        self._stack.addWidget(self.home)
        self.setCentralWidget(panel("", column(self.bar, self.save_failure, self.notice, self._stack, gap=0)))
        self.menus = Menus(self)
        self.bar.modes.chosen.connect(lambda index: self.show_mode(Mode(index)))
        self.home.print_blank.connect(self.print_blank)
        self.home.print_saved.connect(self.print_saved)
        self.home.new.connect(self.new_character)
        self.home.roll.connect(self.roll_character)
        self.home.from_paper.connect(lambda game: self.new_character(game, from_paper=True))
        self.home.start_as.connect(self.start_as)
        self.home.successor.connect(self.make_successor)
        self.home.resume.connect(self.show_party)
        self.home.deleted.connect(self._forget)
        self.home.bin_changed.connect(self._show_state)
        self.home.open.connect(self.open_file)
        self.home.offer_campaigns.connect(lambda: self.menus.campaign.drop_from(self.home.campaigns))
        watcher().changed.connect(self._show_saved, Qt.ConnectionType.QueuedConnection)
        self.setAcceptDrops(True)
        watch = QTimer(self)
        watch.timeout.connect(self._look_outside)
        watch.start(_LOOK_OUTSIDE_MS)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._paint)
        self._show_home()

    @property
    def table(self) -> "Tabletop":
        if not self._table:
            from hero_forge.ui.party.tabletop import Tabletop

            self._table = Tabletop(self.folder, self.go_home, self.print_party, self._campaign_offer)
            self._table.changed.connect(self._show_state)
            self._table.documents.changed_outside.connect(self.notice.tell_news)
            self._table.documents.closed.connect(self.notice.withdraw_offer)
            self._table.game_chosen.connect(self._show_table)
            self._table.documents.daggers_followed.connect(
                lambda *args: self.campaigns.character.follow_daggers(*args)
            )
            self._stack.addWidget(self._table)
        return self._table

    @property
    def campaigns(self) -> "Campaigns":
        if not self._campaigns:
            from hero_forge.ui.campaign.campaigns import Campaigns

            self._campaigns = Campaigns(self)
            self._campaigns.opened.changed.connect(self._show_state)
        return self._campaigns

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

    @property
    def documents(self) -> "list[Document | CampaignDocument]":
        characters = self._table.documents.all if self._table else []
        return [*characters, *(self._campaigns.opened.all if self._campaigns else ())]

    def _look_outside(self) -> None:
        if self.isActiveWindow() and not QApplication.activeModalWidget():
            for document in self.documents:
                document.look_outside()
            if self._table:
                self._table.party.look_outside()
            if self.character:
                self.character.offer.refresh()
            if self.campaign:
                self.campaign.show_trouble()

    def _campaign_offer(self, document: "Document") -> "Offer | None":
        follows = document.editor.character.campaign
        return self.campaigns.character.offers.offer_for(document) if follows else None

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

    def print_squad(self, squad: list["Evaluation"], back: Callable[[], object]) -> None:
        from hero_forge.ui.printing.subjects import Squad

        game = squad[0].game.about.id
        self._leave(lambda: self._show_sheets(Squad(squad), game).offer_way_back("the batch", back))

    def show_npcs(self, rules: "CampaignDocument | str") -> None:
        """Of a campaign, or of a game by its id."""
        from hero_forge.ui.npcs.view import NpcView, recipes_name

        def show(game: str) -> None:
            self._wear(game)
            self.npcs = NpcView(self, game)
            self._stack.setCurrentIndex(self._stack.addWidget(self.npcs))
            next(iter(self.npcs.lines.values())).count.setFocus(Qt.FocusReason.TabFocusReason)
            self._show_state()

        if isinstance(rules, str):
            self.campaigns.opened.with_all_of(
                rules, lambda _: self._leave(lambda: show(rules)), recipes_name(rules)
            )
        else:
            self.show_campaign(rules)
            if self.campaign:
                self.campaign.parts.choose("npcs")

    def open_npc(self, path: Path, back: Callable[[], object]) -> None:
        def show(document: "Document") -> None:
            self.table.show_document(document, Mode.CREATE)
            words = "This is one of your batch. What you change here goes back with you."
            self.table.notice.say(words, "accent", Action("Back to the batch", back))

        self._with_file(path, show)

    def _show_sheets(self, subject: "Subject", game: str = "") -> "PrintView":
        from hero_forge.ui.printing.view import PrintView

        self._wear(game)
        self.sheets = PrintView(subject, self.go_home)
        self._stack.setCurrentIndex(self._stack.addWidget(self.sheets))
        self.sheets.preview.setFocus()
        self._show_state()
        return self.sheets

    def show_campaign(self, document: "CampaignDocument") -> None:
        from hero_forge.ui.campaign.view import CampaignView

        def show() -> None:
            self._wear(document.campaign.game)
            self.campaign = CampaignView(document, self)
            self._stack.setCurrentIndex(self._stack.addWidget(self.campaign))
            self.campaign.parts.setFocus()
            self._show_state()

        self._leave(show)

    def set_dark(self, dark: bool | None) -> None:
        self.dark = dark
        remember(self.folder.path, dark=dark)
        self._paint()

    def _wear(self, game: str) -> None:
        self._game = game
        self._paint()

    def _paint(self) -> None:
        apply_theme(scheme(system_is_dark() if self.dark is None else self.dark, GAMES.get(self._game)))

    def new_character(self, game: str, from_paper: bool = False) -> None:
        self._leave(lambda: self._start(game, from_paper))

    def start_character(self, editor: "Editor") -> None:
        self._leave(lambda: self.show_character(editor, None))

    def roll_character(self, game: str) -> None:
        self._leave(lambda: self._start(game).finish())

    def _start(self, game: str, from_paper: bool = False) -> "Wizard":
        from hero_forge.editing.editor import Editor
        from hero_forge.engine.saved.character import Character, new_seed

        character = Character(game, new_seed(), from_paper=from_paper)
        return self.show_character(Editor(load_game(game), character), None)

    def start_as(self, game: str, recipe: str) -> None:
        """A finished character from a shipped recipe, for the player to change."""
        from hero_forge.editing.editor import Editor
        from hero_forge.engine.saved.character import new_seed
        from hero_forge.generation.generator import generate
        from hero_forge.generation.recipes import read_recipe, recipe_named, shipped_recipes

        rules = load_game(game)
        order = read_recipe(rules, recipe_named(recipe, shipped_recipes(game)), non_player=False)
        made = generate(rules, new_seed(), order)

        def show() -> None:
            document = self.table.documents.start(Editor(rules, made.character))
            document.save_new()
            self.table.show_document(document, Mode.CREATE)

        self._leave(show)

    def choose_file(self) -> None:
        start = self.folder.path if self.folder.path.is_dir() else Path.home()
        choose_file(
            self, "Open a file", start, "Characters and campaigns (*.hero *.campaign)", self.open_file
        )

    def open_file(self, path: Path) -> None:
        """A character who is in play opens at the table."""
        if path.suffix.lower() == ".campaign":
            self.campaigns.open(path)
            return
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
            for screen in filter(None, (self.sheets, self.campaign, self.npcs)):
                self._stack.removeWidget(screen)
                screen.deleteLater()
            self.sheets = self.campaign = self.npcs = None
            then()

        if may_leave_typing(self, lambda: self._leave(then)):
            self._table.leave(go_on) if self._table else go_on()

    def _show_state(self) -> None:
        document = self.character.document if self.character else None
        self.menus.refresh()
        self.bar.modes.setVisible(bool(document))
        self.bar.modes.select(self.mode or Mode.CREATE)
        self.setWindowTitle(f"{document.evaluation.name} – Hero Forge" if document else "Hero Forge")
        if self.campaign:
            self.setWindowTitle(f"{self.campaign.document.campaign.name} – Hero Forge")
        self._show_saved()

    def _show_saved(self) -> None:
        document = self.character.document if self.character else None
        if failing := self._table and self._table.documents.failing:
            self.bar.show_saved("Not saved", failed=True)
            elsewhere = Action("Save elsewhere…", lambda: self._save_elsewhere(failing))
            self.save_failure.say(failing.save_error, "error", Action("Try again", self.save_all), elsewhere)
        elif refused := refused_in(self):
            self.bar.show_saved("Not saved", failed=True)
            self.save_failure.say(refused.complaint, "error", Action("Discard it", refused.discard))
        elif unsent_in(self):
            self.bar.show_saved("Not saved yet" if document or self.campaign else "")
            self.save_failure.hide()
        elif self.campaign:
            failed = bool(self.campaign.document.save_error)
            self.bar.show_saved("Not saved" if failed else "Saved", failed=failed)
            self.save_failure.hide()
        else:
            self.bar.show_saved("Saved" if document and document.path else "")
            self.save_failure.hide()

    def save_all(self) -> None:
        for document in self.documents:
            document.save()

    def _save_elsewhere(self, document: "Document") -> None:
        from hero_forge.ui.shell.copies import save_elsewhere

        save_elsewhere(self, document)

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
        elif event.type() == QEvent.Type.WindowActivate:
            self._look_outside()
        return super().event(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_files(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the sender would delete the file
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if files := dropped_files(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            open_dropped(self, files)

    def remember_size(self) -> None:
        if self.isVisible():
            size = self.normalGeometry().size()
            remember(self.folder.path, width=size.width(), height=size.height(), maximised=self.isMaximized())

    def closeEvent(self, event: QCloseEvent) -> None:
        if not may_leave_typing(self, self.close):
            event.ignore()
            return
        unsaved = [each for each in self._table.documents.all if not each.save()] if self._table else []
        if unsaved:
            event.ignore()
            confirm_leaving(self, unsaved, lambda: self._close_without(unsaved))
        elif self._campaigns and not self._campaigns.opened.may_close(self.close):
            event.ignore()
        else:
            self.remember_size()

    def _close_without(self, unsaved: Iterable["Document"]) -> None:
        for document in unsaved:
            document.abandon()
        self.close()
