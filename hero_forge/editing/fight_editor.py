"""Running one fight: every change goes through here.

The fight's log comes first. Each fighter is shown as its own log will be once that has caught up with the
`unsettled` entries, so a fight that is opened after a crash shows whole exchanges, and knows what it owes.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from secrets import token_hex
from string import ascii_uppercase
from typing import Any

from hero_forge.editing.first_round import afresh, is_spent_elsewhere
from hero_forge.editing.removing_events import without_event
from hero_forge.editing.saddle import for_the_sheet, riding_in, with_saddle
from hero_forge.engine.answer import Waiting
from hero_forge.engine.evaluation import Evaluation, evaluate
from hero_forge.engine.fight.order import Progress, progress
from hero_forge.engine.fight.resolving import Fighters
from hero_forge.engine.play.rules import Play
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Event, State, replay
from hero_forge.engine.saved.fight import MOST_FIGHTERS, Entry, Fight, Member

DEFENCE_KEYS = "PQDNK"
"""Parry, another parry, dodge, none and counterstrike. No badge is one of them."""


class FightEditor:
    """An edit that raises Refused has changed nothing."""

    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self.evaluations: dict[str, Evaluation] = {}  # by member, of those whose files are open
        self._plays: dict[str, Play[Any]] = {}  # without drafts that are not far enough on to fight
        self._sheets: dict[str, State] = {}  # what each one's `log_of` comes to

    def seat(self, member: str, evaluation: Evaluation) -> None:
        """Call it again whenever the character changes."""
        self._seat(member, evaluation)
        self._tell_apart()

    def _seat(self, member: str, evaluation: Evaluation) -> None:
        self.evaluations[member] = evaluation
        log = self.log_of(member)
        state = evaluation.state if log is evaluation.character.log else replay(log)
        if not evaluation.hero.is_changed_alike(evaluation.state, state):
            evaluation = evaluate(evaluation.game, replace(evaluation.character, log=log))
        self._sheets[member] = state
        if is_spent_elsewhere(state, self.fight.log, member):
            state = replace(state, used={})
        try:
            seated = self._plays.get(member)
            play = seated if seated and seated.hero is evaluation.hero else evaluation.play
            play = play.after(with_saddle(state, self.fight, member, play.fighter, log))
            play.fighter.id, play.fighter.character = member, evaluation.character.id
            if log is evaluation.character.log or member not in self._plays:  # else Apply has no time for it
                play.fighter.prepare()
            play.fighter.turn(), play.conditions()
        except Waiting:
            self._plays.pop(member, None)
        else:
            self._plays[member] = play

    def unseat(self, member: str) -> None:
        self.evaluations.pop(member, None)
        self._sheets.pop(member, None)
        self._plays.pop(member, None)

    def _tell_apart(self) -> None:
        """Those who share a name get their badges."""
        seated = [each for each in self.fight.members if each.id in self._plays]
        names = Counter(self.evaluations[each.id].name for each in seated)
        for each in seated:
            name = self.evaluations[each.id].name
            self._plays[each.id].fighter.name = f"{name} {each.badge}" if names[name] > 1 else name

    @property
    def members(self) -> dict[str, Member]:
        """Those who have not left."""
        return {each.id: each for each in self.fight.members if not each.left}

    @property
    def plays(self) -> dict[str, Play[Any]]:
        """One is replaced when its fighter changes, so whatever is drawn from it may be kept until then."""
        return {id: self._plays[id] for id in self.members if id in self._plays}

    @property
    def fighters(self) -> Fighters:
        return {id: play.fighter for id, play in self.plays.items()}

    @property
    def sides(self) -> dict[str, int]:
        return {each.id: each.side for each in self.fight.members}

    @property
    def progress(self) -> Progress:
        return progress(self.fight, self.fighters)

    # Who is in it

    def join(self, file: str, side: int, evaluation: Evaluation) -> Member:
        fight = self.fight
        self.refuse_stranger(evaluation)
        character = evaluation.character.id
        same = (each for each in fight.members if each.file == file and each.character in ("", character))
        if earlier := next(same, None):
            self._seat(earlier.id, evaluation)
            return self.change(earlier.id, side=side, left=False, character=character)
        if len(fight.members) >= MOST_FIGHTERS:
            raise Refused(f"A fight has {MOST_FIGHTERS} fighters at most.")
        member = Member(token_hex(4), file, side, self._badge(evaluation.name, side), character=character)
        self.fight = replace(fight, members=(*fight.members, member))
        self.seat(member.id, evaluation)
        return member

    def refuse_stranger(self, evaluation: Evaluation) -> None:
        if evaluation.character.game != self.fight.game:
            raise Refused(f"{evaluation.name} is of another game, and cannot join this fight.")

    def change(self, member: str, **changes: Any) -> Member:
        """Its `side`, its `file`, or whether it has `left`."""
        old = next(each for each in self.fight.members if each.id == member)
        new = replace(old, **changes)
        if bool(new.side) != bool(old.side):
            name = self.evaluations[member].name if member in self.evaluations else ""
            new = replace(new, badge=self._badge(name, new.side))
        members = tuple(new if each is old else each for each in self.fight.members)
        self.fight = replace(self.fight, members=members)
        self._tell_apart()
        return new

    def rename(self, name: str, sides: tuple[str, ...] = ()) -> None:
        """With `sides`, their names too. There may be more than before."""
        self.fight = replace(self.fight, name=name, sides=sides or self.fight.sides)

    def _badge(self, name: str, side: int) -> str:
        """The name's first free letter on the first side. On the others a number: its own, if free."""
        taken = {*(each.badge for each in self.fight.members), *DEFENCE_KEYS}
        words = name.upper().split()
        numbers = [*(word for word in words[-1:] if word in _NUMBERS), *_NUMBERS]
        letters = [*name.upper(), *ascii_uppercase]
        wanted = numbers if side else [*(each for each in letters if each in ascii_uppercase), *_NUMBERS]
        return next(each for each in wanted if each not in taken)

    # The log

    def apply(self, entry: Entry) -> None:
        entry = self._completed(entry, self.plays)
        if entry.ends_fight:
            entry = replace(entry, last_events={id: it.state.last_event for id, it in self.plays.items()})
        self._move(entry, (*self.fight.log, entry), ())

    def _completed(self, entry: Entry, members: Iterable[str]) -> Entry:
        """With what the sheets of `members` need as they come into the fight, and with today's date."""
        for id in members:
            entry = afresh(entry, self.fight.log, id, self._sheets[id])
            entry = riding_in(entry, self.fight, self._plays[id].fighter)
        today = date.today().isoformat()
        return replace(
            entry, events={id: replace(it, date=it.date or today) for id, it in entry.events.items()}
        )

    @property
    def moved_on(self) -> list[str]:
        """The members who have done something since the fight ended, such as to loot or rest."""
        return [
            id
            for end in self.fight.log[-1:]
            for id, last in end.last_events.items()
            if id in self._plays and any(it.id > last and it.exchange != end.id for it in self.log_of(id))
        ]

    def undo(self) -> Entry:
        if not self.fight.log:
            raise Refused("There is nothing to undo.")
        *log, entry = self.fight.log
        if missing := [each.file for each in self.fight.members if self._is_missing(each, entry)]:
            raise Refused(f"“{missing[0]}” is not open, so this cannot be taken back for everyone.")
        self._move(entry, tuple(log), (*self.fight.undone, entry))
        return entry

    def _is_missing(self, member: Member, entry: Entry) -> bool:
        return member.id in entry.events and member.id not in self.evaluations

    @property
    def can_redo(self) -> bool:
        """Not once any of its fighters has done something else, as it may heal a wound that it names."""
        return bool(self.fight.undone) and all(
            id in self._plays and self._plays[id].state.last_event == event.id - 1
            for id, event in self.fight.undone[-1].events.items()
        )

    def redo(self) -> Entry:
        if not self.fight.undone:
            raise Refused("There is nothing to redo.")
        if not self.can_redo:
            raise Refused("One of its fighters has changed since, or is not open.")
        *undone, entry = self.fight.undone
        entry = self._completed(entry, [id for id in self.plays if id not in entry.events])
        self._move(entry, (*self.fight.log, entry), tuple(undone))
        return entry

    def _move(self, entry: Entry, log: tuple[Entry, ...], undone: tuple[Entry, ...]) -> None:
        unsettled = tuple(dict.fromkeys((*self.fight.unsettled, *[entry.id] * bool(entry.events))))
        before, self.fight = self.fight.log, replace(self.fight, log=log, undone=undone, unsettled=unsettled)
        for id, sheet in list(self._sheets.items()):
            if id in entry.events or (
                id in entry.places
                and is_spent_elsewhere(sheet, before, id) != is_spent_elsewhere(sheet, log, id)
            ):
                self._seat(id, self.evaluations[id])
        self._tell_apart()

    def log_of(self, member: str) -> tuple[Event, ...]:
        """What its character's log should be. It is the very same one if nothing is owed."""
        evaluation, unsettled = self.evaluations[member], self.fight.unsettled
        log = evaluation.character.log
        if not unsettled:
            return log
        standing = {entry.id: entry for entry in self.fight.log if entry.id in unsettled}
        had = [event for event in log if event.exchange in unsettled]
        for event in reversed(had):
            if event.exchange not in standing:
                log = log[:-1] if event is log[-1] else without_event(log, event.id, evaluation.play.bound)
        given = {event.exchange for event in had}
        owed = [it.events[member] for it in standing.values() if member in it.events and it.id not in given]
        for earlier, event in enumerate(filter(None, [for_the_sheet(it, self.fight, log) for it in owed])):
            log = (*log, _renumbered(event, log[-1].id + 1 if log else 1, earlier))
        return log

    def settle(self) -> None:
        """Once every seated fighter's file holds its `log_of`. What an absent one is owed stays unsettled."""
        fight, absent = self.fight, self.members.keys() - self.evaluations.keys()
        done = {entry.id for entry in (*fight.log, *fight.undone) if absent.isdisjoint(entry.events)}
        self.fight = replace(
            fight, unsettled=tuple(id for id in fight.unsettled if absent and id not in done)
        )


def _renumbered(event: Event, id: int, earlier: int) -> Event:
    """A wound is named after its event. The `earlier` events that are owed too have moved as far as this."""

    def moved(wound: re.Match[str]) -> str:
        number = int(wound[0])
        return str(number + id - event.id) if event.id - earlier <= number <= event.id else wound[0]

    effects = (
        each._replace(target=_WOUNDS_EVENT.sub(moved, each.target)) if each.kind in _NAMING_WOUNDS else each
        for each in event.effects
    )
    return replace(event, id=id, effects=tuple(effects))


_NAMING_WOUNDS = "heal", "condition", "lift"  # a wound's bleeding has an id that ends in the wound's
_WOUNDS_EVENT = re.compile(r"[0-9]{1,10}(?=\.[0-9]+$)")
_NUMBERS = [str(number) for number in range(1, MOST_FIGHTERS + 1)]
