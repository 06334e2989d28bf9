"""What a spell does to its target, once it has taken hold."""

import re
from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple

from hero_forge.engine.belongings.conditions import (
    ARMOUR,
    ATTACK,
    DAMAGE,
    DODGE,
    FOE_ATTACK,
    HARM_EACH_ROUND,
    PARRY,
    Condition,
    Modifier,
)
from hero_forge.engine.belongings.spell_terms import SpellTerm
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.fields import Values
from hero_forge.engine.fight.exchange import Exchange, Sum, Words
from hero_forge.engine.fight.fighter import AN_HOUR, AnyFighter
from hero_forge.engine.fight.ready_spell import (
    ACTION,
    CHARACTERISTIC,
    COUNTERMAGIC,
    HARM,
    HEAL,
    SKILL,
    WAY,
    WEAPON,
    ReadySpell,
)
from hero_forge.engine.fight.spell_wording import MAGIC_POINTS, SPELL_POINTS, Duration, read_duration
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.text.numbers import divide_up, signed
from hero_forge.engine.text.words import capitalised, counted

WOUND, ADDED = "wound", "added"
"""The ids of the fields for what to heal, and for the magic points that are added to a casting."""
ALL = "all"
_MOST_CHANGE, _MOST_ROUNDS = 9999, 1_000_000
_COMBAT = ATTACK, PARRY, DODGE
_AMOUNT = re.compile(r"([-+=]?)([0-9]+(?:D[0-9+]+)?)|x([0-9]{1,2}(?:\.5)?)")


class Cast(NamedTuple):
    """One casting that has worked."""

    ready: ReadySpell
    caster: AnyFighter
    points: int
    critical: bool
    values: Values

    @property
    def name(self) -> str:
        spell = self.ready.spell
        graded = self.ready.variable or any(term.per_points for term in spell.modifies)
        return f"{spell.name} {self.points}" if graded and self.points else spell.name

    @property
    def duration(self) -> Duration:
        return read_duration(self.ready.spell.duration, self.critical)

    def terms(self) -> Iterator[SpellTerm]:
        """Each with what it comes to this time, and with what was chosen."""
        for term in self.ready.spell.modifies:
            level = int(self.values[ADDED]) if term.per_magic_point else max(self.points, 1)
            amount = (self.critical and term.critical) or term.amount
            amount = SpellTerm("", amount, per_points=term.per_points or term.per_magic_point).at(level)
            target = term.target
            if target in (CHARACTERISTIC, SKILL) and target in self.values:
                target = f"{'skill:' * (target == SKILL)}{self.values[target]}"
            yield SpellTerm(target, amount.replace("±", str(self.values.get(WAY, "+"))))


def figure_of(fighter: AnyFighter, id: str) -> int | None:
    """A characteristic or a skill, or what is left on a gauge. None if it has no such thing."""
    scores = fighter.hero.scores
    score = fighter.hero.characteristics.get(id) or scores.numbers.get(id) or scores.skills.get(id)
    return (
        None
        if not score or score.missing
        else score.value + fighter.unread(id) + fighter.state.counts.get(id, 0)
    )


