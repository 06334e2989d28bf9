"""The command line. Imports are late, so that the window and each command load only what they need."""

import atexit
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

    from hero_forge.engine.campaign import Campaign
    from hero_forge.engine.evaluation import Evaluation
    from hero_forge.engine.game import AnyGame
    from hero_forge.engine.generator import Order
    from hero_forge.export.printing import Printing

MAX_COUNT = 10_000
MAX_PRINTED = 1_000
_FOUND_ERRORS = 1
_BAD_INPUT = 2
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    relax_collector()
    arguments = sys.argv[1:] if arguments is None else arguments
    status = 0
    try:
        if not arguments or not (arguments[0] in _COMMANDS or arguments[0].startswith("-")):
            return _window(arguments)
        if reconfigure := getattr(sys.stdout, "reconfigure", None):
            reconfigure(errors="replace")  # a name may have letters that the terminal lacks
        atexit.register(gc.freeze)  # spares a last sweep of memory that is about to be given back
        options = _parser().parse_args(arguments)
        status = _COMMANDS[options.command](options) or 0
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
    return status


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
    show = command("show", "print characters as stat blocks, Markdown or JSON")
    pdf = command("pdf", "put characters' sheets in one PDF")
    check = command("check", "list broken rules, overrides, and typed and repeated rolls")
    blank = command("blank", "make an empty sheet to fill in")
    for each in roll, questions, blank:
        each.add_argument("game", metavar="GAME", type=str.lower, help=" or ".join(GAMES))
    for each in show, pdf, check:
        each.add_argument("files", metavar="FILE", type=Path, nargs="+", help="a .hero file")
    check.add_argument("--campaign", metavar="FILE", type=Path, help="compare them with this campaign")
    roll.add_argument("--campaign", metavar="FILE", type=Path, help="follow this campaign's rules and tables")
    roll.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same characters")
    roll.add_argument("--count", metavar="N", type=int, default=1, help=f"how many, up to {MAX_COUNT:,}")
    roll.add_argument(
        "--set", metavar="ID=VALUE", action="append", default=[], help="fix an answer or a score; repeatable"
    )
    roll.add_argument(
        "--recipe",
        metavar="ID[:N]",
        action="append",
        default=[],
        help="make N non-player characters of a kind, such as bandit:12 or priest; repeatable",
    )
    roll.add_argument("--out", metavar="DIR", type=Path, help="save each as a new .hero file in this folder")
    roll.add_argument("--pdf", metavar="FILE", type=Path, help="put all their sheets in one PDF")
    for each in pdf, blank:
        each.add_argument("-o", "--output", metavar="OUT", type=Path, required=True, help="the PDF to write")
    for each in roll, pdf, blank:
        each.add_argument("--paper", type=str.lower, choices=list(PAPERS), help="by default, your region's")
        each.add_argument("--fillable", action="store_true", help="with form fields, for a tablet")
        each.add_argument(
            "--extra",
            metavar="ID",
            type=str.lower,
            action="append",
            default=[],
            help="add a game's extra page, such as worksheet; repeatable",
        )
    for each in roll, pdf:
        each.add_argument(
            "--layout",
            type=str.lower,
            choices=["full", "squad"],
            default="full",
            help="a whole sheet each, or several characters to a page",
        )
        each.add_argument(
            "--workings", action="store_true", help="add how each number was reached, and the rolls"
        )
        each.add_argument(
            "--one-sided", action="store_true", help="add no page to start each character on a new leaf"
        )
    blank.set_defaults(workings=False, one_sided=False, layout="full")
    for each in roll, show:
        form = each.add_mutually_exclusive_group()
        form.add_argument("--json", action="store_true", help="print each sheet as one line of JSON")
        form.add_argument("--markdown", action="store_true", help="print stat blocks in Markdown")
    _add_tables_actions(command("tables", "edit a game's tables in a spreadsheet"))
    return parser


def _add_tables_actions(tables: "ArgumentParser") -> None:
    from hero_forge.rules import GAMES

    actions = tables.add_subparsers(dest="action", title="actions", metavar="ACTION", required=True)
    export = actions.add_parser("export", help="write the tables as a workbook, one worksheet each")
    read = actions.add_parser("import", help="put a workbook's changes in a campaign")
    for each, output, help in (
        (export, "BOOK.xlsx", "the workbook to write"),
        (read, "OUT.campaign", "the campaign to write; an existing one keeps its options and recipes"),
    ):
        each.add_argument("game", metavar="GAME", type=str.lower, help=" or ".join(GAMES))
        each.add_argument("-o", "--output", metavar=output, type=Path, required=True, help=help)
    export.add_argument("--campaign", metavar="FILE", type=Path, help="include this campaign's rows")
    read.add_argument("book", metavar="BOOK.xlsx", type=Path, help="the workbook to read")


