"""A character as plain text, drawn from the sheet's blocks."""

from collections.abc import Iterable, Sequence
from textwrap import wrap

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.sheet.blocks import Facts, Listing, Prose, Tiles, Track
from hero_forge.export.daggers import DAGGER
from hero_forge.export.lasting import lasting
from hero_forge.export.stamp import stamped
from hero_forge.export.text.columns import table_lines
from hero_forge.export.text.outline import (
    Told,
    facts,
    keys,
    note,
    plain,
    problems,
    tiles,
    title,
    told_blocks,
)
from hero_forge.export.text.rows import after_name, rows_of, runs_on, separator

WIDTH = 100
_INDENT = "  "


def stat_block(evaluation: Evaluation) -> str:
    evaluation = lasting(evaluation)
    lines = [plain(stamped(plain(evaluation.name), evaluation))]
    lines += _run_in([plain(evaluation.sheet.subtitle), evaluation.game.about.title], " · ", indent="")
    told = told_blocks(evaluation)
    blocks = [block for block, _ in told]
    for before, (block, marked) in zip([None, *blocks], told, strict=False):
        if not (isinstance(before, Track) and isinstance(block, Track)):
            lines.append("")
        lines += _block(block, marked)
    if evaluation.problems:
        lines += ["", "Problems", *_paragraphs(problems(evaluation))]
    if marks := keys(blocks, "".join(lines)):
        lines += ["", *(line for key in marks for line in wrap(key, WIDTH))]
    return "\n".join(lines)


def _block(block: Told, marked: bool) -> list[str]:
    heading = (": " if isinstance(block, Track) else " · ").join(filter(None, [title(block), note(block)]))
    indent = "" if title(block) else _INDENT
    lines = [*wrap(heading, WIDTH, initial_indent=indent, subsequent_indent=2 * _INDENT), *_body(block)]
    if marked:
        lines[0] = DAGGER + lines[0][1:]
    return lines


def _body(block: Told) -> list[str]:
    match block:
        case Facts():
            return _run_in(facts(block), "; ")
        case Tiles():
            return _run_in(tiles(block), ", ")
        case Listing():
            return _listing(block)
        case Track():
            return []
        case Prose():
            return _paragraphs(line for paragraph in block.paragraphs for line in paragraph.splitlines())


def _listing(listing: Listing) -> list[str]:
    """Names with one value each run on. Anything wider is a table."""
    rows = rows_of(listing)
    if all(runs_on(row, small_print=False) for row in rows):
        items = [f"{row.name} {after_name(row)}".strip() for row in rows]
        return _run_in(items, separator(items))
    return [(_INDENT + line).rstrip() for line in table_lines(rows, WIDTH - len(_INDENT), listing.split)]


def _run_in(items: Sequence[str], joint: str, indent: str = _INDENT) -> list[str]:
    """Lines that break between items, never between a name and its value."""
    lines: list[str] = []
    for item in filter(None, items):
        if lines and len(lines[-1]) + len(joint) + len(item) < WIDTH - 1:
            lines[-1] += joint + item
        else:
            if lines:
                lines[-1] += joint.rstrip()
            lines += wrap(item, WIDTH - 2, initial_indent=indent, subsequent_indent=indent + _INDENT)
    return lines


def _paragraphs(texts: Iterable[str]) -> list[str]:
    hanging = 2 * _INDENT
    return [
        line
        for text in texts
        for line in wrap(plain(text), WIDTH, initial_indent=_INDENT, subsequent_indent=hanging)
    ]
