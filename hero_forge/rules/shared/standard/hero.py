"""A hero with hit points, magic points, skills, and one skill for each weapon."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from hero_forge.engine.belongings.body import ONE_PIECE, Body, BodyPlan, dressed
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.weapons import Weapon, with_bonus
from hero_forge.engine.hero import Hero
from hero_forge.engine.scores import Score, Scores
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.words import slug
from hero_forge.rules.shared.standard.tables import SKILLS, WeaponRow


class StandardHero(Hero):
    """A subclass names its characteristics and its currency, and gives the derived scores their parts."""

    CHARACTERISTICS: ClassVar[Mapping[str, str]]  # a line of help, by id
    PLAN: ClassVar[BodyPlan] = ONE_PIECE

    def __init__(self, scores: Scores, tables: Tables) -> None:
        super().__init__(scores, tables)
        self.characteristics = {id: scores.number(id, id, help) for id, help in self.CHARACTERISTICS.items()}
        self.hit_points = scores.number("hit_points", "Hit points", "How much harm you can take.")
        self.magic_points = scores.number("magic_points", "Magic points", "Spent to cast spells.")
        self.damage_bonus = scores.dice("damage_bonus", "Damage bonus", "Added to your blows.")
        self.money = self.money_score("money", "Money", "What you have to spend.")
        for row in tables[SKILLS]:
            scores.skill(row.id, row.name, row.help).add(row.base, "Base chance", "", row.provenance)

    def acquire(self, *items: Item) -> None:
        super().acquire(*items)
        for item in items:
            if item.weapon:
                self.skill_with(item)

    def skill_with(self, item: Item) -> Score:
        """A weapon's skill and damage join the sheet when they are first wanted."""
        figures, id = item.weapon, _skill_id(item)
        if figures and id not in self.scores.skills:
            skill = self.scores.skill(id, item.name, "Your chance to hit with it.")
            skill.add(
                item.row.base if isinstance(item.row, WeaponRow) else 0, "Base chance", "", item.provenance
            )
            skill.needs_weapon = not item.natural
            self.scores.dice(f"{id}_damage", f"{item.name} damage", "Roll this when you hit.").set(
                lambda: str(with_bonus(figures, self.damage_bonus.dice)),
                "The weapon’s dice, with any damage bonus",
                "",
                item.provenance,
            )
        return self.scores.skills[id]

    def weapons(self) -> Sequence[Weapon]:
        skills, damages = self.scores.skills, self.scores.rolls
        armed = [(item, _skill_id(item)) for item in self.items.values() if item.weapon]
        return [Weapon(item, skills[id], skills[id], damages[f"{id}_damage"]) for item, id in armed]

    def body(self) -> Body:
        return dressed(self.PLAN, self.items.values())


def _skill_id(item: Item) -> str:
    return item.listed_as or f"own_{slug(item.name)}"
