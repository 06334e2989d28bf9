"""The back of the sheet: tricks, belongings and background, and then the rules."""

from collections.abc import Iterable
from dataclasses import replace

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.sheet.blocks import Band, Block, Column, Line, Listing, Prose, or_gap
from hero_forge.engine.text.typed_numbers import decimal_text
from hero_forge.engine.text.words import DASH, counted, listed
from hero_forge.rules.shared.sheet.gear import is_left, noted
from hero_forge.rules.shared.sheet.scores import score_list
from hero_forge.rules.torang.belongings import slots
from hero_forge.rules.torang.heirlooms import HEIRLOOM, described, is_treasure
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.sheet.identity import particulars
from hero_forge.rules.torang.sheet.reference import reference

_ONE_LANE = 6  # lines of gear, at the most


def back(hero: Adventurer) -> list[Band]:
    gear = [
        item
        for item in hero.items.values()
        if not (item.weapon or item.armour) and (item.weight or not is_treasure(item))
    ]
    carried = _gear("Gear carried", (item for item in gear if item.carried))
    stored = _gear("Not carried", (item for item in gear if not item.carried))
    # The front has the load and its limit as one figure. Here each can be opened and overridden.
    sums = hero.goods, hero.owned_land, hero.tenanted_land, hero.load, hero.enc
    wealth = score_list("Goods, land and load", sums)
    treasures: list[Block] = [_heirlooms(hero), *([_tricks(hero)] if hero.uses_tricks else [])]
    debts = Prose("Debts and favours", [], blank=1, fill=True)
    allies = Prose("Allies and enemies", [], blank=2, fill=True)
    notes = Prose("Notes", hero.notes.splitlines(), blank=2, fill=True)
    return [
        Band([[particulars(hero)]]),
        Band([[_background(hero)], treasures]),
        Band([[_armour(hero), replace(wealth, tight=True, split=2), debts], [carried, stored]]),
        *reference(hero),
        Band([[allies], [notes]]),
    ]


def _background(hero: Adventurer) -> Prose:
    past = [f"{what}: {effect}. {story}".strip() for what, effect, story in hero.events if what != HEIRLOOM]
    paragraphs = [*past, *hero.family.splitlines()]
    return Prose("Background", paragraphs, blank=max(1, 4 - len(paragraphs)))


def _heirlooms(hero: Adventurer) -> Prose:
    paragraphs = [f"{described(item)}. {item.story}".strip() for item in hero.heirlooms]
    spells = [heirloom.spells for heirloom in hero.heirlooms]
    return Prose("Heirlooms and bound spirits", paragraphs, blank=1, basis=spells)


def _tricks(hero: Adventurer) -> Listing:
    """The game's list of tricks is not to hand, so any that are not named yet are counted."""
    lines = []
    blank = 0
    for category, _, names in hero.tricks:
        words = [name for name in names if name]
        if unnamed := len(names) - len(words):
            words.append(f"{counted(unnamed, 'trick')} to choose")
            blank += 1
        if words:
            lines.append(Line((category.name, listed(words))))
    return Listing("Combat Tricks", (Column(style="quiet"), Column(width=4)), lines, blank=max(blank, 1))


def _armour(hero: Adventurer) -> Listing:
    columns = (
        Column("Piece", 6.5),
        Column("Covers", 2.2, style="quiet"),
        Column("Points", 1.2, "right", "strong"),
        Column("ENC", 1, "right"),
    )
    lines = []
    for item in hero.items.values():
        if item.armour:
            covers = "natural" if item.natural else ", ".join(slots(item))
            name = _described(item) + (" (not carried)" if is_left(item) else "")
            lines.append(Line((name, covers, item.armour.stops.shown, _weight(item)), basis=item))
    note = f"{or_gap(hero.armour)} in all"
    return Listing("Armour", columns, lines, note=note, tight=True, blank=max(1, 3 - len(lines)))


def _gear(title: str, items: Iterable[Item]) -> Listing:
    lines = [
        Line((_described(item), f"ENC {_weight(item)}" if item.weight else ""), basis=item) for item in items
    ]
    short = len(lines) <= _ONE_LANE
    return Listing(
        title,
        (Column(width=9), Column(align="right", style="quiet")),
        lines,
        split=1 if lines and short else 2,
        tight=True,
        blank=2,
        fill=short,  # A longer list would be drawn out into its first lane.
    )


def _weight(item: Item) -> str:
    return decimal_text(item.weight * item.quantity) if item.weight else DASH


def _described(item: Item) -> str:
    """Such as "Torch × 2" or "Ashfoot (mount): lame"."""
    if item.kind == "mount" and item.name.casefold() != item.kind:
        item = replace(item, name=f"{item.name} (mount)")
    return noted(item)
