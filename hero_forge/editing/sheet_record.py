"""The whole sheet as plain data, as a file stores it, and how two such records differ, in sentences."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import zip_longest
from typing import Any

from hero_forge.engine.evaluation import Evaluation, evaluate
from hero_forge.engine.report import report
from hero_forge.engine.scores import Score, Scores
from hero_forge.engine.sheet.blocks import (
    Block,
    Cell,
    Diagram,
    Facts,
    Line,
    Listing,
    Prose,
    Tiles,
    Track,
    cell_text,
    off_paper,
)
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.text.words import numbered, shortened

_LAYOUT = 2
"""Raise it when a sheet is laid out anew: blocks of two layouts would differ though the character did not."""
_OVERFLOW = "More "
"""How the title begins of a block that takes the lines for which another has no room."""
_WHOLE_THING = 3
"""So many cells of a line do not fill or empty together unless the thing that they describe came or went."""
_LARGEST = 10**15
SheetRecord = dict[str, Any]
_Lines = dict[str, dict[str, str]]
"""A block's lines by their names, each with its cells by their headings."""
_Value = tuple[str, object]
"""A label and what stands under it."""


def sheet_record(evaluation: Evaluation) -> SheetRecord:
    """The JSON, and under `blocks` whatever else is printed. Blocks of one title count as one."""
    if evaluation.hero.tab:  # where the player happens to be looking is no part of the record
        evaluation = evaluate(evaluation.game, evaluation.character)
    evaluation = evaluation.unenchanted
    scores = evaluation.hero.scores
    blocks: dict[str, _Lines] = {}
    for block in off_paper(evaluation.sheet.blocks()):
        lines = blocks.setdefault(_plain(block.title), {})
        for name, cells in _lines(block):
            texts = {heading: _plain(cell) for heading, cell in cells if not _is_score(cell, scores)}
            if (texts or not cells) and not _is_score(name, scores):
                lines[numbered(_plain(name), lines)] = texts
    printed = {title: lines for title, lines in blocks.items() if lines}
    return report(evaluation) | {"layout": _LAYOUT, "blocks": printed}


def _lines(block: Block) -> Iterator[tuple[Cell, Sequence[tuple[str, Cell]]]]:
    if isinstance(block, Listing | Prose | Diagram | Track) and block.note:
        yield "Heading", [("", block.note)]
    match block:
        case Facts():
            yield from ((caption, [("", cell)]) for caption, cell in block.entries)
        case Tiles():
            for figure, under in zip_longest(block.figures, block.under, fillvalue=""):
                if not isinstance(figure, str):
                    yield figure.label, [("", figure), *([("under it", under)] if under else [])]
        case Listing():
            headings: list[str] = []
            for column in block.cell_columns:
                headings.append(numbered(_plain(column.heading), headings))
            for line in block.lines:
                yield _name(line), list(zip(headings[1:], line.cells[1:], strict=False))
        case Track():
            yield block.score.label, [("", block.score)]
        case Prose():
            yield from ((paragraph, []) for paragraph in block.paragraphs if paragraph)
        case Diagram():
            for part in block.locations:
                yield part.name, [("Roll", part.rolls), ("Armour", part.armour), ("Points", part.hit_points)]


def _name(line: Line) -> Cell:
    """A name with a remark, such as "Swim (6 unladen)", changes with the figure. Its score's does not."""
    first = line.cells[0]
    if not isinstance(first, Phrase):
        return first
    labels = (cell.label for cell in line.cells if not isinstance(cell, str))
    return next((each for each in labels if first.startswith(each)), first)


def _is_score(cell: Cell, scores: Scores) -> bool:
    """The JSON has those already."""
    return not isinstance(cell, str) and scores.get(cell.id) is cell


def _plain(cell: Cell) -> str:
    return cell_text(cell).strip()


def differences_between(earlier: Evaluation, later: Evaluation) -> Iterator[str]:
    """With scores as the sheet writes them, such as cash in its coins."""
    return sheet_differences(_as_shown(earlier), _as_shown(later))


def _as_shown(evaluation: Evaluation) -> SheetRecord:
    sheet, scores = sheet_record(evaluation), evaluation.unenchanted.hero.scores.numbers
    for id, figure in sheet["scores"].items():
        if id in scores and figure["value"] is not None:
            figure["value"] = scores[id].shown
    return sheet