class SpellResults:
    honoured: ClassVar[Collection[str]] = ()
    """What else the game's fighters read from a condition, besides what those of every game do."""
    gauges: ClassVar[Collection[str]] = (MAGIC_POINTS,)
    """The counters that a spell may drain or refill."""

    # What a game may say

    def wounds(self, target: Any) -> Sequence[tuple[str, str]]:
        """The id and the label of each place that can be healed, the likeliest first."""
        own = [(id, target.wound_words(wound)) for id, wound in target.state.wounds.items()]
        return [("", "The worst first"), *own] if own[1:] else own

    def heal(self, x: Exchange, target: Any, points: int, place: str) -> int:
        return int(target.heal(x, points, place))

    def change_gauge(self, x: Exchange, target: Any, id: str, change: int) -> None:
        target.hurt(x, Effect("count", id, change))

    def room_on(self, target: AnyFighter, id: str, change: int) -> int:
        """So much of the change as the gauge can take."""
        if change > 0:
            return min(change, max(-target.state.counts.get(id, 0), 0))
        return max(change, -max(figure_of(target, id) or 0, 0)) if id == MAGIC_POINTS else change

    # The same in every game

    def take_hold(self, x: Exchange, cast: Cast, target: AnyFighter) -> str:
        """Gives what came of it, in words."""
        outcomes, standing = [], []
        for term in cast.terms():
            if term.target == HEAL and _is_points(term, ALL):
                outcomes.append(self._cure(x, cast, target, term.amount))
            elif term.target == HARM and _is_points(term):
                outcomes.append(_harm(x, target, term.amount))
            elif term.target in self.gauges and _is_points(term):
                outcomes.append(self._drain(x, target, term))
            else:
                standing.append(term)
        kind = cast.duration.kind
        waits = kind in ("once", "open") and (not outcomes or _is_slow(cast))
        if standing or kind == "timed" or waits:
            outcomes.append(self._run(x, cast, target, standing))
        elif not outcomes:
            outcomes.append(cast.ready.at(cast.points).worked_effect)
        return capitalised("; ".join(filter(None, outcomes)))

    def _cure(self, x: Exchange, cast: Cast, target: AnyFighter, amount: str) -> str:
        if amount != ALL and WOUND not in cast.values:
            return "nothing for it to heal"
        place = str(cast.values.get(WOUND, ""))
        rolled = _MOST_CHANGE if amount == ALL else max(x.roll("healing", "Healing", parse_dice(amount)), 0)
        at_once = min(rolled, 1) if _is_slow(cast) else rolled
        healed = self.heal(Exchange(Random()), target.copy(), at_once, place)
        rolled = healed if amount == ALL else rolled
        note = "The rest comes slowly." if at_once < rolled else "No more was needed." * (healed < rolled)
        if not x.adds_up("healed", lambda: Sum([(rolled, "healing")], str(healed), "healed", note, "good")):
            return ""
        return f"{counted(self.heal(x, target, at_once, place), 'point')} healed"

    def _drain(self, x: Exchange, target: AnyFighter, term: SpellTerm) -> str:
        name, lost = term.target.replace("_", " "), term.amount.startswith("-")
        if figure_of(target, term.target) is None:
            return f"{target.name} has no {name}"
        rolled = x.roll("gauge", capitalised(name), parse_dice(term.amount.lstrip("+-")))
        change = self.room_on(target, term.target, -rolled if lost else rolled)
        terms = [(rolled, "lost" if lost else "gained")]
        if not x.adds_up("changed", lambda: Sum(terms, signed(change), name, tone="bad" if lost else "good")):
            return ""
        self.change_gauge(x, target, term.target, change)
        return f"{signed(change)} {name}"

    def _run(self, x: Exchange, cast: Cast, target: AnyFighter, terms: Sequence[SpellTerm]) -> str:
        spell, modifies, applied, left = cast.ready.spell, list[Modifier](), [], []
        for term in terms:
            names = self._names_for(target, term.target)
            if names and (change := _modifier(x, target, term)):
                modifies += [change._replace(target=name) for name in names]
                applied.append(SpellTerm(term.target, str(change).split()[1].replace("x", "×")))
            else:
                left.append(term)
        arm = next((each for each in target.arms if each.item == cast.values.get(WEAPON)), None)
        rounds, lasts = _rounds(x, cast, target.seconds_a_round)
        once = cast.duration.kind == "once"
        figures = ", ".join(map(_in_words, applied)) + (f" with the {arm.name.lower()}" if arm else "")
        ruled = f"for the gamemaster to apply: {', '.join(map(_in_words, left))}" if left else ""
        does = capitalised("; ".join(filter(None, [figures, ruled])))
        condition = Condition(
            f"spell/{spell.id}", cast.name, modifies=tuple(modifies), rounds=rounds, once=once, spell=True,
            lasting=rounds * target.seconds_a_round > AN_HOUR if rounds else not once,
            down=Modifier(ACTION, times=0) in modifies,
            weapon=arm.item if arm else "", about=f"{does}. {spell.effect}".strip() if does else spell.effect,
        )  # fmt: skip
        if not x.follows("spell", lambda: Words(f"{cast.name}, {lasts}", does or target.name)):
            return ""
        x.affect(target, condition.begins())
        return does or spell.effect

    def _names_for(self, target: AnyFighter, word: str) -> Sequence[str]:
        """What a condition must name to change it. Nothing, if no rule would heed that."""
        hero = target.hero
        if skill := word.partition("skill:")[2]:
            skills = hero.scores.skills
            return [skill] if skill in skills else [id for id in skills if id.startswith(f"{skill}_")]
        if score := hero.changed_by_spells().get(word):
            return [] if score.missing else [word]
        if word in (
            *self.honoured,
            *_COMBAT,
            FOE_ATTACK,
            DAMAGE,
            ARMOUR,
            COUNTERMAGIC,
            ACTION,
            HARM_EACH_ROUND,
        ):
            return [word]
        return _COMBAT if word == "combat" else []


