"""A file that another program has open, as Windows treats it."""

import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch


@contextmanager
def _refusing(name, path):
    real, holding = getattr(Path, name), True

    def method(*arguments, **options):
        if holding and path in arguments:
            raise PermissionError(13, "Access is denied")
        return real(*arguments, **options)

    with patch.object(Path, name, method):
        yield
    holding = False  # a caller may have kept the method


@contextmanager
def held(path):
    """It can be read, but not replaced, renamed or deleted. Only other systems have to pretend."""
    with ExitStack() as stack:
        stack.enter_context(path.open("rb"))
        for name in ("replace", "rename", "unlink") if sys.platform != "win32" else ():
            stack.enter_context(_refusing(name, path))
        yield


@contextmanager
def held_shut(path):
    """It cannot be read either."""
    with held(path), _refusing("open", path):
        yield


def held_once_written(path):
    """As by a scanner, which opens each new version: it can be replaced, but then not renamed."""
    return _refusing("rename", path)
