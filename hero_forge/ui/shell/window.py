"""The main window. It puts the pieces of this package together, and passes Qt's events on to them."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.json_files.formats import CAMPAIGN, CHARACTER
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.documents.dropped_files import accept_copy, dropped_files
from hero_forge.ui.documents.notice import Notice
from hero_forge.ui.home.view import HomeView
from hero_forge.ui.shell.appearance import Appearance
from hero_forge.ui.shell.commands import Commands
from hero_forge.ui.shell.menus.menu_bar import Menus
from hero_forge.ui.shell.save_status import SaveStatus
from hero_forge.ui.shell.screens import Screens
from hero_forge.ui.shell.top_bar import TopBar, app_icon
from hero_forge.ui.shell.workspace import Workspace
from hero_forge.ui.widgets.busy import BusySign
from hero_forge.ui.widgets.controls import column, panel, reveal
from hero_forge.ui.widgets.dialogs import may_leave_typing
from hero_forge.ui.widgets.errors import passing_errors
from hero_forge.ui.widgets.focus import LastClick, SecondClick, next_stop
from hero_forge.ui.widgets.present import present
from hero_forge.ui.widgets.refused_typing import RefusedTyping

if TYPE_CHECKING:
    from hero_forge.ui.party.screen import PartyScreen

_CHECK_FILES_EVERY_MS = 2000


class Window(QMainWindow):
    def __init__(self, folder: Folder, open_windows: Callable[[Sequence[Path]], object]) -> None:
        """`open_windows` opens one more for each file, or one on the first screen if there are none."""
        super().__init__()
        self.folder = folder
        self._open_windows = open_windows
        self.appearance = Appearance(self, folder)  # first, so that each widget is styled only once
        self._last_click = LastClick(self)
        self._second_click = SecondClick(self)
        self.notice = Notice()
        self.workspace = Workspace(folder, self.notice, self)
        self.home = HomeView(folder)
        self.screens = Screens(
            self.home, self.appearance.use_colours_of, self._make_party_screen, self.workspace.settle_fights
        )
        self.commands = Commands(self.workspace, self.screens, self.notice, self.appearance, open_windows)
        self.bar = TopBar(self.screens.go_home)
        self.menus = Menus(self.bar, self.screens, self.commands, self.appearance, folder)
        self.save_status = SaveStatus(
            self.workspace, self.screens, self.bar, self.commands.files.save_elsewhere
        )
        whole = panel("")
        self.setCentralWidget(whole)  # while it is empty: each change of parent restyles all that is inside
        whole.setLayout(column(self.bar, self.save_status, self.notice, self.screens, gap=0))
        self.refused_typing = RefusedTyping(self)
        self.busy_sign = BusySign(self)
        self.setWindowIcon(app_icon())
        self.setMinimumSize(660, 340)
        self.setAcceptDrops(True)

        self._connect_home()
        self.bar.modes.chosen.connect(lambda index: self.screens.show_mode(Mode(index)))
        self.appearance.restyling.connect(self.screens.drop_hidden_views)
        self.screens.changed.connect(self._refresh)
        self.workspace.changed.connect(self._refresh)
        self.workspace.daggers_followed.connect(self.commands.campaigns.follow_daggers)
        self.workspace.kept_separately.connect(self.commands.characters.keep)
        timer = QTimer(self)
        timer.timeout.connect(self.check_for_external_changes)
        timer.timeout.connect(self._retry_saves)
        timer.start(_CHECK_FILES_EVERY_MS)
        self.screens.show_home()
        QTimer.singleShot(0, self, self.workspace.settle_fights)  # before the first screen can copy a file

    def _connect_home(self) -> None:
        home = self.home
        commands = self.commands
        home.new.connect(commands.characters.new)
        home.roll.connect(commands.characters.roll)
        home.from_paper.connect(commands.characters.new_from_paper)
        home.start_as.connect(commands.characters.start_as)
        home.successor.connect(commands.characters.make_successor)
        home.resume.connect(commands.fights.resume)
        home.open.connect(commands.files.open)
        home.choose_file.connect(commands.files.choose)
        home.print_blank.connect(commands.printing.print_blank)
        home.print_reference.connect(commands.printing.print_reference)
        home.print_saved.connect(commands.printing.print_saved)
        home.offer_campaigns.connect(lambda: self.menus.campaign.drop_from(home.campaigns))
        home.offer_fights.connect(self._offer_fights)
        home.deleted.connect(self.workspace.forget)
        home.restored.connect(self.workspace.remember)
        home.bin_changed.connect(self._refresh)

    def _offer_fights(self) -> None:
        button = self.home.fight
        self.menus.file.fights.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _make_party_screen(self) -> "PartyScreen":
        from hero_forge.ui.party.screen import PartyScreen

        return PartyScreen(
            self.workspace.party,
            self.workspace.fights,
            go_home=self.screens.go_home,
            show_fight=self.commands.fights.show,
            open_fight=self.commands.fights.open,
            print_party=self.commands.printing.print_party,
            campaign_offer=self.commands.campaigns.offer_for,
        )

    def open_file(self, path: Path) -> None:
        self.commands.files.open(path)

    def check_for_external_changes(self) -> None:
        if self.isActiveWindow() and not QApplication.activeModalWidget():
            self.workspace.check_for_external_changes()
            self.screens.refresh_notices()

    def _retry_saves(self) -> None:
        """In the background too, but not under a dialog, since a save may take in a change from outside."""
        if self.isVisible() and not QApplication.activeModalWidget():
            self.workspace.retries.tick()

    def _refresh(self) -> None:
        document = self.screens.document
        self.setWindowTitle(f"{document.name} – Hero Forge" if document else "Hero Forge")
        self.bar.modes.setVisible(bool(self.screens.character))
        self.bar.modes.select(self.screens.mode or Mode.CREATE)
        self.menus.refresh()
        self.save_status.refresh()

    def focusNextPrevChild(self, next: bool) -> bool:
        """Qt also calls this when the focused widget is hidden or disabled. Then nothing scrolls."""
        left = self.focusWidget()
        by_key = left is None or (left.isVisible() and left.isEnabled())
        if stop := next_stop(present(self.centralWidget()), next, self._last_click.take()):
            stop.setFocus(Qt.FocusReason.TabFocusReason if next else Qt.FocusReason.BacktabFocusReason)
            if by_key:
                reveal(stop, stop.rect())
        return stop is not None

    @passing_errors
    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._last_click)
        self.windowHandle().installEventFilter(self._second_click)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            self.check_for_external_changes()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_files(event, CHARACTER.suffix, CAMPAIGN.suffix):
            accept_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        """The first opens here, and each other in a window of its own."""
        if files := dropped_files(event, CHARACTER.suffix, CAMPAIGN.suffix):
            accept_copy(event)
            self.open_file(files[0])
            if files[1:]:
                self._open_windows(files[1:])

    def closeEvent(self, event: QCloseEvent) -> None:
        if may_leave_typing(self, self.close) and self.workspace.may_close(self.close):
            self.screens.opening.stop()
            self.appearance.remember_size()
        else:
            event.ignore()
