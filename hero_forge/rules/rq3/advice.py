"""How well a trade suits the characteristics. It guides autofill, and is no rule."""

from statistics import fmean

from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.tables import Occupation

_TRADES = {
    ("STR", "CON", "SIZ"): ("warrior", "soldier"),
    ("STR", "CON"): ("farmer", "fisher", "sailor"),
    ("DEX",): ("hunter", "thief", "crafter"),
    ("INT",): ("scribe", "healer", "apprentice_sorcerer", "adept_sorcerer"),
    ("POW",): ("assistant_shaman", "shaman", "medicine_man", "priest"),
    ("APP",): ("entertainer", "merchant", "trader", "noble"),
}
_NEEDS = {trade: ids for ids, trades in _TRADES.items() for trade in trades}
_GAIN_A_POINT, _MOST_POINTS = 1.3, 6


def talent(hero: Adventurer, occupation: Occupation) -> float:
    """A weight: 1 for an ordinary human, and more for each point above that in what the trade needs."""
    leads = [
        score - (13 if id in ("SIZ", "INT") else 10.5)
        for id in _NEEDS.get(occupation.trade, ())
        if (score := hero.characteristics[id].get()) is not None
    ]
    return float(_GAIN_A_POINT ** min(max(fmean(leads or [0]), -_MOST_POINTS), _MOST_POINTS))
