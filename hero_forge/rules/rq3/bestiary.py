"""Creatures, by the formulas that people have (RQ3-10 to RQ3-18)."""

from hero_forge.engine.dice import Dice
from hero_forge.engine.game import AnyGame
from hero_forge.engine.play.fighting import ArmHeadings
from hero_forge.engine.tables.rows import row_at
from hero_forge.rules.rq3.derived import damage_modifier, location_points
from hero_forge.rules.rq3.fight import RQ3Fighter
from hero_forge.rules.rq3.hero import CHARACTERISTICS
from hero_forge.rules.rq3.tables import CREATURES, CURRENCY, STRIKE_RANKS
from hero_forge.rules.runequest.creature import RuneQuestCreature
from hero_forge.rules.runequest.play.creature import RuneQuestCreaturePlay
from hero_forge.rules.runequest.tables import BeastLocation
from hero_forge.rules.shared.creatures.game import for_creatures
from hero_forge.rules.shared.creatures.tables import UNFEELING, AttackRow

_HELP = {id: name for id, (name, _) in CHARACTERISTICS.items()}


class RQ3Creature(RuneQuestCreature):
    currency = CURRENCY
    CHARACTERISTICS = _HELP
    CREATURES = CREATURES
    LOCATION_RULE = "RQ3-11"

    def derive(self) -> None:
        super().derive()
        scores, own, row = self.scores, self.characteristics, self.row
        fatigue = scores.number("fatigue", "Fatigue", "Rounds of hard effort before it tires.")
        fatigue.add(lambda: self["STR"] + self["CON"], "STR + CON", "RQ3-13", (own["STR"], own["CON"]))
        fatigue.missing = own["CON"].missing or UNFEELING in self.nature
        self.damage_bonus = scores.dice("damage_bonus", "Damage", "Added to the damage of its blows.").set(
            lambda: "0" if own["STR"].missing else damage_modifier(self.tables, self["STR"] + self["SIZ"]),
            "STR + SIZ", "RQ3-15", (own["STR"], own["SIZ"]),
        )  # fmt: skip
        move = scores.number("move", "Move", "Metres in one strike rank.").add(row.move, row.name, "", row)
        numbers = self.hit_points, fatigue, self.magic_points, move, self.dex_sr, self.melee_sr
        self.figures = [*(each for each in numbers if not each.missing), self.damage_bonus]

    def bonus_for(self, attack: AttackRow) -> Dice:
        dice = self.damage_bonus.dice
        return {"full": dice, "half": dice.halved()}.get(attack.bonus, Dice())

    def location_points(self, row: BeastLocation) -> int:
        return location_points(self.hit_points.value, row.share)

    def strike_rank(self, characteristic: str) -> int:
        band = row_at(self.tables[STRIKE_RANKS], self[characteristic])
        return band.dex if characteristic == "DEX" else band.siz


class CreatureInPlay(RuneQuestCreaturePlay):
    arm_headings = ArmHeadings(points="AP")

    def make_fighter(self) -> RQ3Fighter:
        return RQ3Fighter(self.hero, self.state)


def bestiary(game: AnyGame) -> AnyGame:
    return for_creatures(game, RQ3Creature, CreatureInPlay)
