"""The window. The only package that imports Qt."""

import builtins

_plain_import = builtins.__import__

import PySide6.QtCore  # noqa: E402, F401

# PySide hooks every later import for the sake of its `__feature__` switches, which are not used here.
# The hook reads each module's source and keeps it, at a cost in both time and memory.
builtins.__import__ = _plain_import
