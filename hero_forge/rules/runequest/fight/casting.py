"""Casting spirit magic, divine magic and sorcery."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.fields import Values
from hero_forge.engine.fight.casting import Caster, Cost
from hero_forge.engine.fight.chance import Chance, Level
from hero_forge.engine.fight.exchange import Exchange
from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.engine.fight.ready_spell import ReadySpell
from hero_forge.engine.fight.spell_wording import MAGIC_POINTS
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.text.numbers import divide_up
from hero_forge.engine.text.words import capitalised
from hero_forge.rules.runequest.borrowed import RESISTANCE
from hero_forge.rules.runequest.castable import Castable
from hero_forge.rules.runequest.fight.conditions import STRIKE_RANK
from hero_forge.rules.runequest.fight.mending import BLOOD, Mending
from hero_forge.rules.runequest.fight.spirits import SPIRIT_ARMOUR, SPIRIT_DEFENCE
from hero_forge.rules.runequest.hero import RuneQuestHero

_MOST_INTENSITY = 99
_MEANT_FOR = {
    "ironhand": ("natural",),
    "bludgeon": ("mace", "maul", "hammer", "flail", "club", "staff", "quarterstaff"),
    "slash": ("axe",),
    "axe_trance": ("axe",),
    "sword_trance": ("sword",),
    "arrow_trance": ("missile",),
}
"""The weapons that are offered first, by the end of a spell's id."""


class RuneQuestCaster(Caster[RuneQuestHero]):
    honoured = STRIKE_RANK, SPIRIT_ARMOUR, SPIRIT_DEFENCE
    gauges = MAGIC_POINTS, "fatigue"

    def __init__(
        self, hero: RuneQuestHero, fighter: AnyFighter, known: Iterable[Castable], rules: Basis
    ) -> None:
        super().__init__(hero, fighter)
        self._rules = rules
        self._known = {each.id: each for each in known}

    def spells(self) -> Iterator[ReadySpell]:
        return map(self._ready, self._known.values())

    def _ready(self, known: Castable) -> ReadySpell:
        spell = known.basis if isinstance(known.basis, Spell) else Spell(id=known.id, name=known.name)
        points = known.points
        ready = ReadySpell(
            id=known.id, spell=spell, label=known.name, chance=known.chance, barred=capitalised(known.barred),
            points=points, least=1 if known.variable else points, most=points,
            weapons=next((ids for end, ids in _MEANT_FOR.items() if spell.id.endswith(end)), ()),
            basis=(self._rules, RESISTANCE if spell.resisted else None),
        )  # fmt: skip
        if known.uses is not None:
            left = known.uses_left(self.fighter.state)
            most = points * left if known.stacks else points
            return replace(ready, counter=known.counter, most=most, barred="" if left else "Used up")
        return (
            replace(ready, most=min(max(self.magic_points, 1), _MOST_INTENSITY)) if known.sorcery else ready
        )

    def figures(self, ready: ReadySpell) -> str:
        known = self._known[ready.id]
        return super().figures(ready) or f"{known.uses_left(self.fighter.state)} of {known.uses}"

    def cost(self, ready: ReadySpell, points: int, values: Values) -> Cost:
        known = self._known[ready.id]
        uses = divide_up(points, known.points)
        left = known.uses_left(self.fighter.state) - uses
        return Cost("Marked off", Effect("count", ready.counter, uses), f"{left} of {known.uses} left")

    def roll(self, x: Exchange, caster: Mending, ready: ReadySpell, chance: Chance) -> Level:
        """Sorcery is a skill, so a success ticks it."""
        if ready.chance and self._known[ready.id].sorcery:
            return caster.use_skill(x, "casting", "Casting", chance, ready.chance.id)
        return super().roll(x, caster, ready, chance)

    def force(self, ready: ReadySpell, points: int) -> int:
        """A divine spell's points count double."""
        return 2 * points if ready.counter else points

    def wounds(self, target: Mending) -> Sequence[tuple[str, str]]:
        """A location that is out of use comes first."""
        hurt = [part for part in target.parts.values() if target.state.damage(part.id)]
        hurt.sort(key=lambda part: (target.left(part.id) > 0, -target.state.damage(part.id)))
        places = [(part.id, f"{part.name}: {target.state.damage(part.id)} lost") for part in hurt]
        return [*places, *([(BLOOD, f"Blood: {target.lost_blood} lost")] if target.lost_blood else [])]
