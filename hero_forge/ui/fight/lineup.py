"""The lines of the order, as plain values: one is painted again only when it differs."""

from collections.abc import Collection, Container, Iterable
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum
from typing import Any, Literal, NamedTuple

from hero_forge.engine.answer import Waiting
from hero_forge.engine.belongings.conditions import BLEEDING, PRONE, Condition
from hero_forge.engine.fight.order import WAITING
from hero_forge.engine.fight.riding import owners_of
from hero_forge.engine.play.rules import Gauge, Play
from hero_forge.engine.saved.fight import Member
from hero_forge.engine.text.numbers import written
from hero_forge.engine.text.words import DASH, capitalised, counted
from hero_forge.gamemaster.standing import UNFINISHED, level
from hero_forge.ui.documents.fight_document import FightDocument
from hero_forge.ui.fight.plan import Plan

FALLEN, TAKEN_OUT = "Fallen", "Taken out"
_NOT_YET = ", not yet applied"
INJURED = "injured"  # a condition that only sums the wounds up


class Gravity(IntEnum):
    DOWN, BLEEDING, PRONE, REPLY, DISABLED, CONDITION, WOUND, REMARK = range(8)


class Chip(NamedTuple):
    words: str
    kind: Literal["error", "plain", "warning", "spell"]
    aside: str = ""
    gravity: Gravity = Gravity.CONDITION


class Glance(NamedTuple):
    gauge: Gauge | None = None
    chips: tuple[Chip, ...] = ()


class FighterLine(NamedTuple):
    member: Member
    name: str
    glance: Glance = Glance()
    rank: str = ""
    turn: Literal["", "now", "to act", "has acted"] = ""
    targeted: bool = False
    note: str = ""  # in place of the chips: the wound that is coming, or why it cannot fight
    after: int | None = None  # what its gauge would come to
    short_name: str = ""

    @property
    def id(self) -> str:
        return self.member.id


class FoldLine(NamedTuple):
    id: str  # its title
    names: tuple[str, ...]
    open: bool
    short_names: tuple[str, ...] = ()  # without their fates


Line = FighterLine | FoldLine


def condition_chip(condition: Condition) -> Chip:
    for_hours = condition.spell and condition.lasting
    rounds = counted(condition.rounds, "round") if condition.rounds and not for_hours else ""
    return Chip(
        capitalised(condition.name),
        "error" if condition.down else "spell" if condition.spell else "plain",
        rounds,
    )


def _ranked(condition: Condition, parts: Collection[str]) -> Chip:
    """`parts` are the ids of the locations that are out of use."""
    chip = condition_chip(condition)
    if condition.down:
        return chip._replace(gravity=Gravity.DOWN)
    if condition.id.startswith(BLEEDING):
        return Chip("Bleeding", "error", gravity=Gravity.BLEEDING)
    if condition.id == PRONE:
        return chip._replace(gravity=Gravity.PRONE)
    if _part_of(condition) in parts:
        return chip._replace(kind="error", gravity=Gravity.DISABLED)
    return chip._replace(kind="warning", gravity=Gravity.WOUND) if condition.id == INJURED else chip


def _part_of(condition: Condition) -> str:
    return condition.id.rpartition("_")[0]  # "left_leg_maimed"


def _gravest_first(chips: Iterable[Chip]) -> tuple[Chip, ...]:
    """The rest may not fit."""
    return tuple(sorted(chips, key=lambda chip: chip.gravity))


def glance_at(play: Play[Any]) -> Glance:
    conditions, chips, disabled, gauge = play.fighter.conditions, [], set(), None
    with suppress(Waiting):
        gauge = next(iter(play.gauges()), None)
        broken = {arm.item: Chip(f"{arm.name} broken", "plain") for arm in reversed(play.fighter.broken_arms)}
        chips = list(broken.values())
        wounds = play.state.wounds.values()
        targets = play.targets() if wounds else []
        told = {_part_of(each) for each in conditions}
        for each in targets:
            if each.left is not None and each.left != each.full:
                words = f"{each.name} {written(each.left)}/{each.full}"
                if each.left > 0:
                    chips.append(Chip(words, "warning", gravity=Gravity.WOUND))
                elif each.id in told:
                    disabled.add(each.id)
                else:
                    chips.append(Chip(words, "error", gravity=Gravity.DISABLED))
        if targets and targets[0].left is None:
            chips += [
                Chip(play.fighter.wound_words(each), "warning", gravity=Gravity.WOUND) for each in wounds
            ]
    return Glance(
        gauge, _gravest_first([*dict.fromkeys(_ranked(each, disabled) for each in conditions), *chips])
    )


def spoken(line: Line, sides: tuple[str, ...]) -> str:
    if isinstance(line, FoldLine):
        return f"{line.id}, {'open' if line.open else 'folded'}: {', '.join(line.names)}"
    gauge, chips = line.glance
    parts = (
        line.name, sides[line.member.side], f"key {line.member.badge}",
        "acts now" if line.turn == "now" else line.turn, "target" if line.targeted else "",
        f"{gauge.label} {level(gauge)}" if gauge else "",
        *(f"{chip.words} {chip.aside}".strip() for chip in chips), line.note,
    )  # fmt: skip
    return ", ".join(filter(None, parts))


