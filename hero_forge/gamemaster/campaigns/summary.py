"""A campaign's rules in words, for its players. Its recipes and creatures are left out."""

from collections.abc import Iterator

from hero_forge.engine.game import AnyGame
from hero_forge.engine.questions import Choice
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.steps.bans import bans_in_words
from hero_forge.engine.steps.campaign_limits import fixed_answer, in_words
from hero_forge.engine.text.words import listed


def rules_in_words(game: AnyGame, campaign: Campaign) -> list[tuple[str, list[str]]]:
    """Headings with their lines. A heading that would have none is left out."""
    settings = game.settings_for(campaign)
    options = []
    bans = []
    for id, setting in settings.items():
        if (fixed := fixed_answer(campaign, settings, id)) is not None:
            options.append(f"{setting.label}: {in_words(setting, fixed)}")
        if isinstance(setting, Choice) and (words := bans_in_words(setting, campaign.banned.get(id, ()))):
            bans.append(f"{setting.label}: {words}")
    sections = {"The same for everyone": options, "What is allowed": bans}
    for heading, line in _rows(game, campaign.for_players()):
        sections.setdefault(heading, []).append(line)
    return [(heading, lines) for heading, lines in sections.items() if lines]


def _rows(game: AnyGame, campaign: Campaign) -> Iterator[tuple[str, str]]:
    """For each kind of change, a line for each table."""
    tables = game.tables_for(campaign)
    for heading in "Changed rows", "Added rows", "Hidden rows":
        for file in game.table_files:
            if not (changes := tables.changes(file)):
                continue
            shipped = tables.shipped_by_id(file)
            rows = tables.cells_by_id(file)
            shown = [id for id in changes.rows if id not in changes.hidden]
            ids = {
                "Changed rows": [id for id in shown if id in shipped],
                "Added rows": [id for id in shown if id not in shipped],
                "Hidden rows": [id for id in changes.hidden if id in shipped],
            }[heading]
            if names := [rows[id].get("name") or id.replace("_", " ").capitalize() for id in ids]:
                yield heading, f"{file.title}: {listed(names)}"