def _games(options: "Namespace") -> None:
    from hero_forge.rules import GAMES

    for about in GAMES.values():
        print(f"{about.id:8}{about.title} ({about.edition})")


def _roll(options: "Namespace") -> None:
    from hero_forge.engine.character import MAX_SEED, new_seed
    from hero_forge.engine.recipes import batch
    from hero_forge.rules import load_game
    from hero_forge.storage.document import refuse_character_file
    from hero_forge.storage.folder import Folder

    game = load_game(options.game)
    most = MAX_PRINTED if options.pdf else MAX_COUNT
    if not 1 <= options.count <= most:
        raise Refused(f"--count takes 1 to {most:,}{' with --pdf' if options.pdf else ''}.")
    seed = new_seed() if options.seed is None else options.seed
    if abs(seed) > MAX_SEED:
        raise Refused(f"--seed takes a whole number up to {MAX_SEED}.")
    if options.pdf:
        refuse_character_file(options.pdf)
    elif options.extra or options.workings or options.fillable or options.one_sided:
        raise Refused("--extra, --workings, --fillable and --one-sided need --pdf FILE.")
    elif options.layout == "squad":
        raise Refused("--layout squad needs --pdf FILE.")
    campaign = _campaign_for(game.about.id, options.campaign) if options.campaign else None
    made: Iterable[Evaluation] = batch(game, _wanted(game, campaign, seed, most, options), campaign)
    saved = []
    # Files are written before anything is printed, so a reader that stops early cannot cut them short.
    if options.out or options.pdf:
        made = list(made)
        printing = _printing(options, made)
    if options.out:
        saved = [Folder(options.out).save(evaluation, None) for evaluation in made]
    if options.pdf:
        _write_pdf(list(made), options.pdf, printing)
        saved.append(options.pdf)
    if options.json or options.markdown or not saved:
        _print_characters(made, options)
    else:
        print(*saved, sep="\n")


def _wanted(
    game: "AnyGame", campaign: "Campaign | None", seed: int, most: int, options: "Namespace"
) -> "list[tuple[int, Order]]":
    """A seed and an order for each character."""
    from itertools import islice

    from hero_forge.engine.generator import derived_seeds, read_order
    from hero_forge.engine.recipes import read_recipe, recipe_named, recipe_seeds, recipes_for

    settings = dict(map(_setting, options.set))
    if not options.recipe:
        order = read_order(game, settings, campaign)
        return [(each, order) for each in islice(derived_seeds(seed, "batch"), options.count)]
    recipes = recipes_for(game.about.id, campaign)
    counts: dict[str, int] = {}
    for text in options.recipe:
        name, colon, count = text.partition(":")
        if colon and not (count.isdecimal() and len(count) < 10 and int(count)):
            raise Refused(f"--recipe takes ID or ID:N, such as bandit:12, not “{text}”.")
        id = recipe_named(name, recipes).id
        counts[id] = counts.get(id, 0) + int(count or options.count)
    if sum(counts.values()) > most:
        raise Refused(f"The recipes come to more than {most:,} characters.")
    wanted = []
    for id, number in counts.items():
        recipe = recipe_named(id, recipes)
        order = read_recipe(game, recipe, campaign, settings)
        wanted += [(each, order) for each in islice(recipe_seeds(seed, recipe), number)]
    return wanted


def _campaign_for(game: str, path: Path) -> "Campaign":
    from hero_forge.storage.campaign_file import open_campaign

    campaign = open_campaign(path)
    if campaign.game != game:
        raise Refused(f"“{path.name}” is a campaign for {campaign.game}, not {game}.")
    return campaign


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
    _print_characters(_opened(options.files), options)


def _pdf(options: "Namespace") -> None:
    from hero_forge.storage.document import refuse_character_file

    refuse_character_file(options.output)
    if len(options.files) > MAX_PRINTED:
        raise Refused(f"One PDF holds {MAX_PRINTED:,} characters at most.")
    evaluations = _opened(options.files)
    _write_pdf(evaluations, options.output, _printing(options, evaluations))