def name_of(member: Member, document: FightDocument) -> str:
    """Of one who may not be open."""
    evaluation = document.editor.evaluations.get(member.id)
    return (
        evaluation.name
        if evaluation
        else member.file.replace("\\", "/").rpartition("/")[2].removesuffix(".hero")
    )


class Lineup:
    def __init__(self, document: FightDocument, plan: Plan) -> None:
        self._document, self._plan = document, plan
        self._glances: dict[str, tuple[Play[Any], Glance]] = {}
        self._previews: dict[str, tuple[Play[Any], Glance]] = {}

    def lines(self, unfolded: Container[str]) -> list[Line]:
        plan, document = self._plan, self._document
        to_act = {each.actor for each in plan.progress.to_act}
        owners = owners_of(plan.fighters)
        in_order = sorted(plan.progress.places, key=self._order_of)
        every = [self._line(id, id in to_act, owners.get(id, "")) for id in in_order]
        self._previews = {id: each for id, each in self._previews.items() if id in plan.after}
        lines: list[Line] = [each for each in every if not plan.fighters[each.id].down]
        for id, member in plan.members.items():
            if id not in plan.plays:
                lines.append(
                    FighterLine(member, name_of(member, document), note=document.absent.get(id, UNFINISHED))
                )
        fallen = [each for each in every if plan.fighters[each.id].down]
        gone = (each for each in plan.fight.members if each.left)
        left = [FighterLine(each, name_of(each, document), note="Click to bring back") for each in gone]
        for title, folded in (FALLEN, fallen), (TAKEN_OUT, left):
            if folded:
                short = tuple(each.short_name or each.name for each in folded)
                lines.append(FoldLine(title, tuple(map(_with_fate, folded)), title in unfolded, short))
                lines += folded if title in unfolded else []
        return lines

    def _glance(self, id: str, play: Play[Any]) -> Glance:
        """Apply leaves a fighter as it was previewed, so that need not be worked out twice."""
        if id not in self._glances or self._glances[id][0] is not play:
            seen, glance = self._previews.pop(id, (None, Glance()))
            foreseen = seen and replace(seen.state, last_event=play.state.last_event) == play.state
            self._glances[id] = play, glance if foreseen else glance_at(play)
        return self._glances[id][1]

    def _preview(self, id: str, after: Play[Any]) -> Glance:
        if id not in self._previews or self._previews[id][0].state != after.state:
            self._previews[id] = after, glance_at(after)
        return self._previews[id][1]

    def _order_of(self, id: str) -> tuple[int, ...]:
        """One who has a further action to come, such as another shot, stands at the rank of that."""
        progress = self._plan.progress
        turn = progress.turn_of(id) if progress.replies else None
        return turn.order if turn and turn.order else progress.places[id].order

    def _line(self, id: str, to_act: bool, owner: str) -> FighterLine:
        plan = self._plan
        play = plan.plays[id]
        glance = self._glance(id, play)
        line = FighterLine(plan.members[id], play.fighter.name, glance, short_name=plan.short_names[id])
        replies = [each for each in plan.progress.replies if each.actor == id]
        chips = [Chip(each.why, "plain", gravity=Gravity.REPLY) for each in replies if not play.fighter.down]
        if not (play.fighter.down or plan.progress.ended):
            now = id == plan.actor and plan.kind != "ruling"
            order = self._order_of(id)
            rank = DASH if order == WAITING.order else str(play.fighter.rank_of(order))
            line = line._replace(rank=rank, turn="now" if now else "to act" if to_act else "has acted")
            if early := play.fighter.why_early(order):
                chips.append(Chip(early, "plain", gravity=Gravity.REMARK))
        if owner:
            chips.append(Chip(f"{plan.short_names[owner]}’s mount", "plain", gravity=Gravity.REMARK))
        if chips:
            line = line._replace(glance=glance._replace(chips=_gravest_first([*glance.chips, *chips])))
        if id in plan.after and (after := self._preview(id, plan.after[id]).gauge) and glance.gauge:
            line = line._replace(after=None if after.current == glance.gauge.current else after.current)
        if id == (plan.actor if plan.kind == "ruling" else plan.target) and plan.deed:
            line = line._replace(targeted=True)
        if id in plan.after and plan.outcome and plan.ready and id in plan.wounded:
            worked = plan.outcome.worked
            note = "; ".join(worked.befell.get(id, ())) or worked.conclusion.working * line.targeted
            line = line._replace(note=note and note + _NOT_YET)
        return line


def _with_fate(line: FighterLine) -> str:
    return ", ".join([line.name, *(chip.words.lower() for chip in line.glance.chips[:1])])
