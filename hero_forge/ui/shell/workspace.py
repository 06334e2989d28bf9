"""What one window has open: its characters, its parties, its fight and its campaigns."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.settings_file import remember, unwritten
from hero_forge.ui.documents.leaving import confirm_leaving
from hero_forge.ui.documents.notice import Notice
from hero_forge.ui.documents.retries import Retries

if TYPE_CHECKING:
    from hero_forge.ui.documents.campaign_document import CampaignDocument
    from hero_forge.ui.documents.character_document import CharacterDocument
    from hero_forge.ui.documents.fight_document import FightDocument
    from hero_forge.ui.documents.open_campaigns import OpenCampaigns
    from hero_forge.ui.documents.open_characters import OpenCharacters
    from hero_forge.ui.party.fights import Fights
    from hero_forge.ui.party.party import Party


class Workspace(QObject):
    """Each is made when it is first wanted, since it loads the rules."""

    changed = Signal()  # the save of a character or a fight was tried, or a campaign changed
    daggers_followed = Signal(object, object)  # as OpenCharacters has it
    kept_separately = Signal(object)

    def __init__(self, folder: Folder, notice: Notice, window: QWidget) -> None:
        super().__init__(window)
        self.folder = folder
        self._notice = notice
        self._window = window
        self._party: Party | None = None
        self._fights: Fights | None = None
        self._campaigns: OpenCampaigns | None = None
        self.retries = Retries(self._is_behind, self._catch_up)

    @property
    def characters(self) -> "OpenCharacters":
        return self.party.documents

    @property
    def party(self) -> "Party":
        if not self._party:
            from hero_forge.ui.documents.open_characters import OpenCharacters
            from hero_forge.ui.party.party import Party

            characters = OpenCharacters(self.folder, self)
            characters.save_tried.connect(self.changed)
            characters.daggers_followed.connect(self.daggers_followed.emit)
            characters.kept_separately.connect(self.kept_separately)
            characters.changed_externally.connect(self._notice.tell_of_external_change)
            characters.closed.connect(self._notice.withdraw_offer)
            self._party = Party(characters)
            self._party.failed.connect(self._notice.tell)
            self._party.recovered.connect(self._notice.withdraw)
            self._party.read()
        return self._party

    @property
    def fights(self) -> "Fights":
        if not self._fights:
            from hero_forge.ui.party.fights import Fights

            self._fights = Fights(self.party)
            self._fights.save_tried.connect(self.changed)
            self._fights.changed_externally.connect(self._notice.tell_of_external_change)
        return self._fights

    def settle_fights(self) -> None:
        """Before any character is shown. The rules are loaded only if a crash has left a fight unsettled."""
        if os.path.lexists(self.folder.journals):
            from hero_forge.storage.folders.journal import finish_journals

            finish_journals(self.folder)
        if self._fights:
            self._fights.settle()
        elif os.path.lexists(self.folder.fights):
            from hero_forge.storage.folders.fight_folder import FightFolder

            if any(each.unsettled for each in FightFolder(self.folder).listing()):
                self.fights.settle()

    @property
    def campaigns(self) -> "OpenCampaigns":
        if not self._campaigns:
            from hero_forge.ui.documents.open_campaigns import OpenCampaigns

            self._campaigns = OpenCampaigns(self.folder, self._window)
            self._campaigns.changed.connect(self.changed)
            self._campaigns.changed_externally.connect(self._notice.tell_of_external_change)
        return self._campaigns

    @property
    def character_documents(self) -> "list[CharacterDocument]":
        return self.characters.all if self._party else []

    @property
    def fight_documents(self) -> "list[FightDocument]":
        return [self._fights.document] if self._fights and self._fights.document else []

    @property
    def documents(self) -> "list[FightDocument | CharacterDocument | CampaignDocument]":
        campaigns = self._campaigns.all if self._campaigns else []
        return [*self.fight_documents, *self.character_documents, *campaigns]

    def save_all(self) -> list[str]:
        """The names of those that could not be saved."""
        return [document.name for document in self.documents if not document.save()]

    def _is_behind(self) -> bool:
        """Whether a save or a renaming has failed, and has not been made good since."""
        return (
            any(each.save_error or each.path in self.folder.misnamed for each in self.documents)
            or bool(self._party and self._party.save_error)
            or self.folder.path in unwritten
        )

    def _catch_up(self) -> None:
        self.save_all()
        if self._party:
            self._party.try_again()
        if self.folder.path in unwritten:
            remember(self.folder.path)

    def check_for_external_changes(self) -> None:
        for document in self.documents:
            document.check_for_external_changes()
        if self._party:
            self._party.check_for_external_changes()

    def forget(self, path: Path, binned: Path) -> None:
        """A character's file has gone to the bin."""
        if self._party or self.folder.has_party:
            self.party.forget(path, binned)

    def remember(self, binned: Path, path: Path) -> None:
        """It has come back. Its fights find it by themselves."""
        if self._party:
            self._party.remember(binned, path)

    def may_close(self, close: Callable[[], object]) -> bool:
        """Save everything. If work would be lost, the user decides, and `close` is called if they agree."""
        documents: list[FightDocument | CharacterDocument] = [
            *self.fight_documents,
            *self.character_documents,
        ]
        if self._is_behind():
            self._catch_up()
        unsaved = [document for document in documents if not document.save()]

        def close_without_saving() -> None:
            for document in unsaved:
                document.abandon()
            close()

        if unsaved:
            confirm_leaving(self._window, unsaved, close_without_saving)
            return False
        return not self._campaigns or self._campaigns.may_close(close)
