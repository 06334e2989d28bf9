"""What a row of a ledger buys, with background choices or with points of magical power."""

from typing import Literal

from hero_forge.engine.records import record
from hero_forge.engine.text.numbers import Number
from hero_forge.rules.rqaig.skills import Skill
from hero_forge.rules.rqaig.tables import Profession, SpellRow


@record(slots=True)
class Trade:
    standing: str
    levels: int


@record(slots=True)
class Entering:
    profession: Profession
    culture: str = ""  # if foreign


@record(slots=True)
class Learning:
    skill: Skill
    cost: Number  # as listed


@record(slots=True)
class Changing:
    """A skill that came free, moved to another level."""

    skill: Skill
    cost: Number
    lower: bool = False


Ware = Trade | Entering | Learning | Changing


@record(slots=True)
class Use:
    """Of points of magical power."""

    kind: Literal["pow", "fetch", "spell", "enchantment"]
    spell: SpellRow | None = None
