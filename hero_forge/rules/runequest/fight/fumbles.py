"""RQ3-F18 and F19: rolling on a table of fumbles, and what each row does."""

from collections.abc import Callable
from dataclasses import dataclass, field

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.fight.chance import Level
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.tables.table import Table
from hero_forge.engine.text.numbers import d100_span
from hero_forge.engine.text.words import capitalised
from hero_forge.rules.runequest.fight.combatant import Combatant, RankedArm
from hero_forge.rules.runequest.tables import Mishap
from hero_forge.rules.shared.fumbles import MOST_ROLLS, hinder


@dataclass
class Fumbling:
    x: Exchange
    fighter: Combatant
    arm: RankedArm
    table: Table[Mishap]
    strike_ally: Callable[[Level], object] | None = None  # None for one who has no ally
    exposed: Level = Level.FUMBLE  # the least that the foe's blow now counts as
    befell: list[str] = field(default_factory=list)
    _due: int = 1

    def roll(self) -> "Fumbling":
        for _ in range(MOST_ROLLS):
            if self._due > 0:
                self._roll_once()
        return self

    def conclusion(self) -> Words:
        return Words(f"{self.fighter.name} fumbles", capitalised("; ".join(self.befell)), "awful")

    def _row(self, roll: int) -> Mishap | None:
        return next((row for row in self.table if row.low <= roll <= row.high), None)

    def _roll_once(self) -> None:
        x = self.x
        row = rolled = self._row(x.die("fumble", "Fumble"))
        if row and row.does == "strike" and not self.strike_ally:
            row = self._row(row.alone)
        if not (rolled and row and self._can_befall(row)):
            x.say("fumble", lambda: Words("Roll again", f"That cannot befall the {self.arm.name.lower()}"))
            return
        self._due -= 1
        rolls = d100_span(range(rolled.low, rolled.high + 1))
        working = f"{rolls} on the table" + ("" if row is rolled else f"; with no ally, as {rolled.alone}")
        x.say("fumble", lambda: Words(capitalised(row.name), working, "awful"))
        if x.follows("mishap", lambda: self._words(row)):
            self.befell.append(row.name)
            self._befall(row)

    def _can_befall(self, row: Mishap) -> bool:
        in_hand = self.arm.kind not in ("natural", "thrown")
        needs = {"drop": in_hand, "chip": in_hand and self.arm.points, "strike": self.strike_ally}
        return bool(needs.get(row.does, True))

    def _words(self, row: Mishap) -> Words:
        name = self.arm.name
        heads = {"fall": "Prone", "drop": f"{name} dropped", "chip": f"{name} chipped", "expose": "Wide open"}
        heads |= {"strike": "An ally is struck", "again": "Worse still"}
        head = heads.get(row.does, row.condition or row.name)
        return Words(capitalised(head), f"{self.fighter.name}: {row.name}")

    def _befall(self, row: Mishap) -> None:
        x, fighter, arm = self.x, self.fighter, self.arm
        label = {"drop": "Metres", "chip": "Points"}.get(row.does, "Rolls")
        amount = max(x.roll("mishap.amount", label, parse_dice(row.amount)), 0)
        hinder(x, fighter, row, "mishap")
        if row.does == "fall":
            fighter.fall(x)
        elif row.does == "drop":
            fighter.let_go(x, arm)
            if amount:
                x.say("mishap", lambda: Words(f"{arm.name} flung", f"{amount} m from {fighter.name}"))
        elif row.does == "chip":
            fighter.wear(x, arm, amount)
        elif row.does == "strike" and self.strike_ally:
            self.strike_ally(Level[row.level.upper()])
        elif row.does == "expose":
            self.exposed = max(self.exposed, Level[row.level.upper()])
        elif row.does == "again":
            self._due += amount
