"""The scores that people and creatures both have."""

from hero_forge.engine.dice import Dice
from hero_forge.engine.hero import Hero
from hero_forge.engine.scores import Scores, percent
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.torang.money import CURRENCY

CHARACTERISTICS = {
    "STR": "Strength: hit points, damage, close combat and what you can carry.",
    "CON": "Constitution: endurance. It helps you carry more, but adds no hit points.",
    "SIZ": "Size: hit points, damage and how far you move.",
    "INT": "Intelligence: most skills, acting early, and holding your own in an argument.",
    "POW": "Power: the strength of your soul, and the magic points that fuel spells.",
    "DEX": "Dexterity: every weapon, Dodge, Stealth and acting early.",
    "CHA": "Charisma: swaying people and spirits, and being known.",
}
DEGREES_ID = "life.degrees"


class Being(Hero):
    currency = CURRENCY

    def __init__(self, scores: Scores, tables: Tables) -> None:
        super().__init__(scores, tables)
        self.chose_degrees: bool | None = None  # None unless the page that asks has been opened
        number = scores.number
        dice = scores.dice
        self.characteristics = {id: number(id, id, help) for id, help in CHARACTERISTICS.items()}
        self.abilities = {
            id: number(f"{id}_ability", f"{id} × 5", f"Your chance in a test of sheer {id}.", percent)
            for id in CHARACTERISTICS
        }
        self.hit_points = number("hit_points", "Hit points", "How much injury you can take before you fall.")
        self.major_wound = number(
            "major_wound",
            "Major Wound",
            "A blow this big may disable you. With fewer hit points, you falter.",
        )
        self.determination = number(
            "determination_points",
            "Determination",
            "How much mental or social harm you take before giving up.",
        )
        self.major_doubt = number(
            "major_doubt", "Major Doubt", "With less Determination than this, most of what you do suffers."
        )
        self.magic_points = number("magic_points", "Magic points", "Fuel for spells. At 0 you collapse.")
        self.enc = number("enc", "ENC limit", "The most weight (ENC) that you can carry unhindered.")
        self.move = number("move", "MOV", "How many metres you move in a combat round.")
        self.combat_initiative = number(
            "combat_initiative", "Combat initiative", "How soon you act in a fight."
        )
        self.spirit_initiative = number(
            "spirit_initiative", "Spirit initiative", "How soon you act against a spirit."
        )
        self.social_initiative = number(
            "social_initiative", "Social initiative", "How soon you act in a battle of words."
        )
        self.damage_bonus = dice("damage_bonus", "Damage bonus", "Added to the damage of your weapons.")
        self.spirit_damage = dice(
            "spirit_damage", "Spirit damage", "The harm that your will does to a spirit."
        )
        self.social_damage = dice("social_damage", "Social damage", "The harm that your words do to resolve.")

    @property
    def overloaded(self) -> bool:
        return False

    @property
    def stops(self) -> Dice:
        """What armour takes off a hit."""
        return self.body().chest.armour

    @property
    def uses_degrees(self) -> bool:
        """Criticals and fumbles."""
        return bool(self.house_rules.get(DEGREES_ID)) if self.chose_degrees is None else self.chose_degrees
