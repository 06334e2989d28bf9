"""The rules of a fight on one page, for the gamemaster."""

from hero_forge.engine.sheet.blocks import Band
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.rq3.fight import RQ3Fighter
from hero_forge.rules.rq3.formulas import success_levels
from hero_forge.rules.rq3.sheet.reference import A_ROUND, WOUND_RULES, bleeding, fatigue
from hero_forge.rules.rq3.tables import HIT_LOCATIONS
from hero_forge.rules.runequest.body import hit_location
from hero_forge.rules.runequest.fight.fighter import RANKS_TO_RELOAD
from hero_forge.rules.runequest.sheet.fight_reference import Part, fight_bands
from hero_forge.rules.runequest.sheet.reference import success_table

_FURTHER_SHOTS = Phrase("*At 1/SR,* shoot again every {} + DEX SR ranks.", RANKS_TO_RELOAD)


def fight_reference(tables: Tables) -> list[Band]:
    return fight_bands(
        tables,
        RQ3Fighter,
        a_round=(A_ROUND, fatigue(None), _FURTHER_SHOTS),
        levels=success_table(success_levels),
        parts=[
            Part(hit_location(row.id, row.name, row.melee, row.missile), row.hit_points, row)
            for row in tables[HIT_LOCATIONS]
        ],
        wounds=(*WOUND_RULES, bleeding("CON × 5", "CON × 1")),
    )
