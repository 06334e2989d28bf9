"""What a fight leaves, at the table: chances, blood, shock and healing."""

import subprocess
import sys

import pytest

from hero_forge.engine.belongings.conditions import Condition
from hero_forge.engine.play import actions
from hero_forge.engine.play.alone import event_of
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import NeedsDice
from hero_forge.engine.saved.events import Event
from hero_forge.engine.sheet.blocks import Track
from hero_forge.rules.harn.fight.conditions import IN_SHOCK
from tests.rules.harn.fighters import bren, injuries
from tests.rules.harn.playing import Table, copied


def under(condition):
    table = copied()
    table.editor.record(Event("Ruling", effects=(condition.begins(),)))
    return table


def test_a_weapon_is_rolled_at_the_chance_that_is_given_and_prompted():
    table = copied(axe=70, belongings="battleaxe")
    table.editor.record(actions.set_gauge(table.play.gauges()[0], 39))
    attack = table.play.weapons()[0].lines[0].cells[1]
    assert (attack.value, table.play.chance(attack)) == (90, 51)
    with pytest.raises(NeedsDice) as needed:
        table.act(lambda dice: table.play.test(attack, 0, dice))
    assert needed.value.label == "Battleaxe attack 51%"


@pytest.mark.parametrize(("roll", "left"), [(30, 0), (84, 5), (86, 10)])
def test_each_five_days_bring_a_healing_roll(roll, left):  # HM-F19, example 6
    table = copied()
    table.hit(impact=6, location="txf")
    table.move("first_aid", 42, physician=50)
    assert "against 85%" in table.move("heal", roll, physician=50).detail
    assert table.gauge("injury") == left


def test_rate_7_heals_with_no_roll():  # HM-F18
    table = copied()
    table.hit(impact=1, location="txf")
    table.move("first_aid", 10)
    table.move("heal")
    assert table.gauge("injury") == 0


def test_blood_runs_down_prints_and_heals_at_rate_6():  # HM-F17
    table = copied()
    table.hit(impact=13, location="fa")
    table.move("rest", rounds=18)
    assert table.gauge("blood") == 9
    blocks = (
        block
        for page in table.editor.evaluation.sheet.make_pages()
        for band in page
        for stack in band.stacks
        for block in stack
    )
    assert next(block for block in blocks if isinstance(block, Track)).now == 9
    with pytest.raises(Refused, match="bleed to death"):
        table.move("sleep")
    table.move("tend", points=0)
    assert "against 72%" in table.move("heal", 72).detail
    assert table.gauge("blood") == 12


def test_to_lose_more_blood_than_endurance_is_death():  # HM-F17
    table = copied()
    table.hit(impact=13, location="fa")
    table.move("rest", rounds=6 * 12)
    assert not table.play.fighter.dead
    table.move("rest", rounds=6)
    assert table.play.condition() == "Dead"


def test_shock_forbids_skills_and_halves_mobility():  # HM-F15
    table = under(IN_SHOCK)
    assert (table.play.chance(table.score("dodge")), table.values("mobility")) == (0, [30])
    with pytest.raises(Refused, match="in shock"):
        table.roll("dodge", 1)
    assert table.roll("END", 59).tone == "good"


@pytest.mark.parametrize(("rolls", "state"), [([59], ""), ([61], "In shock, rate 4"), ([95, 95, 99], "Dead")])
def test_shock_ends_at_rate_6_and_kills_at_0(rolls, state):  # HM-F15
    table = under(IN_SHOCK)
    for roll in rolls:
        table.move("shock", roll)
    assert table.play.condition() == state


def test_short_sleeps_add_up_to_a_roll_for_shock_every_four_hours():  # HM-F15
    table = under(IN_SHOCK)
    table.move("sleep", hours=3)
    table.move("sleep", 61, hours=3)
    assert table.play.condition() == "In shock, rate 4"
    table.move("rest", rounds=719)
    table.move("rest", 61, rounds=1)
    assert table.play.condition() == "In shock, rate 3"


def test_a_new_shock_starts_its_four_hours_afresh():  # HM-F15
    table = under(IN_SHOCK)
    table.move("sleep", hours=3)
    table.move("recover")
    table.hit(13, impact=9, location="fa")
    table.move("rest", 12, 13, rounds=1)
    table.move("sleep", hours=3)
    assert table.play.fighter.state.conditions[IN_SHOCK.id].text == "In shock"


@pytest.mark.parametrize(
    ("rounds", "dice", "wakes"), [(2, [13, 13], False), (6, [13, 12, 12], True), (300, [13] * 6, False)]
)
def test_a_short_rest_gives_the_unconscious_a_roll_each_round_up_to_six(rounds, dice, wakes):  # HM-F15
    table = copied()
    table.hit(13, impact=9, location="fa")
    event = table.move("rest", *dice, rounds=rounds)
    assert (event.detail.count("Still out"), table.play.fighter.down) == (dice.count(13), not wakes)


@pytest.mark.parametrize(("move", "dice"), [("first_aid", [1]), ("recover", [])])
def test_a_new_wound_bleeds_for_a_whole_minute_before_it_costs_a_point(move, dice):  # HM-F17
    table = copied()
    table.hit(impact=13, location="fa")
    table.move("rest", rounds=5)
    table.move(move, *dice)
    table.hit(impact=13, location="fa")
    table.move("rest", rounds=5)
    assert table.gauge("blood") == 12
    table.move("rest", rounds=1)
    assert table.gauge("blood") == 11


def test_rest_counts_spells_down():
    table = under(Condition("ward", "Ward", rounds=10, spell=True))
    table.move("rest", rounds=6)
    assert table.play.conditions()[0].rounds == 4
    table.move("sleep")
    assert not table.play.conditions()


def test_a_full_recovery_ends_everything_and_leaves_piety():
    table = copied(piety=20)
    table.move("piety", change=5)
    table.hit(impact=13, location="left_th")
    table.move("recover")
    assert (table.play.condition(), table.gauge("piety")) == ("", 25)


def test_magic_harms_and_heals_in_injury_points():
    table = copied(belongings="mail_hauberk")
    table.act(lambda dice: event_of(table.play.fighter, lambda x, who: who.harm(x, 12), dice), 2)
    table.act(lambda dice: event_of(table.play.fighter, lambda x, who: who.heal(x, 4), dice))
    assert injuries(table.play.fighter) == [("Thorax (front)", "S2", 8)]  # HM-F02: 12 points are 2 levels


def test_a_spell_changes_mobility_and_all_that_rests_on_an_attribute():
    plain, table = Table(bren()), Table(bren("move x2", "AGL +3"))
    assert table.values("mobility", "dodge") == [120, 70]
    assert table.values("climbing_base") == [plain.values("climbing_base")[0] + 1]


def test_rolling_and_printing_a_hero_imports_no_rule_of_play():
    script = (
        "import sys; from tests.support import make; make('harn', fill=True).sheet.make_pages();"
        "print([name for name in sys.modules if name.startswith('hero_forge.rules.harn.')"
        " and name.split('.')[3] in ('play', 'fight', 'bestiary') or name.endswith('engine.play.rules')])"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
