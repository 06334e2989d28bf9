"""The last net for changed tables: making a few characters with them."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from hero_forge.engine.evaluation import Evaluation, evaluate
from hero_forge.engine.game import CREATURE, AnyGame
from hero_forge.engine.play.rules import Play
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Choice, Question
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.engine.stepwise import Stepwise
from hero_forge.engine.tables.bestiary import BODY_PLANS, CREATURES, TABLES, Bestiary
from hero_forge.engine.tables.changes import Changes, TableChanges
from hero_forge.engine.tables.revisions import LATEST
from hero_forge.engine.tables.rows import Row
from hero_forge.engine.tables.table import Tables
from hero_forge.generation.autofill import Autofill

CHARACTERS = 4
_MOST_CREATURES = 200  # the newest
_REMARKS = "help", "source", "status"  # no rule can fail on them


class _OwnRowsAutofill(Autofill):
    """Chooses the campaign's own rows where it can, each of them once."""

    def __init__(self, game: AnyGame, character: Character, untried: set[str]) -> None:
        super().__init__(character, [step.id for step in game.steps], wild=character.seed % 2 > 0)
        self._untried = untried

    def fill(self, question: Question[Any], stored: Stored | None, step: str) -> Stored | None:
        if isinstance(question, Choice) and stored is None:
            stored = self._take(question, stored, self._next_untried(question))
        return super().fill(question, stored, step)

    def _next_untried(self, question: Choice[Any]) -> str | None:
        for option in question.options:
            if isinstance(option.value, Row) and option.value.id in self._untried and not option.barred:
                self._untried.remove(option.value.id)
                return option.id
        return None


def _figures(changes: Changes) -> Changes:
    """Without the remarks, or the rows in which nothing else has changed."""
    found = {}
    for name, changed in changes.items():
        rows = {
            id: {column: cell for column, cell in cells.items() if column not in _REMARKS}
            for id, cells in changed.rows.items()
        }
        found[name] = TableChanges({id: cells for id, cells in rows.items() if cells}, changed.hidden)
    return {name: changed for name, changed in found.items() if changed}


@lru_cache(maxsize=16)
def _verdicts(shipped: Tables) -> dict[int, str]:
    return {}


def remembered_trial(game: AnyGame, changes: Changes, revision: int) -> Stepwise[str]:
    """Confirming a row against the book, or rewording its help, needs no new characters."""
    verdicts = _verdicts(game.tables_for(None, revision))
    figures = _figures(changes)
    key = hash(repr(sorted(figures.items())))
    if figures and key not in verdicts:
        verdicts[key] = yield from trial(game, changes, revision)
    return verdicts.get(key, "")


def trial(
    game: AnyGame, changes: Changes, revision: int = LATEST, characters: int = CHARACTERS
) -> Stepwise[str]:
    """Why characters cannot be made with these tables, or ""."""
    campaign = Campaign(game.about.id, "trial", "Trial", tables=changes, revision=revision)
    blank = Character(game.about.id, 0, campaign=campaign, seen=(game.life.id,))
    untried = {id for changed in _figures(changes).values() for id in changed.rows}
    try:
        game.settings_for(campaign)
        list(game.prerequisites(game.tables_for(campaign)))
        yield
        _read(evaluate(game, replace(blank, from_paper=True)))
        for seed in range(characters):
            yield
            made = _OwnRowsAutofill(game, replace(blank, seed=seed), untried).run(game)
            yield
            _read(made)
        if game.bestiary and any(name in changes for name in TABLES):
            return (yield from _creatures_trial(game, campaign))
    except Exception as error:  # Whatever it is, it must not reach a player's wizard.
        return f"A trial character could not be made with these rows. {_cause(error)}"
    return ""


def _creatures_trial(game: AnyGame, campaign: Campaign) -> Stepwise[str]:
    """Each that has changed. A body plan may be that of any."""
    bestiary = Bestiary(campaign.game, campaign.tables, campaign.revision)
    ids = bestiary.changed_creatures()
    rows = [
        cells for cells in bestiary.shown(CREATURES) if cells["id"] in ids or bestiary.changes(BODY_PLANS)
    ]
    for cells in rows[-_MOST_CREATURES:]:
        yield
        character = Character(campaign.game, 0, {CREATURE: cells["id"]}, campaign=campaign, creature=True)
        try:
            made = Autofill(character, [CREATURE]).run(game)
            _read(made)
            _read_play(made.play)
        except Exception as error:  # Whatever it is, it must not stop a fight.
            return f"{cells['name']} could not be rolled with these rows. {_cause(error)}"
    return ""


def _read_play(play: Play[Any]) -> object:
    if not play.gauges():
        raise Refused("It needs more of its characteristics.")
    return play.turn(), play.arms(), play.targets(), play.deeds()


def _read(evaluation: Evaluation) -> object:
    """Scores and sheets are worked out only when they are read."""
    return evaluation.sheet.pages, [score.parts for score in evaluation.hero.scores]


def _cause(error: Exception) -> str:
    if isinstance(error, Refused):
        return str(error)
    if isinstance(error, KeyError):
        return f"The rules need “{error.args[0]}”, which is hidden or missing."
    if isinstance(error, ZeroDivisionError):
        return "The rules divide by a figure that is 0."
    return "The rules look for a row or a figure that is no longer there."
