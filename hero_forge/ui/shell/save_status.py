"""Whether the work is saved: a word in the top bar, and a banner with the way on when it is not."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from hero_forge.ui.shell.screens import Screens
from hero_forge.ui.shell.top_bar import TopBar
from hero_forge.ui.shell.workspace import Workspace
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.unsent import unsent_in, watcher

if TYPE_CHECKING:
    from hero_forge.ui.documents.character_document import CharacterDocument


class SaveStatus(Banner):
    def __init__(
        self,
        workspace: Workspace,
        screens: Screens,
        bar: TopBar,
        save_elsewhere: Callable[["CharacterDocument"], object],
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._screens = screens
        self._bar = bar
        self._save_elsewhere = save_elsewhere
        watcher().changed.connect(self.refresh, Qt.ConnectionType.QueuedConnection)

    def refresh(self) -> None:
        in_view, campaign = self._screens.document, self._screens.campaign
        failing = next((each for each in self._workspace.character_documents if each.save_error), None)
        if failing:
            again = Action("Try again", self._workspace.save_all)
            elsewhere = Action("Save elsewhere…", lambda: self._save_elsewhere(failing))
            self._bar.show_saved("Not saved", failed=True)
            self.announce_if_new(failing.save_error, "error", again, elsewhere)
        elif fight := next((each for each in self._workspace.fight_documents if each.save_error), None):
            self._bar.show_saved("Not saved", failed=True)
            self.announce_if_new(fight.save_error, "error", Action("Try again", self._workspace.save_all))
        else:
            self.hide()
            if not in_view:
                self._bar.show_saved("")
            elif unsent_in(self.window()) or (campaign and campaign.document.unchecked):
                self._bar.show_saved("Not saved yet")
            elif in_view.save_error:  # a campaign's screen has a banner of its own
                self._bar.show_saved("Not saved", failed=True)
            else:
                self._bar.show_saved("Saved" if in_view.path else "Not saved yet")
