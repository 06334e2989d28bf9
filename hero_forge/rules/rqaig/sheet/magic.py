"""Spells as the sheet and the cards print them. Only sorcery has a known chance to cast."""

from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.sheet.spell_entry import SpellEntry
from hero_forge.rules.rqaig.play.rules import AdventurerInPlay
from hero_forge.rules.rqaig.spells import KnownSpell
from hero_forge.rules.runequest.castable import Castable
from hero_forge.rules.runequest.sheet.counters import uses

_SORCERYS_COST = "1+ MP"


def spell_entries(play: AdventurerInPlay) -> list[SpellEntry]:
    known = {spell.id: spell for spell in play.hero.known_spells}
    return [_sorcery(each) if each.sorcery else _gift(play, known[each.id], each) for each in play.spells()]


def _gift(play: AdventurerInPlay, spell: KnownSpell, castable: Castable) -> SpellEntry:
    """Of a god, a cult or a spirit."""
    if spell.kind != "divine":
        name = f"{spell.name} {spell.held}" if castable.variable else spell.name
        return SpellEntry(spell, name=name, cost=f"{spell.cost} MP", kind=spell.kind.capitalize())
    most = spell.strength // spell.points
    return SpellEntry(
        spell,
        name=spell.name,
        cost=f"1–{most} uses" if most > 1 else "1 use",
        kind=f"Divine {spell.held}",
        uses=uses(castable, play.state),
    )


def _sorcery(castable: Castable) -> SpellEntry:
    """One that was named as a skill has no words of its own."""
    known = castable.basis if isinstance(castable.basis, KnownSpell) else None
    return SpellEntry(
        known or Spell(id=castable.id, name=castable.name),
        name=known.name if known else castable.name,
        cost=known.cost if known and known.row and known.row.enchantment else _SORCERYS_COST,
        kind="Sorcery",
        chance=castable.chance or "",
    )
