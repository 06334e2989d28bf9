"""Whose mount is whose. A mount's id begins with a mark of its owner's, so no file has to list them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from hashlib import sha256

from hero_forge.engine.belongings.conditions import PRONE, Condition
from hero_forge.engine.fight.deeds import refuse_if
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.engine.hero import Mount
from hero_forge.engine.tables.bestiary import MOUNT

_MARK = 10  # letters


def _mark(text: str) -> str:
    return sha256(ascii(text).encode()).hexdigest()[:_MARK]


def stalls(owner: str, mounts: Iterable[Mount]) -> Iterator[tuple[str, Mount]]:
    """Each with the start of its id, given its owner's. One that replaces a dead one has the same stall."""
    seen: Counter[str] = Counter()
    for mount in mounts:
        seen[mount.creature] += 1
        yield _mark(owner) + _mark(f"{mount.creature}/{seen[mount.creature]}"), mount


def may_ride(rider: AnyFighter, mount: AnyFighter) -> bool:
    return MOUNT in mount.hero.nature and mount.character.startswith(_mark(rider.character))


def owners_of(everybody: Mapping[str, AnyFighter]) -> dict[str, str]:
    """By each mount whose owner is among them, the owner's id."""
    marks = {_mark(each.character): id for id, each in everybody.items()}
    mounts = {id: each.character[:_MARK] for id, each in everybody.items() if MOUNT in each.hero.nature}
    return {id: marks[mark] for id, mark in mounts.items() if mark in marks}


def make_way_for(x: Exchange, fighter: AnyFighter, condition: Condition) -> None:
    """Nobody is both in the saddle and on the ground. Raises Refused."""
    if fighter.mounted and condition.id == PRONE and fighter.has(fighter.mounted.id):
        x.affect(fighter, fighter.mounted.ends())
    elif condition == fighter.mounted:
        why = fighter.why_idle if fighter.down else fighter.why_cannot_stand()
        refuse_if(why, f"{fighter.name} cannot mount")
        x.affect(fighter, *(each.ends() for each in fighter.conditions if each.id == PRONE))


def has_fallen(mount: AnyFighter) -> bool:
    return mount.down or mount.has(PRONE)


def unseat_riders(x: Exchange, fallen: Iterable[AnyFighter], everybody: Mapping[str, AnyFighter]) -> None:
    for mount in fallen:
        for rider in everybody.values():
            if rider.mounted and rider.has(rider.mounted.id) and may_ride(rider, mount):
                words = partial(Words, f"{rider.name} is no longer mounted", f"{mount.name} has fallen")
                if x.follows("unseated", words):
                    x.affect(rider, rider.mounted.ends())
