"""From version 1's lists of what is allowed to bans. The campaign's tables must be known to be sound."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Choice
from hero_forge.engine.questions.options import find
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.engine.steps.bans import INVENTIONS, is_banned
from hero_forge.engine.steps.page import Asked
from hero_forge.gamemaster.campaigns.settings import did_you_mean, settings_unhidden, with_bans
from hero_forge.gamemaster.update import holding_defaults, setting_of

Allowed = Mapping[str, Sequence[str]]
"""Option ids, by setting id. An empty list allowed all."""
TAKEN_EARLIER = "Taken before the ban reached this far"


def refuse_misspelt(game: AnyGame, campaign: Campaign, allowed: Allowed) -> None:
    settings = settings_unhidden(game, campaign)
    hidden = {id for changes in campaign.tables.values() for id in changes.hidden}
    for id, ids in allowed.items():
        if id not in settings:
            raise Refused(f"the game has no setting {id[:60]!r}{did_you_mean(id, settings)}")
        setting = settings[id]
        options, custom = (setting.options, setting.custom) if isinstance(setting, Choice) else ((), None)
        for each in ids:
            if each not in hidden and not find(options, each, custom):
                close = did_you_mean(each, (option.id for option in options))
                raise Refused(f"{each[:60]!r} is allowed for {id!r}, but is no option of it{close}")


def migrate_campaign(game: AnyGame, campaign: Campaign, allowed: Allowed) -> Campaign:
    for id, ids in allowed.items():
        if ids and isinstance(setting := settings_unhidden(game, campaign).get(id), Choice):
            campaign = with_bans(campaign, id, _bans(setting, ids))
    return campaign


def migrate_character(game: AnyGame, character: Character, allowed: Allowed) -> Character:
    """Bans reach further than the lists did, so what the character took out of their reach is waived."""
    assert character.campaign
    campaign = migrate_campaign(game, character.campaign, allowed)
    if not campaign.banned:
        return character
    unbound = evaluate(game, character)
    # The lists did bind the settings themselves, so their defaults are not held.
    bound = {id: asked for id, asked in unbound.asked.items() if asked.question.bound_by}
    held = holding_defaults(unbound, campaign.banned).answers
    character = character.with_answers(
        {id: held[id] for id in bound if id in held and held[id] != bound[id].stored}
    )
    after = evaluate(game, replace(character, campaign=campaign))
    waivers = {
        breach.key: TAKEN_EARLIER
        for breach in after.breaches
        if not _was_barred(after.asked[breach.question], campaign, allowed)
    }
    return replace(after.character, waivers={**character.waivers, **waivers})


def _bans(setting: Choice[Any], allowed: Sequence[str]) -> list[str]:
    banned = [option.id for option in setting.options if option.id not in allowed]
    wanted = [option for option in setting.options if option.id in allowed]
    if all(is_banned(option, setting, banned) for option in wanted):  # each is one form of something banned
        banned = [id for id in banned if not any(id in option.aliases for option in wanted)]
    return [*banned, INVENTIONS.id] if setting.custom else banned


def _was_barred(asked: Asked, campaign: Campaign, allowed: Allowed) -> bool:
    id = asked.question.setting_id
    answer = setting_of(asked)
    if id in campaign.options:
        return answer != campaign.options[id]
    return bool(id) and answer not in allowed[id]
