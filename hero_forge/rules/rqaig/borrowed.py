"""The rules that are not the game's own, and that no table holds."""

from hero_forge.engine.tables.provenance import borrowed_rule

CASTING = borrowed_rule("casting")
LUCK = borrowed_rule("Luck rolls")
SUCCESS_LEVELS = borrowed_rule("levels of success")
