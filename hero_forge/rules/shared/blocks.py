"""Blocks that every game's sheet has."""

from collections.abc import Iterable

from hero_forge.engine.answer import Waiting
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.hero import Hero
from hero_forge.engine.scores import AnyScore, Score
from hero_forge.engine.sheet.blocks import Cell, Column, Line, Listing, Prose
from hero_forge.engine.text.words import DASH
from hero_forge.rules.shared.forms import MOVE


def score_list(title: str, figures: Iterable[AnyScore], split: int = 1) -> Listing:
    """Names with their values."""
    columns = (Column(width=3), Column(align="right", style="strong"))
    return Listing(title, columns, [Line((figure.label, figure)) for figure in figures], split=split)


def best_skills(skills: Iterable[Score], count: int = 6) -> Listing:
    known = [(value, skill) for skill in skills if (value := skill.get())]
    return score_list("Best skills", [skill for _, skill in sorted(known, key=lambda pair: -pair[0])[:count]])


def own_facts(hero: Hero) -> list[tuple[str, Cell]]:
    """The species and the move, if the player wrote them in, for a sheet with no other place for them."""
    facts: list[tuple[str, Cell]] = [("Species", hero.own_species)] if hero.own_species else []
    if move := hero.scores.get(MOVE):
        facts.append((move.label, move))
    return facts


def described(item: Item) -> str:
    """Such as "Torch × 3" or "Tent (not carried)"."""
    remarks = [item.notes] if item.notes else []
    if not item.carried and item.kind != "mount":
        remarks.append("not carried")
    return f"{item.counted} ({', '.join(remarks)})" if remarks else item.counted


def gear_block(hero: Hero) -> Prose:
    """All that has no block of its own."""
    gear = [item for item in hero.items.values() if not (item.weapon or item.armour)]
    return Prose("Gear", [described(item) for item in gear], blank=max(1, 5 - len(gear)), fill=True)


def weapons_block(hero: Hero) -> Listing:
    columns = (
        Column("Weapon", 4),
        Column("Skill", 1.2, "right", "strong"),
        Column("Damage", 2.4, "centre", "strong"),
        Column("Range", 1.6, "centre"),
        Column("Points", 1.1, "centre"),
    )
    try:
        weapons = hero.weapons()
    except Waiting:
        weapons = []
    lines = []
    for weapon in weapons:
        figures = weapon.figures.range or DASH, str(weapon.figures.points or DASH)
        cells = described(weapon.item), weapon.attack, weapon.damage or DASH, *figures
        lines.append(Line(cells, basis=weapon.provenance))
    return Listing("Weapons", columns, lines, blank=max(1, 4 - len(lines)))


def armour_block(hero: Hero) -> Listing:
    lines = []
    for part in hero.body().parts.values():
        names = ", ".join(item.name for item in part.layers)
        lines.append(
            Line((part.location.name, names, part.armour.shown if names else ""), basis=part.provenance)
        )
    return Listing(
        "Armour", (Column(width=1.5), Column(width=3), Column("Stops", 1.5, "right", "strong")), lines
    )


def resisted_effect(spell: Spell) -> str:
    """For a listing that has columns for the range and the duration."""
    return (
        f"{spell.worked_effect} Resisted: {spell.resisted}.".strip()
        if spell.resisted
        else spell.worked_effect
    )


def spells_block(hero: Hero) -> Listing:
    columns = (
        Column("Spell", 3),
        Column("MP", 0.8, "centre"),
        Column("Range"),
        Column("Duration", 1.3),
        Column("Effect", 6),
    )
    lines = [
        Line(
            (spell.name, spell.cost, spell.range or DASH, spell.duration or DASH, resisted_effect(spell)),
            basis=spell.provenance,
        )
        for spell in hero.spells.values()
    ]
    return Listing("Spells", columns, lines, blank=max(1, 3 - len(lines)))
