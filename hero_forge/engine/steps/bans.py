"""What a campaign's bans on one setting cover."""

from collections.abc import Collection
from typing import Any

from hero_forge.engine.questions import Choice, Option
from hero_forge.engine.questions.options import CUSTOM
from hero_forge.engine.text.words import listed, slug

INVENTIONS = Option("custom", "Players’ own inventions", "Anything that is not on the list.", None)
"""Stands among a setting's options for all that a player might make up. A game may list its own."""


def bannable(setting: Choice[Any]) -> list[Option[Any]]:
    options = list(setting.options)
    has_own = any(option.id == INVENTIONS.id for option in options)
    if (setting.custom or setting.invented_elsewhere) and not has_own:
        options.append(INVENTIONS)
    return options


def is_banned(option: Option[Any], setting: Choice[Any], banned: Collection[str]) -> bool:
    """A player's own text counts as the option that it names, if it names one."""
    if option.id.startswith(CUSTOM):
        option = _named(option.id.removeprefix(CUSTOM), setting)
    return option.id in banned or any(alias in banned for alias in option.aliases)


def bans_in_words(setting: Choice[Any], banned: Collection[str]) -> str:
    """Such as "not Thief" or "only Farmer and Fisher", whichever is shorter; or "" if nothing is barred."""
    options = bannable(setting)
    own_bans = [option for option in options if option.id in banned]
    barred = [each.label for each in own_bans if not (set(each.aliases) - {each.id}).intersection(banned)]
    left = [option.label for option in options if not is_banned(option, setting, banned)]
    if 0 < len(left) < len(barred):
        return f"only {listed(left)}"
    return f"not {listed(barred, 'or')}" if barred else ""


def _named(text: str, setting: Choice[Any]) -> Option[Any]:
    wanted = slug(text)
    for option in setting.options:
        if wanted in map(slug, (option.id, option.label, *option.aliases)):
            return option
    return INVENTIONS
