"""Checking a campaign's fixed answers and bans against the settings that its game declares."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from hero_forge.engine.game import AnyGame
from hero_forge.engine.questions import Choice, Count, Pick, Question, Switch
from hero_forge.engine.questions.options import find
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.steps.bans import bannable
from hero_forge.engine.steps.campaign_limits import Settings
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.engine.tables.revisions import FIRST, latest_revision


def setting_faults(game: AnyGame, campaign: Campaign) -> Iterator[str]:
    """What in a campaign's `options` and `banned` no revision of the game has a use for."""
    if not (campaign.options or campaign.banned):
        return
    settings = game.settings_for(campaign)
    for id in (*campaign.options, *campaign.banned):
        if id not in settings:
            yield f"the game has no setting {id[:60]!r}{did_you_mean(id, settings)}"
    for id, answer in campaign.options.items():
        if id in settings and not (_takes(settings[id], answer) or _withdrawn(game, campaign, id, answer)):
            values = "true, false" if isinstance(settings[id], Switch) else ", ".join(settings[id].accepts())
            yield f"the setting {id!r} cannot be {str(answer)[:60]!r} (it takes {values})"
    for id, banned in campaign.banned.items():
        if unknown := _unknown(game, campaign, id, banned):
            close = did_you_mean(unknown[0], _option_ids(settings.get(id)))
            yield f"{unknown[0][:60]!r} is banned for {id!r}, but is no option of it{close}"


def with_tables(game: AnyGame, campaign: Campaign, tables: Mapping[str, TableChanges]) -> Campaign:
    """The campaign with other tables. A ban goes with the row that it was on, unless that is only hidden."""
    changed = replace(campaign, tables=tables)
    for id, banned in campaign.banned.items():
        gone = _unknown(game, changed, id, banned)
        changed = with_bans(changed, id, (each for each in banned if each not in gone))
    return changed


def with_bans(campaign: Campaign, setting: str, ids: Iterable[str]) -> Campaign:
    banned = {**campaign.banned, setting: tuple(dict.fromkeys(ids))}
    return replace(campaign, banned={id: each for id, each in banned.items() if each})


def settings_unhidden(game: AnyGame, campaign: Campaign) -> Settings:
    """As they would be if no row were hidden."""
    tables = {name: TableChanges(changes.rows) for name, changes in campaign.tables.items() if changes.rows}
    return game.settings_for(replace(campaign, tables=tables))


def did_you_mean(misspelt: str, known: Iterable[str]) -> str:
    close = get_close_matches(misspelt[:60], known, 1)
    return f" (did you mean {close[0]!r}?)" if close else ""


def _as_shipped(game: AnyGame, id: str) -> Iterator[Question[Any]]:
    """A setting at each revision."""
    for revision in range(FIRST, latest_revision(game.about.id) + 1):
        if setting := game.settings_for(None, revision).get(id):
            yield setting


def _unknown(game: AnyGame, campaign: Campaign, id: str, banned: Iterable[str]) -> list[str]:
    offered = _option_ids(game.settings_for(campaign).get(id))
    if missing := [each for each in banned if each not in offered]:
        forms = (settings_unhidden(game, campaign).get(id), *_as_shipped(game, id))
        known = {each for form in forms for each in _option_ids(form)}
        return [each for each in missing if each not in known]
    return []


def _withdrawn(game: AnyGame, campaign: Campaign, id: str, answer: Stored) -> bool:
    """Whether only another revision takes the answer."""
    if _takes(game.settings_for(None, campaign.revision)[id], answer):
        return False
    return any(_takes(setting, answer) for setting in _as_shipped(game, id))


def _option_ids(setting: Question[Any] | None) -> list[str]:
    return [option.id for option in bannable(setting)] if isinstance(setting, Choice) else []


def _takes(question: Question[Any], answer: Stored) -> bool:
    match question:
        case Choice():
            return isinstance(answer, str) and find(question.options, answer, question.custom) is not None
        case Pick():
            return isinstance(answer, tuple) and set(question.ids(answer)) <= {o.id for o in question.options}
        case Count():
            return type(answer) is int and question.least <= answer <= question.most
    return isinstance(answer, bool)
