"""The rules of a fight on one page, for the gamemaster."""

from hero_forge.engine.sheet.blocks import Band
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.rqaig.borrowed import SUCCESS_LEVELS
from hero_forge.rules.rqaig.fight import AigFighter
from hero_forge.rules.rqaig.hero import success_levels
from hero_forge.rules.rqaig.sheet.reference import WOUND_RULES, bleeding
from hero_forge.rules.rqaig.tables import LOCATIONS
from hero_forge.rules.runequest.body import hit_location
from hero_forge.rules.runequest.sheet.fight_reference import Part, fight_bands
from hero_forge.rules.runequest.sheet.reference import success_table

_A_ROUND = (
    Phrase("*Lowest strike rank* first, then highest DEX."),
    Phrase("*Two actions* of attack, parry and dodge, in any mix. A dodge meets all a foe’s blows."),
)
_DEATH = Phrase("*Total HP:* out at 0, dead at minus the full score.")


def fight_reference(tables: Tables) -> list[Band]:
    return fight_bands(
        tables,
        AigFighter,
        a_round=_A_ROUND,
        levels=success_table(success_levels, SUCCESS_LEVELS),
        parts=[
            Part(hit_location(row.id, row.name, *row.melee_and_missile), row.share, row)
            for row in tables[LOCATIONS]
        ],
        wounds=(*WOUND_RULES, _DEATH, bleeding("CON × 5")),
    )
