"""A spell as it is printed, in the sheet's list and on a card."""

from dataclasses import KW_ONLY

from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.records import record
from hero_forge.engine.scores import AnyScore
from hero_forge.engine.sheet.texts import Circles


@record
class SpellEntry:
    spell: Spell
    _: KW_ONLY
    name: str  # with any level or subject
    cost: str  # with its unit, such as "2 MP"
    kind: str = ""  # such as "Spirit" or the heirloom that holds it
    chance: str | AnyScore = ""  # what is rolled to cast it; empty where nothing is
    uses: Circles | None = None  # of one that is spent by casting
    remark: str = ""  # a sentence on this hero's use of it

    @property
    def effect(self) -> str:
        """All that has no column of its own."""
        spell = self.spell
        casting = spell.casting_time and f"To cast: {spell.casting_time}."
        return " ".join(filter(None, [spell.resisted_effect, casting, self.remark]))
