"""What a whole party does at once: rest, and roll for experience. Each member does it by its own rules."""

from collections.abc import Callable, Container, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from hero_forge.editing.editor import Editor
from hero_forge.editing.experience import roll_ticks, ticked
from hero_forge.engine.answer import Waiting
from hero_forge.engine.belongings.conditions import UNCONSCIOUS
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.fields import Field, Values, filled
from hero_forge.engine.play.rules import Move
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import NeedsDice, Roller
from hero_forge.engine.saved.events import Event
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Provenance
from hero_forge.engine.text.words import listed
from hero_forge.gamemaster.standing import UNFINISHED, level, standing


class Part(NamedTuple):
    """One member's."""

    fields: Sequence[Field]
    run: Callable[[Values, Roller], Event | Sequence[Event]]
    before: str  # how things stand, in words


class Result(NamedTuple):
    words: str
    detail: str = ""
    after: Evaluation | None = None  # None if nothing was done


class PartyMove(NamedTuple):
    label: str
    help: str
    parts: Mapping[int, Part]  # by the members' places in the party
    excused: Mapping[int, str]  # why each of the others has none
    report: Callable[[Evaluation, Evaluation], tuple[str, str]]
    provenance: Provenance = FROM_THE_GAME

    @property
    def fields(self) -> list[Field]:
        """Each once, as the first to have it has it."""
        fields: dict[str, Field] = {}
        for part in self.parts.values():
            for field in part.fields:
                fields.setdefault(field.id, field)
        return list(fields.values())

    def own_defaults(self, id: str) -> dict[int, Field]:
        """The members' own forms of a field, if their defaults differ."""
        own = {at: each for at, part in self.parts.items() for each in part.fields if each.id == id}
        return own if len({each.default for each in own.values()}) > 1 else {}

    def obstacle(self, at: int, member: Evaluation, values: Values) -> str:
        """Why the member cannot do it, as far as that is known before any die is rolled."""
        try:
            result = self.tried(at, member, values, ())
        except NeedsDice:
            return ""
        return "" if result.after else result.words

    def tried(self, at: int, member: Evaluation, values: Values, typed: Sequence[str] | None) -> Result:
        """It changes nothing. A field that `values` lack has the member's own default. Raises NeedsDice."""
        part, editor = self.parts[at], Editor(member.game, member.character, member)
        try:
            editor.act(partial(part.run, filled(part.fields, values)), typed)
            return Result(*self.report(member, editor.evaluation), editor.evaluation)
        except Refused as refusal:
            return Result(str(refusal))
        except Waiting:
            return Result(UNFINISHED)


def rests(party: Sequence[Evaluation]) -> list[PartyMove]:
    """Not those that ask each member something else, such as which injury to tend."""
    offered: dict[tuple[str, str], dict[int, Move]] = {}
    drafts = set(range(len(party)))
    for at, member in enumerate(party):
        with suppress(Waiting):
            for move in member.play.moves():
                if move.place == "rest":
                    offered.setdefault((move.id, move.label), {})[at] = move
            drafts.remove(at)
    return [_rest(party, moves, drafts) for moves in offered.values() if _ask_alike(list(moves.values()))]


def _ask_alike(moves: Sequence[Move]) -> bool:
    menus = {(each.id, tuple(each.choices)) for move in moves for each in move.fields}
    return len(menus) == len(dict(menus))


def _rest(party: Sequence[Evaluation], moves: Mapping[int, Move], drafts: Container[int]) -> PartyMove:
    at, first = next(iter(moves.items()))
    help = (
        first.help
        if all(each.help == first.help for each in moves.values())
        else f"For {party[at].name}: {first.help}"
    )
    parts = {at: Part(move.fields, move.run, health(party[at])) for at, move in moves.items()}
    others = (at for at in range(len(party)) if at not in moves)
    excused = {at: UNFINISHED if at in drafts else "This does not apply to them." for at in others}
    return PartyMove(first.label.removesuffix("…"), help, parts, excused, _regained, first.provenance)


def health(member: Evaluation) -> str:
    stands = standing(member)
    gauge = f"{stands.gauge.label} {level(stands.gauge)}" if stands.gauge else ""
    return " · ".join(filter(None, [gauge, stands.trouble]))


def _regained(before: Evaluation, after: Evaluation) -> tuple[str, str]:
    now = {gauge.id: gauge for gauge in after.play.gauges()}
    changes = [
        f"{gauge.label} {gauge.current} to {now[gauge.id].current}"
        for gauge in before.play.gauges()
        if gauge.id in now and now[gauge.id].current != gauge.current
    ]
    was, left = ({each.id: each.name for each in it.play.conditions()} for it in (before, after))
    if UNCONSCIOUS.id in was.keys() - left.keys() and not after.play.fighter.down:
        changes.append("Comes round")
    if over := [f"“{name}”" for id, name in was.items() if id not in (*left, UNCONSCIOUS.id)]:
        changes.append(f"End of {listed(over)}")
    if begun := [name for id, name in left.items() if id not in was]:
        changes.append(f"Now: {listed(begun)}")
    event = after.character.log[-1]
    told = ": ".join(filter(None, [event.title, event.detail]))
    return (" · ".join(changes), told) if changes else ("No change", told)


def experience(party: Sequence[Evaluation]) -> PartyMove:
    parts, excused, about = {}, {}, ""
    for at, member in enumerate(party):
        try:
            play = member.unenchanted.play
            about = about or f" {play.about_ticks}"
            if scores := ticked(play):
                names = listed(f"{score.label} {score.shown}" for score in scores)
                parts[at] = Part(play.experience_fields(), partial(roll_ticks, play), names)
            else:
                excused[at] = "Nothing is ticked."
        except Waiting:
            excused[at] = UNFINISHED
    help = f"Every tick is rolled for, and cleared.{about} The boxes are under each one’s End of adventure."
    return PartyMove("Experience", help, parts, excused, _gained)


def _gained(before: Evaluation, after: Evaluation) -> tuple[str, str]:
    gains, unchanged = [], []
    for old in ticked(before.unenchanted.play):
        new = after.unenchanted.hero.scores.get(old.id)
        if new and new.shown != old.shown:
            gains.append(f"{old.label} {old.shown} to {new.shown}")
        else:
            unchanged.append(old.label)
    return " · ".join(gains) or "No gain.", f"Unchanged: {listed(unchanged)}." if unchanged else ""