def _check(options: "Namespace") -> int:
    from hero_forge.engine.audit import audit
    from hero_forge.engine.words import counted
    from hero_forge.storage.campaign_file import open_campaign

    campaign = open_campaign(options.campaign) if options.campaign else None
    status = 0
    for path, evaluation in zip(options.files, _opened(options.files), strict=True):
        findings = audit(evaluation, campaign)
        errors = sum(finding.is_error for finding in findings)
        status = _FOUND_ERRORS if errors else status
        print(_one_line(f"{path}: {evaluation.name}, {counted(errors, 'error') if errors else 'no errors'}"))
        for finding in findings:
            mark, rule = "!" if finding.is_error else " ", f" ({finding.rule})" if finding.rule else ""
            print(_one_line(f"{mark} {finding.kind}: {finding.message}{rule}"))
    return status


def _blank(options: "Namespace") -> None:
    from dataclasses import replace

    from hero_forge.export.blank import blank_character
    from hero_forge.rules import load_game
    from hero_forge.storage.document import refuse_character_file

    refuse_character_file(options.output)
    nobody = [blank_character(load_game(options.game))]
    _write_pdf(nobody, options.output, replace(_printing(options, nobody), blank=True))


def _tables(options: "Namespace") -> None:
    from dataclasses import replace

    from hero_forge.export.workbook import changes_told, read_workbook, workbook_bytes
    from hero_forge.rules import load_game
    from hero_forge.storage.atomic import write_atomically
    from hero_forge.storage.campaign_file import open_campaign, save_campaign
    from hero_forge.storage.document import refuse_character_file

    game, output = load_game(options.game), options.output
    refuse_character_file(output)
    suffix = ".xlsx" if options.action == "export" else ".campaign"
    if output.suffix.lower() != suffix:  # so that a slip cannot put one kind of file over the other
        raise Refused(f"The name after -o should end in {suffix}, and “{output}” does not.")
    if options.action == "export":
        write_atomically(output, workbook_bytes(game, options.campaign and open_campaign(options.campaign)))
        return
    onto = open_campaign(output) if output.exists() else None
    campaign = read_workbook(game, options.book, onto)
    save_campaign(campaign if onto else replace(campaign, name=output.stem), output)
    print(*changes_told(game, campaign), sep="\n")


def _opened(paths: Sequence[Path]) -> "list[Evaluation]":
    from hero_forge.storage.character_file import open_character

    opened = [open_character(path) for path in paths]
    for path, each in zip(paths, opened, strict=True):
        if each.differences:
            _tell(
                f"“{path.name}” now gives another sheet than it was saved with. {' '.join(each.differences)}"
            )
    return [each.evaluation for each in opened]


def _print_characters(evaluations: "Iterable[Evaluation]", options: "Namespace") -> None:
    import json

    from hero_forge.engine.report import report
    from hero_forge.export.markdown import markdown_block
    from hero_forge.export.stat_block import stat_block

    block = markdown_block if options.markdown else stat_block
    for index, evaluation in enumerate(evaluations):
        print(
            json.dumps(report(evaluation)) if options.json else ("\n\n" if index else "") + block(evaluation)
        )


def _printing(options: "Namespace", evaluations: "Sequence[Evaluation]") -> "Printing":
    from hero_forge.export.paper import default_paper
    from hero_forge.export.printing import Printing

    if options.layout == "squad" and (options.extra or options.workings):
        raise Refused("--extra and --workings belong to the full sheet, not to --layout squad.")
    for id in options.extra:
        if not any(id in each.sheet.extras for each in evaluations):
            known = ", ".join(sorted({id for each in evaluations for id in each.sheet.extras}))
            raise Refused(f"There is no extra page “{id}”. These sheets have: {known or 'none'}.")
    return Printing(
        options.paper or default_paper(),
        frozenset(options.extra),
        workings=options.workings,
        fillable=options.fillable,
        two_sided=not options.one_sided,
        squad=options.layout == "squad",
    )


def _write_pdf(evaluations: "Sequence[Evaluation]", path: Path, printing: "Printing") -> None:
    from hero_forge.export.pdf import render
    from hero_forge.storage.atomic import write_atomically
    from hero_forge.storage.document import CAMPAIGN, refuse_file_of

    refuse_file_of(CAMPAIGN, path)
    printed = render(evaluations, printing)
    write_atomically(path, printed.data)
    for warning in printed.warnings:
        _tell(warning)


def _tell(message: str) -> None:
    print(f"hero-forge: {_one_line(message)}", file=sys.stderr)


def _one_line(message: str) -> str:
    """Whatever a file or an argument put into it."""
    return "".join(letter if letter.isprintable() else " " for letter in message)


_COMMANDS: "dict[str, Callable[[Namespace], int | None]]" = {
    "games": _games,
    "roll": _roll,
    "questions": _questions,
    "show": _show,
    "pdf": _pdf,
    "check": _check,
    "blank": _blank,
    "tables": _tables,
}
