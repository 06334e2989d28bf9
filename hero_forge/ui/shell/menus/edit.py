"""The Edit menu. Undo and Redo go to whichever screen is in view."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenuBar

from hero_forge.ui.character.mode import Mode
from hero_forge.ui.shell.menus.base import Key, Menu, Role
from hero_forge.ui.shell.screens import Screens
from hero_forge.ui.widgets.controls import reveal
from hero_forge.ui.widgets.unsent import finish_typing, unsent_in

_FILL = "&Fill this step for me"
_FOR_BOXES = (
    ("Cu&t", Key.Cut, "cut"),
    ("&Copy", Key.Copy, "copy"),
    ("&Paste", Key.Paste, "paste"),
    ("Select &all", Key.SelectAll, "selectAll"),
)


class _Labelled(Protocol):
    @property
    def label(self) -> str: ...


def _in_focused_box(slot: str) -> None:
    if run := getattr(QApplication.focusWidget(), slot, None):
        run()


def _latest(steps: Sequence[_Labelled]) -> str | None:
    return steps[-1].label if steps else None


def _offer(action: QAction, verb: str, label: str | None) -> None:
    action.setEnabled(label is not None)
    action.setText(f"{verb}: {label.replace('&', '&&')}" if label else verb)


class EditMenu(Menu):
    def __init__(self, bar: QMenuBar, screens: Screens) -> None:
        super().__init__("&Edit", bar)
        self._screens = screens
        self.undo = self.add("&Undo", self._undo, Key.Undo)
        self.redo = self.add("&Redo", self._redo)
        self.redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        self.addSeparator()
        for words, keys, slot in _FOR_BOXES:
            # The menu only shows these keys: each box and list handles them itself.
            # A Mac's file dialogs need their roles, which Qt gives only by reading the words.
            action = self.add(words, partial(_in_focused_box, slot), keys, Role.TextHeuristicRole)
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.add("Fin&d a character", self._find, Key.Find)
        self.addSeparator()
        self._fill = self.add(_FILL, self._fill_step, "Ctrl+R")
        self._for_wizard = [self._fill, self.add("Finish the rest for &me", self._finish, "Ctrl+Shift+R")]
        self.aboutToShow.connect(self._name_fill)

    def _name_fill(self) -> None:
        wizard = self._screens.wizard if self._screens.mode is Mode.CREATE else None
        self._fill.setText("R&oll another" if wizard and wizard.on_start else _FILL)

    def _undo(self) -> None:
        screens = self._screens
        finish_typing()
        if refused := [each for each in unsent_in(screens.window()) if each.refusal and each.box.isVisible()]:
            refused[-1].discard()
        else:
            (screens.campaign or screens.fight or screens.character or screens.home).undo()

    def _redo(self) -> None:
        finish_typing()  # which may leave nothing to redo
        screen = self._screens.campaign or self._screens.fight or self._screens.character
        if screen and self.redo.isEnabled():
            screen.redo()

    def _find(self) -> None:
        if not self._screens.at_home:
            self._screens.go_home()
        search = self._screens.home.search
        search.setFocus()
        reveal(search, search.rect())

    def _fill_step(self) -> None:
        if wizard := self._screens.wizard:
            wizard.fill_step()

    def _finish(self) -> None:
        if wizard := self._screens.wizard:
            wizard.finish()

    def refresh(self) -> None:
        screens = self._screens
        for action in self._for_wizard:
            action.setEnabled(screens.mode is Mode.CREATE)
        editor = screens.character.document.editor if screens.character else None
        undo = redo = None
        if screens.fight:
            undo, redo = screens.fight.undo_label or None, screens.fight.redo_label or None
        elif history := screens.campaign.document if screens.campaign else editor:
            undo, redo = _latest(history.undoable), _latest(history.redoable)
        _offer(self.undo, "&Undo", undo)
        _offer(self.redo, "&Redo", redo)
        if screens.at_home:
            self.undo.setEnabled(screens.home.can_undo)
