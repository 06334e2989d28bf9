"""A hero or a creature in a fight. Each game's subclass holds its rules of an exchange."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property, partial
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from hero_forge.engine.belongings.conditions import (
    ATTACK,
    DEAD,
    EVERY_ROLL,
    Condition,
    Modifier,
    begun_by,
)
from hero_forge.engine.dice import Dice, parse_dice
from hero_forge.engine.fields import Field
from hero_forge.engine.fight.chance import Chance, Level
from hero_forge.engine.fight.deeds import Act, Deed, Defence
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.fight.wielded import DROPPED, SHOTS, WEAR, WITH, Wielded
from hero_forge.engine.hero import Hero
from hero_forge.engine.saved.events import ARCHIVED, Effect, State, Wound, rounds_pass
from hero_forge.engine.scores import Score
from hero_forge.engine.tables.bestiary import BODILESS
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.text.words import capitalised, counted

H = TypeVar("H", bound=Hero)
W = TypeVar("W", bound=Wielded)
IN_HAND = "arm_in_hand"
"""The mark that holds the id of what was last attacked with."""
BODY, SPIRIT = "body", "spirit"
"""What an attack can be aimed at."""
AN_HOUR = 3600
_LEAVE_CONDITIONS = "use", "tick", "untick"  # effects after which they need not be worked out again


class Turn(NamedTuple):
    order: tuple[int, ...]  # lowest acts first
    words: str  # "SR 6"
    basis: Basis = None
    skill: Score | None = None  # where the order comes from one
    aside: str = ""  # the weapon that it is for, or the turns in other kinds of encounter


class _Status(NamedTuple):
    conditions: dict[str, Condition]
    modifiers: dict[str, list[tuple[Modifier, Condition]]]  # by target
    down: bool


class Fighter(ABC, Generic[H, W]):
    """Its `state` changes as it takes effects, and its hero never does.

    So read a hero's figures in a `cached_property`, once, and never cache what rests on the state. On a
    draft, any method may raise Waiting.
    """

    seconds_a_round: ClassVar[int]
    order_heading: ClassVar[str]  # over the first number of each turn's order: "Rank"
    points_name: ClassVar[str] = "points"  # what a weapon loses as it wears
    known_conditions: ClassVar[Sequence[Condition]] = ()  # those that the gamemaster is offered
    tactics: ClassVar[str] = ""  # what a trial fight assumes, besides what it does in every game
    borrowed_rules: Basis = None

    def __init__(self, hero: H, state: State) -> None:
        self.hero, self.state = hero, state
        self.id = ""  # in a fight
        self.name = hero.name or "Unnamed"
        self._known: _Status | None = None

    def copy(self) -> Self:
        """One that can take effects, and leave this one and its state as they are."""
        other = copy(self)
        other.state = self.state.copy()
        return other

    def take(self, effect: Effect) -> None:
        self.state.take(effect)
        if effect.kind not in _LEAVE_CONDITIONS:
            self._known = None

    # What each game says

    @abstractmethod
    def wielded(self) -> Sequence[W]:
        """Every way to attack or parry with what is carried. Use `arms`, which keeps them."""

    @abstractmethod
    def ailments(self) -> Sequence[Condition]:
        """What wounds and gauges come to, worst first. They pass by themselves as those mend."""

    @abstractmethod
    def level(self, roll: int, chance: Chance) -> Level: ...

    @abstractmethod
    def turn(self) -> Turn: ...

    @abstractmethod
    def defences(self, act: Act[Self], arm: W) -> Sequence[Defence]:
        """This fighter's against that attack, ending with NO_DEFENCE. List one that is spent, as barred."""

    @abstractmethod
    def strike(self, x: Exchange, act: Act[Self], arm: W, target: Self, defence: Defence) -> None:
        """The whole of an attack, to its conclusion."""

    @abstractmethod
    def harm(self, x: Exchange, points: int) -> None:
        """By magic: no armour stops it."""

    def heal(self, x: Exchange, points: int, place: str = "", treatment: str = "") -> int:
        """The wound or the location with that id, or else any; the worst first. Gives what it healed."""
        wounds = [each for each in self.state.wounds.values() if place in ("", each.id, each.location)]
        left = points
        for wound in sorted(wounds, key=lambda each: -each.points):
            if healed := min(left, wound.points):
                left -= healed
                x.affect(self, Effect("heal", wound.id, healed, treatment), *self.healed_by_hand(healed))
        return points - left

    def healed_by_hand(self, points: int) -> tuple[Effect, ...]:
        """Goes with healing `points`, so that those already given back on the gauge count only once."""
        surplus = points - max(self.state.damage() - self.state.counts["hit_points"], 0)
        return (Effect("count", "hit_points", -surplus),) if surplus > 0 else ()

    def wound_words(self, wound: Wound) -> str:
        return f"{capitalised(wound.location.replace('_', ' '))}: {counted(wound.points, 'point')}"

    def explained_turn(self) -> Turn:
        """The same turn, with any `aside` that only paper has room for."""
        return self.turn()

    def rank_of(self, order: tuple[int, ...]) -> int:
        """The number that stands under `order_heading`."""
        return abs(order[0])

    def why_cannot_stand(self) -> str:
        return ""

    def recover(self, x: Exchange, condition: Condition) -> bool:
        """Whether an attempt to get up, or to get a weapon back, succeeds."""
        return True

    def own_deeds(self) -> Sequence[Deed]:
        """First aid, one side of an exchange, the ruling whose id is "hit", and any more."""
        return ()

    def attack_fields(self, arm: W, target: Self | None) -> Sequence[Field]:
        """The aim, the range and the like. Their defaults are the usual attack."""
        return ()

    def attack_chance(self, arm: W) -> Chance:
        return self.chance(arm.attack, ATTACK, arm.attack_skill, arm.role)

    def arm_figures(self, arm: W) -> str:
        return (self.damage_dice(arm) + arm.bonus).shown

    def level_words(self, level: Level, chance: Chance) -> Words:
        return Words(level.words, f"Against {chance}", level.tone)

    def round_ends(self, x: Exchange) -> None:
        """Bleeding, fatigue and the like. The dead are spared it."""

    # Conditions

    @cached_property
    def _in_the_hero(self) -> frozenset[str]:
        """The scores that have a condition's change among their parts already."""
        return frozenset(self.hero.changed_by_spells())

    @property
    def _status(self) -> _Status:
        if self._known is None:
            state = self.state
            conditions = {each.id: each for each in self.ailments() if each.id not in state.overruled}
            for id, effect in state.conditions.items():
                conditions[id] = begun_by(effect)
            if DEAD.id in conditions:
                conditions = {DEAD.id: conditions[DEAD.id]}
            modifiers: dict[str, list[tuple[Modifier, Condition]]] = {}
            down = bool(state.marks.get(ARCHIVED))
            for condition in conditions.values():
                down = down or condition.down
                for modifier in condition.modifies:
                    if modifier.target not in self._in_the_hero:
                        modifiers.setdefault(modifier.target, []).append((modifier, condition))
            self._known = _Status(conditions, modifiers, down)
        return self._known

    @property
    def conditions(self) -> Sequence[Condition]:
        """Those that take it out of the fight come first."""
        return sorted(self._status.conditions.values(), key=lambda each: not each.down)

    def has(self, condition: str) -> bool:
        return condition in (self._known or self._status).conditions

    @property
    def down(self) -> bool:
        return (self._known or self._status).down

    @property
    def dead(self) -> bool:
        return self.has(DEAD.id)

    @property
    def doomed(self) -> bool:
        """Dead, or sure to be if nobody helps."""
        return self.dead

    def modifiers(self, target: str) -> Sequence[tuple[Modifier, Condition]]:
        return (self._known or self._status).modifiers.get(target, ())

    def bearing_on(self, *targets: str) -> list[tuple[Modifier, Condition]]:
        """The modifiers of a roll. A spell on one weapon counts only for a roll with that."""
        modifiers = (self._known or self._status).modifiers
        found = (each for target in targets for each in modifiers.get(target, ()))
        return [each for each in found if not each[1].weapon or self._is_with(each[1].weapon, targets)]

    def _is_with(self, item: str, targets: Sequence[str]) -> bool:
        """A roll that names no weapon goes by its skill."""
        if any(each.startswith(WITH) for each in targets):
            return WITH + item in targets
        own = (arm for arm in self.arms if arm.item == item)
        return any(arm.attack_skill in targets or arm.parry_skill in targets for arm in own)

    def bonus(self, target: str) -> int:
        """What conditions add to a figure that is not a chance, such as armour."""
        modifiers = self.modifiers(target)
        return sum([modifier.amount for modifier, _ in modifiers]) if modifiers else 0

    def chance(self, base: int, *targets: str) -> Chance:
        """With all that conditions do to those targets, and to every roll."""
        return self.modified(Chance(base), EVERY_ROLL, *targets)

    def modified(self, chance: Chance, *targets: str) -> Chance:
        """What is added comes before what multiplies."""
        if (self._known or self._status).modifiers:
            found = self.bearing_on(*targets)
            for modifier, condition in found:
                chance.plus(modifier.amount, condition.name)
            for modifier, condition in found:
                chance.times(modifier.times, condition.name)
        return chance

    def damage_dice(self, arm: W) -> Dice:
        """The weapon's own, as any spell has changed them."""
        dice = arm.damage
        if not self.modifiers("damage"):
            return dice
        found = self.bearing_on("damage", arm.role)
        for modifier, _ in sorted(found, key=lambda each: (each[0].dice[:1] != "=", each[0].times != 2)):
            if modifier.dice.startswith("="):
                dice = parse_dice(modifier.dice[1:])
            elif modifier.times == 2:
                dice += dice
            else:
                dice += parse_dice(modifier.dice) if modifier.dice else Dice().plus(modifier.amount)
        return dice

    def use_up(self, x: Exchange, *targets: str, among: Mapping[str, Effect] | None = None) -> None:
        """End the conditions that last for one such roll. `among` spares any that the roll itself gave."""
        given = self.state.conditions
        for target in targets:
            for _, condition in self.modifiers(target):
                fresh = among is not None and among.get(condition.id) is not given.get(condition.id)
                if condition.once and self.has(condition.id) and not fresh and self._holds(condition):
                    x.affect(self, condition.ends())

    def _holds(self, condition: Condition) -> bool:
        """Whether any weapon that it is on was the last to be used."""
        last = self.state.marks.get(IN_HAND)
        return not condition.weapon or any(
            arm.item == condition.weapon for arm in self.arms if arm.id == last
        )

    def suffer(self, x: Exchange, condition: Condition, why: str = "") -> bool:
        """As a consequence, which may be unticked. Whether it was not."""
        stands = x.follows(condition.id, lambda: _words_for(self.name, condition, why))
        if stands:
            x.affect(self, condition.begins())
        return stands

    def hurt(self, x: Exchange, *effects: Effect) -> list[Condition]:
        """Take a wound or a loss. Gives the ailments that it brings, but for those that were unticked."""
        had, overruled = self._status.conditions, self.state.overruled.copy()
        x.affect(self, *effects)
        brought = []
        for id, condition in self._status.conditions.items():
            if id not in had:
                settled = id in overruled and not condition.down
                if not settled and x.follows(id, partial(_words_for, self.name, condition)):
                    brought.append(condition)
                else:
                    x.affect(self, condition.ends())
        return brought

    # Rolls

    def test(self, x: Exchange, key: str, label: str, chance: Chance) -> Level:
        level = self.level(x.die(key, label), chance)
        x.say(key, lambda: self.level_words(level, chance))
        return level

    def roles(self, score: str) -> tuple[str, ...]:
        """What a condition may name to change a roll against this score."""
        if any(arm.attack_skill == score for arm in self.arms):
            return score, ATTACK
        return (score, "parry") if any(arm.parry_skill == score for arm in self.arms) else (score,)

    # Weapons

    @cached_property
    def arms(self) -> Sequence[W]:
        """The best for a melee first."""
        return sorted(self.wielded(), key=self._worth, reverse=True)

    def _worth(self, arm: W) -> tuple[bool, bool, int]:
        damage = arm.damage + arm.bonus
        armed = arm.kind == "melee" or (arm.kind == "natural" and self.hero.is_creature)
        return armed, not arm.at_range, arm.attack * max(damage.lowest + damage.highest, 1)

    def points_left(self, arm: W) -> int:
        return arm.points + self.state.counts.get(WEAR + arm.item, 0)

    def shots_left(self, arm: W) -> int | None:
        return None if arm.shots is None else max(arm.shots + self.state.counts.get(SHOTS + arm.supply, 0), 0)

    def why_unready(self, arm: W) -> str:
        if arm.points and self.points_left(arm) <= 0:
            return f"{arm.name} broken"
        if dropped := (self._known or self._status).conditions.get(DROPPED + arm.item):
            return dropped.name
        return "None left" if arm.shots is not None and not self.shots_left(arm) else ""

    def wear(self, x: Exchange, arm: W, points: int, why: str = "") -> None:
        """As a consequence. One with no points of its own, such as a fist, takes no harm."""
        left = self.points_left(arm)
        if lost := min(points, left) if arm.points else 0:
            fate = "breaks" if lost == left else f"wears to {left - lost} {self.points_name}"
            if x.follows("wear", lambda: Words(f"{self.name}’s {arm.name.lower()} {fate}", why)):
                x.affect(self, arm.wears(lost))

    @property
    def in_hand(self) -> W | None:
        """What was last attacked with, if it is ready, or else the best that is."""
        last, best = self.state.marks.get(IN_HAND), None
        for arm in self.arms:
            if (arm.id == last or best is None) and not self.why_unready(arm):
                if not last or arm.id == last:
                    return arm
                best = arm
        return best

    def wield(self, x: Exchange, arm: W) -> None:
        """Take it in hand for an attack, and use up any missile."""
        if arm.shots is not None:
            left = self.shots_left(arm) or 0
            if x.follows("shot", lambda: Words("One missile used", f"{max(left - 1, 0)} left")) and left:
                x.affect(self, arm.shoots())
        if self.state.marks.get(IN_HAND) != arm.id:
            x.affect(self, Effect("mark", IN_HAND, text=arm.id))

    def attack(self, x: Exchange, act: Act[Self], arm: W, target: Self, defence: Defence) -> None:
        self.wield(x, arm)
        before = self.state.conditions.copy()
        self.strike(x, act, arm, target, defence)
        if before:
            self.use_up(x, ATTACK, "damage", among=before)

    @property
    def why_idle(self) -> str:
        """Why it can do nothing that takes a turn."""
        return capitalised(next((each.name for each in self.conditions), "retired")) if self.down else ""

    # Time

    def time_in_words(self, rounds: int) -> str:
        """In rounds, up to an hour."""
        seconds = rounds * self.seconds_a_round
        if seconds <= AN_HOUR:
            return counted(rounds, "round")
        hours = round(seconds / AN_HOUR)
        return counted(hours, "hour") if hours < 48 else counted(round(hours / 24), "day")

    def end_round(self, x: Exchange) -> None:
        if not self.dead:
            self.round_ends(x)
        state = self.state
        timed = [begun_by(effect) for effect in state.conditions.values() if effect.amount]
        if timed or state.used:
            x.affect(self, rounds_pass(1))
        for condition in timed:
            if condition.rounds == 1 and not x.follows("ends", partial(Words, f"{condition.name} ends")):
                x.affect(self, condition.begins())

    def end_fight(self, x: Exchange) -> None:
        """What was dropped is taken up, and all that passes with the fight is over."""
        passing = [each for each in map(begun_by, self.state.conditions.values()) if not each.lasting]
        if self.state.used:
            x.affect(self, rounds_pass(0))
        for condition in passing:
            if x.follows("ends", partial(Words, f"{condition.name} ends")):
                x.affect(self, condition.ends())

    # The tactics of a trial fight

    @cached_property
    def open_to(self) -> frozenset[str]:
        """Nobody takes on a foe who is open to nothing that they threaten."""
        return frozenset(() if BODILESS in self.hero.nature else [BODY])

    @cached_property
    def threatens(self) -> frozenset[str]:
        return frozenset([BODY] if self.arms else ())

    def attack_unarmed(self, x: Exchange, act: Act[Self]) -> None:
        """What it does when it has no `best_arm`."""

    def best_defence(self, defences: Sequence[Defence]) -> Defence:
        best, highest = defences[-1], 0
        for defence in defences:
            if defence.chance and defence.chance.value > highest and not defence.barred:
                best, highest = defence, defence.chance.value
        return best

    def best_arm(self, target: Self) -> W | None:
        return next((arm for arm in self.arms if not self.why_unready(arm)), None)

    def prepare(self) -> None:
        """Read every figure now, so that its copies need not."""
        for cls in type(self).__mro__:
            for name, attribute in vars(cls).items():
                if isinstance(attribute, cached_property):
                    getattr(self, name)


AnyFighter = Fighter[Any, Any]


def _words_for(name: str, condition: Condition, why: str = "") -> Words:
    working = ": ".join(filter(None, [name, why or condition.about]))
    return Words(capitalised(condition.name), working, "awful" if condition.down else "")


def blow_title(attacker: AnyFighter, target: AnyFighter) -> str:
    """For a blow that has landed."""
    return f"{attacker.name} {'kills' if target.dead else 'fells' if target.down else 'hits'} {target.name}"
