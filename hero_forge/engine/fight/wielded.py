"""One way to use a weapon, with its figures read once, so that a thousand fights need not read them again."""

from collections.abc import Iterable
from typing import Any, Self

from hero_forge.engine.belongings.conditions import Condition
from hero_forge.engine.belongings.items import WeaponKind
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.dice import Dice
from hero_forge.engine.hero import Hero
from hero_forge.engine.records import record
from hero_forge.engine.saved.events import Effect, State
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.text.words import slug

WEAR, SHOTS, DROPPED = "wear/", "shots/", "dropped/"
"""They start the ids of two counters that run down, and of a condition."""
WITH = "with/"
"""Before an item's id, it says which weapon a roll is made with."""
IN_HAND = "arm_in_hand"
"""The mark that holds the id of what was last attacked with."""


@record(kw_only=True)
class Wielded:
    """A game whose weapons have more, such as a strike rank, adds fields in a subclass."""

    id: str  # a spear in the hand and a spear thrown have one each
    name: str
    item: str  # the id of the thing, which wears and is dropped however it is used
    kind: WeaponKind
    attack: int
    attack_skill: str  # the id of a score
    parry: int | None = None
    parry_skill: str = ""
    damage: Dice  # its own
    bonus: Dice  # the share of the wielder's that it adds
    damage_score: str = ""  # the id of the two together
    points: int = 0  # 0 if it never wears
    range: str = ""
    supply: str = ""  # what one that is shot or thrown uses up
    shots: int | None = None  # that are carried
    basis: Basis = None

    @classmethod
    def of(cls, weapon: Weapon, hero: Hero, **more: Any) -> Self:
        """`more` takes the place of anything that the game reads otherwise."""
        figures, parry = weapon.figures, weapon.parry
        whole = weapon.damage.dice if weapon.damage else figures.damage
        own = (
            len(figures.damage.terms)
            if whole.terms[: len(figures.damage.terms)] == figures.damage.terms
            else None
        )
        usual: dict[str, Any] = {
            "id": f"{weapon.item.id}/{weapon.attack.id}/{figures.kind}",
            "name": weapon.name,
            "item": weapon.item.id,
            "kind": figures.kind,
            "attack": weapon.attack.value,
            "attack_skill": weapon.attack.id,
            "parry": parry.value if parry else None,
            "parry_skill": parry.id if parry else "",
            "damage": Dice(whole.terms[:own]),
            "bonus": Dice() if own is None else Dice(whole.terms[own:]),
            "damage_score": weapon.damage.id if weapon.damage else "",
            "points": figures.points,
            "range": figures.range,
            "supply": supply_of(weapon),
            "shots": hero.shots(weapon) if figures.kind != "thrown" else hero.throws(weapon),
            "basis": (weapon, weapon.attack, parry, weapon.damage),
        }
        return cls(**usual | more)

    @property
    def at_range(self) -> bool:
        return self.kind in ("missile", "thrown")

    @property
    def role(self) -> str:
        return WITH + self.item

    def wears(self, points: int) -> Effect:
        return Effect("count", WEAR + self.item, -points)

    def shoots(self) -> Effect:
        return Effect("count", SHOTS + self.supply, -1)

    def dropped(self, how: str = "dropped") -> Condition:
        """It cannot be used until it is taken up again."""
        return Condition(DROPPED + self.item, f"{self.name} {how}")


def best_points(whole: int, items: Iterable[str], state: State) -> str:
    """Of the least worn of several like weapons, such as "19/21", or "21" if it is whole."""
    change = max((state.counts[WEAR + item] for item in items), default=0)
    return f"{max(whole + change, 0)}/{whole}" if change else str(whole)


def supply_of(weapon: Weapon) -> str:
    """Bows that shoot the same arrows share it."""
    return weapon.shoots or slug(weapon.name) if weapon.figures.kind in ("missile", "thrown") else ""
