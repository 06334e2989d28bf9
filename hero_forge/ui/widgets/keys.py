"""Keys as this system names them. Code and the manual write Ctrl, which Qt takes for a Mac's Command key."""

import re
import sys

from PySide6.QtCore import Qt

ON_MAC = sys.platform == "darwin"
DELETE_KEYS = Qt.Key.Key_Delete, Qt.Key.Key_Backspace  # the key that a Mac calls Delete is the second

_MODIFIERS = {"Alt": "⌥", "Shift": "⇧", "Ctrl": "⌘"}  # in a Mac's order
_SIGNS = {"Enter": "↩", "Left": "←", "Right": "→", "PgUp": "⇞", "PgDown": "⇟"}
_CHORD = re.compile(r"\b((?:(?:Ctrl|Shift|Alt)\+)+)(\w+|\S)")
_FULL_SCREEN = re.compile(r"\bF11(?=.*[Ff]ull screen)")  # elsewhere it is the end of a rule's id


def _as_on_mac(chord: re.Match[str]) -> str:
    held, key = chord.groups()
    return "".join(sign for name, sign in _MODIFIERS.items() if name in held) + _SIGNS.get(key, key)


def native_keys(words: str) -> str:
    """`words`, with each key that they name in this system's form."""
    if not ON_MAC:
        return words
    return re.sub(r"\bCtrl\b", "⌘", _FULL_SCREEN.sub("⌃⌘F", _CHORD.sub(_as_on_mac, words)))
