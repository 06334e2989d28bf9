"""Creatures, by the formulas that people have (AIG-23 to AIG-32)."""

from hero_forge.engine.dice import Dice
from hero_forge.engine.game import AnyGame
from hero_forge.engine.play.fighting import ArmHeadings
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.text.numbers import divide_up, round_half_up, signed
from hero_forge.rules.rqaig.belongings import CURRENCY
from hero_forge.rules.rqaig.fight import AigFighter
from hero_forge.rules.rqaig.hero import BONUS_SHARES, CHARACTERISTICS, damage_bonus
from hero_forge.rules.rqaig.tables import CREATURE_ATTACKS, CREATURES, GAITS, STRIKE_RANKS
from hero_forge.rules.runequest.creature import RuneQuestCreature
from hero_forge.rules.runequest.play.creature import RuneQuestCreaturePlay
from hero_forge.rules.runequest.tables import BeastLocation
from hero_forge.rules.shared.creatures.game import for_creatures
from hero_forge.rules.shared.creatures.tables import AttackRow

_HELP = {id: name for id, (name, _) in CHARACTERISTICS.items()}


class AigCreature(RuneQuestCreature):
    currency = CURRENCY
    CHARACTERISTICS = _HELP
    CREATURES = CREATURES
    ATTACKS = CREATURE_ATTACKS
    LOCATION_RULE = "AIG-27"

    def derive(self) -> None:
        super().derive()
        number, own, row, points = self.scores.number, self.characteristics, self.row, self.hit_points
        death = number("death_at", "Dead at", "This much damage kills it.")
        death.add(lambda: 2 * points.value, "Twice its hit points", "AIG-26", points)
        death.missing = points.missing
        self.damage_bonus = number("damage_bonus", "Damage bonus", "Added to its blows.", signed).add(
            lambda: 0 if own["STR"].missing else damage_bonus(self["STR"] + self["SIZ"]),
            "(STR + SIZ) ÷ 5, rounded up, less 5", "AIG-23", (own["STR"], own["SIZ"]),
        )  # fmt: skip
        move, gait = (
            number("move", "Move", "Metres that it covers and still fights."),
            self.tables[GAITS][row.gait],
        )
        if row.move:
            move.add(row.move, row.name, "", row)
        else:
            move.add(
                lambda: divide_up(self["SIZ"] + self["DEX"], gait.divisor),
                f"(SIZ + DEX) ÷ {gait.divisor}, rounded up", "AIG-30", (gait, own["SIZ"], own["DEX"]),
            )  # fmt: skip
            move.missing = own["SIZ"].missing and own["DEX"].missing
        numbers = points, death, self.magic_points, move, self.dex_sr, self.melee_sr, self.damage_bonus
        self.figures = [each for each in numbers if not each.missing]

    def bonus_for(self, attack: AttackRow) -> Dice:
        return Dice().plus(round_half_up(self.damage_bonus.value * BONUS_SHARES[attack.bonus]))

    def location_points(self, row: BeastLocation) -> int:
        return max(round_half_up(row.share * self.hit_points.value), 1)

    def strike_rank(self, characteristic: str) -> int:
        band = row_at(self.tables[STRIKE_RANKS], self[characteristic])
        return band.dex if characteristic == "DEX" else band.siz


class CreatureInPlay(RuneQuestCreaturePlay):
    arm_headings = ArmHeadings(points="HP")

    def make_fighter(self) -> AigFighter:
        return AigFighter(self.hero, self.state)


def bestiary(game: AnyGame) -> AnyGame:
    return for_creatures(game, AigCreature, CreatureInPlay)
