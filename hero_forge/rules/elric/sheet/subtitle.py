"""The line under the name, such as "A hunter from Pikarayd, with a limp"."""

from hero_forge.engine.text.words import capitalised, with_article
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.tables import OCCUPATIONS

_ANYONE = "Adventurer"


def subtitle(hero: Adventurer) -> str:
    """A feature of one word goes before the calling, and more go at the end."""
    if not (hero.role or hero.homeland or hero.feature):
        return ""
    who = _calling(hero)
    if home := hero.homeland:
        who += f" from {'the ' if home.takes_the else ''}{home.name}"
    if said := hero.feature_row and hero.feature_row.said:
        return _opening(f"{who}, {said}" if " " in said else f"{said} {who}")
    return " · ".join(filter(None, [_opening(who), hero.feature]))


def _calling(hero: Adventurer) -> str:
    """What the player typed keeps its capitals, unless it names one of the table's."""
    typed = (row for row in hero.tables[OCCUPATIONS] if row.short_name == hero.role)
    if row := hero.occupation or next(typed, None):
        return row.follower
    return _ANYONE.lower() if hero.role in ("", _ANYONE) else hero.role


def _opening(words: str) -> str:
    has_one = words.casefold().startswith(("a ", "an ", "the "))
    return capitalised(words if has_one else with_article(words))
