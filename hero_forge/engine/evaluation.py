"""Running a game's steps over a character's answers. It is quick enough to do on every edit."""

import re
from dataclasses import dataclass, field
from fnmatch import translate
from functools import cached_property, lru_cache
from typing import Any

from hero_forge.engine.concepts import concept_of
from hero_forge.engine.game import AnyGame, Step
from hero_forge.engine.hero import Hero
from hero_forge.engine.play.rules import Play
from hero_forge.engine.problems import Problem
from hero_forge.engine.questions import DiceQuestion
from hero_forge.engine.saved.character import Character
from hero_forge.engine.saved.events import State, replay
from hero_forge.engine.scores import Part, Scores
from hero_forge.engine.sheet.blocks import Sheet
from hero_forge.engine.steps.campaign_limits import is_breach
from hero_forge.engine.steps.interview import Filler, Interview
from hero_forge.engine.steps.page import Asked, Page

UNNAMED = "Unnamed"


def lock_key(final_roll: str) -> str:
    return f"{final_roll}:lock"


@lru_cache(maxsize=512)
def _any_of(patterns: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, patterns)))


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
    def locks(self) -> dict[str, Asked]:
        """For each answer that cannot be changed, by its id, the final roll that settled it."""
        locks: dict[str, Asked] = {}
        for roll in self.asked.values():
            question = roll.question
            if (
                isinstance(question, DiceQuestion)
                and question.stands(roll.stored)
                and lock_key(roll.id) not in self.character.waivers
            ):
                locks[roll.id] = roll
                if question.locks:
                    for id in filter(_any_of(tuple(question.locks)).match, self.asked):
                        locks.setdefault(id, roll)
        return locks

    @property
    def all_pages(self) -> list[Page]:
        return [*self.pages, self.life] if self.life else self.pages

    @cached_property
    def play(self) -> Play[Any]:
        return self.game.play(self.hero, self.state)

    @cached_property
    def sheet(self) -> Sheet:
        return self.game.sheet(self.hero)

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

    def page(self, step: str) -> Page:
        return {page.id: page for page in self.all_pages}[step]

    def awaited(self, page: Page) -> Page | None:
        """The earlier step that holds this one up, if there is one."""
        earlier = self.all_pages[: self.all_pages.index(page)]
        for question in page.waiting:
            if question not in self.asked:
                return next((other for other in earlier if not other.complete), None)
            if self.asked[question].step != page.id:
                return self.page(self.asked[question].step)
        return None


def evaluate(game: AnyGame, character: Character, filler: Filler | None = None) -> Evaluation:
    hero = game.hero(Scores(character.overrides), game.tables_for(character.campaign, character.revision))
    hero.concept = concept_of(character)
    limits = game.limits_for(character)

    def run(step: Step[Any]) -> Page:
        page = Page(step.id, step.title, step.short or step.title, step.lead, seen=step.id in character.seen)
        ask = Interview(page, character, filler, limits)
        with ask.section():
            step.run(ask, hero)
        return page

    pages = [run(step) for step in game.steps_for(character)]
    life = run(game.life) if game.life.id in character.seen else None
    # Gains come after every step, so that creation's budgets and caps never see them.
    state = replay(character.log)
    hero.catch_up(state)
    for date, gain in state.gains:
        if score := hero.scores.numbers.get(gain.target) or hero.scores.skills.get(gain.target):
            score.gains += (Part(f"{gain.text}, {date}", gain.amount, ""),)
    return Evaluation(game, character, hero, pages, state, life)
