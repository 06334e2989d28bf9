"""Which cultures and trades suit the characteristics and the age."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean

from hero_forge.engine.answer import Waiting
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.rules.rq3.advice.magic import BEST_SPELLS_SHARE
from hero_forge.rules.rq3.belongings import kit_has_steed
from hero_forge.rules.rq3.hero import WORKING_AGE, Adventurer
from hero_forge.rules.rq3.standards import (
    FAIR_CASTING,
    FAIR_DEFENCE,
    MAGICIANS_LOAD,
    TRADE_MULTIPLIER,
    fair_riding,
    fair_trade,
)
from hero_forge.rules.rq3.tables import (
    KITS,
    MAGIC_PACKAGES,
    NAMES,
    OCCUPATIONS,
    PARENTS,
    SKILLS,
    WEAPONS,
    Occupation,
)
from hero_forge.rules.rq3.weapons import cultural_bases

_TRADES = {
    ("STR", "CON", "SIZ"): ("warrior", "soldier"),
    ("STR", "CON"): ("farmer", "fisher", "sailor"),
    ("DEX",): ("hunter", "thief", "crafter"),
    ("INT",): ("scribe", "healer"),
    ("INT", "POW"): ("apprentice_sorcerer", "adept_sorcerer"),
    ("POW",): ("assistant_shaman", "shaman", "medicine_man", "priest"),
    ("APP",): ("entertainer", "merchant", "trader", "noble"),
}
_NEEDS = {trade: ids for ids, trades in _TRADES.items() for trade in trades}
_CRAFTS = {
    "fisher": ("Rope-making", "Basketry", "Woodwork"),
    "sailor": ("Rope-making", "Woodwork"),
    "hunter": ("Leatherwork", "Bone-carving"),
    "scribe": ("Bookbinding", "Ink-making"),
    "apprentice_sorcerer": ("Bookbinding", "Glassblowing"),
    "adept_sorcerer": ("Bookbinding", "Glassblowing"),
}
_DEMANDING = {
    "nomad": 2.2, "primitive": 1.2, "warrior": 2, "soldier": 1.5, "noble": 1.5, "entertainer": 1.5,
    "assistant_shaman": 1.7, "shaman": 2, "apprentice_sorcerer": 3, "adept_sorcerer": 6,
}  # fmt: skip
"""Cultures and trades that few are fit for. Those few take them more readily, so that they stay as common."""
_GAIN_A_POINT, _LOSS_A_POINT, _MOST_POINTS = 1.3, 1.9, 6
_UNFIT = 0.0001  # the weight of what is taken only for want of anything better
_NAMED_FOR = _UNFIT**-2  # outweighs all else
_TO_BUY_A_BOW = 160
_SLOTS = {"weapon_1h_attack": "weapon_1h", "missile_attack": "missile"}


def culture_to_name_for(tables: Tables, chance: Random) -> str:
    """Before the characteristics are known. It is seldom one that few are fit for."""
    ids = [people.id for people in tables[NAMES]]
    return chance.choices(ids, [_DEMANDING.get(id, 1) ** -2 for id in ids])[0]


def by_name(hero: Adventurer, culture: str) -> float:
    """The weight of a culture, as a name may have been filled in before it."""
    people = hero.tables[NAMES].get(culture)
    return _NAMED_FOR if people and hero.name.endswith(people.bynames) else 1


def usual_crafts(occupation: Occupation) -> Sequence[str]:
    return _CRAFTS.get(occupation.trade, ())


def most_earlier_years(years: int) -> int:
    """Whoever changes trade does so early, or is good at neither."""
    return max(1, years // 3)


@table_cache()
def _first_trades(tables: Tables, culture: str) -> list[Occupation]:
    children = (tables[OCCUPATIONS][row.child] for row in tables[PARENTS] if row.high)
    return [row for row in children if row.culture == culture]


@dataclass(eq=False)
class Prospects:
    """What careers would make of one adventurer. Each method gives a weight, which is 1 for the ordinary."""

    tables: Tables
    years: int
    characteristics: Mapping[str, int]  # empty until they are all known
    modifiers: Mapping[str, int]  # by category, with "attack" and "parry"
    _fitness: dict[tuple[str, str], bool] = field(default_factory=dict)  # by the present and the first trade
    _bases: dict[str, dict[str, int]] = field(default_factory=dict)  # by culture

    def in_culture(self, culture: str) -> float:
        trades = _first_trades(self.tables, culture)
        if not (trades and self.characteristics):
            return 1
        share = fmean(self._is_fit(row, row) for row in trades)
        return _DEMANDING.get(culture, 1) * float(share**0.25) or _UNFIT

    def as_a(self, occupation: Occupation, first: Occupation) -> float:
        if not self.characteristics:
            return 1
        lead = min(max(self._lead(occupation), -_MOST_POINTS), _MOST_POINTS)
        talent = float((_GAIN_A_POINT if lead > 0 else _LOSS_A_POINT) ** lead)
        return talent * (_DEMANDING.get(occupation.trade, 1) if self._is_fit(occupation, first) else _UNFIT)

    def _lead(self, occupation: Occupation) -> float:
        """The points that the trade's characteristics have over an ordinary human's, on average."""
        needs = _NEEDS.get(occupation.trade, ())
        leads = [self.characteristics[id] - (13 if id in ("SIZ", "INT") else 10.5) for id in needs]
        return sum(leads) / len(leads) if leads else 0

    def _is_fit(self, occupation: Occupation, first: Occupation) -> bool:
        key = occupation.id, first.id
        if key not in self._fitness:
            self._fitness[key] = all(self._standards_met(occupation, first))
        return self._fitness[key]

    def _standards_met(self, occupation: Occupation, first: Occupation) -> Iterator[bool]:
        taught = dict(occupation.multipliers)
        bases = self._weapon_bases(occupation.culture)
        yield all(slot in bases for id, slot in _SLOTS.items() if id in taught)

        kit = self.tables[KITS].get(occupation.id)
        if "missile_attack" in dict(first.multipliers).keys() - taught.keys():
            yield bool(kit and kit.pennies >= _TO_BUY_A_BOW)  # RQ3-52

        earlier = 0 if first is occupation else min(most_earlier_years(self.years), self.years)
        points = {id: each * (self.years - earlier) for id, each in taught.items()}
        for id, each in first.multipliers if earlier else ():
            points[id] = points.get(id, 0) + min(each, taught.get(id, 1)) * earlier  # at the least
        parry = bases.get("weapon_1h" if "weapon_1h_attack" in taught else "shield", 0)
        parry += points.get("shield_parry") or points.get("dodge", 0)
        yield max(parry, self.tables[WEAPONS]["fist"].base) + self.modifiers["parry"] >= FAIR_DEFENCE

        if kit and kit_has_steed(kit):
            yield self._starting("ride", bases) + points.get("ride", 0) >= fair_riding(self.years)

        package = self.tables[MAGIC_PACKAGES][occupation.magic]
        trade = [self._starting(id, bases) + points[id] for id in taught if taught[id] >= TRADE_MULTIPLIER]
        if package.makes_a_spirit_caster:
            casting = 5 * self.characteristics["POW"] + self.modifiers["magic"] - MAGICIANS_LOAD
            trade.append(casting)
            yield casting >= FAIR_CASTING
        if package.sorcery_per_year:
            studied = self.years - (0 if first.trade == occupation.junior else earlier)
            trade = [int(BEST_SPELLS_SHARE * package.sorcery_per_year * studied) + self.modifiers["magic"]]
        yield not self.years or max(trade, default=0) >= fair_trade(self.years)

    def _starting(self, id: str, bases: Mapping[str, int]) -> int:
        """The base chance and the modifier of what an occupation's multiplier is for."""
        if id in _SLOTS:
            return bases[_SLOTS[id]] + self.modifiers["attack"]
        skill = self.tables[SKILLS].get("speak_own" if id == "speak_language" else id)
        return skill.base + self.modifiers[skill.category] if skill else 0

    def _weapon_bases(self, culture: str) -> dict[str, int]:
        """By slot, the highest among the culture's weapons that are not too much for STR or DEX."""
        if culture not in self._bases:
            strength, dexterity = self.characteristics["STR"], self.characteristics["DEX"]
            bases = self._bases[culture] = {}
            for id, base in cultural_bases(self.tables, culture).items():
                row = self.tables[WEAPONS][id]
                if row.usual and row.min_str <= strength and row.min_dex <= dexterity:
                    bases[row.slot] = max(base, bases.get(row.slot, 0))
        return self._bases[culture]


def prospects(hero: Adventurer) -> Prospects:
    modifiers = {**hero.modifiers, "attack": hero.attack_modifier, "parry": hero.parry_modifier}
    try:
        return _prospects(
            hero.tables,
            max(hero.age.value - WORKING_AGE, 0),
            tuple((id, score.value) for id, score in hero.characteristics.items()),
            tuple((id, score.value) for id, score in modifiers.items()),
        )
    except Waiting:
        return _prospects(hero.tables, 0, (), ())


_Values = tuple[tuple[str, int], ...]


@table_cache(most=8)  # three steps ask, at every edit
def _prospects(tables: Tables, years: int, characteristics: _Values, modifiers: _Values) -> Prospects:
    return Prospects(tables, years, dict(characteristics), dict(modifiers))
