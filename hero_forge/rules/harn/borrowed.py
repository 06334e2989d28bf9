"""The rules that are not the game's own, and that no table holds."""

from hero_forge.engine.tables.provenance import borrowed_rule

COMBAT = borrowed_rule("combat")
DEVELOPMENT = borrowed_rule("development rolls")
FATIGUE_RATE = borrowed_rule("fatigue rate")
IMPACT = borrowed_rule("impact")
INJURIES = borrowed_rule("injuries")
INVOKING = borrowed_rule("invoking")
MAGES_POINTS = borrowed_rule("a Shek-Pvar’s option points")
PHYSICAL_PENALTY = borrowed_rule("physical penalty")
RACE_AND_DIET = borrowed_rule("height by race and diet")
SKILL_ROLLS = borrowed_rule("skill rolls")
TRADE_KITS = borrowed_rule("equipment by occupation")
UNOPENED_WEAPONS = borrowed_rule("weapons with no skill")
