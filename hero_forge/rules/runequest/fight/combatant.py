"""A fighter's figures: its chances, its weapons and its strike rank."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar

from hero_forge.engine.belongings.conditions import ATTACK, DODGE, EVERY_ROLL, PARRY, PRONE, Condition
from hero_forge.engine.dice import Dice
from hero_forge.engine.fight.chance import Chance, Level
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.fight.fighter import IN_HAND, Fighter, Turn
from hero_forge.engine.fight.wielded import DROPPED, Wielded
from hero_forge.engine.records import record
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.scores import Score
from hero_forge.engine.tables.table import TableFile
from hero_forge.engine.text.numbers import d100_face
from hero_forge.engine.text.words import capitalised
from hero_forge.rules.runequest.creature import RuneQuestCreature
from hero_forge.rules.runequest.fight.conditions import (
    MOUNTED,
    ON_THE_GROUND,
    SHIELD_ARM,
    STRIKE_RANK,
    WEAPON_ARM,
)
from hero_forge.rules.runequest.hero import RankedWeapon, RuneQuestHero
from hero_forge.rules.runequest.rolls import level_of
from hero_forge.rules.runequest.tables import Impales

LAST_RANK = 10
RELOADING = "reloading/"
_STUCK = "stuck/"  # starts the mark of a weapon that has to be pulled free
_SKILL_IN_HAND = "weapon_in_hand"  # the mark that older logs have in place of IN_HAND
_RIDERS_GAIN = 10
_FIGHTING = frozenset((ATTACK, PARRY, DODGE))


@record(kw_only=True)
class RankedArm(Wielded):
    rank: int
    rank_score: Score
    stops: int  # when it parries, while it is whole
    impales: Impales = "no"
    two_handed: bool = False
    couched: bool = False
    venomous: bool = False
    rate: str = ""  # "1/SR", or "1/2MR" for every second round


class Combatant(Fighter[RuneQuestHero | RuneQuestCreature, RankedArm]):
    order_heading = "Rank"
    WEAPON_USES: ClassVar[TableFile[Any]]

    # What each game says

    @abstractmethod
    def bands(self, chance: int) -> tuple[int, int, int]:
        """Its highest critical, highest special and lowest fumble."""

    @abstractmethod
    def own_figures(self, weapon: RankedWeapon) -> Mapping[str, Any]:
        """Those of a RankedArm that the game reads in its own way."""

    @abstractmethod
    def damage_bonus_at(self, build: int) -> Dice:
        """For a sum of STR and SIZ."""

    @property
    def tiredness(self) -> int:
        """What comes off every roll."""
        return 0

    # Chances

    @cached_property
    def quirks(self) -> Sequence[str]:
        return self.hero.row.quirks if isinstance(self.hero, RuneQuestCreature) else ()

    @cached_property
    def _hindrances(self) -> dict[str, Mapping[str, int]]:
        """By skill. It fills as they are asked for."""
        return {}

    def chance(self, base: int, *targets: str) -> Chance:
        chance = Chance(base).plus(-self.tiredness, "fatigue")
        for target in targets:
            if target not in self._hindrances:
                self._hindrances[target] = self.hero.hindrances(target)
            for why, points in self._hindrances[target].items():
                chance.plus(-points, why)
        self.modified(chance, EVERY_ROLL, *targets)
        return self.capped(chance, *targets)

    def capped(self, chance: Chance, *targets: str) -> Chance:
        return chance if _FIGHTING.isdisjoint(targets) else self.within_ride(chance)

    @cached_property
    def _ride(self) -> int | None:
        """A creature that is given no such skill is not held back by it."""
        skills = self.hero.scores.skills
        known = [skills[id].value for id in skills if id.partition("_")[0] == "ride"]
        return max(known, default=None if self.hero.is_creature else self.untrained_ride())

    def untrained_ride(self) -> int:
        return 0

    def within_ride(self, chance: Chance) -> Chance:
        """RQ3-F11."""
        if self.has(MOUNTED.id) and self._ride is not None:
            chance.at_most(self._ride, "Ride")
        return chance

    def rides_above(self, foe: "Combatant") -> bool:
        return self.has(MOUNTED.id) and not foe.has(MOUNTED.id)

    def against(self, foe: "Combatant", chance: Chance) -> Chance:
        """With a rider's advantage in a melee."""
        if self.rides_above(foe):
            self.within_ride(chance.plus(_RIDERS_GAIN, "mounted"))
        return chance

    def level(self, roll: int, chance: Chance) -> Level:
        return Level.FAILURE if chance.barred else level_of(roll, chance.value, self.bands, chance.base > 0)

    def level_words(self, level: Level, chance: Chance) -> Words:
        critical, special, fumble = (d100_face(each) for each in self.bands(max(chance.value, 0)))
        bands = {
            Level.CRITICAL: f": critical to {critical}",
            Level.SPECIAL: f": special to {special}",
            Level.FUMBLE: f": fumble from {fumble}",
        }.get(level, "")
        if level >= Level.SPECIAL and not chance.working:
            bands = f": critical to {critical}, special to {special}"
        return Words(level.id.capitalize(), f"Against {chance}{bands}", level.tone)

    def use_skill(self, x: Exchange, key: str, label: str, chance: Chance, skill: str) -> Level:
        """A success ticks it."""
        level = self.test(x, key, label, chance)
        if level >= Level.SUCCESS and skill not in self.state.ticks and self.hero.learns_by_experience(skill):
            x.affect(self, Effect("tick", skill))
        return level

    # Weapons

    def wielded(self) -> Sequence[RankedArm]:
        """What neither harms nor parries, as a grapple may not, is the gamemaster's to rule on."""
        return [self._arm(each) for each in self.hero.ready_weapons() if each.figures.damage or each.parry]

    def _arm(self, weapon: RankedWeapon) -> RankedArm:
        hero, item, points = self.hero, weapon.item, weapon.figures.points
        more: dict[str, Any] = {"rank": weapon.strike_rank.value, "rank_score": weapon.strike_rank}
        more |= {"stops": points, "points": 0 if item.natural else points}
        if isinstance(hero, RuneQuestCreature):
            row = hero.attacks[item.id]
            more |= {"impales": row.impales, "two_handed": row.two_handed, "venomous": row.venomous}
        elif use := hero.tables[self.WEAPON_USES].get(item.listed_as):
            more |= {"impales": use.impales, "two_handed": use.two_handed, "couched": use.couched}
        elif not item.listed_as:  # Only its owner knows whether one that was written in has a point.
            more["impales"] = "thrust"
        return RankedArm.of(weapon, hero, **more, **self.own_figures(weapon))

    def _worth(self, arm: RankedArm) -> tuple[bool, bool, int]:
        """A fist or a shield counts only for one who has nothing else."""
        armed, _, _ = super()._worth(arm)
        damage = arm.damage + arm.bonus
        chance = arm.attack - sum(self.hero.hindrances(arm.attack_skill).values())
        opens = arm.item in self.routine[:1]
        return armed, opens or (arm.at_range and not armed), chance * max(damage.lowest + damage.highest, 1)

    @cached_property
    def routine(self) -> Sequence[str]:
        """The items with which a creature attacks in one round."""
        return self.hero.row.routine if isinstance(self.hero, RuneQuestCreature) else ()

    def arm_figures(self, arm: RankedArm) -> str:
        dice = super().arm_figures(arm)
        return f"{dice}, impales" if arm.impales == "yes" else dice

    def is_lame(self, limb: str) -> bool:
        return self.has(f"{limb}_useless") or self.has(f"{limb}_maimed")

    def why_unheld(self, arm: RankedArm) -> str:
        if self.state.wounds and arm.kind != "natural":
            left, right = self.is_lame(SHIELD_ARM), self.is_lame(WEAPON_ARM)
            if left and (right or arm.kind == "shield"):
                return "No arm to hold it"
            if arm.two_handed and (left or right):
                return "It takes two hands"
        return ""

    def why_unready(self, arm: RankedArm) -> str:
        return "Reloading" if arm.rate and self.has(RELOADING + arm.item) else super().why_unready(arm)

    @property
    def in_hand(self) -> RankedArm | None:
        marks = self.state.marks
        skill = None if IN_HAND in marks else marks.get(_SKILL_IN_HAND)
        named = (arm for arm in self.arms if arm.attack_skill == skill and not self.why_unready(arm))
        return (next(named, None) if skill else None) or super().in_hand

    def let_go(self, x: Exchange, arm: RankedArm, stuck: bool = False) -> None:
        x.affect(self, arm.dropped("stuck" if stuck else "dropped").begins())
        self.mark(x, _STUCK + arm.item, "yes" if stuck else "")

    def recover(self, x: Exchange, condition: Condition) -> bool:
        """RQ3-F08."""
        arm = next((arm for arm in self.arms if DROPPED + arm.item == condition.id), None)
        if arm and self.state.marks.get(_STUCK + arm.item):
            return self.passes(x, "pull", "Pull free", self.attack_chance(arm))
        return True

    @property
    def _in_the_saddle(self) -> bool:
        """Even if dead, which hides every other condition."""
        return MOUNTED.id in self.state.conditions

    def fall(self, x: Exchange) -> None:
        if self._in_the_saddle:
            x.affect(self, MOUNTED.ends())
        if not self.has(PRONE):
            x.affect(self, ON_THE_GROUND.begins())

    def hurt(self, x: Exchange, *effects: Effect) -> list[Condition]:
        brought = super().hurt(x, *effects)
        if self.down and self._in_the_saddle:
            self.fall(x)
        return brought

    # The order

    @cached_property
    def _melee_rank(self) -> int:
        return self.hero.melee_sr.value

    def rank_with(self, arm: RankedArm | None) -> int:
        return max((arm.rank if arm else self._melee_rank) + self.bonus(STRIKE_RANK), 1)

    def rank_of(self, order: tuple[int, ...]) -> int:
        return order[0]

    def turn(self) -> Turn:
        return self.turn_with(self.in_hand)

    def explained_turn(self) -> Turn:
        return self.turn()._replace(aside=self.in_hand.name if self.in_hand else "")

    def turn_with(self, arm: RankedArm | None) -> Turn:
        """RQ3-F01 and AIG-F03: the higher DEX wins a tie."""
        rank = self.rank_with(arm)
        basis = arm.rank_score if arm else self.hero.melee_sr
        return Turn((rank, -self.characteristic("DEX")), f"SR {rank}", basis)


def reason(chance: Chance) -> str:
    return capitalised(chance.barred) if chance.barred else ""
