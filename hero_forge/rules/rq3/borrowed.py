"""The rules that are not the game's own, and that no table holds."""

from hero_forge.engine.tables.provenance import borrowed_rule

CASTING = borrowed_rule("chances to cast")  # RQ3-49
COLLAPSE = borrowed_rule("collapse from fatigue")  # RQ3-62
COMBINED_METHOD = borrowed_rule("the combined method")  # RQ3-08
DELIBERATE_LIMITS = borrowed_rule("the deliberate method’s limits")  # RQ3-07
FREE_INT = borrowed_rule("Free INT")  # RQ3-48
MAGIC_RECOVERY = borrowed_rule("the return of magic points")  # RQ3-64
MISSILE_DAMAGE = borrowed_rule("the damage modifier of missiles")  # RQ3-68
SORCERY = borrowed_rule("the study of sorcery")  # RQ3-51
SPELL_COSTS = borrowed_rule("the cost of spells")  # RQ3-47 and RQ3-50
UNWIELDY = borrowed_rule("the penalty for low STR or DEX")  # RQ3-45
WOUNDS = borrowed_rule("the effects of wounds")  # RQ3-60 and RQ3-61
