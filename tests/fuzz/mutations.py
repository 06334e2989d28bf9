"""Damage that keeps enough of a file's structure to get past its first checks."""

import json
import re
from copy import deepcopy
from io import BytesIO
from zipfile import ZipFile

NUMBERS = [0, 1, -1, 2, 7, 99, 100, 101, -100, 999, 10_000, 999_999, -999_999, 10**9, 2**64, 10**400]
TEXTS = [
    *("", " ", "0", "-1", "1.5", "1,5", "1/0", "1e9", "999999", "1-", "5-1", "yes", "a;b;", ":", "a:b:c"),
    *("1D6", "100D1000", "0D0", "custom:", "custom:x", "<b>&", "{0}%s", "İı", "٣", "²", "\0", "\n", "\ud800"),
    *("x" * 201, "9" * 5000),
]
ODDITIES = [None, True, False, 1.5, float("nan"), [], {}, [[]], [{}], {"": 0}, {"dice": "1D6", "total": 3}]
_DICE_PARTS = [
    *"0123456789DDd++--−½() ,;.%x",
    "1D6",
    "00",
    "100",
    "1000",
    "½(1D4)",
    "٣",
    "²",
    "\n",
    "9" * 5000,
]


def dice_text(chance):
    parts = list(chance.choice(["3D6", "2D6+6", "1D100", "1D8+1−1D4", "1D6+½(1D4)", "3 4", "13", ""]))
    for _ in range(chance.randint(0, 3)):
        at = chance.randint(0, len(parts))
        parts[at : at + chance.randint(0, 1)] = chance.choices(_DICE_PARTS, k=chance.randint(0, 2))
    return "".join(parts)


def garbled(data, chance):
    """Cut off, or with a stretch lost, doubled or overwritten."""
    start = chance.randrange(len(data))
    end = start + chance.choice([1, 2, 30, 500])
    middle = chance.choice([b"", data[start:end] * 2, chance.randbytes(end - start)])
    return data[:start] + (middle + data[end:] if chance.random() < 0.8 else b"")


def mutated_json(data, chance):
    if chance.random() < 0.05:
        return garbled(data, chance)
    document = json.loads(data)
    for _ in range(chance.choice([1, 1, 2, 3])):
        # By section first, or the long sheet would draw nearly all of the damage.
        sections = [document[key] for key in (*document, *["answers", "log"] * 4) if key in document]
        places = list(_places(chance.choice(sections))) or [(document, key) for key in document]
        _mutate(*chance.choice(places), places, chance)
    return json.dumps(document).encode()


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def _mutate(parent, key, places, chance):
    value, how = parent[key], chance.random()
    if how < 0.12:
        del parent[key]
    elif how < 0.24 and isinstance(parent, list):
        parent.extend(deepcopy(value) for _ in range(chance.choice([1, 40])))
    elif how < 0.24:
        parent[str(chance.choice([chance.choice(places)[1], _misspelt(key, chance)]))] = parent.pop(key)
    elif how < 0.34:
        parent[key] = deepcopy(chance.choice([*ODDITIES, *NUMBERS, *TEXTS]))
    elif how < 0.6 or type(value) not in (int, str):
        alike = [other[at] for other, at in places if type(other[at]) is type(value)]
        parent[key] = not value if isinstance(value, bool) else deepcopy(chance.choice(alike))
    else:
        parent[key] = _another(value, chance)


def _another(value, chance):
    if isinstance(value, int):
        return chance.choice([value + 1, -value, *NUMBERS])
    return _misspelt(value, chance) if chance.random() < 0.3 else chance.choice(TEXTS)


def _misspelt(text, chance):
    at = chance.randint(0, len(text))
    return text[:at] + chance.choice(["", "_", "9", ".", "@", "X"]) + text[at + 1 :]


def mutated_workbook(data, chance):
    """Damage to the archive, to the XML of any part, or to the cells of a worksheet."""
    how = chance.random()
    if how < 0.05:
        return garbled(data, chance)
    with ZipFile(BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    name = chance.choice([name for name in parts if how < 0.3 or "worksheets/" in name])
    if how < 0.08:
        del parts[name]
    elif how < 0.12:
        parts[name] = garbled(parts[name], chance)
    else:
        edit = _with_odd_attribute if how < 0.4 else _with_odd_row if how < 0.5 else _with_odd_cell
        parts[name] = edit(parts[name].decode(), chance).encode(errors="replace")
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return packed.getvalue()


def _replace_one(pattern, xml, chance, new):
    found = list(re.finditer(pattern, xml))
    match = chance.choice(found)
    return xml[: match.start()] + new(match, chance.choice(found)) + xml[match.end() :]


def _with_odd_attribute(xml, chance):
    odd = str(chance.choice([*NUMBERS, *TEXTS, "XFD1048576", "A0", "A1:ZZZ999999"]))
    return _replace_one(r'(?<==")[^"]*(?=")', xml, chance, lambda _, other: chance.choice([odd, other[0]]))


def _with_odd_row(xml, chance):
    return _replace_one(
        r"<row .*?</row>", xml, chance, lambda row, other: chance.choice(["", other[0] + row[0]])
    )


def _with_odd_cell(xml, chance):
    def cell(old, other):
        text = chance.choice(TEXTS).replace("&", "&amp;").replace("<", "&lt;")
        number = chance.choice([*NUMBERS, 0.5, "1e999", "nan"])
        kind = chance.choice("bdens")
        endings = [f' t="inlineStr"><is><t>{text}</t></is></c>', f"><v>{number}</v></c>", other[2]] * 3
        return old[1] + chance.choice([*endings, "/>", f' t="{kind}"><v>{number}</v></c>', "><f>1+1</f></c>"])

    return _replace_one(r'(<c r="\w+")([^>]*/>|.*?</c>)', xml, chance, cell)
