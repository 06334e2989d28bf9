"""A hero or a creature in a fight. Each game's subclass holds its rules of an exchange."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple, Self

from hero_forge.engine.belongings.conditions import (
    ATTACK,
    HARM_EACH_ROUND,
    PRONE,
    Condition,
    begun_by,
)
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.fields import Field
from hero_forge.engine.fight.afflicted import H
from hero_forge.engine.fight.chance import Chance, Level
from hero_forge.engine.fight.deeds import Act, Deed, DeedKind, Defence
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.fight.tactics import BODY, SPIRIT, Tactician
from hero_forge.engine.fight.wielded import IN_HAND
from hero_forge.engine.fight.wielder import W
from hero_forge.engine.saved.events import rounds_pass
from hero_forge.engine.scores import Score
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.text.words import counted

__all__ = [
    "AN_HOUR",
    "BODY",
    "IN_HAND",
    "SPIRIT",
    "AnyFighter",
    "Fighter",
    "Turn",
    "blow_title",
    "plain_words",
]

AN_HOUR = 3600


class Turn(NamedTuple):
    order: tuple[int, ...]  # lowest acts first
    words: str  # "SR 6"
    basis: Basis = None
    skill: Score | None = None  # where the order comes from one
    aside: str = ""  # the weapon that it is for, or the turns in other kinds of encounter


class Fighter(Tactician[H, W]):
    """Its `state` changes as it takes effects, and its hero never does.

    So read a hero's figures in a `cached_property`, once, and never cache what rests on the state. On a
    draft, any method may raise Waiting.
    """

    seconds_a_round: ClassVar[int]
    order_heading: ClassVar[str]  # over the first number of each turn's order: "Rank"
    known_conditions: ClassVar[Sequence[Condition]] = ()  # those that the gamemaster is offered
    mounted: ClassVar[Condition | None] = None  # one of those, where the game has rules for riders
    borrowed_rules: Basis = None

    # What each game says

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

    def explained_turn(self) -> Turn:
        """The same turn, with any `aside` that only paper has room for."""
        return self.turn()

    def rank_of(self, order: tuple[int, ...]) -> int:
        """The number that stands under `order_heading`, in a game where the highest acts first."""
        return -order[0]

    def why_early(self, order: tuple[int, ...]) -> str:
        """For a place in the order that is ahead of its rank."""
        return ""

    def why_cannot_stand(self) -> str:
        return ""

    def spend_turn(self, x: Exchange, kind: DeedKind) -> None:
        """What it costs to take a turn for that kind of deed, in place of an attack."""

    def recover(self, x: Exchange, condition: Condition) -> bool:
        """Whether an attempt to get up, or to get a weapon back, succeeds."""
        return True

    def own_deeds(self) -> Sequence[Deed]:
        """First aid, one side of an exchange, the ruling whose id is "hit", and any more."""
        return ()

    def attack_fields(self, arm: W, target: Self | None) -> Sequence[Field]:
        """The aim, the range and the like. Their defaults are the usual attack."""
        return ()

    def chance_against(self, act: Act[Self], arm: W, target: Self) -> Chance | None:
        """What the attack will be rolled against, if that is known before the defence is chosen."""
        return None

    def level_words(self, level: Level, chance: Chance) -> Words:
        return _against(level, chance)

    def round_ends(self, x: Exchange) -> None:
        """Bleeding, fatigue and the like. The dead are spared it."""

    # Rolls

    def test(self, x: Exchange, key: str, label: str, chance: Chance) -> Level:
        level = self.level(x.die(key, label), chance)
        x.say(key, lambda: self.level_words(level, chance))
        return level

    def passes(self, x: Exchange, key: str, label: str, chance: Chance) -> bool:
        """For a roll that only succeeds or fails, and so is never called a critical or a fumble."""
        passed = self.level(x.die(key, label), chance) >= Level.SUCCESS
        x.say(key, lambda: plain_words(passed, chance))
        return passed

    def attack(self, x: Exchange, act: Act[Self], arm: W, target: Self, defence: Defence) -> None:
        self.wield(x, arm)
        before = self.state.conditions.copy()
        self.strike(x, act, arm, target, defence)
        if before:
            self.use_up(x, ATTACK, "damage", among=before)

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
        for modifier, cause in self.modifiers(HARM_EACH_ROUND):
            if not self.dead:
                dice = parse_dice(modifier.dice.removeprefix("=") or str(modifier.amount))
                x.cause = cause.name
                self.harm(x, max(x.roll("harm", cause.name, dice), 0))
                x.cause = ""
        state = self.state
        timed = [begun_by(effect) for effect in state.conditions.values() if effect.amount]
        if timed or state.used:
            x.affect(self, rounds_pass(1))
        for condition in timed:
            if condition.rounds == 1 and not x.follows("ends", partial(Words, f"{condition.name} ends")):
                x.affect(self, condition.begins())

    def end_fight(self, x: Exchange) -> None:
        """What was dropped is taken up, and all that passes with the fight is over.

        One who cannot stand stays on the ground.
        """
        passing = [each for each in map(begun_by, self.state.conditions.values()) if not each.lasting]
        if self.why_cannot_stand():
            passing = [each for each in passing if each.id != PRONE]
        if self.state.used:
            x.affect(self, rounds_pass(0))
        for condition in passing:
            if x.follows("ends", partial(Words, f"End of “{condition.name}”")):
                x.affect(self, condition.ends())


AnyFighter = Fighter[Any, Any]


def _against(level: Level, chance: Chance) -> Words:
    return Words(level.words, f"Against {chance}", level.tone)


def plain_words(passed: bool, chance: Chance) -> Words:
    return _against(Level.SUCCESS if passed else Level.FAILURE, chance)


def blow_title(attacker: AnyFighter, target: AnyFighter) -> str:
    """For a blow that has landed."""
    return f"{attacker.name} {'kills' if target.dead else 'fells' if target.down else 'hits'} {target.name}"
