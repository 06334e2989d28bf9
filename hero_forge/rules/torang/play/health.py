"""Hit points, Determination and magic points in play: the fighter's moves, and rest."""

from dataclasses import replace
from typing import Any

from hero_forge.engine.belongings.conditions import UNCONSCIOUS
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.play.rules import Gauge, Move, Play
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import RULINGS_LAPSE, Effect, Event, rounds_pass
from hero_forge.engine.scores import Score
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.words import counted
from hero_forge.rules.torang.being import Being
from hero_forge.rules.torang.borrowed import INJURY
from hero_forge.rules.torang.fight.conditions import DYING, GIVEN_UP, ROUNDS_A_MINUTE, SHAKEN, STABLE
from hero_forge.rules.torang.fight_tables import fight_figures
from hero_forge.rules.torang.spells import RUNE_MAGIC_USED
from hero_forge.rules.torang.wounds import days_healing

_ROUNDS_A_DAY = 24 * 60 * ROUNDS_A_MINUTE
_RESTING = Field("days", "Days", 1, least=1), Field("refill", "Determination and magic points return", True)


class Health:
    def __init__(self, play: Play[Any]) -> None:
        self.play, self.state = play, play.state
        self.hero: Being = play.hero
        self._pools = self.hero.hit_points, self.hero.determination, self.hero.magic_points

    def left(self, pool: Score) -> int:
        return self.play.pool(pool).current

    def gauges(self, armour: str = "") -> list[Gauge]:
        hero = self.hero
        notes = f"Major Wound {hero.major_wound.shown}{armour}", f"Major Doubt {hero.major_doubt.shown}", ""
        return [self.play.pool(pool, note) for pool, note in zip(self._pools, notes, strict=True)]

    def harm_moves(self) -> list[Move]:
        return self.play.fighters_moves("hit", "harm", "treated")

    def other_moves(self) -> list[Move]:
        play = self.play
        regained = [Field(pool.id, pool.label, 0) for pool in self._pools]
        regained.append(Field("renew", "Rune Magic is renewed", False))
        help = "Type what the gamemaster says that you regain."
        return [
            *(replace(move, place="dice") for move in play.fighters_moves("encounter")),
            play.round_move(),
            Move(
                "rest", "Rest", "Each day mends some hit points, and spells run out.", self._rest,
                fields=_RESTING, place="rest", provenance=INJURY,
            ),
            Move("recover", "Recover", help, self._recover, fields=regained, place="rest"),
            replace(play.recovery_move(), id="recover_fully"),
        ]  # fmt: skip

    def _rest(self, values: Values, dice: Roller) -> Event:
        """TOR-F18. A mortal wound does not mend before surgery (TOR-F17)."""
        hero, fighter, days = self.hero, self.play.fighter, int(values["days"])
        if fighter.dead:
            raise Refused(f"{fighter.name} is dead.")
        if fighter.has(DYING.id):
            raise Refused(f"{fighter.name} is dying, and must be stabilised first.")
        daily = days_healing(hero.characteristics["CON"].value, fight_figures(hero.tables).rest)
        regained = {pool.id: pool.value - self.left(pool) if values["refill"] else 0 for pool in self._pools}
        regained[hero.hit_points.id] = 0 if fighter.has(STABLE.id) else days * daily
        event = self._recover({**regained, "renew": False}, dice)
        over = [
            each.ends()
            for each in fighter.conditions
            if each.id in self.state.conditions
            and (each.id in (UNCONSCIOUS.id, SHAKEN, GIVEN_UP.id) or not (each.lasting or each.rounds))
        ]
        return replace(
            event,
            title=f"Rested for {counted(days, 'day')}",
            detail=event.detail + (" · the mortal wound needs surgery" if fighter.has(STABLE.id) else ""),
            effects=(*event.effects, *over, RULINGS_LAPSE, rounds_pass(days * _ROUNDS_A_DAY)),
        )

    def _recover(self, values: Values, dice: Roller) -> Event:
        effects = []
        words = []
        for pool in self._pools:
            points = max(int(values[pool.id]), 0)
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
