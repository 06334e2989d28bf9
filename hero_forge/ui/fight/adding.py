"""The dialog that brings fighters in."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from hero_forge.editing.fight_editor import FightEditor
from hero_forge.engine.fight.resolving import Choices, entry_for, resolve
from hero_forge.engine.fight.riding import has_fallen, may_ride
from hero_forge.engine.fight.worked import TableDice
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.engine.saved.fight import Member
from hero_forge.engine.text.search import Fact, search
from hero_forge.engine.text.words import first_few, listed
from hero_forge.ui.documents.fight_document import FightDocument
from hero_forge.ui.fight.actions import FightActions
from hero_forge.ui.fight.arranging import make_side, sides_on_offer
from hero_forge.ui.fight.recruit_list import RecruitList
from hero_forge.ui.fight.recruits import Recruit, mounts_of, own_recruit, recruits, under_owners
from hero_forge.ui.widgets.controls import Button, Label, column, panel, row
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.inputs import ComboBox
from hero_forge.ui.widgets.job_bar import JobBar, Progress
from hero_forge.ui.widgets.keys import native_keys
from hero_forge.ui.widgets.reading import announce
from hero_forge.ui.widgets.search_box import NoMatch, SearchBox
from hero_forge.ui.widgets.theme import font

_USUAL = "usual"
_MOST_FOUNDERS_OPENED = 12  # the newest, to see what they own. Each takes a moment.


def _give_condition(member: str, condition: str, editor: FightEditor) -> None:
    """As the gamemaster's own ruling, so that it is in the log to be undone."""
    deed = next(each for each in editor.plays[member].deeds() if each.id == "condition")
    choices = Choices(member, values={"condition": condition})
    outcome = resolve(deed, choices, editor.fighters, editor.sides, TableDice(""))
    editor.apply(entry_for(outcome, editor.fight, editor.fighters))


def _can_be_ridden(mount: Recruit) -> bool:
    """Whether its owner's game has rules for that."""
    owner = mount.rider.evaluation if mount.rider else None
    return bool(owner and owner.finished and owner.play.fighter.mounted)


