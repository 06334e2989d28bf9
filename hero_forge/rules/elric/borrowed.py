"""The rules that are not the game's own, and that no table holds."""

from hero_forge.engine.tables.provenance import borrowed_rule

COLLAPSE = borrowed_rule("unconsciousness and death")
DEFENCES = borrowed_rule("defences")
EXPERIENCE_GAIN = borrowed_rule("the gain from experience")
HINDERED_ROLLS = borrowed_rule("the rounding of a hindered skill")
HUMAN_MOVE = borrowed_rule("a human’s Move")
MAJOR_WOUND_SHOCK = borrowed_rule("what follows a major wound")
MISSILE_FIRE = borrowed_rule("missile fire")
ORDER_OF_ACTION = borrowed_rule("order of action")
RESISTANCE = borrowed_rule("resistance rolls")
