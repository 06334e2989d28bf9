"""An open campaign: its edits, their undo, and the file that keeps up with it."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from PySide6.QtCore import QObject, Signal

from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.steps.campaign_limits import Settings
from hero_forge.engine.tables.changes import Changes
from hero_forge.gamemaster.campaigns.settings import with_tables
from hero_forge.gamemaster.campaigns.tables import (
    checking_draft,
    draft_faults,
    draft_of,
    waiting_rows,
    with_draft,
)
from hero_forge.gamemaster.tables.checks import TableFault, faults_without_trial
from hero_forge.gamemaster.tables.row_use import RowKey
from hero_forge.rules import load_game
from hero_forge.storage.campaign_file import campaign_bytes, open_campaign, save_campaign
from hero_forge.storage.disk.atomic import move
from hero_forge.storage.disk.change_detector import ChangeDetector, contents_unless_gone, file_contents
from hero_forge.storage.errors import StorageError, explained
from hero_forge.storage.folders.campaign_folder import file_name
from hero_forge.storage.folders.earlier_versions import SECONDS_BETWEEN_VERSIONS, keep_for_good, keep_version
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.json_files.formats import CAMPAIGN
from hero_forge.ui.documents import external_changes


class Unchecked(NamedTuple):
    """The tables as they have been edited, until their trial says which rows apply."""

    draft: Changes
    faults: list[TableFault]  # those that show without a trial


class CampaignUndoStep(NamedTuple):
    label: str
    campaign: Campaign
    unchecked: Unchecked | None = None


class CampaignDocument(QObject):
    """Reading it changes nothing. A table edit is in `draft` at once, and in `campaign` once checked."""

    changed = Signal()
    changed_externally = Signal(object)  # an ExternalChange

    def __init__(self, campaign: Campaign, folder: Folder | None = None, path: Path | None = None) -> None:
        """With no folder it is a trial, and is never saved."""
        super().__init__()
        self.game = load_game(campaign.game)
        self.campaign = campaign
        self.unchecked: Unchecked | None = None
        self.path = path
        self._folder = folder
        self.saved = campaign if path else None
        self.save_error = ""
        self._detector = ChangeDetector(file_contents(path))
        self._next_version = 0.0  # by the monotonic clock
        self.undoable: list[CampaignUndoStep] = []
        self.redoable: list[CampaignUndoStep] = []

    @property
    def draft(self) -> Changes:
        """The tables' changes as the editor shows them, with any that wait for a fault to be mended."""
        return self.unchecked.draft if self.unchecked else draft_of(self.campaign)

    @property
    def settings(self) -> Settings:
        return self.game.settings_for(self.campaign)

    @property
    def faults(self) -> list[TableFault]:
        return self.unchecked.faults if self.unchecked else draft_faults(self.game, self.campaign)

    @property
    def waiting(self) -> list[RowKey]:
        return waiting_rows(self.campaign)

    @property
    def name(self) -> str:
        return self.campaign.name

    @property
    def versions(self) -> Path:
        assert self._folder, "a trial has none"
        return self._folder.versions_of_campaign(self.campaign.id)

    def edit(self, label: str, campaign: Campaign) -> None:
        """Unchecked tables are laid over it. To replace the tables, finish the check before reading them."""
        if campaign.draft and campaign.options != self.campaign.options:  # a row may have waited for that
            campaign = self._with_draft(campaign, campaign.draft)
        if campaign != self.campaign:
            self._begin_step(label)
            self.campaign = campaign
            self.save()

    def propose(self, label: str, draft: Changes) -> None:
        if draft != self.draft:
            self._take_draft(label, draft)
            self.save()

    def proposing(self, label: str, draft: Changes) -> Iterator[None]:
        """`propose` in steps, as a trial is slow. The first shows the edit, and a later edit takes over."""
        if draft != self.draft:
            self._take_draft(label, draft)
            self.changed.emit()
        if not (unchecked := self.unchecked):
            return
        for _ in chain([None], checking_draft(self.game, self.campaign, unchecked.draft), [None]):
            yield
            if self.unchecked is not unchecked:
                return
        self.save()

    def finish_check(self) -> None:
        """For whatever is about to use `campaign` outside the table editor."""
        if self.unchecked:
            self.save()

    def _take_draft(self, label: str, draft: Changes) -> None:
        self._begin_step(label)
        self.unchecked = Unchecked(draft, faults_without_trial(self.game, draft))

    def _begin_step(self, label: str) -> None:
        self.undoable.append(CampaignUndoStep(label, self.campaign, self.unchecked))
        self.redoable.clear()

    def _with_draft(self, campaign: Campaign, draft: Changes) -> Campaign:
        edited = with_draft(self.game, campaign, draft)
        return with_tables(self.game, edited, edited.tables)

    def discard(self) -> None:
        self.finish_check()
        self.edit("Discard", replace(self.campaign, draft={}))

    def undo(self) -> None:
        self._undo_or_redo(self.undoable, self.redoable)

    def redo(self) -> None:
        self._undo_or_redo(self.redoable, self.undoable)

    def _undo_or_redo(self, source: list[CampaignUndoStep], target: list[CampaignUndoStep]) -> None:
        if not source:
            return
        label, campaign, unchecked = source.pop()
        target.append(CampaignUndoStep(label, self.campaign, self.unchecked))
        self.campaign, self.unchecked = campaign, unchecked
        self.save()

    def restore(self, version: Campaign) -> None:
        """The present version is kept first. Raises StorageError."""
        if not self._has_same_id(version):
            raise StorageError("That file holds another campaign.")
        self.finish_check()
        self.check_for_external_changes()
        self._keep_version()
        self.edit("Restore a version", version)

    def take_file(self, campaign: Campaign, path: Path | None) -> None:
        """Go on with another file of this campaign, or with a new one. It is a step of Undo."""
        if campaign != self.campaign or self.unchecked:
            self._begin_step("Take another version")
        self.campaign, self.unchecked = campaign, None
        self.path = path
        self.saved = campaign if path else None
        self._detector = ChangeDetector(file_contents(path))
        self._next_version = 0.0
        self.save()

    def check_for_external_changes(self) -> None:
        if self._detector.touched(self.path) and file_contents(self.path) != self._detector.known:
            self.save()

    def save(self) -> bool:
        """Never over a change that was made outside this window. Whether all the work is in a file."""
        if self.unchecked:
            self.campaign = self._with_draft(self.campaign, self.unchecked.draft)
            self.unchecked = None
        external_change = None
        self.save_error = ""
        try:
            with external_changes.write_lock(self.path):
                external_change = self._sync_with_file(self._folder) if self._folder else None
        except StorageError as error:
            self.save_error = str(error)
        self.changed.emit()
        if external_change:
            self.changed_externally.emit(external_change)
        return not self.save_error

    def _sync_with_file(self, folder: Folder) -> external_changes.ExternalChange | None:
        path = self.path
        found = contents_unless_gone(self.path)
        ours = self.campaign
        if path and found is not None and found != self._detector.known:
            try:
                theirs = open_campaign(path)
            except StorageError:
                theirs = None
            if not (theirs and self._has_same_id(theirs)):
                return external_changes.displaced(path, self._write(folder, None))
            if theirs not in (self.saved, ours):
                self._keep_version()
                self._begin_step(external_changes.UNDO_LABEL)
                self.campaign = self.saved = theirs
                self._detector.known = found
                self._next_version = 0.0
                return external_changes.taken_in(path, partial(self.restore, ours))
            self._detector.known = found
        if ours != self.saved:
            self._write(folder, path if found is not None else None)
        elif path and found != self._detector.known:
            self._detector.known = None
            return external_changes.gone(path)
        elif path and path in folder.misnamed:
            self.path = folder.rename(path, folder.path / file_name(ours))
        return None

    def _has_same_id(self, other: Campaign) -> bool:
        return (other.game, other.id) == (self.campaign.game, self.campaign.id)

    def _keep_version(self) -> None:
        keep_for_good(self.versions, self.name, campaign_bytes(self.campaign), CAMPAIGN.suffix)

    def _write(self, folder: Folder, path: Path | None) -> Path:
        wanted = folder.path / file_name(self.campaign)
        if path and self.saved:
            if time.monotonic() >= self._next_version:
                with suppress(StorageError, OSError):  # saving the work matters more
                    keep_version(self.versions, path, path.read_bytes(), suffix=CAMPAIGN.suffix)
                self._next_version = time.monotonic() + SECONDS_BETWEEN_VERSIONS
            save_campaign(self.campaign, path)
            if self.saved.name != self.campaign.name or path in folder.misnamed:
                path = folder.rename(path, wanted)
        else:
            unlisted = wanted.with_name(f".{uuid4().hex}{CAMPAIGN.suffix}")
            save_campaign(self.campaign, unlisted)
            with explained(f"“{wanted}” could not be written"):
                path = move(unlisted, wanted)  # it never takes another file's place
        self.path = path
        self.saved = self.campaign
        self._detector.known = campaign_bytes(self.campaign)
        return path
