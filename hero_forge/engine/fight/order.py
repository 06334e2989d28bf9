"""Where a fight stands: its round, its order, and whose turn it is."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.engine.saved.fight import Entry, Fight, Place, Reply

WAITING = Place((9999,), "Waits")
"""After all the others, and after any who began to wait earlier."""


class Progress(NamedTuple):
    round: int
    places: Mapping[str, Place]  # of every fighter, in their order
    unfixed: Mapping[str, Place]  # those that the next entry is to fix
    acted: frozenset[str]
    replies: tuple[Reply, ...]  # that are still to come
    to_act: tuple[Reply, ...]  # all that is left of the round, the next first; a plain turn has no `why`
    ended: bool
    under_way: bool  # whether anybody has taken a turn since a round, or the fight, was last ended

    def turn_of(self, actor: str) -> Reply | None:
        """The next that it has in this round."""
        return next((each for each in self.to_act if each.actor == actor), None)


def progress(fight: Fight, fighters: Mapping[str, AnyFighter]) -> Progress:
    """`fighters` are by their ids as members. A round's first deed fixes its order, which then holds."""
    ends = [at for at, entry in enumerate(fight.log) if entry.ends_round]
    fixed: dict[str, Place] = {}
    acted: set[str] = set()
    replies: list[Reply] = []
    waited: dict[str, int] = {}
    for at, entry in enumerate(fight.log[ends[-1] + 1 if ends else 0 :]):
        fixed |= entry.places
        for id in (id for id, place in entry.places.items() if place == WAITING):
            waited[id] = at
            replies = [replace(each, order=WAITING.order) if each.actor == id else each for each in replies]
        _spend(entry, acted, replies)
    round = fight.first_round + len(ends)
    unfixed = {id: _place(fighter) for id, fighter in fighters.items() if id not in fixed}
    every = {id: fixed.get(id) or unfixed[id] for id in fighters}
    # The rules have equals strike at once. Here lots are drawn, afresh for each round.
    lots = {id: waited[id] if id in waited else _lot(fight.seed, round, id) for id in every}
    order = sorted(every, key=lambda id: (every[id].order, lots[id]))
    turns = [Reply(id, "", order=every[id].order) for id in order if id not in acted]
    coming = sorted([*turns, *replies], key=lambda each: (each.order, waited.get(each.actor, 0)))
    return Progress(
        round,
        {id: every[id] for id in order},
        unfixed,
        frozenset(acted),
        tuple(replies),
        tuple(each for each in coming if each.actor in fighters and not fighters[each.actor].down),
        bool(fight.log) and fight.log[-1].ends_fight,
        _is_under_way(fight),
    )


def _is_under_way(fight: Fight) -> bool:
    telling = (each for each in reversed(fight.log) if each.actor or each.ends_round or each.ends_fight)
    return next((bool(each.actor) for each in telling), False)


@lru_cache(maxsize=256)
def _lot(seed: int, round: int, id: str) -> float:
    return Random(f"{seed}/{round}/{id}").random()


def _place(fighter: AnyFighter) -> Place:
    turn = fighter.turn()
    return Place(turn.order, turn.words)


def _spend(entry: Entry, acted: set[str], replies: list[Reply]) -> None:
    """A reply that comes at once is taken before its maker's own turn, and lapses if another acts."""
    own = [each for each in replies if each.actor == entry.actor]
    if entry.actor:
        at_once = any(not each.order for each in own)
        replies[:] = [each for each in replies if each.order]
        if own and not at_once and entry.actor in acted:
            replies.remove(own[0])
        elif not at_once:
            acted.add(entry.actor)
    replies += entry.replies
