"""What an answer opens up, where the step that offers it comes later and waits for much else."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.tables.rows import Row


class Thing(NamedTuple):
    """A skill, a spell, an item or an option, as a player reads of it."""

    name: str
    help: str = ""
    figures: str = ""
    basis: Basis = None
    id: str = ""  # by which a concept stars it
    starred: bool = False

    @staticmethod
    def of_row(row: Row) -> "Thing":
        return Thing(row.name, row.help, basis=row, id=row.id)

    @staticmethod
    def of_spell(spell: Spell) -> "Thing":
        figures = " · ".join(filter(None, [spell.range, spell.duration]))
        return Thing(spell.name, spell.effect, figures, spell.provenance, spell.id)


class Offer(NamedTuple):
    """With no things, its title is a sentence that stands alone."""

    title: str
    things: Callable[[], Iterable[Thing]] = tuple  # read only when it is shown
    explained: bool = False  # whether each thing needs its help beside it, as a spell does
