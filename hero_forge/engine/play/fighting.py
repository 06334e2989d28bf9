"""What a gamemaster looks up in a fight, as each game's Play gives it."""

from typing import NamedTuple

from hero_forge.engine.belongings.items import WeaponKind
from hero_forge.engine.scores import Score
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.text.numbers import written


class ArmHeadings(NamedTuple):
    """A game's own words for a weapon's figures."""

    parry: str = "Parry"
    damage: str = "Damage"
    points: str = "Points"


class Arm(NamedTuple):
    """One way to fight with a weapon that is at hand."""

    name: str
    kind: WeaponKind
    skill: Score | None  # None, like the attack, for a weapon that its bearer cannot roll for
    attack: Score | None
    parry: Score | None = None
    damage: str = ""
    points: int = 0
    range: str = ""
    shots: int | None = None  # of one that is shot or thrown
    strike_rank: Score | None = None
    basis: Basis = None

    @property
    def best(self) -> int:
        """The higher of its attack and its parry."""
        return max((score.value for score in (self.attack, self.parry) if score), default=0)


class Target(NamedTuple):
    """A hit location."""

    name: str
    melee: str  # the rolls that hit it
    missile: str
    armour: str
    left: int | None = None  # its hit points, in a game that gives it any
    basis: Basis = None
    id: str = ""
    full: int | None = None  # its hit points when it is unhurt

    @property
    def figures(self) -> str:
        return self.armour if self.left is None else f"AP{self.armour} HP{written(self.left)}"
