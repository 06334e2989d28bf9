"""Reading how long a spell lasts, and how it is resisted. Players type both, so either may be unreadable."""

import re
from typing import Literal, NamedTuple

MAGIC_POINTS = "magic_points"
SPELL_POINTS = "points"
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}
_NUMBER = r"[0-9]{1,3}D[0-9]{1,3}(?:\+[0-9]{1,3})?|[0-9]{1,4}"
_DURATION = re.compile(
    rf"(?:(?P<count>{_NUMBER})|(?P<one>an?|one)"
    r"|(?P<half>half )?(?:your |(?:the )?caster['’]s )?(?P<figure>[a-z]{3})(?: in)?)"
    r" (?P<unit>round|second|minute|hour|day|week|shot|hit|strike|roll)s?(?P<each> per point)?"
    rf"(?: \(critical: (?:(?P<critical>{_NUMBER})|[^)]*)\))?(?:, or .*)?",
    re.IGNORECASE,
)
_FIGURE = r"(?:the victim['’]s |your |its )?\b([A-Z]{3}|MP|(?i:pow|magic points))\b"
_CONTEST = re.compile(rf"{_FIGURE} (?:vs\.?|against) {_FIGURE}")
_MULTIPLE = re.compile(r"\b([A-Z]{3}) ?[x×] ?([0-9]{1,2})(?: \(critical: (?:[x×] ?([0-9]{1,2})|(none))\))?")
_DODGE = re.compile(r"dodge( at half)?", re.IGNORECASE)


class Duration(NamedTuple):
    """A `timed` one is its `number`, times any `figure`, in units of so many `seconds`."""

    kind: Literal["instant", "permanent", "once", "timed", "open"]
    number: str = "1"  # or dice
    seconds: int = 0  # 0 for rounds
    figure: str = ""  # a characteristic of the caster's, or SPELL_POINTS
    halved: bool = False


def read_duration(text: str, critical: bool = False) -> Duration:
    """What cannot be read is `open`: it lasts until somebody ends it."""
    text = " ".join(text.replace(",000", "000").split()).removesuffix(".")
    if text.casefold() in ("instant", "instantaneous"):
        return Duration("instant")
    if text.casefold() == "permanent":
        return Duration("permanent")
    if not (match := _DURATION.fullmatch(text)):
        return Duration("open")
    count, unit = ((critical and match["critical"]) or match["count"] or "1").upper(), match["unit"].lower()
    if unit != "round" and unit not in _SECONDS:
        return Duration("once" if count == "1" and not match["figure"] else "open")
    figure = SPELL_POINTS if match["each"] else (match["figure"] or "").upper()
    return Duration("timed", count, _SECONDS.get(unit, 0), figure, bool(match["half"]))


def takes_over_a_round(casting_time: str, seconds_a_round: int) -> bool:
    time = read_duration(casting_time)
    if time.kind != "timed":
        return "ritual" in casting_time.casefold()
    return (
        not time.number.isdecimal() or int(time.number) * (time.seconds or seconds_a_round) > seconds_a_round
    )


class Resistance(NamedTuple):
    """In a `contest` the caster rolls. In a `roll` the target does, against a multiple of its figure."""

    kind: Literal["none", "contest", "roll", "ruling"]
    casters: str = ""  # a characteristic, or MAGIC_POINTS
    targets: str = ""  # the same, or "dodge"
    times: float = 1
    if_unwilling: bool = False


def read_resistance(text: str, critical: bool = False) -> Resistance:
    """What cannot be read is left to the gamemaster's `ruling`."""
    text, unwilling = " ".join(text.split()), "unwilling" in text.casefold()
    if text.casefold() in ("", "no", "none"):
        return Resistance("none")
    if match := _CONTEST.search(text):
        first, second = (MAGIC_POINTS if len(each) != 3 else each.upper() for each in match.groups())
        sides = (second, first) if match[0].startswith("the victim") else (first, second)
        return Resistance("contest", *sides, if_unwilling=unwilling)
    if match := _MULTIPLE.search(text):
        if critical and match[4]:
            return Resistance("none")
        return Resistance("roll", "", match[1], int((critical and match[3]) or match[2]), unwilling)
    if match := _DODGE.fullmatch(text):
        return Resistance("roll", "", "dodge", 0.5 if match[1] else 1)
    return Resistance("ruling", if_unwilling=unwilling)
