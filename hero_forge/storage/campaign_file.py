"""Campaign files. They are data and nothing else, and reading never changes them."""

from pathlib import Path

from pydantic import ValidationError

from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.gamemaster.campaigns.settings import setting_faults
from hero_forge.gamemaster.campaigns.tables import carried_forward, table_faults
from hero_forge.rules import load_game
from hero_forge.storage.atomic import write_atomically
from hero_forge.storage.document import (
    CAMPAIGN,
    VERSION,
    Document,
    damaged,
    document_bytes,
    parse_document,
    read_bytes,
)
from hero_forge.storage.errors import StorageError, explained
from hero_forge.storage.migrations import version_1, version_1_bans
from hero_forge.storage.schema import CampaignFile, first_fault
from hero_forge.storage.writing import plain_campaign

SUFFIX = CAMPAIGN.suffix


def open_campaign(path: Path) -> Campaign:
    """Raises StorageError, with the cause, for any file that is not a sound campaign."""
    document = parse_document(path, read_bytes(path, CAMPAIGN), CAMPAIGN)
    try:
        campaign = _sound(document)
    except Refused as refusal:
        raise damaged(path, str(refusal)) from None
    return carried_forward(load_game(campaign.game), campaign)


def campaign_bytes(campaign: Campaign) -> bytes:
    return document_bytes({"format": CAMPAIGN.format, "version": VERSION, **plain_campaign(campaign)})


def sound_campaign_bytes(campaign: Campaign, path: Path) -> bytes:
    """Never a file that could not be opened again. Raises StorageError."""
    data = campaign_bytes(campaign)
    try:
        if len(data) > CAMPAIGN.megabytes * 1_000_000:
            raise Refused(f"a campaign file is {CAMPAIGN.megabytes} MB at most")
        _sound(parse_document(path, data, CAMPAIGN))
    except Refused as refusal:
        raise StorageError(f"“{path.name}” was not saved: {str(refusal).removesuffix('.')}.") from None
    return data


def save_campaign(campaign: Campaign, path: Path) -> None:
    """To the campaign's own file, all or nothing. Raises StorageError."""
    data = sound_campaign_bytes(campaign, path)
    with explained(f"“{path}” could not be written"):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)


def campaigns_in(folder: Path) -> list[Path]:
    """By name. It never raises."""
    try:
        paths = [path for path in folder.iterdir() if path.suffix.lower() == SUFFIX and path.name[0] != "."]
    except OSError:
        return []
    return sorted(paths, key=lambda path: path.name.casefold())


def refuse_bad_tables(campaign: Campaign) -> None:
    if faults := table_faults(load_game(campaign.game), campaign):
        more = f" (and {len(faults) - 1:,} more)" if len(faults) > 1 else ""
        raise Refused(str(faults[0]).removesuffix(".") + more)


def _sound(document: Document) -> Campaign:
    try:
        file = CampaignFile.model_validate(document)
    except ValidationError as error:
        raise Refused(first_fault(error, CAMPAIGN.noun)) from None
    game, campaign = load_game(file.game), file.campaign(file.version)
    if file.version == 1:
        campaign = version_1.migrate_campaign(game, campaign)
    refuse_bad_tables(campaign)
    if file.version == 1:
        version_1_bans.refuse_misspelt(game, campaign, file.allowed)
        campaign = version_1_bans.migrate_campaign(game, campaign, file.allowed)
    if fault := next(setting_faults(game, campaign), ""):
        raise Refused(fault)
    return campaign
