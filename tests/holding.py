"""A file that another program has open, as Windows treats it."""

import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch


def _refusing(name, path):
    real = getattr(Path, name)

    def method(*arguments, **options):
        if path in arguments and getattr(Path, name) is method:  # a caller may keep it past its time
            raise PermissionError(13, "Access is denied")
        return real(*arguments, **options)

    return patch.object(Path, name, method)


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
