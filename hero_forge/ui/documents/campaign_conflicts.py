"""Choosing between two versions of one campaign, with their differences in view."""

from PySide6.QtCore import QDateTime, QLocale, QSize
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QGridLayout, QRadioButton, QWidget

from hero_forge.engine.text.words import counted
from hero_forge.gamemaster.campaigns.versions import inheriting, version_differences, would_lose
from hero_forge.rules import load_game
from hero_forge.storage.folders.campaign_folder import CampaignFolder, SavedCampaign
from hero_forge.ui.widgets.controls import STRETCH, Label, panel, row
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.text_grid import TextGrid
from hero_forge.ui.widgets.theme import font

_SIZE = QSize(820, 560)
_MOST_DIFFERENCES = 200


def _comparison(one: SavedCampaign, other: SavedCampaign, *headings: str) -> TextGrid:
    table = TextGrid("Differences", "What differs", *headings)
    lines = list(version_differences(load_game(one.campaign.game), one.campaign, other.campaign))
    if more := lines[_MOST_DIFFERENCES:]:
        lines[_MOST_DIFFERENCES:] = [(f"And {counted(len(more), 'more difference')}", "", "")]
    table.write(lines or [("Only the order of what they hold", "", "")])
    table.wrap()
    return table


def _files_card(one: SavedCampaign, other: SavedCampaign, *titles: QWidget) -> QWidget:
    """Each file's title, and when it was saved."""
    grid = QGridLayout()
    grid.setContentsMargins(14, 10, 14, 10)
    grid.setHorizontalSpacing(16)
    grid.setColumnStretch(0, 1)
    for at, (title, saved) in enumerate(zip(titles, (one, other), strict=True)):
        title.setFont(font(14, True))
        title.setMinimumWidth(1)  # a long name must not widen the dialog
        grid.addWidget(title, at, 0)
        moment = QDateTime.fromSecsSinceEpoch(int(saved.modified))
        words = QLocale(QLocale.Language.English).toString(moment, "'Saved' d MMMM yyyy 'at' HH:mm")
        newer = saved.modified > min(one.modified, other.modified)
        grid.addWidget(Label(f"{words}, the newer" if newer else words, font(13), "muted"), at, 1)
    return panel("card", grid)


class ConflictDialog(Dialog):
    """Neither file is chosen at first: the newer need not be the right one."""

    def __init__(
        self, parent: QWidget, files: CampaignFolder, one: SavedCampaign, other: SavedCampaign
    ) -> None:
        self._files = files
        self._pair = (one, other)
        self.choices = [QRadioButton(each.path.name.replace("&", "&&")) for each in self._pair]
        self.differences = _comparison(one, other, one.path.name, other.path.name)
        self.bin_it = QRadioButton("goes to the bin")
        self.keep_it = QRadioButton("stays, as a campaign of its own")
        self.bin_it.setChecked(True)
        self.recipes = QCheckBox("Keep the recipes and creatures that only the other one has")
        self.recipes.setChecked(True)
        fate = row(Label("The other one", font(14, True)), self.bin_it, self.keep_it, STRETCH, gap=16)
        super().__init__(
            parent,
            f"Two versions of “{one.campaign.name}”",
            "Two files in your folder hold this campaign, and they differ. Choose the one to go on with.",
            _files_card(one, other, *self.choices),
            self.differences,
            fate,
            self.recipes,
            verb="Use this one",
            confirm=self._use,
        )
        for buttons in self.choices, (self.bin_it, self.keep_it):
            group = QButtonGroup(self)
            for button in buttons:
                group.addButton(button)
            group.buttonToggled.connect(self._refresh)
        self._refresh()
        self.enlarge(_SIZE)
        self.differences.setFocus()

    @property
    def _kept_and_other(self) -> tuple[SavedCampaign, SavedCampaign]:
        one, other = self._pair
        return (one, other) if self.choices[0].isChecked() else (other, one)

    def _refresh(self) -> None:
        chosen = any(button.isChecked() for button in self.choices)
        kept, other = self._kept_and_other
        lacking = would_lose(kept.campaign, other.campaign)
        self.recipes.setVisible(chosen and lacking and self.bin_it.isChecked())
        self.go.setEnabled(chosen)

    def _use(self) -> None:
        kept, other = self._kept_and_other
        self._files.refuse_if_changed(kept, other)
        if self.bin_it.isChecked():
            self._files.replace(kept, inheriting(kept.campaign, other.campaign, self.recipes.isChecked()))
            self._files.folder.delete(other.path)
        else:
            self._files.set_apart(other)
        self._files.name_after_campaign(kept.path)


class ReplaceDialog(Dialog):
    def __init__(
        self, parent: QWidget, files: CampaignFolder, ours: SavedCampaign, new: SavedCampaign
    ) -> None:
        self._files = files
        self._ours = ours
        self._new = new
        self.differences = _comparison(ours, new, "Yours", "The new file")
        self.recipes = QCheckBox("Keep your recipes and creatures that the new file lacks")
        self.recipes.setChecked(True)
        body: list[QWidget] = [self.differences]
        if would_lose(new.campaign, ours.campaign):
            body.append(self.recipes)
        super().__init__(
            parent,
            "Replace your copy?",
            f"You have another version of “{ours.campaign.name}”. It will go to the bin.",
            _files_card(
                ours, new, Label(f"Yours: {ours.path.name}"), Label(f"The new file: {new.path.name}")
            ),
            *body,
            verb="Replace it",
            confirm=self._replace,
        )
        self.enlarge(_SIZE)
        self.go.setFocus()

    def _replace(self) -> None:
        ours, new = self._ours, self._new.campaign
        self._files.refuse_if_changed(ours)
        self._files.replace(ours, inheriting(new, ours.campaign, self.recipes.isChecked()))
        self._files.name_after_campaign(ours.path)
