"""Typing that has not reached the character or the campaign yet.

A click on a button, a shortcut or a menu leaves the focus in a box, so Qt never tells the box that it was
left. Here it is sent before any of those is acted on. What cannot be taken stays in its box, with the reason.
"""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QWidget
from shiboken6 import isValid

from hero_forge.engine.problems import Refused
from hero_forge.ui.widgets.controls import reveal, set_tone

_PRESSES = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick
_MOVES = QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide
_SEEN_LATER = Qt.FocusReason.MouseFocusReason, Qt.FocusReason.PopupFocusReason  # as a press, or a menu


class Unsent:
    """That of one box. `send` may raise Refused, and `put_back` shows what the box held before."""

    def __init__(self, box: QWidget, send: Callable[[], object], put_back: Callable[[], object]) -> None:
        self.box = box
        self._send = send
        self._put_back = put_back
        self.outlasts_clicks = False  # for a note, which may be written between rolls
        self.refusal = ""
        box.destroyed.connect(lambda: self._forget())

    def _forget(self) -> None:
        if isValid(watcher()):  # at exit, it may have gone before the box
            watcher().remove(self)

    @property
    def held(self) -> bool:
        return self in watcher().held

    @property
    def in_sight(self) -> bool:
        return not self.box.visibleRegion().isEmpty()

    @property
    def complaint(self) -> str:
        """The refusal, with the name of its box."""
        return f"{self.box.accessibleName()}: {self.refusal}"

    def hold(self) -> None:
        self._show_refusal("")
        watcher().add(self)

    def release(self) -> None:
        self._show_refusal("")
        watcher().remove(self)

    def send(self) -> bool:
        """Whether it was taken."""
        self.release()  # first, so that the redraw may write to the box
        try:
            self._send()
        except Refused as refusal:
            self._show_refusal(str(refusal))
            watcher().add(self)
            if self.box.isVisible() and not self.in_sight:
                reveal(self.box, self.box.rect())
        return not self.refusal

    def finish(self) -> bool:
        return self.send() if self.held else True

    def discard(self) -> None:
        self.release()
        self._put_back()

    def _show_refusal(self, refusal: str) -> None:
        if refusal != self.refusal:
            self.refusal = refusal
            self.box.setAccessibleDescription(refusal)
            set_tone(self.box, "refused" if refusal else "")


class UnsentWatcher(QObject):
    """It filters the application's events only while something is held, since that slows each of them."""

    changed = Signal()  # what is held, or where a refused box is

    def __init__(self) -> None:
        super().__init__()
        self.held: list[Unsent] = []
        self._stopped_press = False

    def add(self, unsent: Unsent) -> None:
        if unsent not in self.held:
            self.held.append(unsent)
            _application().installEventFilter(self)
        self.changed.emit()

    def remove(self, unsent: Unsent) -> None:
        if unsent in self.held:
            self.held.remove(unsent)
            if not self.held:
                _application().removeEventFilter(self)
            self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _PRESSES and isinstance(watched, QWidget) and not QApplication.activePopupWidget():
            left = [
                each for each in self.held if not (each.outlasts_clicks or each.box.isAncestorOf(watched))
            ]
            self._stopped_press = self._stops(left)
            return self._stopped_press
        if kind == QEvent.Type.MouseButtonRelease and isinstance(watched, QWidget):
            stopped = self._stopped_press
            self._stopped_press = False
            return stopped
        if kind == QEvent.Type.Shortcut:
            return self._stops(self.held)
        if kind == QEvent.Type.Show and isinstance(watched, QMenu):
            self._stops([each for each in self.held if watched.parent() is not each.box])
        if kind in _MOVES and isinstance(watched, QWidget) and self._holds_refused(watched):
            self.changed.emit()
        for unsent in [each for each in self.held if each.box is watched]:
            self._in_own_box(unsent, event)
        return False

    def _holds_refused(self, widget: QWidget) -> bool:
        return any(each.refusal and isValid(each.box) and widget.isAncestorOf(each.box) for each in self.held)

    def _stops(self, left: list[Unsent]) -> bool:
        """Whatever brings a refusal to light is not acted on, since it would ignore what is on screen."""
        refused = [each for each in list(left) if not each.refusal and not each.finish()]
        for each in refused:
            if not isinstance(each.box.window(), QDialog):  # its own button checks, and Cancel must work
                each.box.setFocus()
                return True
        return False

    def _in_own_box(self, unsent: Unsent, event: QEvent) -> None:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() == Qt.Key.Key_Escape and not unsent.outlasts_clicks:
                unsent.discard()
        elif isinstance(event, QFocusEvent) and event.lostFocus():
            if not (unsent.outlasts_clicks or unsent.refusal or event.reason() in _SEEN_LATER):
                unsent.send()
        elif event.type() == QEvent.Type.Hide and not (event.spontaneous() or unsent.refusal):
            unsent.send()


@cache
def watcher() -> UnsentWatcher:
    return UnsentWatcher()


def _application() -> QCoreApplication:
    application = QCoreApplication.instance()
    assert application
    return application


def finish_typing() -> None:
    for unsent in list(watcher().held):
        if not unsent.refusal:
            unsent.finish()


def unsent_in(window: QWidget) -> list[Unsent]:
    return [unsent for unsent in watcher().held if unsent.box.window() is window]


def refused_in(window: QWidget) -> Unsent | None:
    return next((unsent for unsent in unsent_in(window) if unsent.refusal), None)
