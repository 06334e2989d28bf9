"""What the rules of a fight read, of a person and of a creature alike."""

from abc import abstractmethod
from collections.abc import Mapping

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.dice import Dice
from hero_forge.engine.hero import Hero
from hero_forge.engine.scores import Score
from hero_forge.engine.tables.provenance import Basis
from hero_forge.rules.harn.fight_tables import HUMANOID
from hero_forge.rules.harn.handling import Handling


class Combatant(Hero):
    initiative: Score
    dodge: Score
    mobility: Score
    encumbrance: Score
    shape = HUMANOID  # its body plan
    brittle = False

    @property
    def is_humanoid(self) -> bool:
        return self.shape == HUMANOID

    @abstractmethod
    def protection(self) -> dict[str, dict[str, Dice]]:
        """What is stopped, by location and aspect."""

    @abstractmethod
    def protection_basis(self) -> Basis: ...

    @abstractmethod
    def handling(self, item: Item) -> Handling: ...

    @abstractmethod
    def group_of(self, skill: str) -> str:
        """Such as "Physical". Empty for what is not one of its skills."""

    def is_venomous(self, item: Item) -> bool:
        return False

    def changed_by_spells(self) -> Mapping[str, Score]:
        return {**self.characteristics, "move": self.mobility}
