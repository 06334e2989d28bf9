"""What a gamemaster looks up in a fight, as each game's Play gives it."""

from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from hero_forge.engine.belongings.items import WeaponKind
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.fight.wielded import SHOTS, supply_of
from hero_forge.engine.hero import Hero
from hero_forge.engine.saved.events import State
from hero_forge.engine.scores import Score
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.text.numbers import written

H = TypeVar("H", bound=Hero)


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


class Protection(NamedTuple):
    points: int  # the most that it stops of a cut to the chest
    words: str  # "1D8 (Leather and Wood)"
    basis: Basis = None


class Magic(NamedTuple):
    words: str  # "Heal 2"
    basis: Basis = None


class Repertoire(NamedTuple):
    """The spells that one roll casts. A spell that is a skill of its own needs only its `chance`."""

    chance: Score | None
    spells: Sequence[Magic] = ()


class Lookups(Generic[H]):
    """The part of a Play that shapes the squad sheet and the summary. All of it has defaults."""

    # The ids of scores. One that a hero lacks is passed over.
    secret_rolls: Sequence[str] = ()  # those that the gamemaster rolls out of sight
    fight_scores: Sequence[str] = ("dodge", "move")  # those that a fight asks for, besides the weapons'
    arm_headings = ArmHeadings()
    target_legend = (
        "A location has armour (AP), hit points left (HP), the roll in melee and (the roll for a missile)."
    )

    def __init__(self, hero: H, state: State) -> None:
        self.hero, self.state = hero, state

    def at_hand(self) -> list[Weapon]:
        return [weapon for weapon in self.hero.weapons() if weapon.item.carried]

    def protection(self) -> Protection:
        """The armour, in brief."""
        chest = self.hero.body().chest
        if not chest.armour:
            return Protection(0, "none")
        names = ", ".join(item.name for item in chest.layers)
        return Protection(chest.armour.highest, f"{chest.armour.shown} ({names})", chest)

    def arms(self) -> list[Arm]:
        """Several of one weapon are listed once."""
        distinct = {(weapon.name, weapon.attack.id, weapon.figures): weapon for weapon in self.at_hand()}
        return [self.arm(weapon) for weapon in distinct.values()]

    def arm(self, weapon: Weapon) -> Arm:
        figures = weapon.figures
        shots = self.hero.throws(weapon) if figures.kind == "thrown" else self.hero.shots(weapon)
        if shots:
            shots = max(shots + self.state.counts[SHOTS + supply_of(weapon)], 0)
        return Arm(
            weapon.name,
            figures.kind,
            weapon.skill,
            weapon.attack,
            weapon.parry,
            weapon.damage.shown if weapon.damage else "",
            figures.points,
            figures.range,
            shots,
            basis=(weapon, weapon.attack, weapon.parry, weapon.damage),
        )

    def targets(self) -> list[Target]:
        """None, in a game that has no hit locations."""
        body = self.hero.body()
        return [
            Target(
                part.location.name,
                part.location.rolls_shown("melee"),
                part.location.rolls_shown("missile") if "missile" in part.location.rolls else "",
                part.armour.shown,
                part.hit_points.value - self.state.damage(id) if part.hit_points else None,
                (body.plan, part, part.hit_points),
                id,
                part.hit_points.value if part.hit_points else None,
            )
            for id, part in body.parts.items()
            if body.plan.dice
        ]

    def repertoires(self) -> Sequence[Repertoire]:
        """All that can be cast, by what is rolled for it."""
        spells = [Magic(f"{spell.name} ({spell.cost} MP)", spell) for spell in self.hero.spells.values()]
        return [Repertoire(None, spells)] if spells else []

    def other_figures(self) -> Mapping[str, Sequence[Score]]:
        """Under a word each, those that are printed however low they are: Runes and the like."""
        return {}
