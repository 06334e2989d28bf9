"""Running a game's steps over a character's answers. It is quick enough to do on every edit."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fnmatch import translate
from functools import cached_property, lru_cache
from math import ceil
from typing import TYPE_CHECKING, Any

from hero_forge.engine.answer import Waiting
from hero_forge.engine.concepts import concept_of
from hero_forge.engine.dice import Rolled
from hero_forge.engine.game import AnyGame, Step
from hero_forge.engine.hero import Hero
from hero_forge.engine.problems import Problem
from hero_forge.engine.profile import Profile
from hero_forge.engine.questions import DiceQuestion
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.saved.character import Character
from hero_forge.engine.saved.events import Event, State, replay
from hero_forge.engine.scores import Part, Score, Scores
from hero_forge.engine.sheet.blocks import Sheet
from hero_forge.engine.sheet.cells import cells_of
from hero_forge.engine.steps.campaign_limits import is_breach
from hero_forge.engine.steps.concept_limits import within
from hero_forge.engine.steps.interview import Filler, Interview
from hero_forge.engine.steps.page import Asked, Page

if TYPE_CHECKING:
    from hero_forge.engine.play.rules import Play
    from hero_forge.engine.play.shown import Shown

UNNAMED = "Unnamed"
_TALLIES = "count", "tick", "untick", "use"


def lock_key(final_roll: str) -> str:
    return f"{final_roll}:lock"


@lru_cache(maxsize=512)
def _wildcards_among(patterns: tuple[str, ...]) -> re.Pattern[str] | None:
    wild = [translate(pattern) for pattern in patterns if "*" in pattern]
    return re.compile("|".join(wild)) if wild else None


def _is_typed(asked: Asked) -> bool:
    return asked.is_roll and isinstance(asked.stored, Rolled) and asked.stored.typed


@dataclass
class Evaluation:
    game: AnyGame
    character: Character
    hero: Hero
    pages: list[Page]
    state: State = field(default_factory=State)
    life: Page | None = None  # once the player has opened it

    @cached_property
    def asked(self) -> dict[str, Asked]:
        """Every question, by id, in the order asked."""
        return {item.id: item for page in self.all_pages for item in page.asked()}

    @cached_property
    def final_answers(self) -> list[Asked]:
        """Those that have been given, and that the gamemaster has not reopened."""
        return [
            asked
            for asked in self.asked.values()
            if isinstance(asked.question, DiceQuestion)
            and asked.question.stands(asked.stored)
            and lock_key(asked.id) not in self.character.waivers
        ]

    @cached_property
    def locks(self) -> dict[str, Asked]:
        """For each answer that cannot be changed, by its id, the final roll that settled it."""
        return self._locked_by(self.final_answers)

    @cached_property
    def locks_on_typing(self) -> dict[str, Asked]:
        """The same, less each typed roll that none of the program's own rests on: a slip may be corrected."""
        others = {id: roll for id, roll in self.locks.items() if not _is_typed(self.asked[id])}
        return self._locked_by(self.own_final_rolls) | others

    @property
    def own_final_rolls(self) -> list[Asked]:
        """Those that the program's dice made."""
        return [
            each for each in self.final_answers if isinstance(each.stored, Rolled) and not _is_typed(each)
        ]

    def _locked_by(self, rolls: list[Asked]) -> dict[str, Asked]:
        locks: dict[str, Asked] = {}
        for roll in rolls:
            locks[roll.id] = roll
            if isinstance(roll.question, DiceQuestion):
                for id in self._ids_matching(tuple(roll.question.locks)):
                    locks.setdefault(id, roll)
        return locks

    def _ids_matching(self, patterns: tuple[str, ...]) -> list[str]:
        named = [id for id in patterns if id in self.asked]
        wildcards = _wildcards_among(patterns)
        return [*named, *filter(wildcards.match, self.asked)] if wildcards else named

    @property
    def all_pages(self) -> list[Page]:
        return [*self.pages, self.life] if self.life else self.pages

    @cached_property
    def unenchanted(self) -> "Evaluation":
        """Without what a spell or a venom does to scores for a while: what is trained, and what is kept."""
        return (
            evaluate(self.game, self.character, spells=False)
            if self.hero.passing_changes(self.state)
            else self
        )

    @cached_property
    def play(self) -> "Play[Any]":
        return self.game.play(self.hero, self.state)

    @cached_property
    def sheet(self) -> Sheet:
        sheet = self.game.sheet(self.hero, self.state)
        if not self.character.log:
            return sheet

        from hero_forge.engine.play.reprint import brought_up_to_date  # a new hero needs no rule of play

        return brought_up_to_date(sheet, self.play)

    @cached_property
    def shown(self) -> "Shown":
        from hero_forge.engine.play.shown import Shown  # a sheet does without it

        return Shown(self.play)

    @cached_property
    def printed_scores(self) -> Mapping[str, Score]:
        """By id, those on the sheet that have a value. Some are the sheet's own, as a skill less a load."""
        cells = (cell for block in self.sheet.blocks() for cell in cells_of(block))
        return {cell.id: cell for cell in cells if isinstance(cell, Score) and cell.get() is not None}

    @cached_property
    def profile(self) -> Profile | None:
        """A game states it only of a hero as its steps make one: not from paper, nor once it has lived."""
        character, in_life = self.character, f"{self.game.life.id}."
        has_lived = any(id.startswith(in_life) for id in character.answers)
        if not (character.from_paper or character.log or has_lived):
            with suppress(Waiting):
                return self.game.profile(self.hero)
        return None

    def is_advised(self, step: str) -> bool:
        """Whether what the concept says of this step still holds."""
        concept = self.hero.concept
        if concept.given_up and any(
            asked.question.common_id in concept.given_up for asked in self.page(step).asked()
        ):
            return False
        return not (step in concept.needs_spells and self.profile and self.profile.why_no_spells)

    @property
    def name(self) -> str:
        return self.hero.name or UNNAMED

    @property
    def problems(self) -> list[Problem]:
        return [problem for page in self.pages for problem in page.problems]

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]

    @property
    def breaches(self) -> list[Problem]:
        """Of the campaign's bans, in creation or since."""
        return [problem for page in self.all_pages for problem in page.problems if is_breach(problem)]

    @cached_property
    def finished(self) -> bool:
        return all(page.complete for page in self.pages)

    @cached_property
    def _pages_by_id(self) -> dict[str, Page]:
        return {page.id: page for page in self.all_pages}

    def by_key(self, answers: Mapping[str, Stored | None]) -> dict[str, Stored | None]:
        """Answers by question id, as a character stores them."""
        asked = self.asked
        return {asked[id].question.key if id in asked else id: stored for id, stored in answers.items()}

    def answered(self, answers: Mapping[str, Stored | None]) -> "Evaluation":
        """As it would be with these answers, by question id."""
        return evaluate(self.game, self.character.with_answers(self.by_key(answers)), tab=self.hero.tab)

    def followed_by(self, events: Sequence[Event]) -> "Evaluation":
        """With these added to the log. No step reads the log, so a mere tally leaves the hero as it is."""
        character = replace(self.character, log=(*self.character.log, *events))
        if all(effect.kind in _TALLIES for event in events for effect in event.effects):
            state = self.state.copy()
            for event in events:
                state.apply(event)
            if self.hero.is_changed_alike(self.state, state):
                return replace(self, character=character, state=state)
        return evaluate(self.game, character, tab=self.hero.tab)

    def page(self, step: str) -> Page:
        return self._pages_by_id[step]

    def awaited(self, page: Page) -> Page | None:
        """The earlier step that holds this one up, if there is one. Only the tab in view counts."""
        if not page.waiting:
            return None
        tab = page.tab_in_view(self.hero.tab) if len(page.tabs) > 1 else ""
        earlier = self.all_pages[: self.all_pages.index(page)]
        for question in page.waiting:
            asked = self.asked.get(question)
            if not asked:
                return next((other for other in earlier if _holds_up(other, tab)), None)
            if asked.step != page.id and (not tab or asked.question.tab in ("", tab)):
                return self.page(asked.step)
        return None


