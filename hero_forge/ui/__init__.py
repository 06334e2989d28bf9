"""The window. The only package that imports Qt."""

import builtins

import PySide6.QtCore  # noqa: F401 (it replaces `__import__`)

# PySide reads and keeps the source of every module imported after it, to look for `from __feature__`.
# Nothing here uses that, so imports go back to Python's own, which PySide has put by.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
