"""What the commands read and write: characters, PDFs and messages."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from hero_forge.cli.streams import silence
from hero_forge.engine.problems import Refused

if TYPE_CHECKING:
    from argparse import Namespace

    from hero_forge.engine.evaluation import Evaluation
    from hero_forge.export.pdf import Printed
    from hero_forge.export.print_options import Printing

MAX_PRINTED = 1_000


def open_characters(paths: Sequence[Path]) -> "list[Evaluation]":
    from hero_forge.storage.character_file import open_character

    opened = [open_character(path) for path in paths]
    for path, each in zip(paths, opened, strict=True):
        if each.differences:
            tell(
                f"“{path.name}” now gives another sheet than it was saved with. {' '.join(each.differences)}"
            )
    return [each.evaluation for each in opened]


def print_characters(evaluations: "Iterable[Evaluation]", options: "Namespace") -> None:
    import json

    from hero_forge.engine.report import report
    from hero_forge.export.text.markdown import markdown_block
    from hero_forge.export.text.stat_block import stat_block

    block = markdown_block if options.markdown else stat_block
    for index, evaluation in enumerate(evaluations):
        if options.json:
            print(json.dumps(report(evaluation), check_circular=False))
        elif index:
            print(f"\n\n{block(evaluation)}")
        else:
            print(block(evaluation))


def printing_for(options: "Namespace", evaluations: "Sequence[Evaluation]") -> "Printing":
    from hero_forge.export.extras import SPELL_CARDS, extras_of
    from hero_forge.export.page_size import default_page_size
    from hero_forge.export.print_options import Printing

    if options.layout != "full" and (options.extra or options.workings):
        raise Refused(f"--extra and --workings belong to the full sheet, not to --layout {options.layout}.")
    for id in options.extra:
        if not any(id in extras_of(each.sheet) for each in evaluations):
            if id == SPELL_CARDS:
                who = "This sheet has no" if len(evaluations) == 1 else "None of these sheets has any"
                raise Refused(f"{who} spells, so there are no cards to print. Leave out --extra {id}.")
            known = ", ".join(sorted({id for each in evaluations for id in extras_of(each.sheet)}))
            raise Refused(f"There is no extra page “{id}”. These sheets have: {known or 'none'}.")
    return Printing(
        options.paper or default_page_size(),
        frozenset(options.extra),
        workings=options.workings,
        fillable=options.fillable,
        two_sided=not options.one_sided,
        summary=options.summary,
        layout=options.layout,
    )


def write_pdf(evaluations: "Sequence[Evaluation]", path: Path, printing: "Printing") -> None:
    from hero_forge.export.pdf import render

    write_printed(render(evaluations, printing), path)


def write_printed(printed: "Printed", path: Path) -> None:
    from hero_forge.storage.save_as import FileType, write_chosen

    tell_kept(path, write_chosen(path, printed.data, FileType.PDF))
    for warning in printed.warnings:
        tell(warning)


def tell_kept(path: Path, kept: Path | None) -> None:
    from hero_forge.storage.save_as import where_kept

    if kept:
        tell(f"“{path}” was replaced.{where_kept(kept)}")


def tell(message: str) -> None:
    try:
        print(f"hero-forge: {one_line(message)}", file=sys.stderr)
    except OSError:  # nobody is listening, and the exit status still tells
        silence(sys.stderr.fileno())


def one_line(message: str) -> str:
    """Whatever a file or an argument put into it."""
    return "".join(letter if letter.isprintable() else " " for letter in message)
