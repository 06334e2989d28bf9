"""What a level of Magic, Wealth or Renown means."""

from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.words import counted, listed
from hero_forge.rules.rqaig.belongings import LUNARS_A_CHOICE, choices_at
from hero_forge.rules.rqaig.hero import within_scale
from hero_forge.rules.rqaig.tables import MAGIC_LEVELS, STANDINGS, WEALTH_LEVELS


def standing_in_words(tables: Tables, standing: str, level: int) -> str:
    id = str(within_scale(level))
    row = tables[STANDINGS][id]
    meanings = {
        "magic": row.magic,
        "wealth": tables[WEALTH_LEVELS][id].name,
        "renown": f"known to {row.renown}",
    }
    return f"{standing.title()} {level} ({meanings[standing]})."


@table_cache()
def magic_in_figures(tables: Tables, form: str, level: int) -> str:
    """What that level buys on one form's table."""
    row = tables[MAGIC_LEVELS][str(within_scale(level))]
    if form == "divine":
        spells = f"{counted(row.cult_magic_points, 'point')} of cult magic" if row.cult_magic_points else ""
        power = f"{row.divine_magic_points} of divine spells" if row.divine_magic_points else ""
    elif form == "spirit":
        spells = f"{counted(row.spirit_magic_points, 'point')} of spells" if row.spirit_magic_points else ""
        power = f"{row.spirit_magic_power} of Power" if row.spirit_magic_power else ""
    else:
        slots = row.sorcery_spell_slots
        spells = f"{counted(slots, 'spell slot')} at {row.sorcery_skill_percent}%" if slots else ""
        power = f"{row.enchantment_pow} POW to enchant with" if row.enchantment_pow else ""
    return listed(filter(None, [spells, power])) or "no spells"


@table_cache()
def wealth_in_lunars(tables: Tables, level: int) -> int:
    return choices_at(tables, within_scale(level)) * LUNARS_A_CHOICE
