"""The questions that a campaign may fix or narrow. Which are asked depends on the answers, so it surveys."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from hero_forge.engine.autofill import Autofill
from hero_forge.engine.campaign import Campaign
from hero_forge.engine.character import Character, Stored
from hero_forge.engine.game import AnyGame
from hero_forge.engine.questions import Choice, Count, Pick, Question, Switch
from hero_forge.engine.questions.options import find
from hero_forge.engine.table_changes import TableChanges
from hero_forge.engine.tables import Tables

_SURVEYED = 48
_SEARCHED = 120  # before an id is called unknown

Questions = list[Question[Any]]
_Met = dict[str, Question[Any]]


class _Opportunist(Autofill):
    """Takes an option that others were barred from, as chance would miss the settings that it leads to."""

    tried: dict[tuple[str, str], bool]  # by setting and option, for each that has been seen barred

    def fill(self, question: Question[Any], stored: Stored | None, step: str) -> Stored | None:
        for option in question.options if isinstance(question, Choice) and question.setting_id else ():
            key = question.setting_id, option.id
            if option.barred:
                self.tried.setdefault(key, False)
            elif stored is None and self.tried.get(key) is False:
                self.tried[key], stored = True, self._take(question, stored, option.id)
        return super().fill(question, stored, step)


@lru_cache(maxsize=16)
def campaign_questions(game: AnyGame, tables: Tables) -> tuple[Questions, Questions]:
    """Those that may be fixed, and those that may be narrowed, step by step. Each has all its options."""
    *_, met = _survey(game, tables, _SURVEYED)
    fixable = list(met.values())
    return fixable, [each for each in fixable if isinstance(each, Choice) and len(each.options) > 1]


def setting_faults(game: AnyGame, campaign: Campaign) -> list[str]:
    """What in a campaign's `options` and `allowed` the game has no use for."""
    faults: list[str] = []
    if campaign.options or campaign.allowed:
        for met in _survey(game, game.tables_for(campaign), _SEARCHED):
            if not (faults := list(_faults(campaign, met))):
                break
    return faults


def with_tables(game: AnyGame, campaign: Campaign, tables: Mapping[str, TableChanges]) -> Campaign:
    """The campaign with other tables. An option that they no longer give leaves its `allowed` list."""
    changed = replace(campaign, tables=tables)
    gone = dict(campaign.allowed)
    for met in _survey(game, game.tables_for(changed), _SEARCHED) if gone else ():
        gone = {id: tuple(_unknown(changed, met[id], ids)) if id in met else ids for id, ids in gone.items()}
        if not any(gone.values()):
            break
    # A list that lost its last option would allow all, so that one is left to be refused.
    allowed = {
        id: tuple(each for each in ids if each not in gone[id]) or ids for id, ids in campaign.allowed.items()
    }
    return replace(changed, allowed=allowed)


def _survey(game: AnyGame, tables: Tables, characters: int) -> Iterator[_Met]:
    """All the settings met so far, after each character."""
    rows = Campaign(game.about.id, "", "", tables=tables.all_changes, revision=tables.revision)
    seen = (game.life.id,) if game.life else ()
    steps = [*(step.id for step in game.steps), *seen]
    met: _Met = {}
    places: dict[str, int] = {}
    tried: dict[tuple[str, str], bool] = {}
    for seed in range(characters):
        character = Character(game.about.id, seed, seen=seen, campaign=rows)
        autofill = _Opportunist(character, steps, wild=seed % 4 > 0)
        autofill.tried = tried
        for asked in autofill.run(game).asked.values():
            if id := asked.question.setting_id:
                met[id] = _merged(met.get(id, asked.question), asked.question)
                places.setdefault(id, steps.index(asked.step))
        yield {id: met[id] for id in sorted(met, key=places.__getitem__)}


def _merged(first: Question[Any], other: Question[Any]) -> Question[Any]:
    merged = replace(first, id=first.setting_id, tab="", on="")
    if isinstance(merged, Choice | Pick) and isinstance(other, Choice | Pick):
        options = {option.id: option for option in merged.options}
        options |= {option.id: option for option in other.options if option.id not in options}
        merged.options = [replace(each, barred="") if each.barred else each for each in options.values()]
    return merged


def _faults(campaign: Campaign, met: _Met) -> Iterator[str]:
    for id in (*campaign.options, *campaign.allowed):
        if id not in met:
            yield f"the game has no setting {id[:60]!r}{_hint(id, met)}"
    for id, answer in campaign.options.items():
        if id in met and not _takes(met[id], answer):
            values = "true, false" if isinstance(met[id], Switch) else ", ".join(met[id].accepts())
            yield f"the setting {id!r} cannot be {str(answer)[:60]!r} (it takes {values})"
    for id, ids in campaign.allowed.items():
        if id not in met or not ids:
            continue
        question = met[id]
        options = [option.id for option in question.options] if isinstance(question, Choice) else []
        for unknown in _unknown(campaign, question, ids)[:1]:
            yield f"{unknown[:60]!r} is allowed for {id!r}, but is no option of it{_hint(unknown, options)}"
        if not (options and any(_takes(question, each) for each in ids)):
            yield f"none of what is allowed for {id!r} is one of its options"


def _unknown(campaign: Campaign, question: Question[Any], ids: tuple[str, ...]) -> list[str]:
    """A hidden row is not offered, but stays allowed for when it is shown again."""
    hidden = {id for changes in campaign.tables.values() for id in changes.hidden}
    return [id for id in ids if id not in hidden and not _takes(question, id)]


def _hint(misspelt: str, known: Iterable[str]) -> str:
    close = get_close_matches(misspelt[:60], known, 1)
    return f" (did you mean {close[0]!r}?)" if close else ""


def _takes(question: Question[Any], answer: Stored) -> bool:
    match question:
        case Choice():
            return isinstance(answer, str) and find(question.options, answer, question.custom) is not None
        case Pick():
            return isinstance(answer, tuple) and set(question.ids(answer)) <= {o.id for o in question.options}
        case Count():
            return type(answer) is int and question.least <= answer <= question.most
    return isinstance(answer, bool)
