"""The command line. Imports are late, so that the window and each command load only what they need."""

import gc
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from hero_forge import __version__
from hero_forge.engine.problems import Refused

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from hero_forge.engine.evaluation import Evaluation
    from hero_forge.export.paper import Paper

MAX_COUNT = 10_000
MAX_PRINTED = 1_000
_BAD_INPUT = 2
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    relax_collector()
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        if not arguments or not (arguments[0] in _COMMANDS or arguments[0].startswith("-")):
            return _window(arguments)
        if reconfigure := getattr(sys.stdout, "reconfigure", None):
            reconfigure(errors="replace")  # a name may have letters that the terminal lacks
        options = _parser().parse_args(arguments)
        _COMMANDS[options.command](options)
        sys.stdout.flush()
    except Refused as refusal:
        _tell(str(refusal))
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python would fail again on flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            _tell(str(error))
            return _BAD_INPUT
    return 0


def relax_collector() -> None:
    """One evaluation makes thousands of short-lived objects. Sweeping after every 700 is wasteful."""
    gc.set_threshold(30_000)


def _window(names: Sequence[str]) -> int:
    for name in names:
        if not (name.lower().endswith(".hero") or os.path.exists(name)):  # noqa: PTH110 (it never raises)
            raise Refused(
                f"“{name}” is neither a command nor a file. The commands are: {', '.join(_COMMANDS)}."
            )
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):  # Qt would abort
        raise Refused("There is no screen to open the window on. For the commands, see hero-forge --help.")

    from hero_forge.ui.app import run

    return run([Path(name) for name in names])


