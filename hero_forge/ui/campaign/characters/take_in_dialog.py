"""Taking players' files into a campaign, after their differences and their check have been seen."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.text.words import counted, first_few, listed
from hero_forge.ui.campaign.characters.character_files import CharacterFiles
from hero_forge.ui.campaign.characters.incoming_files import IncomingFile, incoming_files
from hero_forge.ui.widgets.banner import Banner
from hero_forge.ui.widgets.busy import busy, step_done
from hero_forge.ui.widgets.controls import Label, row
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.inputs import ComboBox
from hero_forge.ui.widgets.report_box import ReportBox
from hero_forge.ui.widgets.theme import font

_MOST_WARNINGS = 3


class TakeInDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        files: CharacterFiles,
        paths: Sequence[Path],
        campaigns: Sequence[Campaign],
        done: Callable[[str, list[Path]], object],
        party: Sequence[Path] = (),
    ) -> None:
        """`done` is given words that tell of it, and the files in the folder. `party` is left behind."""
        self._files = files
        self._paths = paths
        self._campaigns = campaigns
        self._done = done
        self._incoming: list[IncomingFile] = []
        self._party = party
        self._companions = files.names_of(party)
        names = listed(first_few(sorted(self._companions.values()), 3))
        self.whole_party = QCheckBox(f"Take the rest of the party too: {names}".replace("&", "&&"))
        self.whole_party.toggled.connect(self._show)
        self.campaign = ComboBox("Campaign")
        self.report = ReportBox("Differences")
        self.warning = Banner()
        self.campaign.write([(str(at), each.name) for at, each in enumerate(campaigns)], "0")
        self.campaign.activated.connect(self._show)
        choice = row(Label("Campaign", font(14, True)), self.campaign)
        choice.setStretch(1, 1)
        title = f"Take into “{campaigns[0].name}”"
        body: list[QWidget | QLayout] = [self.report, self.warning, self.whole_party]
        if len(campaigns) > 1:
            title = "Take into a campaign"
            body.insert(0, choice)
        super().__init__(
            parent,
            title,
            "Whoever is taken in follows the campaign. Rolled results and earned experience are kept.",
            *body,
            verb="Take in",
            confirm=self._take_in,
        )
        self.whole_party.setVisible(bool(self._companions))
        self._show()
        self.enlarge(QSize(720, 560))
        self.go.setFocus()

    def _show(self) -> None:
        campaign = self._campaigns[self.campaign.currentIndex()]
        others = list(self._companions) if self.whole_party.isChecked() else []
        count = len(self._paths) + len(others)
        on_step = partial(step_done, self.parentWidget())
        with busy(self.parentWidget(), f"Reading {counted(count, 'file')}", steps=count):
            self._incoming, refusals = incoming_files(self._files, self._paths, campaign, on_step)
            if self._incoming and others:
                companions, refused = incoming_files(self._files, others, campaign, on_step)
                self._incoming += companions
                refusals += refused
        left_out = [("Left out", refusals)] if refusals else []
        self.report.write([*left_out, *(section for each in self._incoming for section in each.sections)])
        warnings = [each.warning for each in self._incoming if each.warning]
        if staying := set(self._party) - {each.path for each in self._incoming}:
            stay = counted(len(staying), "character stays", "characters stay")
            warnings.insert(
                0, f"This splits the party: a campaign has a party of its own, and {stay} behind."
            )
        if warnings:
            more = " Others may be older too." if warnings[_MOST_WARNINGS:] else ""
            self.warning.say(" ".join(warnings[:_MOST_WARNINGS]) + more, "warning")
        else:
            self.warning.hide()
        self.go.setEnabled(bool(self._incoming))

    def _take_in(self) -> None:
        paths = []
        with busy(self, "Taking them in", steps=len(self._incoming)):
            for each in self._incoming:
                paths.append(self._files.take_in(each.evaluation, each.path))
                step_done(self)
        names = listed(each.evaluation.name for each in self._incoming)
        self._done(f"Took {names} into “{self._campaigns[self.campaign.currentIndex()].name}”.", paths)
