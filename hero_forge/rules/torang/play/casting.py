"""Casting a spell. No roll is known, so it only costs."""

from dataclasses import replace

from hero_forge.engine.fields import Field, Values
from hero_forge.engine.play.rules import Move
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.words import counted
from hero_forge.rules.torang.borrowed import CASTING
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.play.health import Health
from hero_forge.rules.torang.spell_forms import KnownSpell
from hero_forge.rules.torang.spells import RUNE_MAGIC_USED, with_level


class Casting:
    def __init__(self, hero: Adventurer, health: Health) -> None:
        self.hero, self.health = hero, health

    @property
    def spells(self) -> dict[str, KnownSpell]:
        known = {spell.form.id: spell for spell in self.hero.magic()}
        return known | {spell.id: spell for spell in self.hero.lent_spells()}

    def moves(self) -> list[Move]:
        spells = self.spells
        if not spells:
            return []
        choices = [(id, with_level(spell)) for id, spell in spells.items()]
        about = [spell.description for spell in spells.values()]
        fields = (
            Field("spell", "Spell", choices[0][0], choices=choices, about=about),
            Field("points", "Points, or 0 for its level", 0),
        )
        help = "Spirit Magic spends magic points. Rune Magic is only counted."
        provenance = provenance_of(CASTING, list(spells.values()))
        return [Move("cast", "Cast a spell", help, self._cast, fields=fields, provenance=provenance)]

    def _cast(self, values: Values, dice: Roller) -> Event:
        spell = self.spells[str(values["spell"])]
        points = int(values["points"]) or spell.points
        pool = self.hero.magic_points
        if spell.form.row.variable:  # it can be cast at less than the level known
            spell = replace(spell, points=min(points, spell.points))

        def detail(cost: str) -> str:
            return " · ".join(filter(None, [cost, spell.description]))

        if spell.kind == "rune":
            effect = Effect("count", RUNE_MAGIC_USED, points)
            cost = f"{counted(points, 'point')} of Rune Magic"
            return Event(spell.name, detail(cost), str(points), effects=(effect,))
        if points > self.health.left(pool):
            raise Refused(f"You have only {counted(self.health.left(pool), 'magic point')} left.")
        effect = Effect("count", pool.id, -points)
        return Event(spell.name, detail(counted(points, "magic point")), signed(-points), effects=(effect,))
