"""The command line. Imports are late, so that the window and each command load only what they need."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence

from hero_forge.cli.commands import COMMANDS
from hero_forge.cli.output import tell
from hero_forge.cli.parser import make_parser
from hero_forge.cli.patterns import expanded
from hero_forge.cli.streams import is_closed_pipe, prepare_streams, silence
from hero_forge.engine.problems import Refused

_BAD_INPUT = 2
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    relax_collector()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # or it reads every installed package's list
    prepare_streams()
    if arguments is None:
        arguments = sys.argv[1:]
    status = 0
    try:
        if opens_window(arguments):
            return _window(arguments)
        relax_collector(window=False)
        atexit.register(gc.freeze)  # spares a last sweep of memory that is about to be given back
        try:
            options = make_parser().parse_args(arguments)
            status = COMMANDS[options.command](options) or 0
        finally:
            sys.stdout.flush()
    except Refused as refusal:
        tell(str(refusal))
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        silence(sys.stdout.fileno())
        if not is_closed_pipe(error):
            tell(str(error))
            return _BAD_INPUT
    return status


def opens_window(arguments: Sequence[str]) -> bool:
    """And so needs Qt."""
    return not arguments or not (arguments[0] in COMMANDS or arguments[0].startswith("-"))


def relax_collector(window: bool = True) -> None:
    """One evaluation makes thousands of short-lived objects. Sweeping after every 700 is wasteful."""
    gc.set_threshold(30_000 if window else 300_000)  # a window waits on each sweep, so keep those short


def _window(names: Sequence[str]) -> int:
    files = expanded(names)
    for name in map(str, files):
        if not (name.lower().endswith(".hero") or os.path.exists(name)):  # noqa: PTH110 (it never raises)
            raise Refused(
                f"“{name}” is neither a command nor a file. The commands are: {', '.join(COMMANDS)}."
            )
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):  # Qt would abort
        raise Refused("There is no screen to open the window on. For the commands, see hero-forge --help.")

    from hero_forge.ui.shell.app import run

    return run(files)
