"""Answering for the player: one step, the rest of a character, or a whole one."""

from collections.abc import Collection, Container, Iterable, Mapping
from dataclasses import replace
from typing import Any

from hero_forge.engine.concepts import concept_of
from hero_forge.engine.evaluation import Evaluation, evaluate
from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Problem, Refused
from hero_forge.engine.questions import Choice, Question, Text
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.saved.character import Character
from hero_forge.engine.steps.campaign_limits import refuse_if_fixed
from hero_forge.engine.text.words import numbered, slug
from hero_forge.generation.steering import steered_suggestion

_NAME_TRIES = 8
_CAMPAIGN_TRIES = 40


class Autofill:
    """One pass over the steps, taking each question's own suggestion.

    `steps` are filled; on those in `settled`, optional questions stay as the player left them.
    So do those about dice that have fallen already, such as whether to roll one of them again.
    `fixed` answers are text, as on the command line. `wild` takes rare branches as often as common ones.
    With a `tab`, only its questions are filled. `names` are other people's, and are not suggested.
    Each `attempt` makes other choices, with the same dice. Unless it `gambles`, it leaves them to the player,
    along with any words that the page shows already, such as a horse's usual name.
    """

    def __init__(
        self,
        character: Character,
        steps: Collection[str],
        settled: Collection[str] = (),
        fixed: Mapping[str, str] | None = None,
        wild: bool = False,
        tab: str = "",
        attempt: int = 0,
        names: Container[str] = (),
        gambles: bool = True,
    ) -> None:
        self._character = character
        self._concept = concept_of(character)
        self._steps = steps
        self._settled = settled
        self._wild = wild
        self._fixed = fixed or {}
        self._tab = tab
        self._names = names
        self._attempt = attempt
        self._gambles = gambles
        self._changes: dict[str, Stored | None] = {}
        self._locked: set[str] = set()
        self._rolled: set[str] = set()  # before this pass, so that the player has seen them
        self._late: list[tuple[Text, Stored | None]] = []
        self.refused: dict[str, Refused] = {}  # fixed answers that could not be taken, by question id

    def run(self, game: AnyGame) -> Evaluation:
        if self._character.answers:
            before = evaluate(game, self._character)
            self._locked = {id for id in before.locks if not before.asked[id].open}
            self._rolled = {id for id, asked in before.asked.items() if asked.is_roll and not asked.open}
        character = self._character if self._tab else self._character.having_seen(*self._steps)
        evaluation = evaluate(game, character, self)
        for question, stored in self._late:
            self._take(question, stored, self._unused(question, stored))
        character = character.with_answers(self._changes)
        return evaluate(game, character) if self._late else replace(evaluation, character=character)

    def _unused(self, question: Text, stored: Stored | None) -> Stored | None:
        chance = self._character.chance(question.key)
        for _ in range(_NAME_TRIES):
            text = question.suggestion(stored, chance)
            if not (question.id == "name" and isinstance(text, str) and text in self._names):
                return text
        return numbered(str(text), self._names)

    def wanted(self, id: str) -> str:
        return slug(self._fixed[id]) if id in self._fixed else ""

    def fill(self, question: Question[Any], stored: Stored | None, step: str) -> Stored | None:
        fixed = self._fixed
        if fixed and (text := fixed.get(question.id, fixed.get(question.common_id))) is not None:
            try:
                given = question.parse(text)
                if given != stored:
                    refuse_if_fixed(question)
                question.check(given, stored)
            except Refused as refusal:
                self.refused[question.id] = refusal
            else:
                stored = self._take(question, stored, given)
                if any(not problem.shortfall for problem in self._problems(question, stored)):
                    return stored  # what was asked for is reported, never quietly mended
        if question.fixed_by or (not self._gambles and isinstance(question, Choice) and question.gamble):
            return stored
        if not self._gambles and isinstance(question, Text) and question.default:
            return stored
        if step not in self._steps or question.id in self._locked or self._tab not in ("", question.tab):
            return stored
        settled = step in self._settled or question.on in self._rolled
        if settled and not self._needs_work(question, stored):
            return stored
        if stored is None and question.passive and not (self._wild or self._concept.id):
            return stored
        if isinstance(question, Text) and question.late:
            self._late.append((question, stored))
            return stored
        if isinstance(question, Text) and question.id == "name":
            return self._take(question, stored, self._unused(question, stored))
        anew = self._attempt and isinstance(question, Choice)
        chance = self._character.chance(f"{self._attempt}/{question.key}" if anew else question.key)
        wild = question.wild_suggestion(chance) if self._wild and stored is None else None
        if wild is not None:
            return self._take(question, stored, wild)
        if self._concept.id and not self._attempt:  # A further attempt is for when the first led nowhere.
            steered = steered_suggestion(self._concept, self._character.seed, question, stored, chance)
            return self._take(question, stored, steered)
        return self._take(question, stored, question.suggestion(stored, chance))

    def _needs_work(self, question: Question[Any], stored: Stored | None) -> bool:
        return question.is_open(stored, question.read(stored)) or any(self._problems(question, stored))

    @staticmethod
    def _problems(question: Question[Any], stored: Stored | None) -> Iterable[Problem]:
        answer = question.read(stored)
        return question.problems(stored, answer.value) if answer.known else ()

    def _take(self, question: Question[Any], stored: Stored | None, new: Stored | None) -> Stored | None:
        if new is None or new == stored:
            return stored
        self._changes[question.key] = new
        return new


def fill_step(game: AnyGame, character: Character, step: str) -> Evaluation:
    return Autofill(character, [step], gambles=False).run(game)


def finish(game: AnyGame, character: Character, wild: bool = False) -> Evaluation:
    steps = [step.id for step in game.steps_for(character)]
    campaign = character.campaign
    first = Autofill(character, steps, character.seen, wild=wild).run(game)
    if first.finished or not (campaign and (campaign.options or campaign.banned)):
        return first
    # An early choice, such as a culture, can rule out all that the campaign allows for a later one.
    others = (
        Autofill(character, steps, character.seen, wild=wild, attempt=n) for n in range(1, _CAMPAIGN_TRIES)
    )
    return next((done for autofill in others if (done := autofill.run(game)).finished), first)
