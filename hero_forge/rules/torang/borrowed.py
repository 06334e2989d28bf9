"""The rules that are not the game's own, and that no table holds."""

from hero_forge.engine.tables.provenance import borrowed_rule

ADDED_SKILLS = borrowed_rule("the base of an added skill")
ARMOUR_IN_PLAY = borrowed_rule("what armour stops")
CASTING = borrowed_rule("casting")
DOUBLES = borrowed_rule("criticals and fumbles")
EXCHANGES = borrowed_rule("attack and defence")
INJURY = borrowed_rule("injury and healing")
LAND_PRICE = borrowed_rule("the price of land")
MAGIC_WITHOUT_A_CULT = borrowed_rule("magic without a cult")
ORDER_OF_ACTION = borrowed_rule("order of action")
SKILL_ROLLS = borrowed_rule("skill rolls")
WILLS = borrowed_rule("spirit and social exchanges")
