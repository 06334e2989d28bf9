"""Talents, spells and invocations, each with what it does and the chance that is rolled."""

from collections.abc import Sequence
from dataclasses import replace

from hero_forge.engine.sheet.blocks import Band, Column, Line, Listing
from hero_forge.engine.sheet.spell_entry import SpellEntry
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.injuries import POINTS_TO_A_LEVEL
from hero_forge.rules.harn.sheet.reference import casting_notes
from hero_forge.rules.harn.sheet.skill_lists import TICK
from hero_forge.rules.shared.sheet.spells import CAST, EFFECT, LASTS, NAME, RANGE, SpellColumn, spell_listing

_BASE = Column("SB", 0.5, "right", "quiet")
_TERMS = RANGE.but(width=1.6), LASTS.but(width=2.1), EFFECT  # wider, for phrases
_FIT_THE_BACK, _FILL_A_PAGE = 7, 16  # spells and invocations


def _talents(hero: Adventurer) -> list[Listing]:
    lines = []
    for gift in hero.gifts:
        talent = gift.talent
        name = talent.name + (f" × {gift.times}" if gift.times > 1 else "")
        tires = str(talent.fatigue_levels * POINTS_TO_A_LEVEL) if talent.fatigue_levels else ""
        if skill := gift.skill:
            lines.append(Line((name, talent.help, tires, skill.base, skill.score), strong=True))
        else:
            lines.append(Line((f"{name}, dormant", talent.help, tires, "", ""), tick=False))
    if hero.skills_are_open and not lines:
        return []
    columns = (
        Column(width=3), Column(width=5, style="quiet"), Column("Fatigue", 0.8, "centre"),
        _BASE, Column("ML", 0.6, "right", "strong"), TICK,
    )  # fmt: skip
    aura = hero.attributes["AUR"]
    is_dormant = any(not gift.skill for gift in hero.gifts)
    note = f"On meeting magic, a dormant one wakes on a D100 of {aura.shown} or less" if is_dormant else ""
    rows = [gift.talent for gift in hero.gifts]
    blank = 0 if lines else 4
    return [
        Listing("Psionic talents", columns, lines, note=note, split=2, tight=True, blank=blank, basis=rows)
    ]


def _spells(hero: Adventurer) -> list[SpellEntry]:
    """No source gives a cost to cast."""
    return [
        SpellEntry(
            spell, name=spell.name, cost="", kind=f"{skill.row.name}, {spell.cost}", chance=skill.score
        )
        for spell, skill in hero.known_spells()
    ]


def _invocations(hero: Adventurer) -> list[SpellEntry]:
    ritual = hero.scores.skills.get("ritual") or ""
    return [
        SpellEntry(each, name=each.name, cost="", kind=each.cost, chance=ritual)
        for each in hero.invocations()
    ]


def spell_entries(hero: Adventurer) -> list[SpellEntry]:
    return [*_spells(hero), *_invocations(hero)]


def _listing(title: str, entries: list[SpellEntry], columns: Sequence[SpellColumn]) -> Listing:
    ruled = [each.but(ruled=each.column.has_cell) for each in columns]
    listing = spell_listing(entries, title, ruled, blank=1 if entries else 4)
    return replace(listing, tight=len(entries) > _FILL_A_PAGE, fill=not entries)


def _spell_listing(hero: Adventurer) -> Listing:
    """Each spell is a skill too, and develops as one."""
    skills = {spell.id: skill for spell, skill in hero.known_spells()}
    columns = (
        NAME,
        SpellColumn(Column("Convocation", 1.2, style="quiet"), lambda entry: skills[entry.spell.id].row.name),
        SpellColumn(replace(_BASE, heading="CL"), lambda entry: str(hero.studied[entry.spell.id].complexity)),
        SpellColumn(_BASE, lambda entry: skills[entry.spell.id].base),
        CAST.but(heading="ML"),
        *_TERMS,
        SpellColumn(TICK),
    )
    return _listing("Spells", _spells(hero), columns)


def _invocation_listing(hero: Adventurer) -> Listing:
    circles = {each.id: str(each.row.circle) for each in hero.invocations()}
    circle = SpellColumn(Column("Circle", 0.6, "centre", "quiet"), lambda entry: circles[entry.spell.id])
    columns = NAME.but(heading="Invocation"), circle, CAST.but(heading="Ritual"), *_TERMS
    note = f"Your circle: {hero.circle.shown}" if hero.circle else ""
    return replace(_listing("Invocations", _invocations(hero), columns), note=note, basis=hero.circle)


def _lists(hero: Adventurer) -> list[Listing]:
    """A draft has both, as it may yet be a mage's or a priest's."""
    draft = not hero.skills_are_open
    lists = [_spell_listing(hero)] if hero.is_mage or hero.studied or draft else []
    return lists + ([_invocation_listing(hero)] if hero.invocations() or draft else [])


def magic(hero: Adventurer) -> tuple[list[Band], list[Band]]:
    """What goes on the back, and a page of its own for more than a back can hold."""
    talents, lists = _talents(hero), _lists(hero)
    powers = [Band([[each]]) for each in talents]
    if not lists:
        return powers, []
    spells, notes = [Band([[each]]) for each in lists], Band([[casting_notes()]])
    count = sum(len(listing.lines) for listing in lists)
    if hero.skills_are_open and count <= _FIT_THE_BACK:
        return [*powers, *spells, notes], []
    return ([*powers, notes], spells) if count > _FILL_A_PAGE else ([], [*powers, *spells, notes])
