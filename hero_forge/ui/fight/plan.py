"""What the gamemaster is about to do: the choices so far, the dice, and what they would come to."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Literal

from hero_forge.editing.fight_editor import FightEditor
from hero_forge.engine.answer import Waiting
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.fight.deeds import NO_DEFENCE, Deed, DeedKind, Defence
from hero_forge.engine.fight.exchange import LOCATION
from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.engine.fight.lines import Throw
from hero_forge.engine.fight.order import progress
from hero_forge.engine.fight.resolving import (
    Choices,
    Outcome,
    act_of,
    entry_for,
    passing,
    resolve,
    resolve_end,
)
from hero_forge.engine.fight.worked import TableDice
from hero_forge.engine.play.rules import Play
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.fight import Entry, Reply
from hero_forge.engine.tables.provenance import Basis
from hero_forge.gamemaster.standing import UNFINISHED

Kind = DeedKind | Literal["wait", "pass"]
_SHORT_ENOUGH = 11  # letters in a name


def _short_names(evaluations: Mapping[str, Evaluation]) -> dict[str, str]:
    """A person's first name, if the whole is long and nobody shares it. "Town guard 2" is no person's."""
    names = {id: each.name.split() or [""] for id, each in evaluations.items()}
    firsts = Counter(words[0] for words in names.values())

    def short(id: str, words: list[str]) -> str:
        name, personal = (
            evaluations[id].name,
            words[-1][:1].isupper() and not evaluations[id].character.creature,
        )
        return words[0] if personal and len(name) > _SHORT_ENOUGH and firsts[words[0]] == 1 else name

    return {id: short(id, words) for id, words in names.items()}


class Plan:
    """It changes nothing. Its `entry` is what Apply would add to the fight's log."""

    def __init__(self, editor: FightEditor) -> None:
        self.rolls = True  # or else every die waits to be typed
        self.edition = 0  # it rises whenever the boxes for values and modifiers are to be written afresh
        self.touched = False  # nothing is worked out until then, so a second Enter has nothing to apply
        self._deeds: dict[str, tuple[Play[Any], list[Deed]]] = {}
        self._log = editor.fight.log
        self.catch_up(editor)

    def catch_up(self, editor: FightEditor) -> None:
        """The choices stand, unless the fight has moved on."""
        self.fight, self.members, self.plays, self.sides = (
            editor.fight,
            editor.members,
            editor.plays,
            editor.sides,
        )
        self.fighters = {id: play.fighter for id, play in self.plays.items()}
        self.short_names = _short_names(editor.evaluations)
        self.progress = progress(self.fight, self.fighters)
        moved_on, self._log = self.fight.log != self._log, self.fight.log
        if self.touched and not moved_on and {self.actor, self.target} <= {"", *self.plays}:
            self._work()
        else:
            self.start()

    def start(self, actor: str = "") -> None:
        """With whoever is next, unless it is given another."""
        coming = () if self.progress.ended else self.progress.to_act
        turn = next((each for each in coming if actor in ("", each.actor)), Reply(actor, ""))
        self.actor, self.why, self.touched = turn.actor, turn.why, bool(actor)
        self.target = turn.target if turn.target in self.plays else ""
        usual: Kind = "aid" if self.progress.ended and actor else "attack"
        self.kind: Kind = next((each.kind for each in self.deeds if each.id == turn.deed), usual)
        self.ending = self.defence = ""
        self._attempt = 0
        self._begin(turn.deed)
        self._work()

    def _begin(self, deed: str) -> None:
        self._deed = deed
        self.values: Values = {}
        self.modifier = self.defence_modifier = 0
        self.typed: dict[str, str] = {}
        self.unticked: set[str] = set()
        self._fault = ""
        self.edition += 1

    # What there is to choose

    def deeds_of(self, id: str) -> list[Deed]:
        play = self.plays.get(id)
        if not play:
            return []
        if id not in self._deeds or self._deeds[id][0] is not play:
            self._deeds[id] = play, []
            with suppress(Waiting):
                self._deeds[id] = play, play.deeds()
        return self._deeds[id][1]

    @property
    def deeds(self) -> list[Deed]:
        return self.deeds_of(self.actor)

    @property
    def offered(self) -> list[Deed]:
        return [] if self.ending else [each for each in self.deeds if each.kind == self.kind]

    @property
    def deed(self) -> Deed | None:
        return min(self.offered, key=lambda each: (each.id != self._deed, bool(each.barred)), default=None)

    @property
    def fields(self) -> list[Field]:
        return list(deed.fields(self.fighters.get(self.target))) if (deed := self.deed) else []

    @property
    def basis(self) -> Basis:
        """Of the rules that the outcome follows."""
        if self.ending:
            return [each.borrowed_rules for each in self.fighters.values()]
        return deed.basis if self.outcome and (deed := self.deed) else None

    def may_target(self, id: str) -> bool:
        return id in self.plays and not (id == self.actor and (deed := self.deed) and deed.at == "foe")

    @property
    def likely_targets(self) -> list[str]:
        """Those whom the deed is offered against first. A friend in need comes before the unhurt."""
        side, fighters = self.sides[self.actor], self.fighters
        if (deed := self.deed) and deed.at == "friend":
            friends = [id for id, each in fighters.items() if self.sides[id] == side and not each.dead]
            return sorted(friends, key=lambda id: (not fighters[id].state.wounds, id != self.actor))
        return [id for id, each in fighters.items() if self.sides[id] != side and not each.down]

    @property
    def only_defence(self) -> str:
        """Where there is no choice to make."""
        possible = [each.id for each in self.defences if not each.barred]
        return possible[0] if len(possible) == 1 else ""

    @property
    def is_over(self) -> bool:
        """The fight has ended, and nobody is giving first aid after it."""
        return self.progress.ended and not self.actor

    @property
    def standing_sides(self) -> set[int]:
        return {self.sides[id] for id, each in self.fighters.items() if not each.down}

    @property
    def first_side(self) -> list[str]:
        return [id for id in self.fighters if not self.sides[id]]

    @property
    def patients(self) -> list[AnyFighter]:
        """Those on the first side who are bleeding or dying, the fallen first."""
        ours = (self.fighters[id] for id in self.first_side)
        return sorted((each for each in ours if each.peril), key=lambda each: not each.down)

    # Choosing

    def choose_kind(self, kind: Kind, deed: str = "", values: Values | None = None) -> None:
        before = self.deed
        self.kind, self.ending = kind, ""
        self._begin(deed)
        self.values = values or {}
        if not (before and self.deed and before.at == self.deed.at and self.may_target(self.target)):
            self.target = self.defence = ""
        self._changed()

    def rule_on(self, fighter: str, ruling: str, values: Values | None = None) -> None:
        self.start(fighter)
        self.why = ""
        self.choose_kind("ruling", ruling, values)

    def choose_target(self, id: str) -> None:
        """A ruling turns to that fighter. With no deed that takes a target, it is only looked at."""
        if self.kind == "ruling" and (deed := self.deed):
            self.rule_on(id, deed.id)
        elif self.may_target(id) and id != self.target:
            self.target, self.defence = id, ""
            self.unticked = set()
        self._changed()

    def choose_defence(self, id: str) -> None:
        self.defence = id
        self._changed()

    def fill_in(self, values: Values, modifier: int, defence_modifier: int) -> None:
        self.values, self.modifier, self.defence_modifier = values, modifier, defence_modifier
        self.refuse("")

    def refuse(self, fault: str) -> None:
        """Nothing can be applied while a box holds what it cannot take."""
        self._fault = fault
        self._changed()

    def end(self, what: str) -> None:
        """The "round" or the "fight"."""
        self.start()
        self.ending, self.actor, self.target, self.why = what, "", "", ""
        self._changed()

    # The dice

    def type_die(self, key: str, text: str) -> None:
        self.typed[key] = text
        self._changed()

    def tick(self, key: str, ticked: bool) -> None:
        (self.unticked.discard if ticked else self.unticked.add)(key)
        self._changed()

    def roll_again(self) -> None:
        self._attempt += 1
        self.typed, self.unticked = {}, set()
        self._work()

    def use_real_dice(self, real: bool) -> None:
        self.rolls = not real
        self._work()

    @property
    def location_roll(self) -> Throw | None:
        throws = self.outcome.worked.throws if self.outcome else ()
        return next((each for each in throws if each.key == LOCATION and each.boxes), None)

    # What it comes to

    def _changed(self) -> None:
        self.touched = True
        self._work()

    def _work(self) -> None:
        self.outcome: Outcome | None = None
        self.defences: list[Defence] = []
        self.refusal = ""
        try:
            self.outcome = self._resolve()
        except Refused as refusal:
            self.refusal = str(refusal)
        except Waiting:
            self.refusal = UNFINISHED
        outcome = self.outcome
        self.after: dict[str, Play[Any]] = (
            {id: self.plays[id].after(outcome.after[id].state) for id in outcome.worked.effects}
            if outcome
            else {}
        )

    def _resolve(self) -> Outcome | None:
        # As everywhere, neither Cancel nor Undo can improve a roll: only Roll again does.
        fight = self.fight
        seed = f"{fight.id}/{fight.seed}/{len(fight.log)}/{self.actor}/{self._attempt}"
        dice = TableDice(seed, self.typed, self.rolls)
        if self.ending:
            return resolve_end(self.ending, self.fighters, dice, self.unticked, self.progress.under_way)
        deed = self.deed
        if not deed:
            return None
        if deed.barred:
            raise Refused(f"{deed.label}: {deed.barred}.")
        target = self.target if deed.at else ""
        defence = self.defence or NO_DEFENCE.id
        turn = self.progress.turn_of(self.actor)
        choices = Choices(
            self.actor, target, defence, self.values, self.modifier, self.defence_modifier, turn
        )
        if target:
            self.defences = list(deed.defences(act_of(deed, choices, self.fighters, self.sides)))
        if self._fault:
            raise Refused(self._fault)
        undefended = self.defences and all(each.id != self.defence for each in self.defences)
        if (deed.at and not target) or undefended or not self.touched:
            return None
        for id in filter(None, [self.actor, target]):
            self.fighters[id].prepare()
        return resolve(deed, choices, self.fighters, self.sides, dice, self.unticked, self.progress.ended)

    @property
    def wounded(self) -> list[str]:
        """Those whose wounds would change."""
        return [id for id, each in self.after.items() if each.state.wounds != self.plays[id].state.wounds]

    @property
    def ready(self) -> bool:
        if self.kind in ("wait", "pass"):
            return True
        return self.outcome is not None and not self.outcome.worked.waiting

    def entry(self) -> Entry:
        """Of a plan that is `ready`."""
        if self.outcome:
            return entry_for(self.outcome, self.fight, self.fighters)
        return passing(self.fight, self.fighters, self.actor, self.kind == "wait")
