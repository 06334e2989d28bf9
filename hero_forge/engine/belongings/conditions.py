"""States that a hero is in for a while, such as being stunned or under a spell."""

import re
from collections.abc import Iterable
from dataclasses import KW_ONLY
from functools import lru_cache
from typing import NamedTuple

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.problems import Refused
from hero_forge.engine.records import record
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.text.words import capitalised, counted

EVERY_ROLL = "*"
ATTACK, PARRY, DODGE = "attack", "parry", "dodge"
FOE_ATTACK = "foe_attack"
"""The chance of others to hit the bearer."""
DAMAGE, ARMOUR = "damage", "armour"
HARM_EACH_ROUND = "harm_each_round"
OWN = "own/"
"""Begins the id of a condition that someone has made up."""

_FLAGS = "down", "once", "lasting", "spell"
_ABOUT, _WEAPON = "about ", "weapon "
MODIFIER = r"(\S+) (?:([-+][0-9]{1,4})|x([0-9]{1,2}(?:\.[0-9]{1,3})?)|([-+=][0-9]{1,3}(?:D[-+0-9D]{1,20})?))"


class Modifier(NamedTuple):
    """It adds an `amount`, or multiplies, or adds `dice`. Dice after "=" take the place of the usual ones."""

    target: str  # a score's id, EVERY_ROLL, or a word such as ATTACK
    amount: int = 0
    times: float = 1  # 0 forbids the roll
    dice: str = ""  # with their sign

    def __str__(self) -> str:
        change = self.dice or (f"{self.amount:+}" if self.times == 1 else f"x{self.times:g}")
        return f"{self.target} {change}"


def scaled(times: float, *targets: str) -> tuple[Modifier, ...]:
    return tuple(Modifier(target, times=times) for target in targets)


def shifted(amount: int, *targets: str) -> tuple[Modifier, ...]:
    return tuple(Modifier(target, amount) for target in targets)


@record(slots=True)
class Condition:
    id: str  # what rules ask for: never the name
    name: str
    _: KW_ONLY
    modifies: tuple[Modifier, ...] = ()
    rounds: int | None = None  # that it has left, with this one; None lasts until something ends it
    down: bool = False  # whether it takes its bearer out of the fight
    once: bool = False  # it ends with the first roll that it modifies
    lasting: bool = False  # it outlasts the fight
    spell: bool = False
    weapon: str = ""  # the id of the one item that it works on, if there is one
    about: str = ""  # what it does, in a sentence

    def begins(self) -> Effect:
        """The effect holds all that the condition does, so that a corrected rule cannot change it later."""
        flags = [flag for flag in _FLAGS if getattr(self, flag)]
        texts = [start + text for start, text in ((_WEAPON, self.weapon), (_ABOUT, self.about)) if text]
        details = *flags, *map(str, self.modifies), *texts
        return Effect("condition", self.id, self.rounds or 0, self.name, details)

    def ends(self) -> Effect:
        return Effect("lift", self.id)


DEAD = Condition("dead", "Dead", down=True, lasting=True)
UNCONSCIOUS = Condition("unconscious", "Unconscious", down=True, lasting=True)
PRONE = "prone"
"""The id of each game's own condition of lying on the ground."""
DYING, BLEEDING = "dying", "bleeding"
"""Likewise. The id of a wound's own bleeding begins with that one."""
IN_THE_SADDLE = "mounted"


def named_in_a_row(conditions: Iterable[Condition], with_rounds: bool = False) -> str:
    """Such as "Unconscious, prone, Bladesharp". A spell's name, or a made-up one, keeps its capitals."""
    names: list[str] = []
    for each in conditions:
        name = each.name
        if names and not (each.spell or each.id.startswith(OWN)):
            name = re.sub(r"\b[A-Z](?=[a-z])", lambda initial: initial[0].lower(), name)
        names.append(f"{name} ({counted(each.rounds, 'round')})" if with_rounds and each.rounds else name)
    return capitalised(", ".join(names))


@lru_cache(maxsize=1024)
def begun_by(effect: Effect) -> Condition:
    """Raises Refused for one that `begins` cannot have made."""
    details = effect.details
    texts = [each for each in details if each.startswith((_ABOUT, _WEAPON))]

    def text(start: str) -> str:
        return next((each.removeprefix(start) for each in texts if each.startswith(start)), "")

    return Condition(
        effect.target,
        effect.text,
        modifies=tuple(modifier(each) for each in details if each not in (*_FLAGS, *texts)),
        rounds=int(effect.amount) or None,
        weapon=text(_WEAPON),
        about=text(_ABOUT),
        **{flag: flag in details for flag in _FLAGS},
    )


def modifier(text: str) -> Modifier:
    match = re.fullmatch(MODIFIER, text)
    if not match:
        raise Refused(f"“{text[:40]}” is not something that a condition does, such as “attack -10”")
    target, amount, times, dice = match.groups("")
    if dice:
        parse_dice(dice.removeprefix("="))
    return Modifier(target, int(amount or 0), float(times or 1), dice)