def _parser() -> "ArgumentParser":
    import argparse

    from hero_forge.export.paper import PAPERS
    from hero_forge.rules import GAMES

    class Parser(argparse.ArgumentParser):
        def error(self, message: str) -> NoReturn:
            raise Refused(f"{message}. See {self.prog} --help.")

    parser = Parser(
        prog="hero-forge",
        usage="%(prog)s [FILE...]\n       %(prog)s COMMAND ...",
        description="Build characters for d100 tabletop games. With no command, it opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"hero-forge {__version__}")
    commands = parser.add_subparsers(
        dest="command", title="commands", metavar="COMMAND", prog=parser.prog, required=True
    )

    def command(name: str, help: str) -> "ArgumentParser":
        return commands.add_parser(name, help=help, description=f"{help[0].upper()}{help[1:]}.")

    command("games", "list the games")
    roll = command("roll", "make finished characters at random")
    questions = command("questions", "list the ids and values that roll --set takes")
    show = command("show", "print characters as stat blocks or JSON")
    pdf = command("pdf", "put characters' sheets in one PDF")
    for each in roll, questions:
        each.add_argument("game", metavar="GAME", type=str.lower, help=" or ".join(GAMES))
    for each in show, pdf:
        each.add_argument("files", metavar="FILE", type=Path, nargs="+", help="a .hero file")
    roll.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same characters")
    roll.add_argument("--count", metavar="N", type=int, default=1, help=f"how many, up to {MAX_COUNT:,}")
    roll.add_argument(
        "--set", metavar="ID=VALUE", action="append", default=[], help="fix an answer or a score; repeatable"
    )
    roll.add_argument("--out", metavar="DIR", type=Path, help="save each as a new .hero file in this folder")
    roll.add_argument("--pdf", metavar="FILE", type=Path, help="put all their sheets in one PDF")
    pdf.add_argument("-o", "--output", metavar="OUT", type=Path, required=True, help="the PDF to write")
    for each in roll, pdf:
        each.add_argument("--paper", type=str.lower, choices=list(PAPERS), help="by default, your region's")
    for each in roll, show:
        each.add_argument("--json", action="store_true", help="print each sheet as one line of JSON")
    return parser


def _games(options: "Namespace") -> None:
    from hero_forge.rules import GAMES

    for about in GAMES.values():
        print(f"{about.id:8}{about.title} ({about.edition})")


def _roll(options: "Namespace") -> None:
    from itertools import islice

    from hero_forge.engine.character import new_seed
    from hero_forge.engine.generator import derived_seeds, generate, read_order
    from hero_forge.rules import load_game
    from hero_forge.storage.document import refuse_character_file
    from hero_forge.storage.folder import Folder
    from hero_forge.storage.schema import MAX_SEED

    game = load_game(options.game)
    most = MAX_PRINTED if options.pdf else MAX_COUNT
    if not 1 <= options.count <= most:
        raise Refused(f"--count takes 1 to {most:,}{' with --pdf' if options.pdf else ''}.")
    seed = new_seed() if options.seed is None else options.seed
    if abs(seed) > MAX_SEED:
        raise Refused(f"--seed takes a whole number up to {MAX_SEED}.")
    if options.pdf:
        refuse_character_file(options.pdf)
    order = read_order(game, dict(map(_setting, options.set)))

    seeds = islice(derived_seeds(seed, "batch"), options.count)
    made: Iterable[Evaluation] = (generate(game, each, order) for each in seeds)
    saved = []
    # Files are written before anything is printed, so a reader that stops early cannot cut them short.
    if options.out or options.pdf:
        made = list(made)
    if options.out:
        saved = [Folder(options.out).save(evaluation, None) for evaluation in made]
    if options.pdf:
        _write_pdf(list(made), options.pdf, options.paper)
        saved.append(options.pdf)
    if options.json or not saved:
        _print_characters(made, options.json)
    else:
        print(*saved, sep="\n")


def _setting(text: str) -> tuple[str, str]:
    id, equals, value = text.partition("=")
    if not (equals and id.strip()):
        raise Refused(f"--set takes ID=VALUE, such as name=Vasana, not “{text}”.")
    return id.strip(), value


def _questions(options: "Namespace") -> None:
    from hero_forge.engine.generator import survey
    from hero_forge.export.question_list import question_list
    from hero_forge.rules import load_game

    print(question_list(survey(load_game(options.game))))


def _show(options: "Namespace") -> None:
    _print_characters(_opened(options.files), options.json)


def _pdf(options: "Namespace") -> None:
    from hero_forge.storage.document import refuse_character_file

    refuse_character_file(options.output)
    if len(options.files) > MAX_PRINTED:
        raise Refused(f"One PDF holds {MAX_PRINTED:,} characters at most.")
    _write_pdf(_opened(options.files), options.output, options.paper)


def _opened(paths: Sequence[Path]) -> "list[Evaluation]":
    from hero_forge.storage.character_file import open_character

    opened = [open_character(path) for path in paths]
    for path, each in zip(paths, opened, strict=True):
        if each.differences:
            _tell(
                f"“{path.name}” now gives another sheet than it was saved with. {' '.join(each.differences)}"
            )
    return [each.evaluation for each in opened]


def _print_characters(evaluations: "Iterable[Evaluation]", as_json: bool) -> None:
    import json

    from hero_forge.engine.report import report
    from hero_forge.export.stat_block import stat_block

    for index, evaluation in enumerate(evaluations):
        print(
            json.dumps(report(evaluation)) if as_json else ("\n\n" if index else "") + stat_block(evaluation)
        )


def _write_pdf(evaluations: "Sequence[Evaluation]", path: Path, paper: "Paper | None") -> None:
    from hero_forge.export.paper import default_paper
    from hero_forge.export.pdf import render
    from hero_forge.export.printing import Printing
    from hero_forge.storage.atomic import write_atomically

    printed = render(evaluations, Printing(paper or default_paper()))
    write_atomically(path, printed.data)
    for warning in printed.warnings:
        _tell(warning)


def _tell(message: str) -> None:
    """One line, whatever a file or an argument put into it."""
    line = "".join(letter if letter.isprintable() else " " for letter in message)
    print(f"hero-forge: {line}", file=sys.stderr)


_COMMANDS: "dict[str, Callable[[Namespace], None]]" = {
    "games": _games,
    "roll": _roll,
    "questions": _questions,
    "show": _show,
    "pdf": _pdf,
}
