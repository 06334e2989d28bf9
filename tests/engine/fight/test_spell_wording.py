"""Reading a spell's duration, and how it is resisted."""

import pytest

from hero_forge.engine.fight.spell_wording import Duration, Resistance, read_duration, read_resistance


@pytest.mark.parametrize(
    ("text", "usual", "critical"),
    [
        ("Instant", ("instant",), None),
        ("5 minutes", ("timed", "5", 60), None),
        ("a day", ("timed", "1", 86_400), None),
        ("1d6 hours", ("timed", "1D6", 3600), None),
        ("10 rounds (critical: 30)", ("timed", "10", 0), ("timed", "30", 0)),
        ("4 minutes, or one use", ("timed", "4", 60), None),
        ("caster's POW in rounds", ("timed", "1", 0, "POW"), None),
        ("half your POW in days", ("timed", "1", 86_400, "POW", True), None),
        ("1 day per point", ("timed", "1", 86_400, "points"), None),
        ("one shot", ("once",), None),
        ("one roll (critical: until blessed)", ("once",), None),
        ("1 strike (critical: 3)", ("once",), ("open",)),
        ("while the song lasts", ("open",), None),
        ("", ("open",), None),
    ],
)
def test_a_duration_is_read_or_left_open(text, usual, critical):
    assert read_duration(text) == Duration(*usual)
    assert read_duration(text, critical=True) == Duration(*critical or usual)


@pytest.mark.parametrize(
    ("text", "usual", "critical"),
    [
        ("", ("none",), None),
        ("POW vs POW", ("contest", "POW", "POW"), None),
        ("if unwilling: MP vs MP", ("contest", "magic_points", "magic_points", 1, True), None),
        ("your POW vs its magic points", ("contest", "POW", "magic_points"), None),
        ("the victim’s STR vs your magic points, each round", ("contest", "magic_points", "STR"), None),
        ("WIL x 5 (critical: x 2)", ("roll", "", "WIL", 5), ("roll", "", "WIL", 2)),
        ("WIL × 3 (critical: none)", ("roll", "", "WIL", 3), ("none",)),
        ("Dodge at half", ("roll", "", "dodge", 0.5), None),
        ("Mental Conflict", ("ruling",), None),
        ("its points vs the other spell’s", ("ruling",), None),
    ],
)
def test_a_resistance_is_read_or_left_to_the_gamemaster(text, usual, critical):
    assert read_resistance(text) == Resistance(*usual)
    assert read_resistance(text, critical=True) == Resistance(*critical or usual)
