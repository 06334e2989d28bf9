"""One fight that plays itself, with simple tactics."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heapreplace
from random import Random
from typing import Any

from hero_forge.engine.belongings.conditions import ATTACK, PRONE
from hero_forge.engine.fields import Values, filled
from hero_forge.engine.fight.deeds import Act
from hero_forge.engine.fight.exchange import Exchange
from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.engine.fight.offered import recoveries
from hero_forge.engine.fight.wielded import DROPPED, Wielded
from hero_forge.engine.saved.fight import Reply

MOST_ROUNDS = 50
_MOST_REPLIES = 10  # to one turn
TACTICS = (
    "Everyone starts as they are now, at the top of a round and within reach, so archers fight hand to hand.",
    "Each takes on the foe with the fewest attackers, and keeps to that foe. Each attacks with their best "
    "weapon for a melee, and uses their best defence. One who falls or drops a weapon first puts that right.",
    "No spells are cast. Nobody heals, flees, surrenders or strikes the fallen, and the dying count as dead.",
    f"It is a draw after {MOST_ROUNDS} rounds, or as soon as nobody has a way to harm a foe.",
)
_Queue = list[tuple[int, float, str]]  # a heap of how many attack it, a lot, and its id


class Habits(dict[int, Values]):
    """The usual values of each arm's fields, kept from one trial to the next."""

    def of(self, fighter: AnyFighter, arm: Wielded) -> Values:
        if id(arm) not in self:
            self[id(arm)] = filled(fighter.attack_fields(arm, None), {})
        return self[id(arm)]


class Trial:
    """It changes the fighters that it is given. Each has an id of its own."""

    def __init__(
        self, sides: Sequence[list[AnyFighter]], chance: Random, habits: Habits, x: Exchange | None = None
    ) -> None:
        self.fighters = {fighter.id: fighter for side in sides for fighter in side}
        self.rounds = 0
        self._sides = sides
        self._side_of = {fighter.id: at for at, side in enumerate(sides) for fighter in side}
        self._places = {fighter.id: at for side in sides for at, fighter in enumerate(side)}
        self._foes = [[each for other in sides if other is not side for each in other] for side in sides]
        self._targets: dict[str, AnyFighter] = {}
        self._queues: dict[tuple[int, frozenset[str]], _Queue] = {}  # by side, and by what they are open to
        self._random = chance.random
        self._x = x or Exchange(chance)
        self._habits = habits
        self._known: dict[str, Any] = {}
        self._stalemate = False

    def standing(self) -> list[int]:
        return [at for at, side in enumerate(self._sides) if not all(each.down for each in side)]

    @property
    def over(self) -> bool:
        return self._stalemate or self.rounds >= MOST_ROUNDS or len(self.standing()) < 2

    def play_round(self) -> None:
        self.rounds += 1
        self._stalemate = True  # until somebody finds a foe
        self._queues.clear()
        able = [each for each in self.fighters.values() if not each.down]
        for fighter in sorted(able, key=lambda each: (each.turn().order, self._random())):
            self._take_turn(fighter)
        for fighter in self.fighters.values():
            fighter.end_round(self._x)

    def _take_turn(self, fighter: AnyFighter) -> None:
        replies = self._x.replies
        self._act(fighter)
        for _ in range(_MOST_REPLIES):
            if not replies:
                return
            reply = replies.pop(0)
            self._act(self.fighters[reply.actor], reply)
        replies.clear()

    def _act(self, fighter: AnyFighter, reply: Reply | None = None) -> None:
        if fighter.down:
            return
        target = self.fighters.get(reply.target) if reply else None
        deed = reply.deed if reply else ""
        if not target or target.down or fighter.threatens.isdisjoint(target.open_to):
            target = self._target_of(fighter)
        if not target:
            return
        self._stalemate = False
        if not deed and fighter.state.conditions and self._recovers(fighter):
            return
        offered = next((each for each in fighter.arms if each.id == deed), None) if deed else None
        if offered and fighter.why_unready(offered):
            return
        if not (arm := offered or fighter.best_arm(target)):
            fighter.attack_unarmed(self._x, Act(fighter, target))
        elif fighter.modifiers(ATTACK) and fighter.attack_chance(arm).barred:
            fighter.use_up(self._x, ATTACK)
        else:
            side, place = self._side_of[fighter.id], self._places[fighter.id]
            friends = self._sides[side][:place] + self._sides[side][place + 1 :]
            values = self._habits.of(fighter, arm)
            act = Act(fighter, target, "", values, 0, 0, friends, self._foes[side], reply, self._known)
            fighter.attack(self._x, act, arm, target, target.best_defence(target.defences(act, arm)))

    def _recovers(self, fighter: AnyFighter) -> bool:
        needs = [PRONE]
        for arm in fighter.arms:  # any that is better than the best in hand, and is not broken
            if not fighter.why_unready(arm):
                break
            if not arm.points or fighter.points_left(arm) > 0:
                needs.append(DROPPED + arm.item)
        if any(map(fighter.has, needs)):
            for deed in recoveries(fighter):
                if deed.id in needs and not deed.barred:
                    fighter.spend_turn(self._x, deed.kind)
                    deed.run(self._x, Act(fighter))
                    return True
        return False

    def _target_of(self, fighter: AnyFighter) -> AnyFighter | None:
        target = self._targets.get(fighter.id)
        if target and not target.down:
            return target
        queue = min(self._queues_for(fighter), key=lambda each: each[0], default=None)
        if not queue:
            return None
        attackers, _, id = queue[0]
        heapreplace(queue, (attackers + 1, self._random(), id))
        self._targets[fighter.id] = self.fighters[id]
        return self.fighters[id]

    def _queues_for(self, fighter: AnyFighter) -> Iterator[_Queue]:
        """Of the foes that it can harm, each with one who stands at its head."""
        if not self._queues:
            self._queue_up()
        for (side, open_to), queue in self._queues.items():
            if side != self._side_of[fighter.id] and not fighter.threatens.isdisjoint(open_to):
                while queue and self.fighters[queue[0][2]].down:
                    heappop(queue)
                if queue:
                    yield queue

    def _queue_up(self) -> None:
        """Once a round at most, so that finding a foe never means looking at them all."""
        attackers = Counter(each.id for id, each in self._targets.items() if not self.fighters[id].down)
        for id, fighter in self.fighters.items():
            queue = self._queues.setdefault((self._side_of[id], fighter.open_to), [])
            queue.append((attackers[id], self._random(), id))
        for queue in self._queues.values():
            heapify(queue)
