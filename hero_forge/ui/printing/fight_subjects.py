"""What the Print view prints for a fight: the fight itself, or its rules."""

from collections.abc import Callable, Sequence

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.game import AnyGame
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.export.fight_sheet import FightSheet
from hero_forge.export.pdf import Printed
from hero_forge.export.pdf.fight.pages import render_fight
from hero_forge.export.pdf.reference import render_reference
from hero_forge.export.print_options import Printing
from hero_forge.export.text.fight import fight_text
from hero_forge.ui.printing.subjects import Subject
from hero_forge.ui.widgets.job_bar import Progress


class WholeFight(Subject):
    layout = "squad"

    def __init__(self, sheet: FightSheet, game: AnyGame, campaign: Campaign | None) -> None:
        self._sheet, self._game, self._campaign = sheet, game, campaign
        self._entrants = [each for _, side in sheet.sides() for each in side]
        self.count = len(self._entrants)
        self.foes = [each.evaluation for each in self._entrants if each.side]
        has_both = 0 < len(self.foes) < self.count
        has = {"foes_only": has_both, "log": sheet.fight.log, "reference": game.fight_reference}
        self.fight_options = [id for id in has if has[id]]

    @property
    def title(self) -> str:
        return self._sheet.fight.name

    def evaluations(self, progress: Progress) -> Sequence[Evaluation]:
        return [each.evaluation for each in self._entrants]

    def render(
        self, chosen: Sequence[Evaluation], printing: Printing, done: Callable[[int], None]
    ) -> Printed:
        sheet = self._sheet.only(chosen)
        if printing.layout == "squad":
            return render_fight(sheet, self._game, self._campaign, printing, done)
        # The summary keeps equals in the order in which they are given.
        in_order = [each.evaluation for each in sheet.order]
        return super().render(in_order if printing.layout == "summary" else chosen, printing, done)

    def text(self, chosen: Sequence[Evaluation], printing: Printing, markdown: bool) -> str:
        log = printing.log and printing.layout == "squad"
        return fight_text(self._sheet.only(chosen), log=log, markdown=markdown)


class FightReference(Subject):
    count = 0

    def __init__(self, game: AnyGame, campaign: Campaign | None) -> None:
        self._game, self._campaign = game, campaign

    @property
    def title(self) -> str:
        return f"{self._campaign.name if self._campaign else self._game.about.title} fight reference"

    def evaluations(self, progress: Progress) -> Sequence[Evaluation]:
        return ()

    def render(
        self, chosen: Sequence[Evaluation], printing: Printing, done: Callable[[int], None]
    ) -> Printed:
        return render_reference(self._game, self._campaign, printing)
