"""Choosing several saved characters at once."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from hero_forge.engine.problems import Refused
from hero_forge.rules import GAMES
from hero_forge.storage.folders.listing import ListedCharacter
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, row
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.id_list import IdList

_ON, _OFF = Qt.CheckState.Checked, Qt.CheckState.Unchecked


def _words(character: ListedCharacter) -> str:
    state = character.fate or ("" if character.finished else "Draft")
    words = character.name or "Unnamed", GAMES[character.game].title, character.role, state
    return " · ".join(filter(None, words))


class CharacterChooser(Dialog):
    def __init__(
        self,
        parent: QWidget,
        found: Sequence[ListedCharacter],
        then: Callable[[list[Path]], object],
        title: str,
        about: str,
        verb: str,
    ) -> None:
        self._found = sorted(found, key=lambda each: each.name.casefold())
        self._then = then
        self.ticks = IdList("Characters")
        self.ticks.write([(str(each.path), _words(each)) for each in self._found], ticked=())
        self.all = Button("Tick all", lambda: self._tick_all(_ON), "link")
        self._count = Label(tone="muted")
        tools = row(self._count, STRETCH, self.all, Button("Tick none", lambda: self._tick_all(_OFF), "link"))
        super().__init__(parent, title, about, self.ticks, tools, verb=verb, confirm=self._take)
        self.ticks.itemChanged.connect(self._show_count)
        self.ticks.setFocus()
        self._show_count()

    def _chosen(self) -> list[Path]:
        return [Path(each) for each in self.ticks.ticked]

    def _show_count(self) -> None:
        self._count.setText(f"{len(self._chosen())} of {len(self._found)} ticked")

    def _tick_all(self, state: Qt.CheckState) -> None:
        self.ticks.blockSignals(True)
        for at in range(self.ticks.count()):
            self.ticks.item(at).setCheckState(state)
        self.ticks.blockSignals(False)
        self._show_count()

    def _take(self) -> None:
        if not self._chosen():
            raise Refused("Tick at least one character.")
        self._then(self._chosen())
