"""A stat block in Markdown. It has no tables, which chat programs do not draw."""

import re
from collections.abc import Iterable

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.sheet.blocks import Cell, Facts, Listing, Prose, Tiles, Track
from hero_forge.export.daggers import DAGGER
from hero_forge.export.lasting import lasting
from hero_forge.export.stamp import stamped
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
from hero_forge.export.text.rows import Row, after_name, labelled, rows_of, runs_on, separator

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@^]|:(?=\S)")  # A colon may start an address or an emoji.
_BULLET = re.compile("^- ", re.MULTILINE)
_LIST_MARKER = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=]))")


def markdown_block(evaluation: Evaluation) -> str:
    evaluation = lasting(evaluation)
    sheet = evaluation.sheet
    parts = [f"## {markdown_text(stamped(plain(evaluation.name), evaluation))}"]
    parts += [f"*{_run_in([sheet.subtitle, evaluation.game.about.title], ' · ')}*"]
    told = told_blocks(evaluation)
    for block, marked in told:
        first, *rest = filter(None, [_heading(block), _body(block)])
        if marked:  # In front of a bullet, it would stop that from being one.
            first = _BULLET.sub(f"- {DAGGER} ", first) if _BULLET.match(first) else f"{DAGGER} {first}"
        parts += [first, *rest]
    if evaluation.problems:
        parts += ["**Problems**", "\n".join(f"- {_line(each)}" for each in problems(evaluation))]
    parts += map(_line, keys([block for block, _ in told], "".join(parts)))
    return "\n\n".join(parts)


def _heading(block: Told) -> str:
    if not title(block):
        return _line(note(block))
    words = filter(None, [f"**{markdown_text(title(block))}**", markdown_text(note(block))])
    return (" " if isinstance(block, Track) else " · ").join(words)


def _body(block: Told) -> str:
    match block:
        case Facts():
            return _run_in(facts(block), "; ")
        case Tiles():
            return _run_in(tiles(block), ", ")
        case Listing():
            return _listing(block)
        case Track():
            return ""
        case Prose():
            paragraphs = (part for text in block.paragraphs for part in re.split(r"\n\s*\n", text))
            lines = (filter(None, map(_line, paragraph.splitlines())) for paragraph in paragraphs)
            return "\n\n".join(filter(None, map("  \n".join, lines)))


def _listing(listing: Listing) -> str:
    """Names with one value each run on. Anything wider has a bullet for each line."""
    rows = rows_of(listing)
    if all(runs_on(row, small_print=True) for row in rows):
        items = [_named(row, " ", after_name(row)) for row in rows]
        return separator(items).join(items)
    return "\n".join(f"- {_named(row, ': ', labelled(row.entries[1:]))}" for row in rows)


def _named(row: Row, joint: str, values: str) -> str:
    """A name is bold where it is on paper, as a trained skill's is."""
    if row.strong and row.name:
        return joint.join(filter(None, [f"**{markdown_text(row.name)}**", markdown_text(values)]))
    return _run_in([row.name, values], joint)


def _run_in(items: Iterable[str], joint: str) -> str:
    return _line(joint.join(filter(None, map(plain, items))))


def _line(cell: Cell) -> str:
    """Text that starts a line, where a hyphen or a number would start a list."""
    return _LIST_MARKER.sub(r"\1\\", markdown_text(cell), count=1)


def markdown_text(cell: Cell) -> str:
    return _MARKUP.sub(r"\\\g<0>", plain(cell))
