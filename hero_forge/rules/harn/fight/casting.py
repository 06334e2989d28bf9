"""Casting a spell, and invoking a god."""

from collections.abc import Iterator, Sequence

from hero_forge.engine.fields import Field, Values
from hero_forge.engine.fight.casting import Caster, Cost
from hero_forge.engine.fight.chance import Chance
from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.engine.fight.ready_spell import QUALITY, ReadySpell
from hero_forge.engine.fight.spell_results import Cast
from hero_forge.engine.saved.events import Effect
from hero_forge.rules.harn.borrowed import INVOKING, SKILL_ROLLS
from hero_forge.rules.harn.fight.chances import held
from hero_forge.rules.harn.fight.contender import COMBAT
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.spells import described

_PIETY = Field("piety", "Piety spent", 0)


class HarnCaster(Caster[Adventurer]):
    honoured = COMBAT, QUALITY
    gauges = (_PIETY.id,)
    borrowed_rules = SKILL_ROLLS
    pays_for_failure = True

    def spells(self) -> Iterator[ReadySpell]:
        hero = self.hero
        for spell, skill in hero.known_spells():
            yield ReadySpell(id=spell.id, spell=spell, label=spell.name, chance=skill.score)
        ritual = hero.scores.skills.get("ritual")
        for each in hero.invocations():
            yield ReadySpell(
                id=each.row.id, spell=each, label=each.name, chance=ritual, counter=_PIETY.id, basis=INVOKING
            )

    def chance(self, ready: ReadySpell) -> Chance:
        """Without Ritual, an invocation has the least chance that any roll has."""
        return super().chance(ready) or self.fighter.chance(0)

    def shown_chance(self, ready: ReadySpell) -> Chance:
        return held(self.chance(ready))

    def figures(self, ready: ReadySpell) -> str:
        return ready.spell.cost

    def own_fields(self, ready: ReadySpell) -> Sequence[Field]:
        return [_PIETY] if ready.counter else []

    def cost(self, ready: ReadySpell, points: int, values: Values) -> Cost | None:
        """No source gives one, so it is the gamemaster's to set."""
        piety = int(values[_PIETY.id])
        self.hero.afford_piety(piety)
        left = f"{self.hero.piety.value - piety} left"
        return Cost(f"{piety} piety spent", Effect("count", _PIETY.id, -piety), left) if piety else None

    def room_on(self, target: AnyFighter, id: str, change: int) -> int:
        return change

    def failure(self, cast: Cast) -> str:
        """Some effects say what a critical failure does."""
        return described(cast.ready.spell)
