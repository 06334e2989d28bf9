"""The pages that a character has on request. This module is light to import, unlike the PDF renderer."""

from hero_forge.engine.sheet.blocks import Sheet

SPELL_CARDS = "spell_cards"


def extras_of(sheet: Sheet) -> list[str]:
    """Its game's own, and cards if it has spells."""
    return [*sheet.extras, SPELL_CARDS] if sheet.spells() else [*sheet.extras]
