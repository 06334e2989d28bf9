"""A D100 roll outside a fight."""

from hero_forge.engine.fight.chance import Chance
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Event
from hero_forge.rules.harn.fight.chances import LEVEL_WORDS, held, level_of


def roll_against(label: str, chance: Chance, dice: Roller) -> Event:
    if held(chance).barred:
        raise Refused(f"{label} cannot be rolled: {chance.barred.lower()}.")
    roll = dice.roll("1D100", f"{label} {chance.shown}").total
    level = level_of(roll, chance)
    working = f"{chance.working}: needs {chance.value}" if chance.working else chance.value
    return Event(LEVEL_WORDS[level], f"{label} {working}", f"{roll:02}", level.tone)
