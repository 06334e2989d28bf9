"""The spells: as many as the front has room for, and the rest on the back."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import Listing
from hero_forge.engine.sheet.spell_entry import SpellEntry
from hero_forge.engine.sheet.texts import Circles
from hero_forge.engine.text.numbers import divide_up
from hero_forge.engine.text.words import counted
from hero_forge.rules.shared.sheet.spells import COST, EFFECT, KIND, LASTS, NAME, RANGE, USES, spell_listing
from hero_forge.rules.torang.borrowed import CASTING
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.spell_forms import KnownSpell
from hero_forge.rules.torang.spells import RUNE_MAGIC_USED

_COLUMNS = NAME, KIND.but(width=0.8), COST, RANGE.but(width=1.5), LASTS.but(width=2.2), EFFECT, USES
_EFFECT_LETTERS, _DURATION_LETTERS = 76, 16  # in a row
_SPARE_SPELLS = 5  # on a sheet that is filled in by hand
_MOST_CIRCLES = 10  # more would be too small to fill
_NO_ROLL = "No roll to cast or resist is known: the gamemaster sets them"


def spell_entries(hero: Adventurer, state: State) -> list[SpellEntry]:
    """The adventurer's own, and then those in heirlooms."""
    unspent = max(0, _rune_points(hero) - state.counts[RUNE_MAGIC_USED])
    entries = [_entry(spell, spell.kind.capitalize(), _uses(spell, unspent)) for spell in hero.magic()]
    for heirloom in hero.heirlooms:
        item = hero.items.get(heirloom.id)
        remark = "" if item and item.carried else "You do not have it with you."
        entries += [_entry(spell, heirloom.name or heirloom.kind, remark=remark) for spell in heirloom.spells]
    return entries


def _entry(spell: KnownSpell, kind: str, uses: Circles | None = None, remark: str = "") -> SpellEntry:
    cost = counted(spell.points, "point") if spell.kind == "rune" else f"{spell.points} MP"
    name = f"{spell.name} {spell.points}"
    return SpellEntry(spell, name=name, cost=cost, kind=kind, uses=uses, remark=remark)


def _rune_points(hero: Adventurer) -> int:
    return sum(spell.points for spell in hero.magic("rune"))


def _uses(spell: KnownSpell, unspent: int) -> Circles | None:
    """Play counts Rune points and not spells, so only those that must have been this spell's are crossed."""
    if spell.kind != "rune" or spell.points > _MOST_CIRCLES:
        return None
    left = min(spell.points, unspent)
    return Circles(f"{left} left", spell.points, spell.points - left)


def magic_blocks(hero: Adventurer, state: State, room: int) -> tuple[list[Listing], list[Listing]]:
    """For the front, which has about `room` rows, and for the back."""
    entries = spell_entries(hero, state)
    if not (entries or hero.cult.known):
        return [replace(_listing("Magic", []), blank=_SPARE_SPELLS, tight=True, fill=True)], []
    rows = accumulate(map(_rows, entries))
    fitting = max(1, sum(total <= room for total in rows))
    used = state.counts[RUNE_MAGIC_USED]
    note = f"Rune points used: {used} of {_rune_points(hero)}" if used else ""
    first = replace(_listing("Magic", entries[:fitting]), note=note)
    if not entries[fitting:]:
        return [replace(first, fill=bool(entries))], []
    first = replace(first, hint=f"{first.hint} · More overleaf", blank=0)
    return [first], [_listing("More magic", entries[fitting:])]


def _rows(entry: SpellEntry) -> int:
    lasts = divide_up(len(entry.spell.duration), _DURATION_LETTERS)
    return max(1, divide_up(len(entry.effect), _EFFECT_LETTERS), lasts)


def _listing(title: str, entries: Sequence[SpellEntry]) -> Listing:
    listing = spell_listing(entries, title, _COLUMNS)
    hint = " · ".join(filter(None, [_NO_ROLL, listing.hint]))
    return replace(listing, hint=hint, basis=CASTING if entries else None)
