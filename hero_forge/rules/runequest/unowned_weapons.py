"""Weapons that an adventurer is trained with, and does not have."""

from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.rules.runequest.hero import RuneQuestHero


def not_owned(hero: RuneQuestHero) -> list[Listing]:
    """A block for the skills that no listed weapon shows, if there are any."""
    listed = {weapon.attack.id for weapon in hero.listed_weapons()}
    lines = [
        Line((weapon.name, weapon.attack, weapon.parry or ""), basis=weapon)
        for weapon in hero.known_weapons()
        if weapon.attack.id not in listed
    ]
    tick = Column(width=0.5, style="tick")
    columns = (
        Column("Weapon", 3.4),
        Column("Attack", 1.2, "right", "strong"), tick,
        Column("Parry", 1.2, "right", "strong"), tick,
    )  # fmt: skip
    return [Listing("Trained in, but not owned", columns, lines, split=3)] if lines else []
