"""From a dagger in the wizard to its row, and back to the character with the row put right."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLayout, QWidget

from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.tables.provenance import Basis, provenance_of
from hero_forge.export.daggers import footnote
from hero_forge.gamemaster.campaigns.differences import rule_differences
from hero_forge.gamemaster.campaigns.tables import differing_rows, draft_faults, draft_of, taking_rows
from hero_forge.gamemaster.tables.cell_words import name_of
from hero_forge.gamemaster.tables.row_use import RowKey, borrowed_rows, rows_to_check
from hero_forge.storage.folders.campaign_folder import new_campaign
from hero_forge.ui.campaign.characters.check_and_update import offer_update, update_to_campaign
from hero_forge.ui.campaign.tables.draft_table import DraftTable
from hero_forge.ui.campaign.tables.fault_words import fault_in_words
from hero_forge.ui.campaign.tables.row_pane import RowPane
from hero_forge.ui.documents.campaign_document import CampaignDocument
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.open_campaigns import OpenCampaigns
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, hint, reveal, row
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.focus import next_stop
from hero_forge.ui.widgets.inputs import ComboBox
from hero_forge.ui.widgets.present import present
from hero_forge.ui.widgets.theme import font
from hero_forge.ui.widgets.unsent import finish_typing

ShowRow = Callable[[CampaignDocument, str, str], object]
"""Opens the table editor at a table and a row."""


def follow_daggers(
    parent: QWidget,
    campaigns: OpenCampaigns,
    show_row: ShowRow,
    document: CharacterDocument,
    things: Sequence[Basis],
) -> None:
    evaluation = document.evaluation
    places = borrowed_rows(things)
    note = footnote(provenance_of(things))
    if not places:
        words = (
            "No unverified row of a table lies behind this. Where a dagger marks a rule instead, "
            "click the score that it gives, and override it with the figure from your book."
        )
        Dialog(parent, "No row to check", f"{note}\n\n{words}".strip())
        return
    used = rows_to_check(evaluation)
    about = evaluation.game.about
    places.sort(key=lambda place: place not in used)
    ask = partial(DaggerDialog, parent, campaigns, show_row, document, places, note)
    if own := evaluation.character.campaign:
        campaigns.with_latest(own, lambda latest: ask([latest]))
    else:
        new = new_campaign(about.id, f"My {about.title} campaign")
        campaigns.with_all_of(about.id, lambda saved: ask([*saved, new]))


class DaggerDialog(Dialog):
    """Works on a trial copy, so that Cancel leaves nothing behind, not even a new campaign."""

    def __init__(
        self,
        parent: QWidget,
        campaigns: OpenCampaigns,
        show_row: ShowRow,
        document: CharacterDocument,
        places: list[RowKey],
        note: str,
        candidates: list[Campaign],
    ) -> None:
        """`note` says what is borrowed. `candidates` are the campaigns that could keep the correction."""
        self._campaigns = campaigns
        self._show_table = show_row
        self._document = document
        self._places = places
        self._candidates = candidates
        own = document.editor.character.campaign
        self.campaign_menu = ComboBox("Campaign")
        self.row = ComboBox("Row")
        self.pane = RowPane(for_player=True)
        names = [each.name for each in self._candidates]
        if not own:
            names[-1] = f"A new campaign: {names[-1]}"
        self.campaign_menu.write([(str(at), name) for at, name in enumerate(names)], "0")
        self.campaign_menu.setEnabled(len(names) > 1)
        self.campaign_menu.activated.connect(self._begin)
        self.row.activated.connect(self._show_row)
        self.whole = Button("Open the whole table", self._open_table, "link")
        where = row(Label("Keep it in", font(14, True)), self.campaign_menu, STRETCH, self.whole)
        where.setStretch(1, 4)
        words = (
            "Correct whatever differs from your book. A page number confirms the row, and clears its dagger."
        )
        body: list[QWidget | QLayout] = [self.pane, where, hint(note, 12)]
        if len(places) > 1:
            body.insert(0, self.row)
        super().__init__(
            parent, "Check against your book", words, *body, verb="Save and use it", confirm=self._use
        )
        self._begin()
        self.resize(QSize(680, 760).boundedTo(parent.window().size() - QSize(20, 30)))
        self.pane.page.setFocus()

    def focusNextPrevChild(self, next: bool) -> bool:
        if stop := next_stop(self, next):
            stop.setFocus(Qt.FocusReason.TabFocusReason)
            reveal(stop, stop.rect())
        return stop is not None

    def _begin(self) -> None:
        self.trial = CampaignDocument(self._candidates[self.campaign_menu.currentIndex()])
        self.trial.setParent(self)
        self.trial.changed.connect(self._show_row)
        cells = {table: DraftTable(self.trial, table).all for table in dict(self._places)}
        self._places = [(table, id) for table, id in self._places if id in cells[table]] or self._places[:1]
        names = [
            f"{name_of(cells[table].get(id, {'id': id}))}  ·  {DraftTable(self.trial, table).title}"
            for table, id in self._places
        ]
        self.row.write([(str(at), name) for at, name in enumerate(names)], self.row.currentData() or "0")
        self._show_row()

    def _show_row(self) -> None:
        table, id = self._places[self.row.currentIndex()]
        self.refusal.hide()
        self.pane.show_row(DraftTable(self.trial, table), id)

    @property
    def _edited(self) -> list[RowKey]:
        return differing_rows(draft_of(self._candidates[self.campaign_menu.currentIndex()]), self.trial.draft)

    def _keep(self) -> CampaignDocument:
        kept = self._campaigns.document(self._candidates[self.campaign_menu.currentIndex()])
        kept.propose("Check a row", taking_rows(kept.draft, self.trial.draft, self._edited))
        return kept

    def _use(self) -> None:
        finish_typing()
        self.pane.confirm()
        if held_up := set(self._edited) & set(self.trial.waiting):
            faults = draft_faults(self.trial.game, self.trial.campaign, held_up) or self.trial.faults
            raise Refused(fault_in_words(self.trial, faults[0]))
        document = self._document
        chosen = self._candidates[self.campaign_menu.currentIndex()]
        own = document.editor.character.campaign
        is_own = not any(rule_differences(document.evaluation, chosen))
        if not self._edited and ((own and is_own) or not self._campaigns.files.files_of(chosen)):
            raise Refused("Give the page of your book, or correct a figure.")
        kept = self._keep()
        if kept.save_error:
            raise Refused(kept.save_error)
        if is_own:
            update_to_campaign(document, kept.campaign)
        else:  # more would change than this row
            offer_update(present(self.parentWidget()), document, kept.campaign)

    def _open_table(self) -> None:
        finish_typing()
        try:
            self._show_table(self._keep(), *self._places[self.row.currentIndex()])
        except Refused as refusal:
            self.refusal.announce(str(refusal), "error")
        else:
            self.accept()
