"""The rules that are not the game's own, and that no table holds."""

from hero_forge.engine.tables.provenance import borrowed_rule

CHARACTERISTIC_ROLLS = borrowed_rule("characteristic rolls")
EXPERIENCE = borrowed_rule("experience")
FIGHTING = borrowed_rule("most rules of a fight")
POW_GAIN = borrowed_rule("POW gain")
REMINDERS = borrowed_rule("most rules of play")
RESISTANCE = borrowed_rule("resistance rolls")