def _is_points(term: SpellTerm, *or_else: str) -> bool:
    return term.amount in or_else or bool(_AMOUNT.fullmatch(term.amount) and term.amount[0] not in "x=")


def _is_slow(cast: Cast) -> bool:
    """Healing that takes time gives one point at once."""
    return bool(cast.ready.term(HEAL)) and cast.ready.spell.duration == "until healed"


def _harm(x: Exchange, target: AnyFighter, amount: str) -> str:
    before = target.state.damage()
    target.harm(x, max(x.roll("harm", "Damage", parse_dice(amount)), 0))
    taken = target.state.damage() - before
    return f"{taken} damage" if taken else "no wound"


def _modifier(x: Exchange, target: AnyFighter, term: SpellTerm) -> Modifier | None:
    """Dice are rolled now, unless they are a weapon's. None for what a condition cannot hold."""
    if not (match := _AMOUNT.fullmatch(term.amount)):
        return None
    sign, amount, times = match.groups("")
    if term.target == HARM_EACH_ROUND:
        return Modifier(term.target, dice=f"+{amount}") if _is_points(term) and sign != "-" else None
    if term.target == ACTION and times != "0":
        return None
    if times:
        return None if term.target == DAMAGE and times != "2" else Modifier(term.target, times=float(times))
    dice = parse_dice(amount)
    if term.target == DAMAGE and (dice.handfuls or sign == "="):
        return Modifier(DAMAGE, dice=f"{sign or '+'}{amount}")
    number = min(x.roll("amount", capitalised(term.target.rpartition(":")[2]), dice), _MOST_CHANGE)
    if sign != "=":
        return Modifier(term.target, -number if sign == "-" else number)
    if not number:
        return Modifier(term.target, times=0)
    now = figure_of(target, term.target.rpartition(":")[2])
    return None if now is None else Modifier(term.target, number - now)


def _in_words(term: SpellTerm) -> str:
    if term.amount == "×0" and term.target in (*_COMBAT, ACTION):
        return f"cannot {'act' if term.target == ACTION else term.target}"
    if term.target == HARM_EACH_ROUND:
        return f"{term.amount.removeprefix('+')} damage at each round’s end"
    words = term.words_at(1)
    return words.removesuffix("%") if term.amount.startswith(("×", "x")) else words


def _rounds(x: Exchange, cast: Cast, seconds_a_round: int) -> tuple[int | None, str]:
    """With how long that is, in words."""
    duration, words = cast.duration, cast.ready.spell.duration
    if duration.kind == "once":
        return None, f"for {words.partition(' (')[0]}"
    figure = duration.figure
    times = max(cast.points, 1) if figure == SPELL_POINTS else figure_of(cast.caster, figure) if figure else 1
    if duration.kind != "timed" or times is None:
        return None, "until you end it"
    count = max(x.roll("lasts", "Duration", parse_dice(duration.number)) * times // (1 + duration.halved), 1)
    rounds = divide_up(count * (duration.seconds or seconds_a_round), seconds_a_round)
    return min(rounds, _MOST_ROUNDS), f"for {cast.caster.time_in_words(rounds)}"
