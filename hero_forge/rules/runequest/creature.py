"""A creature in either RuneQuest. It answers the same questions of a fight as an adventurer does."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, ClassVar

from hero_forge.engine.belongings.body import ONE_PIECE, BodyPlan, HitLocation
from hero_forge.engine.belongings.items import ArmourFigures, Item
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.scores import Score
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.tables.table import TableFile
from hero_forge.engine.text.numbers import divide_up, written
from hero_forge.rules.runequest.body import LOCATION_DIE
from hero_forge.rules.runequest.hero import AT_RANGE, RankedWeapon
from hero_forge.rules.runequest.tables import BODY_PLANS, CREATURE_ATTACKS, BeastLocation
from hero_forge.rules.shared.creatures.hero import Creature
from hero_forge.rules.shared.creatures.tables import BODILESS


class RuneQuestCreature(Creature):
    ATTACKS: ClassVar[TableFile[Any]] = CREATURE_ATTACKS
    LOCATION_RULE: ClassVar[str]

    @abstractmethod
    def location_points(self, row: BeastLocation) -> int: ...

    @abstractmethod
    def strike_rank(self, characteristic: str) -> int: ...

    def __getitem__(self, characteristic: str) -> int:
        return self.characteristics[characteristic].value

    def derive(self) -> None:
        number, own = self.scores.number, self.characteristics
        tough = [own[id] for id in ("CON", "SIZ") if not own[id].missing]
        self.hit_points = number("hit_points", "Hit points", "How much harm it can take.").add(
            lambda: max(divide_up(sum(each.value for each in tough), len(tough) or 1), 1),
            "The average of CON and SIZ, rounded up", "", tough,
        )  # fmt: skip
        self.hit_points.missing = BODILESS in self.nature
        self.magic_points = number("magic_points", "Magic points", "Its strength of spirit.")
        self.magic_points.add(lambda: self["POW"], "Equal to POW", "", own["POW"])
        self.magic_points.missing = own["POW"].missing
        self.dex_sr = number("dex_sr", "DEX SR", "When its missiles go off. Lower is sooner.")
        self.dex_sr.add(partial(self.strike_rank, "DEX"), "From DEX", "", own["DEX"])
        self.melee_sr = number("melee_sr", "Melee SR", "With a weapon’s rank, when its blow lands.")
        self.melee_sr.add(lambda: self.dex_sr.value, "DEX strike rank", "", self.dex_sr)
        self.melee_sr.add(partial(self.strike_rank, "SIZ"), "From SIZ", "", own["SIZ"])
        self.dex_sr.missing = self.melee_sr.missing = BODILESS in self.nature
        self._points = {
            id: number(f"{id}_hp", row.name, "The damage that disables this part.").add(
                partial(self.location_points, row), f"{row.share} of its hit points", self.LOCATION_RULE,
                (row, self.hit_points),
            )
            for id, row in self._locations.items()
        }  # fmt: skip
        self._wear_pieces()

    @cached_property
    def _locations(self) -> Mapping[str, BeastLocation]:
        return {row.location: row for row in self.tables[BODY_PLANS] if row.plan == self.row.body_plan}

    def _wear_pieces(self) -> None:
        """In place of one suit, where its armour differs from part to part."""
        if not self.row.worn_at:
            return
        self.items.pop("worn", None)
        given = dict(entry.split() for entry in self.row.worn_at)
        covered: dict[str, list[str]] = {}
        for id, row in self._locations.items():
            covered.setdefault(given.get(row.acts_as, self.row.worn), []).append(id)
        for at, (stops, covers) in enumerate(covered.items()):
            if dice := parse_dice(stops):
                piece = Item(f"worn_{at}", "Worn armour", "armour", provenance=self.row.provenance)
                self.acquire(replace(piece, armour=ArmourFigures(dice, tuple(covers))))

    def plan(self) -> BodyPlan:
        rows = self._locations
        if not rows:
            return ONE_PIECE
        locations = tuple(
            HitLocation(id, row.name, {
                "melee": range(row.melee_low, row.melee_high + 1),
                "missile": range(row.missile_low, row.missile_high + 1),
            })
            for id, row in rows.items()
        )  # fmt: skip
        chest = max(rows, key=lambda id: rows[id].acts_as == "chest")
        return BodyPlan(locations, chest, LOCATION_DIE, provenance_of(list(rows.values())))

    def points_of(self, location: HitLocation) -> Score | None:
        return self._points.get(location.id)

    def acts_as(self, location: str) -> str:
        return self._locations[location].acts_as if self._locations else "chest"

    def ready_weapons(self) -> Sequence[RankedWeapon]:
        return [self._ranked(weapon) for weapon in self.weapons() if weapon.item.carried]

    def _ranked(self, weapon: Weapon) -> RankedWeapon:
        row = self.attacks[weapon.item.id]
        own, added = (self.dex_sr, 0) if row.kind in AT_RANGE else (self.melee_sr, row.strike_rank)
        rank = Score("strike_rank", f"{row.name} SR", "When it strikes. Lower is sooner.", written, None)
        rank.add(lambda: own.value + added, f"{own.label} and the weapon’s", "", (own, row))
        return RankedWeapon(
            weapon.item, weapon.skill, weapon.attack, weapon.damage, parry=weapon.parry, strike_rank=rank
        )

    def hindrances(self, skill: str) -> Mapping[str, int]:
        return {}

    def learns_by_experience(self, skill: str) -> bool:
        return False
