"""A plain fight: a hit that is not dodged loses the armour, and the rest comes off one total."""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

from hero_forge.engine.belongings.body import Body
from hero_forge.engine.belongings.conditions import (
    ARMOUR,
    ATTACK,
    DODGE,
    FOE_ATTACK,
    PRONE,
    Condition,
    scaled,
)
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.fields import Field
from hero_forge.engine.fight.chance import Chance, Level
from hero_forge.engine.fight.deeds import NO_DEFENCE, Act, Deed, Defence
from hero_forge.engine.fight.exchange import LOCATION, Exchange, Sum, Words
from hero_forge.engine.fight.fighter import Fighter, Turn, blow_title
from hero_forge.engine.fight.wielded import Wielded
from hero_forge.engine.hero import Hero
from hero_forge.engine.saved.events import Effect

_DOWN = Condition("down", "Down", down=True)
_PRONE = Condition(PRONE, "Prone", modifies=scaled(0.5, ATTACK, DODGE), about="Attacks and dodges at half.")
_DAMAGE = Field("damage", "Damage", 1, least=1)


class StandardFighter(Fighter[Hero, Wielded]):
    seconds_a_round = 10
    order_heading = "DEX"
    known_conditions = (_PRONE,)

    @cached_property
    def _full(self) -> int:
        return self.hero.scores.numbers["hit_points"].value

    @cached_property
    def _body(self) -> Body:
        return self.hero.body()

    @property
    def hit_points(self) -> int:
        return self._full + self.state.counts["hit_points"] - self.state.damage()

    def wielded(self) -> Sequence[Wielded]:
        return [Wielded.of(weapon, self.hero) for weapon in self.hero.weapons() if weapon.item.carried]

    def ailments(self) -> Sequence[Condition]:
        return [_DOWN] if self.hit_points <= 0 else []

    def level(self, roll: int, chance: Chance) -> Level:
        return Level.SUCCESS if roll <= chance.value else Level.FAILURE

    def turn(self) -> Turn:
        """By DEX, in a game that has it."""
        dexterity = self.hero.characteristics.get("DEX")
        return Turn((-dexterity.value,), f"DEX {dexterity.shown}") if dexterity else Turn((0,), "")

    def defences(self, act: Act[Self], arm: Wielded) -> Sequence[Defence]:
        skill = self.hero.scores.skills.get(DODGE)
        if not skill:
            return [NO_DEFENCE]
        chance = self.chance(skill.value, DODGE).plus(act.defence_modifier, "modifier")
        return [Defence(DODGE, "dodge", skill.label, chance, chance.barred), NO_DEFENCE]

    def chance_against(self, act: Act[Self], arm: Wielded, target: Self) -> Chance:
        return target.modified(self.attack_chance(arm), FOE_ATTACK).plus(act.modifier, "modifier")

    def strike(self, x: Exchange, act: Act[Self], arm: Wielded, target: Self, defence: Defence) -> None:
        if self.test(x, "attack", "Attack", self.chance_against(act, arm, target)) < Level.SUCCESS:
            x.conclude(lambda: Words(f"{self.name} misses {target.name}"))
        elif defence.chance and target.test(x, "defence", defence.label, defence.chance) >= Level.SUCCESS:
            x.conclude(lambda: Words(f"{target.name} dodges {self.name}"))
        else:
            outcome = target.take_blow(x, x.roll("damage", "Damage", self.damage_dice(arm) + arm.bonus))
            x.conclude(lambda: Words(blow_title(self, target), outcome, "bad"))

    def take_blow(self, x: Exchange, damage: int) -> str:
        """Gives what came of it, in words."""
        body, part = self._body, self._body.chest
        if body.plan.dice:
            part = body.struck("melee", x.roll(LOCATION, "Hit location", parse_dice(body.plan.dice)))
            x.say(LOCATION, lambda: Words(part.location.name, picks=body.picks("melee")))
        stopped = max(x.roll("armour", "Armour", part.armour) + self.bonus(ARMOUR), 0)
        points = max(damage - stopped, 0)
        if not (
            x.adds_up("wound", lambda: Sum([(damage, "damage"), (-stopped, "armour")], str(points)))
            and points
        ):
            return "No harm done"
        self.hurt(x, Effect("wound", part.location.id, points, f"{damage} damage less {stopped} armour"))
        return f"{points} to the {part.location.name.lower()}"

    def harm(self, x: Exchange, points: int) -> None:
        self.hurt(x, Effect("wound", self._body.plan.chest, points, "Magic"))

    def own_deeds(self) -> Sequence[Deed]:
        about = "Armour comes off first."
        return [Deed("hit", "ruling", "Take a hit", _take_a_hit, about=about, fields=lambda _: [_DAMAGE])]


def _take_a_hit(x: Exchange, act: Act[StandardFighter]) -> None:
    outcome = act.actor.take_blow(x, int(act.values[_DAMAGE.id]))
    x.conclude(lambda: Words(f"{act.actor.name} is hit", outcome, "bad"))
