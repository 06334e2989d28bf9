"""Casting a spell. It takes magic points, and no roll."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hero_forge.engine.belongings.conditions import DODGE
from hero_forge.engine.belongings.spell_terms import SpellTerm
from hero_forge.engine.fight.casting import Caster
from hero_forge.engine.fight.exchange import Exchange
from hero_forge.engine.fight.ready_spell import ReadySpell
from hero_forge.engine.saved.events import Effect
from hero_forge.rules.elric.borrowed import RESISTANCE
from hero_forge.rules.elric.fight.arms import Armed
from hero_forge.rules.elric.fight.attacks import ATTACKS
from hero_forge.rules.elric.fight.wounds import RESISTANCE_LIMITS
from hero_forge.rules.elric.hero import SORCERERS_POWER, Adventurer
from hero_forge.rules.elric.spells import for_caster
from hero_forge.rules.elric.tables import SPELLS

_HEALED = "healed/"  # starts the mark of a wound that has had its one Heal
_FURY = "fury"


class Sorcerer(Caster[Adventurer]):
    honoured = "shield_armour", ATTACKS
    contest_limits = RESISTANCE_LIMITS

    def spells(self) -> Iterator[ReadySpell]:
        power = self.fighter.characteristic("POW")
        barred = f"Spells need POW {SORCERERS_POWER}" if power < SORCERERS_POWER else ""  # ELR-09
        for ready in super().spells():
            spell, row = for_caster(ready.spell, power), self.hero.tables[SPELLS].get(ready.id)
            if ready.id == _FURY and spell.modifies:
                spell = replace(spell, modifies=(*spell.modifies, SpellTerm(ATTACKS, "+1")))
            if ready.term("DEX"):  # Dodge follows it without being told
                spell = replace(
                    spell, modifies=tuple(each for each in spell.modifies if each.target != DODGE)
                )
            yield replace(
                ready, spell=spell, barred=barred, weapons=row.usual_weapons if row else (),
                basis=RESISTANCE if spell.resisted else None,
            )  # fmt: skip

    def wounds(self, target: Armed) -> Sequence[tuple[str, str]]:
        wounds = sorted(target.state.wounds.values(), key=lambda each: -each.points)
        marks = target.state.marks
        return [(each.id, target.wound_words(each)) for each in wounds if not marks.get(_HEALED + each.id)]

    def heal(self, x: Exchange, target: Armed, points: int, place: str) -> int:
        healed = target.heal(x, points, place)
        if place in target.state.wounds:
            x.affect(target, Effect("mark", _HEALED + place, text="yes"))
        return healed
