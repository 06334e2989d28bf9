"""Hit points, Determination and magic points in play: harm and recovery."""

from collections.abc import Sequence

from hero_forge.engine.belongings.conditions import Condition
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.play.rules import Move
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event, State
from hero_forge.engine.scores import Score
from hero_forge.engine.text.numbers import signed
from hero_forge.rules.torang.borrowed import ARMOUR_IN_PLAY
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.spells import RUNE_MAGIC_USED
from hero_forge.rules.torang.wounds import MAJOR, MINOR, is_hindered, is_major

_DAMAGE = Field("damage", "Damage", 1)


class Health:
    def __init__(self, hero: Adventurer, state: State) -> None:
        self.hero, self.state = hero, state
        self._pools = hero.hit_points, hero.determination, hero.magic_points

    def left(self, pool: Score) -> int:
        wounds = self.state.damage() if pool is self.hero.hit_points else 0
        return pool.value + self.state.counts[pool.id] - wounds

    def hindrances(self) -> list[Condition]:
        hero = self.hero
        found = []
        if is_hindered(self.left(hero.hit_points), hero.major_wound.value):
            found.append(Condition("badly_hurt", "Badly hurt"))
        if is_hindered(self.left(hero.determination), hero.major_doubt.value):
            found.append(Condition("in_doubt", "In doubt"))
        if hero.overloaded:
            found.append(Condition("overloaded", "Overloaded"))
        return found

    def conditions(self) -> Sequence[Condition]:
        hero = self.hero
        ends = (
            (hero.hit_points, Condition("unconscious", "Unconscious or dead", down=True)),
            (hero.determination, Condition("given_up", "Given up", down=True)),
            (hero.magic_points, Condition("collapsed", "Collapsed", down=True)),
        )
        ended = [condition for pool, condition in ends if not pool.missing and self.left(pool) <= 0]
        major = [Condition(MAJOR, "Major Wound")] if self.state.damage(MAJOR) else []
        return ended or [*major, *self.hindrances()]

    def harm_moves(self) -> list[Move]:
        hit = (_DAMAGE, Field("armour", "Armour counts", True), Field("how", "Where and how", ""))
        pools = [(pool.id, pool.label) for pool in (self.hero.determination, self.hero.magic_points)]
        harm = (_DAMAGE, Field("pool", "Comes off", pools[0][0], choices=pools))
        help = "Takes off your armour, and records the injury."
        return [
            Move("hit", "Take a hit", help, self._hit, fields=hit, provenance=ARMOUR_IN_PLAY),
            Move("harm", "Social or spirit harm", "Harm that no armour stops.", self._harm, fields=harm),
        ]

    def rest_moves(self) -> list[Move]:
        regained = [Field(pool.id, pool.label, 0) for pool in self._pools]
        regained.append(Field("renew", "Rune Magic is renewed", False))
        help = "Type what the gamemaster says that you regain."
        return [
            Move("recover", "Recover", help, self._recover, fields=regained, place="rest"),
            Move("recover_fully", "Recover fully", "After a long rest.", self._recover_fully, place="rest"),
        ]

    def _hit(self, values: Values, dice: Roller) -> Event:
        damage = int(values["damage"])
        armour = max(dice.add_up(self.hero.stops, "Armour").total, 0) if values["armour"] else 0
        points = damage - armour
        detail = f"{damage} damage less {armour} armour" if armour else f"{damage} damage"
        if points <= 0:
            return Event("No injury", detail, "0", "good")
        major = is_major(points, self.hero.major_wound.value)
        effects = (Effect("wound", MAJOR if major else MINOR, points, str(values["how"]).strip()),)
        if major:
            detail += " · it may disable you or knock you out"
            return Event("Major Wound", detail, signed(-points), "awful", effects)
        return Event("Injury", detail, signed(-points), "bad", effects)

    def _harm(self, values: Values, dice: Roller) -> Event:
        pool = self.hero.scores.numbers[str(values["pool"])]
        damage = int(values["damage"])
        left = self.left(pool)
        effects = (Effect("count", pool.id, -damage),)
        return Event(f"{pool.label} lost", f"{left} to {left - damage}", signed(-damage), "bad", effects)

    def _recover(self, values: Values, dice: Roller) -> Event:
        effects = []
        words = []
        for pool in self._pools:
            points = int(values[pool.id])
            regained = change = min(points, max(pool.value - self.left(pool), 0))
            for wound in self.state.wounds.values() if pool is self.hero.hit_points else ():
                if healed := min(points, wound.points):
                    effects.append(Effect("heal", wound.id, healed))
                    points = points - healed
                    change = change - healed
            effects.append(Effect("count", pool.id, change))
            words += [f"{pool.label} {signed(regained)}"] if regained else []
        if values["renew"] and (used := self.state.counts[RUNE_MAGIC_USED]):
            effects.append(Effect("count", RUNE_MAGIC_USED, -used))
            words.append("Rune Magic renewed")
        return Event("Recovered", " · ".join(words) or "Nothing to regain", "", "good", tuple(effects))

    def _recover_fully(self, values: Values, dice: Roller) -> Event:
        enough = {pool.id: self.state.damage() + abs(self.state.counts[pool.id]) for pool in self._pools}
        return self._recover({**enough, "renew": True}, dice)
