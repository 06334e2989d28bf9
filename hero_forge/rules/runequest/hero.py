"""What the adventurers of both RuneQuests have in common."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.fields import Field
from hero_forge.engine.hero import Hero
from hero_forge.engine.records import record
from hero_forge.engine.scores import Score, Scores
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.tables.table import Tables

HIGHEST_SKILL = 500
AT_RANGE = "missile", "thrown"
MOUNT_HIT_POINTS = Field("hit_points", "Hit points", 0)
"""For a mount that is written in. With any, it has a counter in play."""


@record(slots=True, kw_only=True)
class RankedWeapon(Weapon):
    strike_rank: Score  # the wielder's own and the weapon's, together

    @property
    def at_range(self) -> bool:
        return self.figures.kind in AT_RANGE


def is_own_mount(item: Item) -> bool:
    """The sheet has it with the spirits, not with the gear."""
    return item.kind == "mount" and item.provenance.own


class Companion(NamedTuple):
    """A mount or a spirit. Neither game's rules for them are known, so it is a name and one counter."""

    id: str
    kind: str
    name: str
    unit: str
    points: int
    notes: str

    def __str__(self) -> str:
        title = f"{self.kind}: {self.name}" if self.name else self.kind
        points = f"{self.points} {self.unit}" if self.points else ""
        return ", ".join(filter(None, (title, points, self.notes)))


class _Extras:
    """The last parts of one skill. A hero has dozens, and closures for each are slow to make."""

    __slots__ = ("_hero", "_modifier", "_skill")

    def __init__(self, hero: "RuneQuestHero", skill: Score, modifier: Score) -> None:
        self._hero, self._skill, self._modifier = hero, skill, modifier

    def learnt(self) -> int:
        return self._hero.learnt.get(self._skill.id, 0)

    def modifier(self) -> int:
        return self._modifier.value

    def modifier_once_begun(self) -> int:
        return self._modifier.value if self._hero.is_practised(self._skill) else 0

    def basis_once_begun(self) -> Basis:
        return self._modifier if self._hero.is_practised(self._skill) else None


class RuneQuestHero(Hero):
    characteristics: Mapping[str, Score]
    modifiers: Mapping[str, Score]
    hit_points: Score
    magic_points: Score
    melee_sr: Score

    def __init__(self, scores: Scores, tables: Tables) -> None:
        super().__init__(scores, tables)
        self.companions: list[Companion] = []
        self.learnt: dict[str, int] = {}  # by skill: points from a paper sheet, or from after creation
        self.modifier_of: dict[str, Score] = {}  # by skill
        self.lists_unowned_weapons = True  # whether one that is only trained has a line, as if it were owned

    def __getitem__(self, characteristic: str) -> int:
        return self.characteristics[characteristic].value

    @abstractmethod
    def known_weapons(self) -> Sequence[RankedWeapon]:
        """Those owned or natural, and those only trained, whose items are not among `items`."""

    @abstractmethod
    def learns_by_experience(self, skill: str) -> bool: ...

    def hindrances(self, skill: str) -> Mapping[str, int]:
        """What comes off the rolls of one skill, by its cause."""
        return {}

    def acts_as(self, location: str) -> str:
        """What sort of part it is, for the effects of its wounds."""
        return location.rpartition("_")[2]

    def hindrance_basis(self, skill: Score) -> Basis:
        """What the penalties that are peculiar to a skill rest on."""
        return None

    def weapons(self) -> Sequence[RankedWeapon]:
        return [each for each in self.known_weapons() if each.item.natural or each.item.id in self.items]

    def listed_weapons(self) -> Sequence[RankedWeapon]:
        """Those that have a line on the sheet."""
        return self.known_weapons() if self.lists_unowned_weapons else self.weapons()

    def ready_weapons(self) -> Sequence[RankedWeapon]:
        """One of each that is listed, but for those stowed or parted with."""
        gone = {item.listed_as or item.id for item in self.parted_with}
        carried = [
            weapon
            for weapon in self.listed_weapons()
            if (item := weapon.item).carried
            and (item.id in self.items or (item.listed_as or item.id) not in gone)
        ]
        return list({(weapon.attack.id, weapon.figures): weapon for weapon in carried}.values())

    def mounts_and_companions(self) -> list[Companion]:
        mounts = [
            Companion(
                item.id, "Mount", "" if item.counted == "Mount" else item.counted, "hit points",
                int(item.values.get(MOUNT_HIT_POINTS.id, 0)), item.notes,
            )
            for item in self.items.values()
            if is_own_mount(item)
        ]  # fmt: skip
        return [*mounts, *self.companions]

    def present_characteristics(self) -> list[Score]:
        return [score for score in self.characteristics.values() if not score.missing]

    def scores_of(self, *characteristics: str) -> list[Score]:
        """The basis of a formula."""
        return [self.characteristics[id] for id in characteristics]

    def add_modifier(self, skill: Score, base: int, modifier: Score, rule: str) -> None:
        """A skill's last parts. Talent is no help with a skill of base 0, until some of it is learnt."""
        self.modifier_of[skill.id] = modifier
        extras, label = _Extras(self, skill, modifier), f"{modifier.label} modifier"
        skill.add(extras.learnt, "Learnt", rule)
        if base:
            skill.add(extras.modifier, label, rule, (modifier,))
        else:
            skill.add(extras.modifier_once_begun, label, rule, extras.basis_once_begun)

    def write_total(self, skill: Score, total: int) -> None:
        """Make a skill show what a paper sheet does, while it still follows its modifier."""
        self.learnt[skill.id] = HIGHEST_SKILL  # so that the modifier counts, and no floor at 0 does
        self.learnt[skill.id] += total - int(skill.by_the_rules)
