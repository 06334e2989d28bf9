"""Editing one character: every change goes through here, and can be undone."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from fnmatch import fnmatchcase
from typing import Any

from hero_forge.editing.refusals import has_had_its_roll, refuse_new_errors, settled, unlocked, why_locked
from hero_forge.editing.removing_events import without_event
from hero_forge.editing.set_aside import SetAside, SetAsideTracker
from hero_forge.engine.dice import Rolled
from hero_forge.engine.evaluation import Evaluation, evaluate, lock_key
from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import DiceQuestion
from hero_forge.engine.records import record
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.answers import Override, Stored
from hero_forge.engine.saved.character import Character
from hero_forge.engine.saved.events import Event
from hero_forge.engine.steps.page import Asked, Page, Restart, Shortcut
from hero_forge.generation.autofill import Autofill, fill_step, finish

CLOSED = ":closed"


@record
class UndoStep:
    """The character on the other side of an edit."""

    label: str
    step: str
    character: Character


class Editor:
    """An edit that raises Refused has changed nothing."""

    def __init__(self, game: AnyGame, character: Character, evaluation: Evaluation | None = None) -> None:
        """Give the character's `evaluation`, if it is to hand, to save making it again."""
        self.game = game.for_character(character)
        self._tab = ""
        self.evaluation = self._following_tab(evaluation or evaluate(game, character))
        self.step = game.steps_for(character)[0].id  # where the player is; undo comes back to it
        self.undoable: list[UndoStep] = []
        self.redoable: list[UndoStep] = []
        self.set_aside: list[SetAside] = []  # by the last edit
        self._tracker = SetAsideTracker(self.evaluation)
        self._run = ""

    @property
    def character(self) -> Character:
        return self.evaluation.character

    @property
    def tab(self) -> str:
        """The one in view, on steps that have tabs. The sheet follows it."""
        return self._tab

    @tab.setter
    def tab(self, tab: str) -> None:
        self._tab = tab
        self.evaluation = self._following_tab(self.evaluation)

    def _following_tab(self, evaluation: Evaluation) -> Evaluation:
        tab = next((page.tab_in_view(self._tab) for page in evaluation.pages if len(page.tabs) > 1), "")
        return (
            evaluation if tab == evaluation.hero.tab else evaluate(self.game, evaluation.character, tab=tab)
        )

    def _evaluate(self, character: Character) -> Evaluation:
        return evaluate(self.game, character, tab=self.evaluation.hero.tab)

    def answer(self, id: str, stored: Stored, run: str = "", label: str = "") -> None:
        """Edits in a row that name the same `run`, such as keystrokes, are undone as one."""
        asked = unlocked(self.evaluation, id)
        asked.question.check(stored, asked.stored)
        after = self.tried({id: stored})
        if not isinstance(stored, Rolled):  # Dice fall as they fall, so only a choice can be refused.
            refuse_new_errors(self.evaluation, after, id)
        self._commit(after, label or asked.question.label, run, edited=id)

    def answer_all(self, answers: Mapping[str, Stored | None], label: str, run: str = "") -> None:
        """As one step of undo. None forgets an answer. Some may be to questions that the others bring up."""
        present = [unlocked(self.evaluation, id) for id in answers if id in self.evaluation.asked]
        for asked in present:
            if (stored := answers[asked.id]) is not None:
                asked.question.check(stored, asked.stored)
        after = self.tried(answers)
        for step in {asked.step for asked in present}:
            for neighbour in after.page(step).asked():
                refuse_new_errors(self.evaluation, after, neighbour.id)
        self._commit(after, label, run)

    def silence(self, hint_key: str) -> None:
        self._commit(self._evaluate(self.character.having_seen(hint_key)), "Not now")

    def tried(self, answers: Mapping[str, Stored | None]) -> Evaluation:
        """The character as it would be with these answers, by question id. Nothing is checked or changed."""
        return self.evaluation.answered(answers)

    def roll(self, id: str) -> None:
        asked = unlocked(self.evaluation, id)
        question = self._dice(asked)
        if has_had_its_roll(self.evaluation, asked):
            raise Refused(f"{question.label} cannot be rolled again on its own.", question.rule, lock_key(id))
        self.answer(id, question.roll(self.character.chance(question.key)))

    def why_it_stands(self, id: str) -> str:
        """Nothing, for a roll that may be made again."""
        asked = self.evaluation.asked[id]
        if roll := self.evaluation.locks.get(id):
            return why_locked(asked, roll)
        return "The rules allow one roll for this." if has_had_its_roll(self.evaluation, asked) else ""

    def type_roll(self, id: str, text: str) -> None:
        """A roll that was typed can be corrected even if it is final, but not so as to undo one of ours."""
        asked = unlocked(self.evaluation, id, self.evaluation.locks_on_typing)
        after = self.tried({id: self._dice(asked).typed(text)})
        if id in self.evaluation.locks:
            for roll in self.evaluation.own_final_rolls:
                if roll.id not in after.asked:
                    raise settled(asked, roll)
        self._commit(after, asked.question.label, edited=id)

    def answer_and_roll(self, id: str, stored: Stored) -> None:
        """Give an answer, and make the rolls that it calls for."""
        asked = unlocked(self.evaluation, id)
        known = self.evaluation.asked
        after = self.tried({id: stored})
        while rolls := [
            each
            for each in after.page(asked.step).asked()
            if each.open and each.is_roll and each.id not in known
        ]:
            after = self._evaluate(self._rolled(after.character, rolls))
        self._commit(after, asked.question.label, edited=id)

    def open_rolls(self, page: Page) -> list[Asked]:
        """Those in view."""
        return [
            asked
            for asked in page.asked()
            if asked.open and asked.is_roll and asked.question.tab in ("", page.tab_in_view(self.tab))
        ]

    def roll_page(self, step: str) -> None:
        """Make the step's open rolls, and those that their results call for."""
        after = self.evaluation
        while rolls := self.open_rolls(after.page(step)):
            after = self._evaluate(self._rolled(after.character, rolls))
        self._commit(after, "Roll the page")

    def restart(self, restart: Restart) -> None:
        patterns = (*restart.rolls, *restart.forgets)
        keys = [
            key for key in self.character.answers if any(_key_matches(key, pattern) for pattern in patterns)
        ]
        cleared = self._evaluate(self.character.with_answers(dict.fromkeys(keys)))
        rolls = [cleared.asked[id] for id in restart.rolls if id in cleared.asked]
        self._commit(self._evaluate(self._rolled(cleared.character, rolls)), restart.label)

    def take_shortcut(self, shortcut: Shortcut, roll: bool = True) -> None:
        """It answers only what is open, so any gamble is still the player's to take."""
        character = self.character.with_answers(shortcut.answers)
        steps = [step.id for step in self.game.steps]
        for tab in (shortcut.tab, *shortcut.more_tabs) if roll else ():
            character = Autofill(character, steps, settled=steps, tab=tab).run(self.game).character
        self._commit(self._evaluate(character), shortcut.label)

    def fill_step(self) -> None:
        self._commit(fill_step(self.game, self.character, self.step), "Fill this step")

    def final_if_filled(self) -> list[str]:
        """The labels of the answers that filling this step would make final."""
        questions = [asked.question for asked in self.evaluation.page(self.step).asked()]
        if not any(isinstance(question, DiceQuestion) and question.final for question in questions):
            return []
        filled = fill_step(self.game, self.character, self.step)
        return [asked.question.label for asked in filled.asked.values() if self._is_new_final_roll(asked)]

    def finish(self) -> None:
        self._commit(finish(self.game, self.character), "Finish the rest")

    def override(self, score: str, override: Override | None) -> None:
        overrides = {id: kept for id, kept in self.character.overrides.items() if id != score}
        if override:
            overrides[score] = override
        self._commit(self._evaluate(replace(self.character, overrides=overrides)), "Override")

    def waive(self, key: str, note: str | None) -> None:
        """Allow what a problem or a lock forbids. None withdraws the permission."""
        waivers = {other: kept for other, kept in self.character.waivers.items() if other != key}
        if note is not None:
            waivers[key] = note
        elif key.endswith((lock_key(""), CLOSED)):  # It closes again, but stays on record.
            waivers[key.removesuffix(CLOSED) + CLOSED] = self.character.waivers[key]
        self._commit(self._evaluate(replace(self.character, waivers=waivers)), "Override")

    def take_update(self, after: Evaluation, label: str) -> None:
        """The character as the module `update` gives it."""
        self._commit(after, label)

    def take_version(self, other: Evaluation, label: str) -> None:
        """The same character as a file has it. No roll is made, so it can always be undone."""
        self.redoable[:] = [UndoStep(label, self.step, replace(other.character, id=self.character.id))]
        self.redo()

    def set_concept(self, id: str) -> None:
        """No id drops it. Every answer stays."""
        self._commit(self._evaluate(replace(self.character, concept=id)), "Concept")

    def set_portrait(self, jpeg: bytes) -> None:
        """No bytes remove it."""
        self._commit(self._evaluate(replace(self.character, portrait=jpeg)), "Portrait")

    def record(self, *events: Event) -> None:
        """Add to the log of play, as one step of undo."""
        log = self.character.log
        today = date.today().isoformat()
        last = log[-1].id if log else 0
        dated = [replace(event, id=last + number, date=today) for number, event in enumerate(events, 1)]
        if events:
            self._commit(self.evaluation.followed_by(dated), events[0].title)

    def act(self, action: Callable[[Roller], Event | Sequence[Event]], typed: Sequence[str] | None) -> None:
        """Record what an action comes to. With `typed` dice, raises NeedsDice until there are enough."""
        log = self.character.log
        dice = Roller(self.character.chance(f"play/{log[-1].id if log else 0}"), typed)
        done = action(dice)
        events = [done] if isinstance(done, Event) else done
        self.record(*(replace(event, typed=dice.used_real_dice) for event in events))

    def strike_out(self, id: int) -> None:
        """Remove a mistaken event. Those after it stand, but take no gauge past its bound."""
        log = without_event(self.character.log, id, self.evaluation.play.bound)
        self._commit(self._evaluate(replace(self.character, log=log)), "Remove an entry")

    def take_log(self, log: tuple[Event, ...]) -> None:
        """As a fight has it. Only the fight can take that back, as it does so for every fighter."""
        self.evaluation = self._evaluate(replace(self.character, log=log))
        self.forget_history()

    def forget_history(self) -> None:
        self.undoable.clear()
        self.redoable.clear()
        self._run = ""

    def begin_life(self) -> None:
        """From now on, the game's step for loot and the like is run too. It is not an edit."""
        if not self.evaluation.life:
            self.evaluation = self._evaluate(self.character.having_seen(self.game.life.id))

    def leave_step(self) -> None:
        """Note that the player has been through this step. It is not an edit."""
        self._run = ""
        complete = any(page.id == self.step and page.complete for page in self.evaluation.pages)
        if complete and self.step not in self.character.seen:
            self.evaluation = self._evaluate(self.character.having_seen(self.step))

    def undo(self) -> UndoStep:
        return self._travel(self.undoable, self.redoable)

    def redo(self) -> UndoStep:
        return self._travel(self.redoable, self.undoable)

    def _travel(self, source: list[UndoStep], target: list[UndoStep]) -> UndoStep:
        change = source.pop()
        target.append(replace(change, character=self.character))
        self.evaluation = self._following_tab(self._evaluate(change.character))
        self._tracker = SetAsideTracker(self.evaluation)
        self.set_aside = []
        self._run = ""
        return change

    def _commit(self, after: Evaluation, label: str, run: str = "", edited: str = "") -> None:
        if after.character == self.character:
            return
        after = self._following_tab(after)
        if not run or run != self._run:
            self.undoable.append(UndoStep(label, self.step, self.character))
        self.redoable.clear()
        if any(self._is_new_final_roll(asked) for asked in after.asked.values()):
            self.undoable.clear()
        self.set_aside = self._tracker.update(after, edited)
        self.evaluation = after
        self._run = run

    def _is_new_final_roll(self, asked: Asked) -> bool:
        question = asked.question
        is_final = isinstance(question, DiceQuestion) and question.stands(asked.stored)
        return is_final and asked.stored is not self.character.answers.get(question.key)

    @staticmethod
    def _dice(asked: Asked) -> DiceQuestion[Any]:
        assert isinstance(asked.question, DiceQuestion)
        return asked.question

    def _rolled(self, character: Character, rolls: Iterable[Asked]) -> Character:
        questions = [self._dice(asked) for asked in rolls]
        return character.with_answers({q.key: q.roll(character.chance(q.key)) for q in questions})


def _key_matches(key: str, pattern: str) -> bool:
    return fnmatchcase(key.partition("@")[0], pattern)