class AddFighters(Dialog):
    """Each joins as soon as it is rolled, so those who came before a Cancel or a refusal stay."""

    cut_short = Signal(list)  # the members who had joined by the time that it was cancelled

    def __init__(self, parent: QWidget, document: FightDocument, actions: FightActions) -> None:
        self._document = document
        self._campaign = actions.campaign
        self._joined: list[Member] = []
        self.recruits = recruits(document, actions)
        self._were_open = list(document.characters.all)
        self._list_mounts()
        fight = document.editor.fight
        if 0 not in (each.side for each in document.editor.members.values()):
            for each in self.recruits:
                each.wanted = int(each.expected)
        self.search = SearchBox("Search for a fighter")
        self.side = ComboBox("Side")
        usual = _USUAL, f"The party with {fight.sides[0]}, the rest with {fight.sides[1]}"
        self.side.write([usual, *((str(at), name) for at, name in enumerate(sides_on_offer(fight)))], _USUAL)
        self.list = RecruitList()
        self._no_match = NoMatch(self.search)
        self.chosen = Label(face=font(14, True), wrap=True)
        self.mount_up = QCheckBox("Whoever brings a mount is riding it")
        self.mount_up.setChecked(True)
        self.job = JobBar()
        write = partial(actions.write_creature, self, self._choose_written)
        self.from_book = Button("A creature from a book…", write, "link")
        side = row(Label("Side", font(14, True)), self.side, self.from_book)
        side.setStretch(1, 1)
        card = panel("card", column(self.list, self._no_match, margins=(6, 2, 0, 6)))
        self._inputs = panel("", column(self.search, card, side, self.mount_up))
        self._inputs.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        words = native_keys("A click or Enter adds one of a kind. Ctrl+Enter brings them all in.")
        super().__init__(parent, "Add fighters", words, self._inputs, self.chosen, self.job, verb="Add")
        self.mount_up.setVisible(any(map(_can_be_ridden, self.recruits)))
        self.enlarge(QSize(720, 640))
        self.search.serve(self.list)
        self.search.textChanged.connect(self._find)
        self.list.counted.connect(self._count)
        self.list.counted.connect(self._announce_chosen)
        self.finished.connect(self._close_unwanted)
        self.rejected.connect(self._stop)
        self.job.cancelled.connect(self.reject)
        for keys in "Ctrl+Return", "Ctrl+Enter":
            QShortcut(QKeySequence(keys), self, self.go.click)
        self._find()
        self._count()
        self.search.setFocus()

    def _choose_written(self, recipe: Recipe, campaign: Campaign) -> None:
        self.recruits.insert(0, own_recruit(self._document, recipe, campaign))
        self.recruits[0].wanted = 1
        self.search.clear()
        self._find()
        self._count()
        self.list.setFocus()

    def _list_mounts(self) -> None:
        """Before anything is shown, so that no row moves under the pointer."""
        document = self._document
        founders = [(each, each.founder) for each in self.recruits if each.founder]
        for founder, path in founders[:_MOST_FOUNDERS_OPENED]:
            with suppress(Refused):  # Add says what is wrong with it
                founder.document = document.characters.open(path)
                self.recruits += mounts_of([founder.document], document, self._campaign())
        self.recruits = under_owners(self.recruits)

    def _close_unwanted(self) -> None:
        """Those that were opened only to list mounts."""
        characters, kept = self._document.characters, [*self._were_open, *self._document.documents.values()]
        for each in list(characters.all) if any(each.founder for each in self.recruits) else ():
            if not (each in kept or each.unsaved):
                characters.close(each)

    def _stop(self) -> None:
        self.job.stop()
        if self._joined:
            self.cut_short.emit(self._joined)

    def _find(self) -> None:
        found = search(
            self.search.text(),
            self.recruits,
            lambda each: each.name,
            lambda each: [Fact(each.group, each.about)],
        )
        groups = list(dict.fromkeys(each.thing.heading for each in found))
        self.list.draw(sorted((each.thing for each in found), key=lambda each: groups.index(each.heading)))
        self.list.setVisible(bool(found))
        self._no_match.draw(len(found))
        self.search.count(len(found), len(self.recruits))

    def _count(self) -> None:
        wanted = [each for each in self.recruits if each.wanted]
        names = [each.name if each.most == 1 else f"{each.wanted} × {each.name}" for each in wanted]
        self.chosen.setText(listed(first_few(names, 6)) or "Nobody is chosen yet.")
        self.go.say(f"Add {sum(each.wanted for each in wanted) or ''}".strip())
        self.go.setEnabled(bool(wanted))

    def _announce_chosen(self) -> None:
        announce(self, self.chosen.text())

    def _go(self) -> None:
        self.go.setEnabled(False)
        self._inputs.setEnabled(False)
        try:
            finished = self.job.run(self._bring_in)
        except Refused as refusal:
            self.refusal.announce(str(refusal), "error")
            self._inputs.setEnabled(True)
            self._find()
            self._count()
        else:
            if finished:
                self.accept()

    def _bring_in(self, progress: Progress) -> None:
        coming = [each for each in self.recruits for _ in range(each.wanted)]
        for done, each in enumerate(coming):
            tick = partial(progress, "Bringing them in", done, len(coming))
            tick()
            side = self._side_of(each)
            try:
                self._joined += self._document.join([each.make(side, tick)], side)
            except Refused as refusal:
                raise Refused(f"{each.name}: {refusal}") from None
            each.wanted -= 1
        if self.mount_up.isChecked():
            self._seat_riders()

    def _seat_riders(self) -> None:
        fighters = self._document.editor.fighters
        mounts = [fighters[each.id] for each in self._joined if each.id in fighters]
        for rider in fighters.values():
            on_foot = rider.mounted and not (has_fallen(rider) or rider.has(rider.mounted.id))
            if rider.mounted and on_foot and any(may_ride(rider, it) and not has_fallen(it) for it in mounts):
                self._document.edit(partial(_give_condition, rider.id, rider.mounted.id))

    def _side_of(self, recruit: Recruit) -> int:
        """A new one is made when its first fighter comes."""
        chosen = self.side.currentData()
        side = recruit.side if chosen == _USUAL else int(chosen)
        make_side(self._document, side)
        return side
