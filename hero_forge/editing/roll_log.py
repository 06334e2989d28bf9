"""The log of rolls, derived from the answers and their earlier attempts."""

from typing import NamedTuple

from hero_forge.engine.dice import Rolled
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.questions import Roll
from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.engine.text.numbers import written

_COLUMNS = (
    Column("Roll", 4),
    Column("Dice", 1.5),
    Column("Faces", 2.4),
    Column("Total", 1, "right", "strong"),
    Column("", 2, style="quiet"),
)


class LoggedRoll(NamedTuple):
    label: str
    rolled: Rolled
    earlier: tuple[Rolled, ...]
    roll: Roll | None  # None for a roll on a table, where every die counts

    @property
    def set_aside(self) -> int | None:
        """The place of the die that was dropped, or that a new one has replaced."""
        one = self.roll.one_die if self.roll else None
        return one.picked if one and (one.new_face or not one.replaced) else None

    @property
    def new_face(self) -> int | None:
        return self.roll.one_die.new_face if self.roll and self.roll.one_die else None

    @property
    def faces(self) -> str:
        """Such as "3, (2), 3, 6". A new die comes last."""
        faces = [f"({face})" if at == self.set_aside else face for at, face in enumerate(self.rolled.faces)]
        return ", ".join(map(str, filter(None, [*faces, self.new_face])))

    @property
    def total(self) -> str:
        """Of the dice that count. Empty where each counts by itself."""
        if not self.roll:
            return written(self.rolled.total)
        return written(self.roll.counted(self.rolled)) if self.roll.summed else ""

    @property
    def remark(self) -> str:
        earlier = list(self.earlier)
        slips: list[Rolled] = []
        while self.rolled.typed and earlier and earlier[-1].typed:
            slips.insert(0, earlier.pop())
        remarks = ["typed in"] if self.rolled.typed else []
        for words, rolls in ("corrected from", slips), ("after", earlier):
            if rolls:
                remarks.append(f"{words} {', '.join(map(self._attempt, rolls))}")
        return "; ".join(remarks)

    def _attempt(self, rolled: Rolled) -> str:
        """Which die an earlier attempt dropped is not kept, so it is told by its faces."""
        if self.roll and self.roll.dropped is not None and rolled.faces:
            return " ".join(map(str, rolled.faces))
        return str(rolled.total)


def roll_listing(evaluation: Evaluation, title: str, split: int = 1) -> Listing:
    log = roll_log(evaluation)
    lines = [Line((each.label, each.rolled.dice, each.faces, each.total, each.remark)) for each in log]
    note = "A die in brackets was dropped" if any(each.set_aside is not None for each in log) else ""
    return Listing(title, _COLUMNS, lines, note=note, split=split)


def roll_log(evaluation: Evaluation) -> list[LoggedRoll]:
    replaced = evaluation.character.replaced
    tabs = {
        id: f"{title}: " for page in evaluation.pages if len(page.tabs) > 1 for id, title in page.tabs.items()
    }
    return [
        LoggedRoll(
            tabs.get(asked.question.tab, "") + asked.question.label,
            asked.stored,
            replaced.get(asked.question.key, ()),
            asked.question if isinstance(asked.question, Roll) else None,
        )
        for asked in evaluation.asked.values()
        if isinstance(asked.stored, Rolled)
    ]
