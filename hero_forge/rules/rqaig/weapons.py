"""The weapons that an adventurer owns or has trained with, and their skills, damage and strike ranks."""

from dataclasses import replace

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.writing_in import PARRY
from hero_forge.engine.scores import Score, Scores
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import written
from hero_forge.rules.rqaig.belongings import (
    WEAPON_SKILL,
    can_parry,
    item_of,
    weapon_id,
)
from hero_forge.rules.rqaig.skills import (
    specialty,
    unlisted_attack,
)
from hero_forge.rules.rqaig.tables import (
    SKILLS,
    WEAPONS,
    WeaponRow,
)
from hero_forge.rules.rqaig.training import Learner, Training
from hero_forge.rules.runequest.forms import STRIKE_RANK
from hero_forge.rules.runequest.hero import AT_RANGE, RankedWeapon

NO_DAMAGE = "special"
"""In place of the dice of an attack that does something else, as Grapple does."""


class Wielder(Learner):
    damage_bonus: Score
    half_bonus: Score
    dex_sr: Score

    def __init__(self, scores: Scores, tables: Tables) -> None:
        super().__init__(scores, tables)
        self.wielded: dict[str, Item] = {}  # one of each weapon that has a line on the sheet, by `weapon_id`

    def train(self, training: Training) -> None:
        super().train(training)
        if training.skill.weapon:
            self.arm(item_of(training.skill.weapon))

    def can_wield(self, weapon: WeaponRow) -> bool:
        strength, dexterity = self.characteristics["STR"].get(), self.characteristics["DEX"].get()
        return (strength or 99) >= weapon.min_str and (dexterity or 99) >= weapon.min_dex

    def arm(self, item: Item) -> None:
        """Give a weapon its skills, its damage and its line on the sheet."""
        assert item.weapon
        id, figures = weapon_id(item), item.weapon
        self.wielded[id] = item
        if (model := self.used_as(item)).listed_as:
            for skill in _skill_ids(model):
                if skill in self.all_skills:
                    self.skill(self.all_skills[skill])
            if (
                isinstance(row := model.row, WeaponRow)
                and row.kind == "unarmed"
                and row.id not in self.all_skills
            ):
                self.skill(unlisted_attack(self.tables, row)).needs_weapon = False
        else:
            self._own_weapon_skill(item, "attack").needs_weapon = not item.natural
            if can_parry(item) or item.values.get(PARRY.id):
                self._own_weapon_skill(item, "parry")
        bonus = {"missile": None, "thrown": self.half_bonus}.get(figures.kind, self.damage_bonus)

        def total() -> str:
            return str(figures.damage.plus(bonus.value if bonus else 0)) if figures.damage else NO_DAMAGE

        def label() -> str:
            return f"{figures.damage}, bonus {bonus.shown}" if bonus and figures.damage else item.name

        damage = self.scores.dice(f"{id}_damage", f"{item.name} damage", "Rolled for each hit.")
        damage.set(total, label, "AIG-24", (item, bonus))

    def used_as(self, item: Item) -> Item:
        """The weapon whose skills it takes: itself, unless it was written in with a listed one's."""
        chosen = str(item.values.get(WEAPON_SKILL.id, WEAPON_SKILL.default))
        return item if chosen == WEAPON_SKILL.default else item_of(self.tables[WEAPONS][chosen])

    def disarm(self, item: Item) -> None:
        """For a weapon that is gone. Skills that were learnt keep a line, under their own name."""
        model, trained = self.used_as(item), self.is_trained_with(item)
        if model is not item or not trained:
            self.wielded.pop(weapon_id(item), None)
        if model is not item and trained:
            self.arm(model)

    def _own_weapon_skill(self, item: Item, use: str) -> Score:
        skill = specialty(self.tables[SKILLS][use], item.name)
        return self.skill(replace(skill, id=f"{use}_{weapon_id(item)}", for_own_weapon=True))

    def skills_with(self, item: Item) -> tuple[Score, Score | None]:
        """A weapon's attack, and its parry if it has one."""
        attack, parry = _skill_ids(self.used_as(item))
        return self.scores.skills[attack], self.scores.skills.get(parry)

    def is_trained_with(self, item: Item) -> bool:
        return any(map(self.is_trained, _skill_ids(self.used_as(item))))

    def known_weapons(self) -> list[RankedWeapon]:
        """Those with a trained attack come first."""
        weapons = [weapon for id in self.wielded for weapon in self.weapons_like(id)]
        return sorted(weapons, key=lambda weapon: not self.is_trained(weapon.attack.id))

    def weapons_like(self, id: str) -> list[RankedWeapon]:
        """All that are owned with this `weapon_id`, or else the one that was trained with."""
        owned = [item for item in self.items.values() if item.weapon and weapon_id(item) == id]
        attack, parry = self.skills_with(self.wielded[id])
        damage = self.scores.rolls[f"{id}_damage"]
        return [
            RankedWeapon(item, attack, attack, damage, parry=parry, strike_rank=self._strike_rank(item))
            for item in owned or [self.wielded[id]]
        ]

    def _strike_rank(self, item: Item) -> Score:
        if isinstance(item.row, WeaponRow):
            weapons_rank = item.row.strike_rank
        elif item.weapon and item.weapon.kind in AT_RANGE:
            weapons_rank = None
        else:
            weapons_rank = int(item.values[STRIKE_RANK.id])
        own = self.dex_sr if weapons_rank is None else self.melee_sr
        rank = Score("strike_rank", f"{item.name} SR", "When it strikes. Lower is sooner.", written, None)
        return rank.add(
            lambda: own.value + (weapons_rank or 0), f"{own.label} and the weapon’s", "AIG-32", (own, item)
        )


def _skill_ids(item: Item) -> tuple[str, str]:
    """Of a weapon's attack and of its parry, which it may not have. Brawl and Grapple are plain skills."""
    id = weapon_id(item)
    return id if item.listed_as and item.natural else f"attack_{id}", f"parry_{id}"
