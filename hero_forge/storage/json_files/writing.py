"""How the JSON of a character or campaign is laid out in lines."""

import json
from collections.abc import Sequence

from hero_forge.storage.json_files.formats import JsonObject

_LEVELS = {"sheet": 2, "tables": 3, "draft": 3, "campaign": 4}  # how deep a key's value is spread over lines

one_line = json.JSONEncoder(ensure_ascii=False).encode
# The log comes last, so that a listing can skip it.
LOG_OPENS = b',\n  "log": [\n    '
LOG_CLOSES = b"\n  ]\n}\n"


def json_bytes(content: JsonObject, log: Sequence[str] = ()) -> bytes:
    """Indented, with a line for each answer, score and event, so that two versions compare well."""
    lines = [_entry(key, value, _LEVELS.get(key, 1), "  ") for key, value in content.items()]
    head = _encoded("{\n" + ",\n".join(lines))
    return head + (LOG_OPENS + _encoded(",\n    ".join(log)) + LOG_CLOSES if log else b"\n}\n")


def _encoded(text: str) -> bytes:
    # A lone surrogate has no UTF-8 form. This writes it as JSON's own escape, so it reads back unchanged.
    return text.encode(errors="backslashreplace")


def _entry(key: str | None, value: object, levels: int, indent: str) -> str:
    head = indent if key is None else f"{indent}{one_line(key)}: "
    if not (levels and value and isinstance(value, dict | list)):
        return head + one_line(value)
    items = value.items() if isinstance(value, dict) else [(None, item) for item in value]
    inside = ",\n".join([_entry(name, item, levels - 1, indent + "  ") for name, item in items])
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    return f"{head}{opening}\n{inside}\n{indent}{closing}"
