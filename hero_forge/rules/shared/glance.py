"""Blocks for the narrow sheet beside the wizard. Each is brief, and says how much it leaves out."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.hero import Hero
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Block, Listing, Prose
from hero_forge.engine.tables.provenance import Basis
from hero_forge.rules.shared.sheet.scores import best_first, score_list

_MOST_SPELLS = 6
_MOST_ITEMS = 5
_FIRST_KINDS = {"weapon": 0, "mount": 1, "armour": 2}


def skills_in_brief(hero: Hero, skills: Iterable[Score], most: int = 6) -> Listing:
    """Not simply the best: a game may offer only the trained, and two places are kept for the concept’s."""
    known = {each.id: each for each in best_first(skills)}
    places = list(dict.fromkeys([*hero.concept.liked(known)[:2], *known]))[:most]
    shown = score_list("Main skills", [skill for id, skill in known.items() if id in places])
    return replace(shown, note=f"and {len(known) - most} more") if len(known) > most else shown


def spells_in_brief(title: str, names: Iterable[str], basis: Basis) -> Prose:
    return Prose(title, _first(list(dict.fromkeys(names)), _MOST_SPELLS), basis=basis)


def kit_in_brief(hero: Hero) -> list[Block]:
    """Arms, armour and mounts come first, and the purse last."""
    items = [item for item in hero.items.values() if not item.natural]
    items.sort(key=lambda item: _FIRST_KINDS.get(item.kind, len(_FIRST_KINDS)))
    names = list(dict.fromkeys(map(_named, items)))
    purse = [] if hero.money.get() is None else [hero.money]
    return [Prose("Kit", _first(names, _MOST_ITEMS), basis=items[:_MOST_ITEMS]), score_list("", purse)]


def _named(item: Item) -> str:
    """A mount that is in no catalogue may go by a name of its own, which does not say what it is."""
    own_name = item.kind == "mount" and item.notes and not item.listed_as
    return f"{item.counted} ({item.notes})" if own_name else item.counted


def _first(names: Sequence[str], most: int) -> list[str]:
    """Never "and 1 more", which takes as much room as the name."""
    between = "; " if any("," in name for name in names[: most + 1]) else ", "
    if len(names) > most + 1:
        return [f"{between.join(names[:most])} and {len(names) - most} more"]
    return [between.join(names)] if names else []
