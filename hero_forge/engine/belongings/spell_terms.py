"""What a spell does in figures, such as `attack +5/point`, and what that comes to at a level."""

import re
from functools import cache
from typing import NamedTuple

_AMOUNT = r"[-+±x=]?(?:[0-9]{1,3}(?:\.5|D[0-9]{1,3}(?:\+[0-9]{1,3})?)?|all)"
_ADDED = r"[-+±]?[0-9]{1,3}(?:D[0-9]{1,3}(?:\+[0-9]{1,3})?)?"  # only such an amount can count for each point
TERM = (
    rf"(?P<id>[\w:]+) (?={_ADDED}[ /]|[^/]+$)(?P<amount>{_AMOUNT})(?: or (?P<critical>{_AMOUNT}))?"
    r"(?:/(?P<per>point|[2-9] points|magic point))?"
)
_CHANCES = ("attack", "parry", "dodge", "combat", "foe_attack", "skill")
_NAMES = {
    "combat": "attack, parry and dodge",
    "foe_attack": "foes’ attacks",
    "heal": "heals",
    "harm": "deals",
    "harm_each_round": "each round deals",
}


class SpellTerm(NamedTuple):
    target: str  # a characteristic, `skill:hide`, or a word such as `armour` or `heal`
    amount: str  # after its sign: + or - adds, ± does either, x multiplies and = replaces
    critical: str = ""  # in its place, if the casting is a critical success
    per_points: int = 0  # of the spell, for each of which it counts; 0 is once
    per_magic_point: bool = False  # that the caster adds

    def at(self, level: int) -> str:
        """The amount for a spell of this many points."""
        if not self.per_points:
            return self.amount
        times = level // self.per_points
        return re.sub(r"(?<![D0-9])[0-9]+", lambda number: str(int(number[0]) * times), self.amount)

    def words_at(self, level: int) -> str:
        kind, _, skill = self.target.partition(":")
        name = skill.replace("_", " ").title() or _NAMES.get(kind, kind.replace("_", " "))
        return f"{name} {self.at(level).replace('-', '−')}{'%' if kind in _CHANCES else ''}"


@cache
def spell_terms(entries: tuple[str, ...]) -> tuple[SpellTerm, ...]:
    """The campaign's checks refuse an entry of any other form, so none is met here."""
    terms = []
    for match in filter(None, (re.fullmatch(TERM, entry) for entry in entries)):
        per = match["per"] or ""
        points = 1 if per == "point" else int(per[0]) if per.endswith("points") else 0
        terms.append(
            SpellTerm(match["id"], match["amount"], match["critical"] or "", points, per == "magic point")
        )
    return tuple(terms)
