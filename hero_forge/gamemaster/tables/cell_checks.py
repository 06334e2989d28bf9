"""Whether one cell is well written. It is only ever matched against patterns: nothing in it is run."""

import re
from collections.abc import Iterator
from fractions import Fraction

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.problems import Refused
from hero_forge.engine.text.words import listed, split_list
from hero_forge.gamemaster.tables.columns import ColumnInfo

MAX_CELL = 4000
MAX_NAME = 200
MAX_ENTRIES = 200
ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_]{0,79}")
_SWITCHES = ("yes", "no", "true", "false", "1", "0")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


def entries(column: ColumnInfo, cell: str) -> list[str]:
    return split_list(cell) if column.many or not cell else [cell]


def _alternatives(column: ColumnInfo, cell: str) -> Iterator[str]:
    for entry in entries(column, cell):
        yield from entry.split(column.form.between) if column.form and column.form.between else [entry]


def named_in(column: ColumnInfo, cell: str) -> Iterator[str]:
    """The ids or words that a well-written cell names."""
    for entry in _alternatives(column, cell):
        match = re.fullmatch(column.form.pattern, entry) if column.form else None
        yield match["id"] if match else entry


def cell_fault(column: ColumnInfo, cell: str) -> str:
    """Why the cell cannot be taken, or "". Whether its references exist is for the caller to see."""
    most = MAX_NAME if column.name == "name" else MAX_CELL
    if len(cell) > most:
        return f"It holds {most:,} characters at most."
    if _CONTROL.search(cell):
        return "It holds a character that cannot be printed."
    count = len(entries(column, cell))
    if not (count and cell.strip()):
        return "It cannot be empty." if column.required else ""
    if count > MAX_ENTRIES:
        return f"A list holds {MAX_ENTRIES} entries at most."
    if column.entries and count != column.entries:
        return f"It needs {column.entries} entries with semicolons between them, not {count}."
    for entry in _alternatives(column, cell):
        if column.form and not re.fullmatch(column.form.pattern, entry):
            return f"“{entry}” should be written like {column.form.example}."
        if fault := _entry_fault(column, entry):
            return fault
    if column.kind == "choice":
        for word in named_in(column, cell):
            if word not in column.choices:
                return f"“{word}” should be {listed(column.choices, 'or')}."
    return ""


def _entry_fault(column: ColumnInfo, entry: str) -> str:
    if column.kind == "switch" and entry.casefold() not in _SWITCHES:
        return f"“{entry}” should be yes or no."
    if column.kind == "dice":
        return _dice_fault(entry, column.summed)
    return _number_fault(column, entry) if column.kind in ("whole number", "number") else ""


def _number_fault(column: ColumnInfo, entry: str) -> str:
    tail = ""
    if column.kind == "number":
        tail = r"\.[0-9]{1,20}|/[1-9][0-9]{0,3}" if column.fractions else r"\.[0-9]{1,20}"
    if not re.fullmatch(rf"[+-]?[0-9]{{1,20}}({tail})?", entry):
        return f"“{entry}” is not a {column.kind}."
    least, most = column.bounds
    return "" if least <= Fraction(entry) <= most else f"{entry} should be from {least:,} to {most:,}."


def _dice_fault(entry: str, summed: bool) -> str:
    try:
        dice = parse_dice(entry)
    except Refused as refusal:
        return str(refusal)
    return "" if summed or dice.is_plain else f"“{entry}” should be one kind of die, as in 3D6 or 2D6+6."
