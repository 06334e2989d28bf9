"""The sheet's lists of weapons, armour, gear, spells and tricks."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.scores import AnyScore
from hero_forge.engine.sheet.blocks import Column, Line, Listing, Prose, or_gap
from hero_forge.engine.text.typed_numbers import decimal_text
from hero_forge.engine.text.words import DASH, counted, listed
from hero_forge.rules.shared.blocks import resisted_effect
from hero_forge.rules.torang.belongings import hands, slots
from hero_forge.rules.torang.borrowed import CASTING
from hero_forge.rules.torang.heirlooms import is_treasure
from hero_forge.rules.torang.hero import Adventurer, KnownSpell
from hero_forge.rules.torang.spells import MAGIC_NAMES, in_words
from hero_forge.rules.torang.tables import MagicKind

UNNAMED_MOUNT = "Mount"


def distinct_weapons(hero: Adventurer) -> list[Weapon]:
    """Several of one weapon share a line."""
    return list({(each.name, each.skill.id, each.figures): each for each in hero.weapons()}.values())


def weapons_block(hero: Adventurer) -> Listing:
    columns = (
        Column("Weapon", 3),
        Column("Skill", 1, "right", "strong"),
        Column("Damage", 2, "right", "strong"),
        Column("Range", 1.5, "right"),
        Column("Hands", 1, "right"),
        Column("ENC", 1, "right"),
    )
    lines = []
    for weapon in distinct_weapons(hero):
        figures = weapon.figures.range or DASH, str(hands(weapon.item)), decimal_text(weapon.item.weight)
        lines.append(Line((weapon.name, weapon.attack, weapon.damage or DASH, *figures), basis=weapon))
    return Listing("Weapons", columns, lines, note="Damage includes your bonus", blank=max(1, 4 - len(lines)))


def armour_block(hero: Adventurer) -> Listing:
    columns = (
        Column("Piece", 4),
        Column("Covers", 2.6, style="quiet"),
        Column("Points", 1.4, "right", "strong"),
    )
    lines = [
        Line(
            (item.name, "natural" if item.natural else ", ".join(slots(item)), item.armour.stops.shown),
            basis=item,
        )
        for item in hero.items.values()
        if item.armour
    ]
    return Listing("Armour", columns, lines, note=f"{or_gap(hero.armour)} in all", blank=3)


def gear_block(hero: Adventurer) -> Listing:
    columns = (Column("Item", 5), Column("Carried", 1.3, "centre", "quiet"), Column("ENC", 1, "right"))
    lines = []
    for item in hero.items.values():
        weight = item.weight * item.quantity
        if not item.natural and (weight or not is_treasure(item)):
            cells = (
                _described(item),
                "yes" if item.carried else "no",
                decimal_text(weight) if weight else DASH,
            )
            lines.append(Line(cells, basis=item))
    note = f"Load {or_gap(hero.load)} of {or_gap(hero.enc)}"
    return Listing("Gear", columns, lines, note=note, blank=3, fill=True)


def _described(item: Item) -> str:
    """Such as "Torch × 2" or "Ashfoot (mount): lame"."""
    if item.kind == "mount" and item.name != UNNAMED_MOUNT:
        item = replace(item, name=f"{item.name} (mount)")
    return f"{item.counted}: {item.notes}" if item.notes else item.counted


def spells_block(hero: Adventurer, kind: MagicKind) -> Listing:
    spells = hero.magic(kind)
    block = replace(spell_table(MAGIC_NAMES[kind], spells), blank=max(1, 3 - len(spells)))
    if kind == "rune":
        return replace(block, note="Points used: ______")
    return replace(block, note="Each costs its level in magic points", basis=CASTING) if spells else block


def spell_table(title: str, spells: Iterable[KnownSpell]) -> Listing:
    columns = (
        Column("Spell", 2.6),
        Column("Level", 0.7, "centre", "strong"),
        Column("Range", 1.1),
        Column("Duration", 1.3),
        Column("Effect", 7),
    )
    lines = []
    for spell in spells:
        casting = f" Takes {spell.casting_time}." if spell.casting_time else ""
        cells = spell.name, str(spell.points), spell.range, spell.duration, resisted_effect(spell) + casting
        lines.append(Line(cells, basis=spell))
    return Listing(title, columns, lines)


def explained(*scores: AnyScore) -> Listing:
    """For the wizard's page on which they first appear."""
    columns = (Column(width=2), Column("", 1.1, "centre", "strong"), Column(width=7, style="quiet"))
    return Listing("", columns, [Line((score.label, score, score.help)) for score in scores])


def spell_paragraphs(title: str, spells: Sequence[KnownSpell]) -> Prose:
    """For where a table would be too wide."""
    return Prose(title, [in_words(spell) for spell in spells], basis=spells)


def tricks_block(hero: Adventurer) -> Listing:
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
