"""What a screen reader gets from Qt's accessibility tree."""

import re
from collections import defaultdict
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAccessible, QPainter
from PySide6.QtWidgets import QAbstractItemView, QAbstractScrollArea, QApplication, QComboBox, QTableView

from hero_forge.ui.widgets import reading
from hero_forge.ui.widgets.focus import tab_stops
from tests.ui.player import settle

Text, Role = QAccessible.Text, QAccessible.Role
_ONLY_FOR_THE_EYE = {
    "MeterTile": r"\d+|none",  # the scale under its bar
    "SetCard": r"\d+|and|more",  # "and 2 more", where it says them all
    "WareList": "price",  # a heading, where each row says its coin
}


class Node(NamedTuple):
    widget: object
    role: Role
    name: str
    said: str  # with its value and description
    focused: bool
    children: list["Node"]

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()


def _node(face):
    children = [face.child(at) for at in range(face.childCount())]
    is_list = isinstance(face.object(), QAbstractItemView)  # Qt calls a row that is scrolled away invisible
    node = Node(
        face.object(),
        face.role(),
        face.text(Text.Name),
        " ".join(face.text(each) for each in (Text.Name, Text.Value, Text.Description)),
        bool(face.state().focused),
        [_node(child) for child in children if child and (is_list or not child.state().invisible)],
    )
    if is_list:  # with no real listener, Qt would keep these rows after the model has changed
        QAccessible.deleteAccessibleInterface(QAccessible.uniqueId(face))
    return node


def tree(widget):
    settle()
    return _node(QAccessible.queryAccessibleInterface(widget))


def rows(widget):
    return [node.name for node in tree(widget).walk() if node.role == Role.ListItem]


def focused_row(window):
    (row,) = [node for node in tree(window.focusWidget()).children if node.focused]
    return row.name


def _is_viewport(widget):
    return isinstance(widget.parent(), QAbstractScrollArea) and widget.parent().viewport() is widget


def _is_in_a_cell(widget):
    return _is_viewport(widget.parent()) and isinstance(widget.parent().parent(), QTableView)


def _words(text):
    """A letter alone is an emblem, and a word that is cut short cannot be matched."""
    return set(re.findall(r"[^\W\d_]{2,}|\d+", re.sub(r"\S*…", "", text).casefold()))


class Listener(QObject):
    """The offscreen platform cannot be told that a screen reader is there, so the program is."""

    def __init__(self, monkeypatch):
        super().__init__()
        self.announced = []
        self._canvas = None
        self._painted = defaultdict(set)
        monkeypatch.setattr(QAccessible, "isActive", lambda: True)
        event = reading.QAccessibleAnnouncementEvent

        def announcement(source, words):
            self.announced.append(words)
            return event(source, words)

        monkeypatch.setattr(reading, "QAccessibleAnnouncementEvent", announcement)
        for method in "drawText", "drawStaticText":
            monkeypatch.setattr(QPainter, method, self._noting(getattr(QPainter, method)))

    def _noting(self, draw):
        def note(painter, *arguments):
            text = arguments[-1]
            self._painted[self._canvas] |= _words(text if isinstance(text, str) else text.text())
            draw(painter, *arguments)

        return note

    def faults(self, window):
        """What takes the focus with no name, markup that is read out, and words painted but not said."""
        nodes = {node.widget: node for node in tree(window).walk() if node.widget}
        # Qt gives a table's cells as its children, but a widget set in one speaks for itself at the focus.
        nodes |= {each: tree(each) for each in tab_stops(window) if _is_in_a_cell(each)}
        found = {
            f"{type(stop).__name__} in {type(stop.parent()).__name__} has no name"
            for stop in filter(None, [*tab_stops(window), window.focusWidget()])
            if stop not in nodes
            or not nodes[stop].name
            or (isinstance(stop, QComboBox) and stop.accessibleName() not in nodes[stop].said)
        }
        found |= {
            f"{type(each).__name__} reads out HTML" for each, node in nodes.items() if "<p>" in node.said
        }
        self._painted.clear()
        QApplication.instance().installEventFilter(self)
        window.grab()
        QApplication.instance().removeEventFilter(self)
        painted, self._painted, self._canvas = self._painted, defaultdict(set), None
        for widget, words in painted.items():
            owner = widget
            while owner not in nodes or _is_viewport(owner):
                owner = owner.parent()
            said = _words(" ".join(node.said for node in nodes[owner].walk()))
            kind = type(owner).__name__
            if unsaid := [
                word for word in words - said if not re.fullmatch(_ONLY_FOR_THE_EYE.get(kind, ""), word)
            ]:
                found.add(f"{kind} does not say {sorted(unsaid)}")
        return found

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self._canvas = watched
        return False
