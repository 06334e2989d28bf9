"""The commands and their options."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from hero_forge import __version__
from hero_forge.cli.fight import MAX_RUNS
from hero_forge.cli.patterns import expanded
from hero_forge.cli.roll import MAX_COUNT
from hero_forge.engine.problems import Refused

if TYPE_CHECKING:
    from argparse import Action, ArgumentParser


def make_parser() -> "ArgumentParser":
    import argparse

    from hero_forge.engine.text.words import capitalised
    from hero_forge.export.page_size import PAGE_SIZES
    from hero_forge.rules import GAMES

    class Parser(argparse.ArgumentParser):
        def error(self, message: str) -> NoReturn:
            raise Refused(f"{message}. See {self.prog} --help.")

    class Files(argparse.Action):
        def __call__(self, parser: object, options: object, names: Any, flag: object = None) -> None:
            setattr(options, self.dest, expanded(names))

    class Side(argparse.Action):
        def __call__(self, parser: object, options: Any, names: Any, flag: object = None) -> None:
            options.side = [*options.side, expanded(names)]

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
        return commands.add_parser(name, help=help, description=f"{capitalised(help)}.")

    command("games", "list the games")
    roll = command("roll", "make finished characters at random")
    questions = command("questions", "list the ids and values that roll --set takes")
    recipes = command("recipes", "list the kinds of hero, non-player character and creature that roll makes")
    show = command("show", "print characters as stat blocks, Markdown or JSON")
    pdf = command("pdf", "put characters' sheets in one PDF")
    check = command("check", "list broken rules, overrides, and typed and repeated rolls")
    update = command("update", "take the corrected rules, and keep the earlier version")
    blank = command("blank", "make an empty sheet to fill in")
    reference = command("reference", "make a page with the rules of a fight")
    for each in roll, questions, recipes, blank, reference:
        each.add_argument("game", metavar="GAME", type=str.lower, help=" or ".join(GAMES))
    for each in show, pdf, check, update:
        each.add_argument("files", metavar="FILE", action=Files, nargs="+", help="a .hero file, or a pattern")
    recipes.add_argument("--campaign", metavar="FILE", type=Path, help="include its recipes and creatures")
    recipes.add_argument("--json", action="store_true", help="print each as one line of JSON")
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
        help="make N of a kind that recipes lists, such as scout, bandit:12 or horse; repeatable",
    )
    roll.add_argument("--out", metavar="DIR", type=Path, help="save each as a new .hero file in this folder")
    roll.add_argument("--pdf", metavar="FILE", type=Path, help="put all their sheets in one PDF")
    reference.add_argument("--campaign", metavar="FILE", type=Path, help="use this campaign's tables")
    for each in pdf, blank, reference:
        each.add_argument("-o", "--output", metavar="OUT", type=Path, required=True, help="the PDF to write")
    for each in roll, pdf, blank, reference:
        each.add_argument(
            "--paper", type=str.lower, choices=list(PAGE_SIZES), help="by default, your region's"
        )
    for each in roll, pdf, blank:
        each.add_argument("--fillable", action="store_true", help="with form fields, for a tablet")
        each.add_argument(
            "--extra",
            metavar="ID",
            type=str.lower,
            action="append",
            default=[],
            help="add extra pages: spell_cards, or a game's own, such as worksheet; repeatable",
        )
    for each in roll, pdf:
        each.add_argument(
            "--layout",
            type=str.lower,
            choices=["full", "squad", "summary"],
            default="full",
            help="a whole sheet each, several characters to a page, or only the gamemaster's summary",
        )
        each.add_argument("--summary", action="store_true", help="end with the gamemaster's summary")
        each.add_argument(
            "--workings", action="store_true", help="add how each number was reached, and the rolls"
        )
        each.add_argument(
            "--one-sided", action="store_true", help="add no page to start each character on a new leaf"
        )
    blank.set_defaults(workings=False, one_sided=False, layout="full", summary=False)
    for each in roll, show:
        formats = each.add_mutually_exclusive_group()
        formats.add_argument("--json", action="store_true", help="print each sheet as one line of JSON")
        formats.add_argument("--markdown", action="store_true", help="print stat blocks in Markdown")
    _add_fight_options(command("fight", "play a fight out many times, and give its odds"), Side)
    _add_tables_actions(command("tables", "edit a game's tables in a spreadsheet"))
    return parser


def _add_fight_options(fight: "ArgumentParser", side: "type[Action]") -> None:
    fight.add_argument("file", metavar="FIGHT", type=Path, nargs="?", help="a .fight file, in place of sides")
    fight.add_argument(
        "--side",
        metavar="FILE",
        nargs="+",
        action=side,
        default=[],
        help="the .hero files of one side; give it twice or more",
    )
    fight.add_argument("--runs", metavar="N", type=int, help=f"how many fights: 1,000, or up to {MAX_RUNS:,}")
    fight.add_argument("--seed", metavar="N", type=int, help="another seed gives other dice")
    fight.add_argument("--json", action="store_true", help="print the figures as one line of JSON")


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