def differences_since(saved: SheetRecord, today: SheetRecord, scores: Scores) -> Iterator[str]:
    """A file has only the numbers, so both are written as today's `scores` would be."""

    def written(sheet: SheetRecord) -> SheetRecord:
        figures = {
            id: figure | {"value": _in_form(figure["value"], scores.numbers.get(id))}
            for id, figure in sheet["scores"].items()
        }
        return sheet | {"scores": figures}

    return sheet_differences(written(saved), written(today))


def _in_form(value: object, score: Score | None) -> object:
    """A file that was edited by hand may hold anything."""
    if score is None or not isinstance(value, int | float) or not abs(value) < _LARGEST:
        return value
    return score.form(Fraction(value).limit_denominator() if value % 1 else int(value))


def sheet_differences(earlier: SheetRecord, later: SheetRecord) -> Iterator[str]:
    before, after = _values(earlier), _values(later)
    told: set[tuple[str, str]] = set()
    for key, (label, _) in (before | after).items():
        old, new = (values[key][1] if key in values else None for values in (before, after))
        if old != new:
            told |= {(_words(old), _words(new))} if key[0] == "fact" else {(label, "")}
            if key not in before:
                yield f"{label} is new: {_words(new)}."
            elif key not in after:
                yield f"{label} was {_words(old)} and is gone."
            else:
                yield f"{label} was {_words(old)} and is now {_words(new)}."
    if earlier["layout"] == later["layout"]:
        old_blocks, new_blocks = _by_sentence(earlier), _by_sentence(later)
        _bring_back(old_blocks, new_blocks)
        _bring_back(new_blocks, old_blocks)
        for title in old_blocks | new_blocks:
            yield from _block_differences(title, old_blocks.get(title, {}), new_blocks.get(title, {}), told)


def _by_sentence(sheet: SheetRecord) -> dict[str, _Lines]:
    """Its blocks, with a line for each sentence of a paragraph, so that only those that differ are told."""
    return {
        title: {
            part: cells
            for name, cells in lines.items()
            for part in ([name] if cells else re.split(r"(?<=\.) (?=[A-Z])", name))
        }
        for title, lines in sheet["blocks"].items()
    }


def _bring_back(blocks: dict[str, _Lines], other: dict[str, _Lines]) -> None:
    """A line that only ran out of room goes to the block in which the other sheet has it."""
    for title in [each for each in blocks if each.startswith(_OVERFLOW)]:
        for name in [each for each in blocks[title] if each not in other.get(title, {})]:
            homes = (
                each for each, lines in other.items() if name in lines and name not in blocks.get(each, {})
            )
            if (home := next(homes, None)) is not None:
                blocks.setdefault(home, {})[name] = blocks[title].pop(name)


def _headings_to_tell(before: dict[str, str], after: dict[str, str]) -> list[str]:
    """When a weapon leaves its skill's line, its name is told, and not each figure that went with it."""
    # A column that only one of them has is a change of layout, not of the character.
    shared = [each for each in before if each in after]
    for full, empty in (before, after), (after, before):
        gone = [each for each in shared if full[each] and not empty[each]]
        names = [each for each in gone if full[each][0].isalpha()]
        if len(gone) >= _WHOLE_THING and names:
            return [each for each in shared if each == names[0] or each not in gone]
    return shared


def _block_differences(
    title: str, before: _Lines, after: _Lines, told: set[tuple[str, str]]
) -> Iterator[str]:
    """`told` has the facts and scores that need no second sentence."""
    place = f"{title}: " if title else ""
    for name in before | after:
        if name in before and name in after:
            for heading in _headings_to_tell(before[name], after[name]):
                old, new = _words(before[name][heading]), _words(after[name][heading])
                named = heading.strip(" 0123456789")  # columns without a heading are numbered
                if old != new and (old, new) not in told and (named or (name, "") not in told):
                    yield f"{place}{name}{f' ({heading})' if named else ''} was {old} and is now {new}."
        elif (name, "") not in told:
            yield f"{place}“{_words(name)}” is {'gone' if name in before else 'new'}."


def _values(sheet: SheetRecord) -> dict[tuple[str, str], _Value]:
    """Under keys that rewording a label does not change."""
    return {
        ("sheet", "name"): ("The name", sheet["name"]),
        ("sheet", "finished"): ("The character", "finished" if sheet["finished"] else "a draft"),
        **{("fact", id): (id.replace("_", " ").capitalize(), fact) for id, fact in sheet["facts"].items()},
        **{("score", id): (score["label"] or id, score["value"]) for id, score in sheet["scores"].items()},
        **{("skill", skill["id"]): (skill["name"], skill["value"]) for skill in sheet["skills"]},
    }


def _words(value: object) -> str:
    return "blank" if value in (None, "") else shortened(str(value))
