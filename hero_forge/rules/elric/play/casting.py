"""Casting a spell. It takes magic points, and no roll."""

from hero_forge.engine.fields import Field, Values
from hero_forge.engine.play.rules import Move
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.words import counted
from hero_forge.rules.elric.hero import SORCERERS_POWER, Adventurer


class Casting:
    def __init__(self, hero: Adventurer, magic_points: int) -> None:
        self.hero, self.magic_points = hero, magic_points

    def move(self) -> Move:
        spells = self.hero.spells.values()
        choices = [(spell.id, f"{spell.name} ({spell.cost} MP)") for spell in spells]
        about = [spell.description for spell in spells]
        fields = [Field("spell", "Spell", choices[0][0], choices=choices, about=about)]
        help = "Spends the spell’s magic points."
        if any(spell.strength > spell.points for spell in spells):
            fields.append(Field("extra", "Extra magic points", 0))
            help += " One that costs 1–4 takes 1, and up to 3 extra to make it stronger."
        return Move("cast", "Cast a spell", help, self._cast, fields=fields, provenance=provenance_of(spells))

    def _cast(self, values: Values, dice: Roller) -> Event:
        spell = self.hero.spells[str(values["spell"])]
        points = spell.points + int(values.get("extra", 0))
        power = self.hero["POW"]
        if power < SORCERERS_POWER:
            raise Refused(f"Spells need POW {SORCERERS_POWER}, and yours is {power}.", "ELR-09")
        if not spell.points <= points <= spell.strength:
            raise Refused(f"{spell.name} costs {spell.cost} in magic points, not {points}.")
        if points > self.magic_points:
            raise Refused(f"You have only {counted(self.magic_points, 'magic point')} left.")
        terms = counted(points, "magic point"), spell.range and f"range: {spell.range}"
        effect = spell.cast_with(points).resisted_effect
        detail = " · ".join(filter(None, [*terms, f"duration: {spell.duration}", effect]))
        return Event(spell.name, detail, signed(-points), effects=(Effect("count", "magic_points", -points),))
