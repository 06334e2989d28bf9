"""Who is at close quarters with whom (HM-F05)."""

from collections import defaultdict
from typing import Any

from hero_forge.engine.fight.deeds import Act
from hero_forge.engine.fight.exchange import Exchange
from hero_forge.engine.saved.events import Effect
from hero_forge.rules.harn.fight.contender import Contender

_ENGAGES = "engages/"  # with a foe's id, what is in use by one whose last attack was on that foe, in melee
_THIS_ROUND, _LAST_ROUND = 2, 1  # how much of it is in use, by when that attack was


def engaged_with(act: Act[Any], who: Contender) -> list[Contender]:
    """Besides the actor."""
    key = _ENGAGES + who.id
    found = _attackers(act)[key]
    return [each for each in found if each.state.used.get(key) and each is not act.actor and not each.down]


def engage(x: Exchange, act: Act[Any], target: Contender) -> None:
    key = _ENGAGES + target.id
    _use_only(x, act.actor, key, _THIS_ROUND)
    _attackers(act)[key][act.actor] = None


def break_off(x: Exchange, who: Contender) -> None:
    _use_only(x, who, "", 0)


def carried_over(who: Contender) -> list[Effect]:
    """What keeps the attack of this round in mind through the next."""
    used = who.state.used.items()
    fresh = (key for key, times in used if times == _THIS_ROUND and key.startswith(_ENGAGES))
    return [Effect("use", key, _LAST_ROUND) for key in fresh]


def _use_only(x: Exchange, who: Contender, wanted: str, amount: int) -> None:
    used = who.state.used
    for key in [key for key, times in used.items() if times and key != wanted and key.startswith(_ENGAGES)]:
        x.affect(who, Effect("use", key, -used[key]))
    if more := amount - used.get(wanted, 0):
        x.affect(who, Effect("use", wanted, more))


def _attackers(act: Act[Any]) -> defaultdict[str, dict[Contender, None]]:
    """By what is in use, all who have it. Some may since have turned to another foe."""

    def find() -> defaultdict[str, dict[Contender, None]]:
        found: defaultdict[str, dict[Contender, None]] = defaultdict(dict)
        for fighter in act.everybody:
            for key in fighter.state.used:
                found[key][fighter] = None
        return found

    return act.once(_ENGAGES, find)
