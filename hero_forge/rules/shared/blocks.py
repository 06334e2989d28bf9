"""Blocks that every game's sheet has."""

from collections.abc import Callable, Iterable, Sequence
from itertools import compress

from hero_forge.engine.answer import Waiting
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.hero import Hero
from hero_forge.engine.saved.events import State, Wound
from hero_forge.engine.scores import AnyScore, Score
from hero_forge.engine.sheet.blocks import Cell, Column, Line, Listing, Prose
from hero_forge.engine.sheet.spell_entry import SpellEntry
from hero_forge.engine.sheet.texts import PENCIL, Boxes
from hero_forge.engine.text.numbers import Number, written
from hero_forge.engine.text.words import DASH, counted
from hero_forge.rules.shared.forms import MOVE

_EFFECT = Column("What it does", 10)
_SPELL_COLUMNS = (
    Column("Spell", 2.6),
    Column("Kind", 1.2, style="quiet"),
    Column("Cast", 0.8, "centre", "strong"),
    Column("Cost", 1),
    Column("Range", 1.1),
    Column("Lasts", 1.2),
    _EFFECT,
    Column("Uses", 0.8, "right"),
)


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


def spell_listing(entries: Sequence[SpellEntry], title: str = "Spells", blank: int = 1) -> Listing:
    """A column that no spell needs is left out."""
    rows: list[Sequence[Cell]] = []
    for entry in entries:
        terms = entry.chance, entry.cost, entry.spell.range, entry.spell.duration
        rows.append((entry.name, entry.kind, *terms, entry.effect or PENCIL, entry.uses or ""))
    needed = [
        not rows or column is _EFFECT or any(row[place] for row in rows)
        for place, column in enumerate(_SPELL_COLUMNS)
    ]
    lines = [
        Line([*compress(row, needed)], strong=True, basis=entry.spell)
        for row, entry in zip(rows, entries, strict=True)
    ]
    hint = "Fill a circle as you spend it" if any(entry.uses for entry in entries) else ""
    return Listing(title, [*compress(_SPELL_COLUMNS, needed)], lines, hint=hint, blank=blank)


def ammunition(hero: Hero, weapon: Weapon) -> str:
    """A circle for each shot that is owned. Empty for a weapon that needs none."""
    shots = weapon.ammunition(hero.items.values())
    return "" if shots is None else Boxes(counted(shots, "shot"), shots)


def wounds_block(
    state: State, words: Callable[[Wound], str], title: str = "Wounds", least: int = 4
) -> Listing:
    """Those that are open, and then empty lines, up to `least` in all."""
    columns = (
        Column("Where and how", 4),
        Column("Points", 1.2, "centre", "strong", ruled=True),
        Column("Treated", 1, "centre", "tick", ruled=True),
    )
    lines = [
        Line((words(wound), str(wound.points)), ticked=[0] if wound.treatment else [])
        for wound in state.wounds.values()
    ]
    return Listing(title, columns, lines, blank=max(1, least - len(lines)))


def worked_out(id: str, label: str, help: str, form: Callable[[Number], str] = written) -> Score:
    """A total that only the sheet adds up, such as a skill less a load. It is no score of the hero's."""
    return Score(id, label, help, form, None)
