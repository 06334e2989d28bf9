"""The spells that can be cast, as they are listed, and regaining those that a god gives."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from hero_forge.engine.fields import Values
from hero_forge.engine.play.fighting import Magic, Repertoire
from hero_forge.engine.play.rules import Move
from hero_forge.engine.problems import Refused
from hero_forge.engine.records import record
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Event, State
from hero_forge.engine.scores import Score, percent
from hero_forge.engine.sheet.blocks import Cell, Line
from hero_forge.rules.runequest.castable import Castable


@record
class Casting:
    spells: dict[str, Castable]  # by their `score_id`
    state: State

    def lines(self) -> list[Line]:
        return [
            Line((self.title(spell), self._clickable(spell)), basis=spell.basis)
            for spell in self.spells.values()
        ]

    def repertoires(self, name: Callable[[Castable], str]) -> list[Repertoire]:
        """Those that cannot be cast just now come last, with the reason."""
        ready: dict[Score | None, list[Magic]] = {}
        barred: dict[str, list[Castable]] = {}
        for spell in self.spells.values():
            if spell.barred:
                barred.setdefault(spell.barred, []).append(spell)
            elif spell.sorcery:
                ready[spell.chance] = []
            else:
                words = self.title(replace(spell, name=name(spell)))
                magic = Magic(words if spell.reusable else f"one-use {words}", spell.basis)
                ready.setdefault(spell.chance, []).append(magic)
        for why, spells in barred.items():
            words = f"{why}: {', '.join(each.name for each in spells)}"
            ready.setdefault(None, []).append(Magic(words, [each.basis for each in spells]))
        return [Repertoire(chance, cast) for chance, cast in ready.items()]

    def moves(self) -> Iterable[Move]:
        if any(spell.uses and spell.reusable for spell in self.spells.values()):
            help = "When your gamemaster says that your god has renewed them."
            yield Move("regain", "Regain divine spells", help, self._regain_spells, place="rest")

    def title(self, spell: Castable) -> str:
        if spell.uses is not None:
            return f"{spell.name} ({spell.uses_left(self.state)} of {spell.uses})"
        return f"{spell.name} ({spell.barred})" if spell.barred else spell.name

    def _clickable(self, spell: Castable) -> Cell:
        """Spells share a chance to cast, so each needs a number of its own to be clicked."""
        chance = spell.chance
        help = spell.description(spell.points)
        if chance is None:
            help = help or "The points that it takes."
            handle = Score(spell.counter, spell.name, help, "{} pt".format, None)
            return handle.add(spell.points, "Points", "")
        if spell.sorcery:
            return chance
        handle = Score(spell.counter, spell.name, help or chance.help, percent, None)
        return handle.add(lambda: chance.value, chance.label, "", chance)

    def _regain_spells(self, values: Values, dice: Roller) -> Event:
        used = [
            spell for spell in self.spells.values() if spell.reusable and self.state.counts[spell.counter]
        ]
        if not used:
            raise Refused("No spell that can be regained has been used.")
        effects = tuple(self.state.reset(spell.counter) for spell in used)
        return Event("Spells regained", ", ".join(spell.name for spell in used), tone="good", effects=effects)
