"""The campaigns that are open, each once, and the way from any copy of one to the folder's own."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.gamemaster.campaigns.tables import carried_forward
from hero_forge.rules import load_game
from hero_forge.storage.folders.campaign_folder import CampaignFolder, SavedCampaign
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.documents.campaign_conflicts import ConflictDialog, ReplaceDialog
from hero_forge.ui.documents.campaign_document import CampaignDocument
from hero_forge.ui.documents.open_characters import same_file
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.unsent import finish_typing


class OpenCampaigns(QObject):
    """A campaign stays open, with its undo, for as long as the window does.

    Where files that differ hold one campaign, the user chooses before anything is done with it.
    So the work comes as `then`, which is not called if they cancel.
    """

    changed = Signal()
    changed_externally = Signal(object)

    def __init__(self, folder: Folder, parent: QWidget) -> None:
        super().__init__(parent)
        self._parent = parent
        self.files = CampaignFolder(folder)
        self._documents: dict[tuple[str, str], CampaignDocument] = {}

    @property
    def all(self) -> list[CampaignDocument]:
        return list(self._documents.values())

    def with_latest(self, campaign: Campaign, then: Callable[[Campaign], object]) -> None:
        """What a copy has since become. With no file, the copy is all that there is."""
        finish_typing()
        if document := self._documents.get((campaign.game, campaign.id)):
            document.finish_check()
            document.check_for_external_changes()
        found = self.files.files_of(campaign)
        if len(found) > 1:
            self._go_on_after(ConflictDialog(self._parent, self.files, found[0], found[1]), campaign, then)
        elif not found:
            then(carried_forward(load_game(campaign.game), campaign))
        elif document:
            then(self.document(campaign).campaign)
        else:
            then(found[0].campaign)

    def with_all_of(self, game: str, then: Callable[[list[Campaign]], object], name: str = "") -> None:
        """The folder's campaigns for a game, or those of them with this name."""
        found = {each.id: each for each in self.files.of_game(game) if name in ("", each.name)}
        if divided := next(filter(self.files.in_conflict, found.values()), None):
            self.with_latest(divided, lambda _: self.with_all_of(game, then, name))
        else:
            then(list(found.values()))

    def with_file(self, path: Path, then: Callable[[Campaign], object]) -> None:
        """One from elsewhere takes the place of the folder's own, after asking. Raises Refused."""
        new = self.files.read(path)
        if same_file(path.parent, self.files.folder.path):
            self.with_latest(new.campaign, then)
        else:
            self.with_latest(new.campaign, lambda _: self._offer_to_replace(new, then))

    def _offer_to_replace(self, new: SavedCampaign, then: Callable[[Campaign], object]) -> None:
        ours = self._only_file(new.campaign)
        if ours and new.campaign not in (ours.campaign, ours.campaign.for_players()):
            self._go_on_after(ReplaceDialog(self._parent, self.files, ours, new), new.campaign, then)
        else:
            then(ours.campaign if ours else new.campaign)

    def _go_on_after(self, dialog: Dialog, campaign: Campaign, then: Callable[[Campaign], object]) -> None:
        def go_on() -> None:
            # At once, or the open campaign would take the user's own choice for a change from outside.
            document = self._documents.get((campaign.game, campaign.id))
            found = self.files.files_of(campaign)
            if document and found:
                document.take_file(found[0].campaign, found[0].path)
            self.with_latest(campaign, then)

        dialog.accepted.connect(go_on)

    def _only_file(self, campaign: Campaign) -> SavedCampaign | None:
        found = self.files.files_of(campaign)
        if len(found) > 1:
            raise Refused(
                f"Two files hold “{campaign.name}”. Open it from the Campaign menu, and choose one."
            )
        return found[0] if found else None

    def document(self, campaign: Campaign) -> CampaignDocument:
        """The folder's own, which is made if there is none. Raises Refused if two files hold it."""
        saved = self._only_file(campaign)
        path, campaign = (saved.path, saved.campaign) if saved else (None, campaign)
        document = self._documents.get((campaign.game, campaign.id))
        if not document:
            document = CampaignDocument(campaign, self.files.folder, path)
            document.changed.connect(self.changed)
            document.changed_externally.connect(self.changed_externally)
            self._documents[campaign.game, campaign.id] = document
            document.save()
        elif not path or (document.path, document.saved) != (path, campaign):
            document.take_file(campaign, path)
        return document

    def close(self, document: CampaignDocument) -> None:
        """Whatever is not saved by now is lost."""
        del self._documents[document.campaign.game, document.campaign.id]

    def may_close(self, close: Callable[[], object]) -> bool:
        """If work would be lost, the user decides."""
        finish_typing()
        for document in self.all:
            document.finish_check()
            document.check_for_external_changes()
            if document.save_error:
                lost = f"If you leave now, those changes to “{document.campaign.name}” are lost."
                words = f"{document.save_error}\n\n{lost}"
                leave = partial(self._abandon, document, close)
                Dialog(self._parent, "Not saved", words, verb="Leave without saving", confirm=leave)
                return False
        return True

    def _abandon(self, document: CampaignDocument, then: Callable[[], object]) -> None:
        self.close(document)
        then()
