"""What a period of work would make of each weapon, for the menus that choose among them."""

from dataclasses import replace
from typing import Literal, NamedTuple

from hero_forge.engine.questions import Option
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.numbers import Number
from hero_forge.rules.rq3.abilities import MOST_BEFORE_MODIFIER
from hero_forge.rules.rq3.tables import Weapon
from hero_forge.rules.rq3.weapons import MAIN_SLOTS, cultural_bases, weapon_options
from hero_forge.rules.shared.option_figures import damage_figure, in_columns, needs_figure, unmet_needs

_GROUPS = {"weapon_1h": "One-handed", "weapon_2h": "Two-handed", "shield": "Shields"}


class Pupil(NamedTuple):
    """All that a menu's figures rest on. What is None is still to be rolled."""

    culture: str
    strength: Number | None
    dexterity: Number | None
    modifier: Number | None
    capped: bool
    gain: int  # from this period
    learnt: tuple[tuple[str, int], ...]  # from earlier ones, by score id
    until: int  # the age at which this period ends; 0 for the present one

    def figures(self, use: str, score: str, base: int) -> tuple[str, str]:
        """Its base chance, and what it would come to."""
        trained = base + self.gain + dict(self.learnt).get(score, 0)
        if self.capped:
            trained = min(trained, MOST_BEFORE_MODIFIER)
        when = f" at age {self.until}" if self.until else ""
        total = "" if self.modifier is None else f"{use} {max(trained + self.modifier, 0)}%{when}"
        return f"base {base}%", total


@table_cache(most=128)
def weapon_menu(
    tables: Tables, pupil: Pupil, slot: str, use: Literal["attack", "parry"]
) -> list[Option[Weapon]]:
    bases = cultural_bases(tables, pupil.culture)
    options = []
    for option in weapon_options(tables, pupil.culture, slot):
        weapon = option.value
        score = f"{weapon.id}_{use}"
        detail = in_columns(
            *pupil.figures(use, score, bases.get(weapon.id, weapon.base)),
            damage_figure(weapon.damage) if use == "attack" else f"stops {weapon.armour_points}",
            needs_figure(STR=weapon.min_str, DEX=weapon.min_dex),
        )
        caution = unmet_needs(STR=(weapon.min_str, pupil.strength), DEX=(weapon.min_dex, pupil.dexterity))
        group = _GROUPS.get(slot, "")
        options.append(replace(option, detail=detail, caution=caution, teaches=score, group=group))
    return options


@table_cache(most=32)
def parry_menu(tables: Tables, pupil: Pupil) -> list[Option[Weapon]]:
    """Every weapon that can parry, other than shields."""
    return [
        replace(each, label=f"{each.label} parry", group="Weapons")
        for slot in (*MAIN_SLOTS, "dagger", "fist")
        for each in weapon_menu(tables, pupil, slot, "parry")
    ]
