"""Campaign files. They are data and nothing else, and reading never changes them."""

from contextlib import suppress
from pathlib import Path

from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.stepwise import Stepwise
from hero_forge.gamemaster.campaigns.settings import setting_faults
from hero_forge.gamemaster.campaigns.tables import carried_forward, table_faults
from hero_forge.gamemaster.tables.checks import checking_tables
from hero_forge.rules import load_game, loading_game
from hero_forge.storage.disk.atomic import write_atomically
from hero_forge.storage.errors import StorageError, explained
from hero_forge.storage.json_files.formats import CAMPAIGN, VERSION, JsonObject
from hero_forge.storage.json_files.reading import damaged, parse_json, read_bytes
from hero_forge.storage.json_files.writing import json_bytes
from hero_forge.storage.migrations import version_1, version_1_bans
from hero_forge.storage.schema.base import as_json
from hero_forge.storage.schema.campaign import CampaignFile, CampaignModel


def open_campaign(path: Path) -> Campaign:
    """Raises StorageError, with the cause, for any file that is not a sound campaign."""
    content = parse_json(path, read_bytes(path, CAMPAIGN), CAMPAIGN)
    try:
        campaign = _checked(content)
    except Refused as refusal:
        raise damaged(path, str(refusal)) from None
    return carried_forward(load_game(campaign.game), campaign)


def checking_campaign(path: Path) -> Stepwise[None]:
    """The slow part of `open_campaign`, which is left to tell of any fault."""
    with suppress(Refused):
        file = CampaignFile.checked(parse_json(path, read_bytes(path, CAMPAIGN), CAMPAIGN), CAMPAIGN.noun)
        game = yield from loading_game(file.game)
        campaign = file.campaign()
        if campaign.tables and file.version == VERSION:
            yield from checking_tables(game, campaign.tables, campaign.revision)


def campaign_bytes(campaign: Campaign) -> bytes:
    """Its form is checked, but not whether the game takes it. Raises StorageError."""
    try:
        content = CampaignModel.checked(as_json(campaign), CAMPAIGN.noun).model_dump()
    except Refused as refusal:
        raise StorageError(f"The campaign was not saved: {refusal}.") from None
    return json_bytes({"format": CAMPAIGN.marker, "version": VERSION, **content})


def checked_campaign_bytes(campaign: Campaign, path: Path) -> bytes:
    """Never a file that could not be opened again. Raises StorageError."""
    data = campaign_bytes(campaign)
    try:
        if len(data) > CAMPAIGN.max_bytes:
            raise Refused(f"a campaign file is {CAMPAIGN.megabytes} MB at most")
        _checked(parse_json(path, data, CAMPAIGN))
    except Refused as refusal:
        raise StorageError(f"“{path.name}” was not saved: {str(refusal).removesuffix('.')}.") from None
    return data


def save_campaign(campaign: Campaign, path: Path) -> None:
    """To the campaign's own file, all or nothing. Raises StorageError."""
    data = checked_campaign_bytes(campaign, path)
    with explained(f"“{path}” could not be written"):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)


def campaigns_in(folder: Path) -> list[Path]:
    """By name. It never raises."""
    try:
        paths = [
            path
            for path in folder.iterdir()
            if path.suffix.lower() == CAMPAIGN.suffix and path.name[0] != "."
        ]
    except OSError:
        return []
    return sorted(paths, key=lambda path: path.name.casefold())


def refuse_bad_tables(campaign: Campaign) -> None:
    if faults := table_faults(load_game(campaign.game), campaign):
        more = f" (and {len(faults) - 1:,} more)" if len(faults) > 1 else ""
        raise Refused(str(faults[0]).removesuffix(".") + more)


def _checked(content: JsonObject) -> Campaign:
    file = CampaignFile.checked(content, CAMPAIGN.noun)
    game = load_game(file.game)
    campaign = file.campaign()
    if file.version == 1:
        campaign = version_1.migrate_campaign(game, campaign)
    refuse_bad_tables(campaign)
    if file.version == 1:
        version_1_bans.refuse_misspelt(game, campaign, file.allowed)
        campaign = version_1_bans.migrate_campaign(game, campaign, file.allowed)
    if fault := next(setting_faults(game, campaign), ""):
        raise Refused(fault)
    return campaign
