"""Creatures, with the ratings that people have (HM-38)."""

from collections.abc import Sequence
from typing import Any

from hero_forge.engine.belongings.body import BodyPlan, HitLocation
from hero_forge.engine.belongings.items import ArmourFigures, Item
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.dice import Dice, parse_dice
from hero_forge.engine.game import AnyGame
from hero_forge.engine.play.fighting import Arm
from hero_forge.engine.play.rules import Move
from hero_forge.engine.scores import AnyScore, Score
from hero_forge.engine.tables.provenance import Basis, provenance_of
from hero_forge.engine.text.numbers import written
from hero_forge.rules.harn.anatomy import beast_parts
from hero_forge.rules.harn.borrowed import COMBAT
from hero_forge.rules.harn.combatant import Combatant
from hero_forge.rules.harn.creature_tables import CREATURE_ATTACKS, CREATURES
from hero_forge.rules.harn.fight_tables import HUMANOID
from hero_forge.rules.harn.handling import ASPECTS, WEAPON_ASPECTS, Handling
from hero_forge.rules.harn.play.arms import by_aspect
from hero_forge.rules.harn.play.combatant import CombatantPlay
from hero_forge.rules.harn.protection import body_plan
from hero_forge.rules.harn.tables import CURRENCY, SKILLS
from hero_forge.rules.shared.creatures.game import for_creatures
from hero_forge.rules.shared.creatures.hero import Creature
from hero_forge.rules.shared.creatures.play import CreaturePlay
from hero_forge.rules.shared.creatures.tables import AttackRow

_HIDE = "hide_by_aspect"
_HIDE_COLUMNS = dict(zip(ASPECTS, (*ASPECTS[:4], "blunt", "edge"), strict=True))  # squeeze and tear have none


class Beast(Creature, Combatant):
    currency = CURRENCY
    CHARACTERISTICS = {  # noqa: RUF012
        "STR": "Strength. It resists severing.",
        "END": "Endurance. It resists shock, death and loss of blood.",
        "DEX": "Dexterity. One that has none uses Agility.",
        "AGL": "Agility. It gives Dodge, and resists a stumble.",
        "SPD": "Speed. It gives Mobility.",
        "WIL": "Will. It adds to Initiative.",
    }
    CREATURES = CREATURES
    ATTACKS = CREATURE_ATTACKS

    def skill(self, id: str, name: str) -> Score:
        """A mastery level, which has no per cent sign."""
        return self.scores.skill(id, name, "Roll this or less on D100.", written)

    def derive(self) -> None:
        row, number = self.row, self.scores.number
        self.shape = row.plan if beast_parts(self.tables, row.plan) else HUMANOID
        self.brittle = row.brittle
        self._add_ratings()
        self.encumbrance = number("encumbrance", "Encumbrance", "A creature has none.").add(0, "None", "")
        help = "Its hide takes this off the impact of that aspect."
        hide = [
            number(f"hide_{each}", f"{each.capitalize()} armour", help).add(
                getattr(row, each), row.name, "", row
            )
            for each in ASPECTS[:4]
        ]
        self.figures = [self.mobility, *hide]
        if any(getattr(row, each) for each in ASPECTS[:4]):
            against_a_cut = ArmourFigures(Dice().plus(row.edge), natural=True)
            self.acquire(Item(_HIDE, "Hide", "armour", armour=against_a_cut, provenance=row.provenance))

    def _add_ratings(self) -> None:
        """Initiative or Dodge among its skills takes the place of the formula."""
        of, row, given = self.characteristics, self.row, dict(self.scores.skills)
        self.initiative = given.get("initiative") or self.skill("initiative", "Initiative")
        if "initiative" not in given:
            for id in "END", "AGL" if of["DEX"].missing else "DEX", "AGL", "SPD", "WIL":
                _add_multiple(self.initiative, of[id], 1, "HM-38c")
        self.dodge = given.get("dodge") or self.skill("dodge", "Dodge")
        if "dodge" not in given:
            _add_multiple(self.dodge, of["AGL"], 5, "HM-38b")
            self.dodge.missing = of["AGL"].missing
        self.mobility = self.scores.number("mobility", "Mobility", "Its chance in a chase.")
        if row.move:
            self.mobility.add(row.move, row.name, "", row)
        else:
            _add_multiple(self.mobility, of["SPD"], 5, "HM-38a")

    def bonus_for(self, attack: AttackRow) -> Dice:
        """There is no damage bonus, but every blow has a die."""
        return Dice() if parse_dice(attack.damage).handfuls else Dice.of(1, 6)

    def plan(self) -> BodyPlan:
        if not (parts := beast_parts(self.tables, self.row.plan)):
            return body_plan(self.tables)
        locations = tuple(
            HitLocation(row.id, row.name, {"melee": range(row.low, row.high + 1)}) for row in parts
        )
        trunk = max(parts, key=lambda row: (not row.limb_roll, row.high - row.low))
        return BodyPlan(locations, trunk.id, "1D100", provenance_of(parts))

    def protection(self) -> dict[str, dict[str, Dice]]:
        """Any armour but its hide stops the same of every aspect."""
        found = {}
        for id, part in self.body().parts.items():
            rest = sum(
                (each.armour.stops for each in part.layers if each.armour and each.id != _HIDE), Dice()
            )
            found[id] = {
                aspect: rest.plus(getattr(self.row, column)) for aspect, column in _HIDE_COLUMNS.items()
            }
        return found

    def protection_basis(self) -> Basis:
        return self.row.provenance, COMBAT

    def armour_in_brief(self) -> str:
        stops = self.protection()[self.plan().chest]
        return "Armour: " + ", ".join(f"{aspect} {stops[aspect].shown}" for aspect in WEAPON_ASPECTS)

    def handling(self, item: Item) -> Handling:
        attack = self.attacks[item.id]
        blow = (parse_dice(attack.damage) + self.bonus_for(attack)).plus(0)
        return Handling(item.id, item.id, 0, 0, 0, {attack.aspect: blow})

    def group_of(self, skill: str) -> str:
        row = self.tables[SKILLS].get(skill)
        return row.group if row else ""

    def is_venomous(self, item: Item) -> bool:
        return bool(self.attacks[item.id].venomous)


def _add_multiple(total: Score, attribute: Score, times: int, rule: str) -> None:
    label = attribute.label + (f" × {times}" if times > 1 else "")
    total.add(lambda: times * attribute.value, label, rule, attribute)


class BeastPlay(CombatantPlay[Any], CreaturePlay):
    def can_roll(self, figure: AnyScore) -> bool:
        return figure is self.hero.mobility or (
            super().can_roll(figure) and not getattr(figure, "missing", False)
        )

    def arm(self, weapon: Weapon) -> Arm:
        return super().arm(weapon)._replace(damage=by_aspect(self.hero.handling(weapon.item).blows))

    def moves(self) -> Sequence[Move]:
        return [*self.injury_moves(), self.round_move(), self.money_move(), self.recovery_move()]


def bestiary(game: AnyGame) -> AnyGame:
    return for_creatures(game, Beast, BeastPlay)
