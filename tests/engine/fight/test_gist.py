"""What the fight's log says of an exchange before it is opened."""

from hero_forge.engine.dice import Handful
from hero_forge.engine.fight.exchange import Sum, Words
from hero_forge.engine.fight.lines import Box, Consequence, Throw, Total, gist


def _roll(label, roll, head):
    return Throw(label, label, [Box(label, Handful(1, 100), roll)], words=Words(head))


def test_every_roll_is_told_and_then_what_follows_with_the_trivial_last():
    lines = [
        Consequence("shot", Words("One missile used", "9 left"), True),
        _roll("Attack", 12, "Success"),
        _roll("Dodge", 80, "Failure"),
        _roll("Shock", 91, "Failure"),
        Consequence("drop", Words("Drops the bow", "Ede: a fumble"), True),
        Consequence("shock", Words("In shock", "Wat: helpless", "awful"), True),
        Consequence("prone", Words("Prone"), False),
    ]
    assert gist(lines, Words("Ede hits Wat"), {"Ede", "Wat"}) == [
        "Attack 12: Success", "Dodge 80: Failure", "Shock 91: Failure",
        "In shock", "Drops the bow (Ede)", "One missile used", "Overruled: Prone",
    ]  # fmt: skip


def test_one_whom_a_line_names_is_not_named_again():
    dying = Consequence("dying", Words("Wat: Dying", "Wat: needs help"), True)
    assert gist([dying], Words("End of the round"), {"Wat"}) == ["Wat: Dying"]


def test_a_cure_is_told_once():
    lines = [_roll("Healing", 3, "3"), Total("cure", Sum([(3, "rolled")], "3", "healed"), True)]
    assert gist(lines, Words("Ede tends Wat", "3 points"), ()) == []


def test_harm_at_the_end_of_a_round_says_whose_it_is_and_its_cause():
    lines = [_roll("Wat: Flames", 3, "3"), Total("wound", Sum([(3, "magic")], "3"), True, "Wat", "Flames")]
    assert gist(lines, Words("End of the round"), {"Wat"}) == ["Wat: 3 wound from Flames"]
