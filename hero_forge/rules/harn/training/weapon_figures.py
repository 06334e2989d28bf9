"""What a weapon skill is worth, for choosing between them."""

from hero_forge.engine.dice import Dice
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.words import counted
from hero_forge.rules.harn.belongings import listed_items
from hero_forge.rules.harn.handling import handling_of
from hero_forge.rules.harn.tables import WeaponRow
from hero_forge.rules.shared.option_figures import damage_figure


@table_cache()
def weapon_figures(tables: Tables, skill: str) -> tuple[str, ...]:
    """The hardest blow of any weapon that uses it, and the weapon points of the cheapest."""
    blows: list[Dice] = []
    prices = []
    for item in listed_items(tables).values():
        if isinstance(item.row, WeaponRow) and item.row.skill == skill:
            blows += handling_of(item, tables).blows.values()
            prices.append(item.row.weapon_points)
    if not blows:
        return ()
    hardest = max(blows, key=lambda blow: blow.highest)
    return damage_figure(str(hardest)), f"from {counted(min(prices), 'pt')}"
