"""Casting a spell. No roll is known, so it only costs."""

from collections.abc import Iterator

from hero_forge.engine.fields import Values
from hero_forge.engine.fight.casting import Caster, Cost
from hero_forge.engine.fight.ready_spell import ReadySpell
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.text.words import counted
from hero_forge.rules.torang.borrowed import CASTING
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.spells import RUNE_MAGIC_USED, with_level


class TorangCaster(Caster[Adventurer]):
    borrowed_rules = CASTING

    def spells(self) -> Iterator[ReadySpell]:
        """One that is variable can be cast at less than the level known."""
        for id, spell in self.hero.spells_at_hand().items():
            level = spell.points
            yield ReadySpell(
                id=id, spell=spell, label=with_level(spell), weapons=[spell.form.weapon_group or id],
                points=level, least=1 if spell.form.row.variable else level, most=level,
                counter=RUNE_MAGIC_USED if spell.kind == "rune" else "",
            )  # fmt: skip

    def figures(self, ready: ReadySpell) -> str:
        return super().figures(ready) or "Rune Magic"

    def cost(self, ready: ReadySpell, points: int, values: Values) -> Cost:
        """It is only counted, as no limit is known."""
        used = self.fighter.state.counts[ready.counter] + points
        effect = Effect("count", ready.counter, points)
        return Cost(f"{counted(points, 'point')} of Rune Magic", effect, f"{used} used in all")
