"""What a row of a ledger buys, with background choices or with points of magical power."""

from dataclasses import dataclass
from typing import Literal

from hero_forge.engine.text.numbers import Number
from hero_forge.rules.rqaig.skills import Skill
from hero_forge.rules.rqaig.tables import Profession, SpellRow


@dataclass(frozen=True, slots=True)
class Trade:
    standing: str
    levels: int


@dataclass(frozen=True, slots=True)
class Entering:
    profession: Profession
    culture: str = ""  # if foreign


@dataclass(frozen=True, slots=True)
class Learning:
    skill: Skill
    cost: Number  # as listed


@dataclass(frozen=True, slots=True)
class Changing:
    """A skill that came free, moved to another level."""

    skill: Skill
    cost: Number
    lower: bool = False


Ware = Trade | Entering | Learning | Changing


@dataclass(frozen=True, slots=True)
class Use:
    """Of points of magical power."""

    kind: Literal["pow", "fetch", "spell", "enchantment"]
    spell: SpellRow | None = None
