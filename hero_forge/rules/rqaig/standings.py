"""What a level of Magic, Wealth or Renown means."""

from hero_forge.engine.tables.table import Tables
from hero_forge.rules.rqaig.hero import within_scale
from hero_forge.rules.rqaig.tables import STANDINGS, WEALTH_LEVELS


def standing_in_words(tables: Tables, standing: str, level: int) -> str:
    id = str(within_scale(level))
    row = tables[STANDINGS][id]
    meanings = {
        "magic": row.magic,
        "wealth": tables[WEALTH_LEVELS][id].name,
        "renown": f"known to {row.renown}",
    }
    return f"{standing.title()} {level} ({meanings[standing]})."
