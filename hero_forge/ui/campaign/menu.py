"""The Campaign menu. It is built at start-up, so all that it does is imported only when it is used."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from hero_forge.rules import GAMES
from hero_forge.ui.shell.top_bar import Mode

if TYPE_CHECKING:
    from hero_forge.ui.documents.document import Document
    from hero_forge.ui.shell.window import Window


class CampaignMenu(QMenu):
    def __init__(self, window: "Window") -> None:
        super().__init__("&Campaign", window)
        self._window = window
        self.saved: list[QAction] = []
        new = self.addMenu("&New campaign")
        self.new = {id: new.addAction(about.title, partial(self._new, id)) for id, about in GAMES.items()}
        self.open = self.addAction("&Open a campaign’s file…", lambda: window.campaigns.choose_file())
        self.addSeparator()
        self._after_saved = self.addSeparator()
        self.character = self.addAction(
            "New character &in this campaign", lambda: window.campaigns.new_character()
        )
        self.share = self.addAction("&Save a copy for players…", lambda: window.campaigns.share())
        self.delete = self.addAction("&Delete this campaign", lambda: window.campaigns.delete())
        self.addSeparator()
        self.check = self.addAction(
            "&Check this character…", lambda: window.campaigns.character.check(self._document)
        )
        self.follow = self.addAction(
            "&Update it to its campaign…", lambda: window.campaigns.character.update(self._document)
        )
        self.take_in = self.addAction(
            "&Take it into a campaign…", lambda: window.campaigns.character.take_in(self._document)
        )
        self.own = self.addAction("&Edit its campaign", lambda: window.campaigns.show_current())
        self.daggers = self.addAction("Check a † on this &page…", self._follow_daggers)
        self.daggers.setShortcut("Ctrl+D")
        self.aboutToShow.connect(self._list)

    def drop_from(self, button: QWidget) -> None:
        self.popup(button.mapToGlobal(button.rect().bottomLeft()))

    @property
    def _document(self) -> "Document":
        assert self._window.character, "the actions that want one are disabled without it"
        return self._window.character.document

    def _follow_daggers(self) -> None:
        if self._window.wizard:
            self._window.wizard.follow_daggers()

    def _new(self, game: str) -> None:
        self._window.campaigns.new(game)

    def _open(self, path: Path) -> None:
        self._window.campaigns.open(path)

    def _list(self) -> None:
        """By their files, so that a damaged one is listed too, and says what is wrong when it is opened."""
        from hero_forge.storage.campaign_file import campaigns_in

        for action in self.saved:
            self.removeAction(action)
            action.deleteLater()
        paths = campaigns_in(self._window.folder.path)
        self.saved = [
            self.addAction(path.stem.replace("&", "&&"), partial(self._open, path)) for path in paths
        ]
        self.insertActions(self._after_saved, self.saved)

    def refresh(self) -> None:
        window = self._window
        follows = bool(window.character and window.character.document.editor.character.campaign)
        for action in self.character, self.share:
            action.setEnabled(follows or bool(window.campaign))
        for action in self.follow, self.own:
            action.setEnabled(follows)
        self.delete.setEnabled(bool(window.campaign))
        self.check.setEnabled(bool(window.character))
        self.take_in.setEnabled(bool(window.character and window.character.document.path))
        self.daggers.setEnabled(window.mode is Mode.CREATE)
