"""Standard output and standard error, made to behave alike on every system."""

import os
import sys
from errno import EINVAL
from io import TextIOWrapper


def prepare_streams() -> None:
    for name, errors in ("stdout", "replace"), ("stderr", "backslashreplace"):
        stream = getattr(sys, name)
        if stream is None:  # a program with no console, such as Hero Forge.exe
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8", errors=errors))  # noqa: PTH123, SIM115
        elif isinstance(stream, TextIOWrapper):
            # A terminal keeps its own encoding, though that may lack some letters of a name.
            own = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if own else "utf-8", errors=errors)


def is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def silence(descriptor: int) -> None:
    """For a stream that has failed, or Python would fail again on flushing it at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
