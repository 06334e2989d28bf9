"""An open campaign: its edits, their undo, and the file that keeps up with it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from PySide6.QtCore import QObject, Signal

from hero_forge.engine.campaign import Campaign, TableChanges
from hero_forge.engine.table_checks import TableFault, check_tables
from hero_forge.rules import load_game
from hero_forge.storage.atomic import move
from hero_forge.storage.campaign_file import SUFFIX, save_campaign
from hero_forge.storage.errors import StorageError, explained
from hero_forge.storage.folder import Folder
from hero_forge.storage.names import file_stem
from hero_forge.storage.versions import keep_version

FILES = "Campaigns (*.campaign)"


def new_campaign(game: str, name: str) -> Campaign:
    return Campaign(game, uuid4().hex, name)


def file_name(campaign: Campaign) -> str:
    return f"{file_stem(campaign.name)}{SUFFIX}"


class State(NamedTuple):
    """`tables` are those in the editor. While they have faults, the campaign keeps its last sound ones."""

    campaign: Campaign
    tables: Mapping[str, TableChanges]
    faults: Sequence[TableFault] = ()


class Change(NamedTuple):
    label: str
    state: State


class CampaignDocument(QObject):
    changed = Signal()

    def __init__(self, campaign: Campaign, folder: Folder | None = None, path: Path | None = None) -> None:
        """With no folder it is a trial, and is never saved."""
        super().__init__()
        self.game = load_game(campaign.game)
        self.state = State(campaign, campaign.tables)
        self.path, self._folder = path, folder
        self.saved = campaign if path else None
        self.save_error, self._written = "", b""
        self.undoable: list[Change] = []
        self.redoable: list[Change] = []

    @property
    def campaign(self) -> Campaign:
        return self.state.campaign

    @property
    def at_risk(self) -> str:
        """Why some of the work is in no file, if that is so."""
        faults = self.state.faults
        return self.save_error or (f"Some changes to its tables have a fault. {faults[0]}" if faults else "")

    def edit(self, label: str, campaign: Campaign) -> None:
        same_tables = campaign.tables == self.campaign.tables
        self._commit(
            label, self.state._replace(campaign=campaign) if same_tables else State(campaign, campaign.tables)
        )

    def propose(self, label: str, tables: Mapping[str, TableChanges]) -> None:
        """All of them apply, or none does yet: mending a roll table can take several edits."""
        if tables != self.state.tables:
            faults = check_tables(self.game, tables)
            campaign = self.campaign if faults else replace(self.campaign, tables=tables)
            self._commit(label, State(campaign, tables, faults))

    def discard(self) -> None:
        self._commit("Discard", State(self.campaign, self.campaign.tables))

    def undo(self) -> None:
        self._travel(self.undoable, self.redoable)

    def redo(self) -> None:
        self._travel(self.redoable, self.undoable)

    def _travel(self, source: list[Change], target: list[Change]) -> None:
        change = source.pop()
        target.append(change._replace(state=self.state))
        self.state = change.state
        self.save()

    def _commit(self, label: str, state: State) -> None:
        if state != self.state:
            self.undoable.append(Change(label, self.state))
            self.redoable.clear()
            self.state = state
            self.save()

    def save(self) -> None:
        self.save_error = ""
        if self._folder and self.campaign != self.saved:
            try:
                self._write(self._folder)
            except StorageError as error:
                self.save_error = str(error)
        self.changed.emit()

    def _write(self, folder: Folder) -> None:
        wanted = folder.path / file_name(self.campaign)
        if self.path and self.saved:
            self._keep_others_work(folder, self.path)
            save_campaign(self.campaign, self.path)
            if self.saved.name != self.campaign.name:
                with suppress(OSError):  # The work is safe under the old name.
                    self.path = move(self.path, wanted)
        else:
            unlisted = wanted.with_name(f".{uuid4().hex}{SUFFIX}")
            save_campaign(self.campaign, unlisted)
            with explained(f"“{wanted}” could not be written"):
                self.path = move(unlisted, wanted)  # it never takes another file's place
        self.saved = self.campaign
        with suppress(OSError):
            self._written = self.path.read_bytes()

    def _keep_others_work(self, folder: Folder, path: Path) -> None:
        """What an earlier sitting or another window left in the file."""
        with explained(f"“{path}” could not be written"):
            if path.exists() and (old := path.read_bytes()) != self._written:
                versions = folder.versions / f"campaign {file_stem(self.campaign.id)}"
                keep_version(versions, path, old, for_good=bool(self._written), suffix=SUFFIX)
