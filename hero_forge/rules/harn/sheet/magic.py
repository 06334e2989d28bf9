"""Talents, spells and invocations, each with what it does and the chance that is rolled."""

from collections.abc import Sequence
from dataclasses import replace

from hero_forge.engine.sheet.blocks import Band, Block, Column, Line, Listing, Prose
from hero_forge.engine.sheet.spell_entry import SpellEntry
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.sheet.chances import mental_chance
from hero_forge.rules.harn.sheet.reference import casting_notes
from hero_forge.rules.harn.sheet.skill_lists import TICK
from hero_forge.rules.shared.sheet.spells import (
    CAST,
    COST,
    EFFECT,
    KIND,
    LASTS,
    NAME,
    RANGE,
    SpellColumn,
    spell_listing,
)

_BASE = Column("SB", 0.5, "right", "quiet")
_TERMS = KIND, CAST, COST, RANGE.but(width=1.3), LASTS.but(width=2.1), EFFECT  # wider, for phrases
_FILL_A_PAGE = 16  # spells and invocations


def _talents(hero: Adventurer) -> list[Block]:
    lines = []
    for gift in hero.gifts:
        name = gift.talent.name + (f" × {gift.times}" if gift.times > 1 else "")
        if skill := gift.skill:
            lines.append(Line((name, gift.talent.help, skill.base, skill.score), strong=True))
        else:
            lines.append(Line((f"{name}, dormant", gift.talent.help, "", ""), tick=False))
    if hero.skills_are_open and not lines:
        return []
    columns = (
        Column(width=3),
        Column(width=5, style="quiet"),
        _BASE,
        Column("ML", 0.6, "right", "strong"),
        TICK,
    )
    rows = [gift.talent for gift in hero.gifts]
    return [
        Listing("Psionic talents", columns, lines, split=2, tight=True, blank=0 if lines else 4, basis=rows)
    ]


def _spells(hero: Adventurer) -> list[SpellEntry]:
    return [
        SpellEntry(
            spell, name=spell.name, cost=spell.cost, kind=skill.row.name, chance=mental_chance(skill.score)
        )
        for spell, skill in hero.known_spells()
    ]


def _invocations(hero: Adventurer) -> list[SpellEntry]:
    ritual = hero.scores.skills.get("ritual")
    chance = mental_chance(ritual) if ritual else ""
    return [SpellEntry(each, name=each.name, cost=each.cost, chance=chance) for each in hero.invocations()]


def spell_entries(hero: Adventurer) -> list[SpellEntry]:
    return [*_spells(hero), *_invocations(hero)]


def _listing(title: str, entries: list[SpellEntry], columns: Sequence[SpellColumn]) -> Listing:
    ruled = [each.but(ruled=each.column.has_cell) for each in columns]
    listing = spell_listing(entries, title, ruled, blank=1 if entries else 4)
    return replace(listing, tight=len(entries) > _FILL_A_PAGE, fill=True)


def _spell_listing(hero: Adventurer) -> Listing:
    """Each spell is a skill too, and develops as one."""
    skills = {spell.id: skill for spell, skill in hero.known_spells()}
    base = SpellColumn(_BASE, lambda entry: skills[entry.spell.id].base)
    level = SpellColumn(replace(_BASE, heading="ML"), lambda entry: skills[entry.spell.id].score)
    return _listing("Spells", _spells(hero), [NAME, *_TERMS, base, level, SpellColumn(TICK)])


def _invocation_listing(hero: Adventurer) -> Listing:
    listing = _listing("Invocations", _invocations(hero), [NAME.but(heading="Invocation"), *_TERMS])
    note = f"Your circle: {hero.circle.shown}" if hero.circle else ""
    return replace(listing, note=note, basis=hero.circle)


def _lists(hero: Adventurer) -> list[Listing]:
    """A draft has both, as it may yet be a mage's or a priest's."""
    draft = not hero.skills_are_open
    lists = [_spell_listing(hero)] if hero.is_mage or hero.studied or draft else []
    return lists + ([_invocation_listing(hero)] if hero.invocations() or draft else [])


def magic(hero: Adventurer) -> tuple[list[Block], list[Band]]:
    """What goes on the back, and the page that only a caster has."""
    talents, lists = _talents(hero), _lists(hero)
    if not lists:
        return talents, []
    if sum(len(listing.lines) for listing in lists) > _FILL_A_PAGE:
        return [*talents, casting_notes()], [Band([lists])]
    logs = [[Prose(title, [], blank=6)] for title in ("Teachers and studies", "Vows and offerings")]
    return [], [Band([[*talents, *lists]]), Band([[casting_notes()]]), Band(logs)]