def _holds_up(page: Page, tab: str) -> bool:
    if tab and page.tabs:
        return any(asked.question.tab in ("", tab) for asked in page.left)
    return not page.complete


def evaluate(
    game: AnyGame, character: Character, filler: Filler | None = None, tab: str = "", spells: bool = True
) -> Evaluation:
    """`tab` says whom a draft's sheet shows, while it still has several people to choose among."""
    game = game.for_character(character)
    hero = game.hero(Scores(character.overrides), game.tables_for(character.campaign, character.revision))
    hero.tab = tab
    limits = game.limits_for(character)
    hero.concept = within(concept_of(character), limits)

    def run(step: Step[Any]) -> Page:
        page = Page(step.id, step.title, step.short or step.title, step.lead, seen=step.id in character.seen)
        ask = Interview(page, character, filler, limits)
        with ask.section():
            step.run(ask, hero)
        return page

    pages = [run(step) for step in game.steps_for(character)]
    for describe in (each for page in pages for each in page.afterwards):
        describe()
    hero.house_rules = character.campaign.options if character.campaign else {}
    life = run(game.life) if game.life.id in character.seen else None
    # Gains come after every step, so that creation's budgets and caps never see them.
    state = replay(character.log)
    hero.catch_up(state)
    hero.gains = [gain for _, gain in state.gains]
    for date, gain in state.gains:
        if score := hero.scores.numbers.get(gain.target) or hero.scores.skills.get(gain.target):
            score.gains += (Part(f"{gain.text}, {date}", gain.amount, ""),)
    if spells and state.conditions:
        _take_in_spells(hero, state)
    return Evaluation(game, character, hero, pages, state, life)


def _take_in_spells(hero: Hero, state: State) -> None:
    """While a spell changes a characteristic, all that follows from it changes too, but magic points."""
    changed, magic = hero.changed_by_spells(), hero.scores.numbers.get("magic_points")
    for name, (target, amount, times, _) in hero.passing_changes(state):
        score, before = changed[target], magic.get() if magic else None
        if not score.missing and (now := score.get()) is not None:
            score.gains += (Part(name, max(amount + ceil(now * times) - now, -now), ""),)
            if magic and before is not None and (brought := magic.exact - before):
                magic.gains += (Part(f"{name} leaves them as they were", -brought, ""),)
