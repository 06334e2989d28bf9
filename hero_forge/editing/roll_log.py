"""The log of rolls, derived from the answers and their earlier attempts."""

from typing import NamedTuple

from hero_forge.engine.dice import Rolled
from hero_forge.engine.evaluation import Evaluation


class LoggedRoll(NamedTuple):
    label: str
    rolled: Rolled
    earlier: tuple[Rolled, ...]

    @property
    def remark(self) -> str:
        earlier = list(self.earlier)
        slips: list[Rolled] = []
        while self.rolled.typed and earlier and earlier[-1].typed:
            slips.insert(0, earlier.pop())
        remarks = ["typed in"] if self.rolled.typed else []
        for words, rolls in ("corrected from", slips), ("after", earlier):
            if rolls:
                remarks.append(f"{words} {', '.join(str(rolled.total) for rolled in rolls)}")
        return "; ".join(remarks)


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
        )
        for asked in evaluation.asked.values()
        if isinstance(asked.stored, Rolled)
    ]
