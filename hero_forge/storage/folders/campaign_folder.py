"""The campaigns in the user's folder. A campaign is known by its id, which several files may hold."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.text.words import numbered
from hero_forge.storage.campaign_file import campaigns_in, checked_campaign_bytes, open_campaign
from hero_forge.storage.disk.atomic import move, write_atomically, write_new
from hero_forge.storage.disk.file_names import file_stem
from hero_forge.storage.errors import StorageError, explained
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.json_files.formats import CAMPAIGN
from hero_forge.storage.json_files.reading import parse_json, read_bytes


class SavedCampaign(NamedTuple):
    path: Path
    campaign: Campaign
    modified: float


def new_campaign(game: str, name: str) -> Campaign:
    return Campaign(game, uuid4().hex, name)


def file_name(campaign: Campaign) -> str:
    return f"{file_stem(campaign.name)}{CAMPAIGN.suffix}"


class _Contents:
    """Opening a campaign tries its tables out, so that is done only when it is wanted, and once."""

    def __init__(self, path: Path, data: bytes) -> None:
        self.path = path
        self.data = data

    @cached_property
    def identity(self) -> tuple[str, object] | None:
        try:
            content = parse_json(self.path, self.data, CAMPAIGN)
        except StorageError:
            return None
        return content["game"], content.get("id")

    @cached_property
    def opened(self) -> Campaign | str:
        """Or why it cannot be."""
        try:
            return open_campaign(self.path)
        except StorageError as error:
            return str(error)


class CampaignFolder:
    """Whatever changes a file raises StorageError. Whatever looks for files leaves out the unreadable."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._known: dict[Path, _Contents] = {}

    def read(self, path: Path) -> SavedCampaign:
        """From anywhere. Raises StorageError."""
        opened = self._contents(path).opened
        if isinstance(opened, str):
            raise StorageError(opened)
        with explained(f"“{path}” could not be opened"):
            return SavedCampaign(path, opened, path.stat().st_mtime)

    def of_game(self, game: str) -> list[Campaign]:
        """One for each file."""
        paths = [path for path, identity in self._identities(self.folder.path) if identity[0] == game]
        return [each.campaign for each in self._readable(paths)]

    def files_of(self, campaign: Campaign) -> list[SavedCampaign]:
        """One for each version. Of files that are alike, the one that is named after the campaign."""
        found = self._readable(self._holding(campaign, self.folder.path))
        distinct: list[SavedCampaign] = []
        for each in sorted(found, key=lambda each: each.path.name != file_name(each.campaign)):
            if all(each.campaign != other.campaign for other in distinct):
                distinct.append(each)
        return distinct

    def in_conflict(self, campaign: Campaign) -> bool:
        """Whether files that differ hold it. A lone file is not opened."""
        return len(self._holding(campaign, self.folder.path)) > 1 and len(self.files_of(campaign)) > 1

    def unreadable(self, campaign: Campaign, besides: Path | None = None) -> tuple[Path, str] | None:
        """A file that seems to be this campaign's, and why it cannot be opened."""
        named = [path for path in campaigns_in(self.folder.path) if path.name == file_name(campaign)]
        for path in *self._holding(campaign, self.folder.path), *named:
            try:
                if path != besides:
                    self.read(path)
            except StorageError as error:
                return path, str(error)
        return None

    def last_binned(self, campaign: Campaign) -> SavedCampaign | None:
        binned = self._readable(self._holding(campaign, self.folder.bin))
        return max(binned, key=lambda each: each.modified, default=None)

    def refuse_if_changed(self, *files: SavedCampaign) -> None:
        for each in files:
            if self.read(each.path).campaign != each.campaign:
                raise StorageError(f"“{each.path.name}” has just changed again. Cancel, and open it anew.")

    def delete(self, campaign: Campaign) -> list[Path]:
        """Every file that holds it, lest a spare copy take over. Gives their places in the bin."""
        return [self.folder.delete(path) for path in self._holding(campaign, self.folder.path)]

    def replace(self, old: SavedCampaign, campaign: Campaign) -> None:
        """The bin gets a copy first, so that the folder is never without the campaign."""
        if campaign != old.campaign:
            data = checked_campaign_bytes(campaign, old.path)
            write_new(self.folder.bin / old.path.name, read_bytes(old.path, CAMPAIGN))
            write_atomically(old.path, data)

    def set_apart(self, saved: SavedCampaign) -> None:
        """It becomes a campaign of its own, under a name that tells it from the others."""
        names = [each.name for each in self.of_game(saved.campaign.game)]
        name = numbered(file_stem(saved.path.stem), names)
        own = replace(saved.campaign, id=uuid4().hex, name=name)
        write_atomically(saved.path, checked_campaign_bytes(own, saved.path))
        self.name_after_campaign(saved.path)

    def name_after_campaign(self, path: Path) -> None:
        with suppress(StorageError, OSError):  # It is as safe under its old name.
            move(path, path.with_name(file_name(self.read(path).campaign)))

    def _contents(self, path: Path) -> _Contents:
        data = read_bytes(path, CAMPAIGN)
        if path not in self._known or self._known[path].data != data:
            self._known[path] = _Contents(path, data)
        return self._known[path]

    def _identities(self, place: Path) -> list[tuple[Path, tuple[str, object]]]:
        found = []
        for path in campaigns_in(place):
            with suppress(StorageError):
                if identity := self._contents(path).identity:
                    found.append((path, identity))
        return found

    def _holding(self, campaign: Campaign, place: Path) -> list[Path]:
        return [
            path for path, identity in self._identities(place) if identity == (campaign.game, campaign.id)
        ]

    def _readable(self, paths: list[Path]) -> list[SavedCampaign]:
        found = []
        for path in paths:
            with suppress(StorageError):
                found.append(self.read(path))
        return found
