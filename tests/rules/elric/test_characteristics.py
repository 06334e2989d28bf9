"""Steps 1 to 4."""

import pytest

from hero_forge.engine.evaluation import lock_key
from hero_forge.engine.problems import Refused
from hero_forge.engine.sheet.blocks import Track
from hero_forge.engine.steps.page import Restart
from tests.rules.elric.support import SEVEN, build, editing, notes, offered, values
from tests.support import make, rules, value


def test_the_name_is_required_and_recorded():  # ELR-02
    assert build().asked["name"].open
    assert build(name="Sarath Vey").name == "Sarath Vey"


def test_six_characteristics_are_rolled_first_and_power_later():  # ELR-03, ELR-08, R1
    asked = make("elric").asked
    first = {id: a.question.dice for id, a in asked.items() if a.step == "characteristics" and id != "name"}
    assert first == {f"{id}_roll": "2D6+6" for id in ("str", "con", "siz", "int", "dex", "app")}
    assert (asked["pow_roll"].step, asked["pow_roll"].question.dice) == ("power", "2D6+6")


@pytest.mark.parametrize("total", [7, 19])
def test_an_impossible_roll_is_refused(total):  # ELR-03
    with pytest.raises(Refused, match="8 to 18"):
        build(STR=total)


def test_three_points_can_be_shifted_up_to_21():  # ELR-04
    hero = build(STR=18, CON=8, SIZ=12, shift="STR:3, CON:-3")
    assert values(hero, "STR", "CON", "hit_points", "damage_bonus") == (21, 5, 9, "+1D6")
    assert rules(hero) == []


@pytest.mark.parametrize("shift", ["STR:2, DEX:2, APP:-4", "STR:1", "STR:1, APP:-2"])
def test_a_shift_must_be_even_and_three_points_at_most(shift):  # ELR-04, R2
    assert set(rules(build(shift=shift))) == {"ELR-04"}


def test_power_takes_no_part_in_the_shift():  # R1
    with pytest.raises(Refused):
        build(shift="POW:1, APP:-1")


def test_only_the_whole_batch_is_rolled_again_and_power_goes_with_it():  # ELR-05, R2
    editor = editing(build(name="Kept", shift="STR:1, APP:-1", trade_1="CON", trade_1_roll=1))
    with pytest.raises(Refused):
        editor.roll("str_roll")
    items = editor.evaluation.page("characteristics").sections[0].items
    editor.restart(next(item for item in items if isinstance(item, Restart)))
    after = editor.evaluation
    assert not any(after.asked[f"{id.lower()}_roll"].stored.typed for id in SEVEN if id != "POW")
    assert after.asked["shift"].stored is None
    assert (after.name, *values(after, "POW", "chaos")) == ("Kept", None, 0)
    editor.type_roll("pow_roll", "12")
    assert editor.evaluation.asked["trade_1"].answer.value is None


def test_the_four_rolls_are_five_times_their_characteristics_with_no_cap():  # ELR-06
    hero = build(INT=18, POW=9, DEX=14, APP=11, shift="INT:3, STR:-3")
    assert values(hero, "idea", "luck", "dexterity_roll", "charisma") == (105, 45, 70, 55)


def test_the_package_can_be_chosen_before_anything_is_rolled():  # ELR-07
    assert values(make("elric", {"package": "schemer"}), "fast_talk", "luck") == (35, None)


def test_trades_buy_power_and_stop_at_16():  # ELR-09, ELR-10, ELR-14, ELR-26, R3
    hero = build(
        CON=12, SIZ=12, INT=15, POW=14, APP=11,
        trade_1="APP", trade_1_roll=70, trade_2="STR", trade_2_roll=1,
        occupation="thief", spells="ward, rat_vision",
    )  # fmt: skip
    assert values(hero, "POW", "APP", "STR", "chaos") == (16, 9, 11, 4)
    assert values(hero, "luck", "charisma", "idea", "dexterity_roll") == (80, 45, 75, 65)
    assert values(hero, "magic_points", "damage_bonus") == (16, "0")
    assert "trade_3" not in hero.asked


def test_a_characteristic_is_tapped_once():  # ELR-11
    with pytest.raises(Refused) as refusal:
        build(POW=12, trade_1="APP", trade_1_roll=5, trade_2="APP")
    assert refusal.value.rule == "ELR-11"


def test_low_power_is_warned_that_six_trades_fall_short():  # ELR-11, R3
    six = [id for id in SEVEN if id != "POW"]
    trades = {f"trade_{n}": id for n, id in enumerate(six, 1)} | {f"trade_{n}_roll": 45 for n in range(1, 7)}
    hero = build(POW=9, **trades)
    assert values(hero, "POW", "chaos", *six) == (15, 6, 11, 11, 11, 11, 11, 11)
    assert "only to 15" in notes(build(POW=9), "power")
    assert "only to" not in notes(build(POW=10), "power")


def test_the_target_never_rises_and_a_failure_ends_trading():  # ELR-12, ELR-13, R4
    hero = build(POW=14, APP=12, SIZ=12, trade_1="APP", trade_1_roll=30, trade_2="SIZ", trade_2_roll=72)
    assert values(hero, "POW", "APP", "SIZ", "chaos", "luck") == (15, 10, 12, 1, 75)
    assert "trade_3" not in hero.asked


@pytest.mark.parametrize(("roll", "strength"), [(98, 11), (99, 13), ("00", 13)])
def test_99_and_100_always_fail(roll, strength):  # ELR-12
    hero = build(scores={"POW": 20}, trade_beyond_16="yes", trade_1="STR", trade_1_roll=roll)
    assert value(hero, "STR") == strength


def test_the_gamemaster_may_allow_trades_beyond_16():  # R3
    assert "trade_1" not in build(POW=16).asked
    assert value(build(POW=16, trade_beyond_16="yes", trade_1="APP", trade_1_roll=80), "POW") == 17


def test_a_trade_leaves_at_least_3():  # R3
    assert value(build(APP=8, shift="APP:-3, STR:3", trade_1="APP", trade_1_roll=1), "APP") == 3
    assert "APP" not in offered(build(scores={"APP": 4}), "trade_1")


def test_a_failed_trade_cannot_be_taken_back_without_the_gamemaster():  # ELR-13, R4
    editor = editing(build(POW=14, trade_1="APP"))
    editor.type_roll("trade_1_roll", "90")
    assert not editor.undoable
    for id, stored in ("trade_1", "none"), ("shift", {"shift/STR": 1, "shift/CON": -1}):
        with pytest.raises(Refused, match="settled"):
            editor.answer(id, stored)
    with pytest.raises(Refused, match="gamemaster"):
        editor.roll("trade_1_roll")
    editor.type_roll("trade_1_roll", "9")  # a typing slip is the player's to correct
    assert value(editor.evaluation, "POW") == 15


def test_typing_replaces_no_roll_of_a_trade_that_the_program_made():  # R4
    editor = editing(build(POW=14, trade_1="APP"))
    editor.roll("trade_1_roll")
    for id in "trade_1_roll", "pow_roll", "app_roll":
        with pytest.raises(Refused, match="gamemaster"):
            editor.type_roll(id, "18")
    editor.waive(lock_key("trade_1_roll"), "The dice fell off the table")
    editor.type_roll("trade_1_roll", "9")
    assert value(editor.evaluation, "POW") == 15


def test_filling_the_first_step_leaves_a_shift_that_a_trade_settled():  # R4
    editor = editing(build(STR=8, APP=18, trade_1="INT", trade_1_roll=1))
    editor.fill_step()
    assert values(editor.evaluation, "STR", "APP") == (8, 18)


def test_the_event_behind_a_trade_is_kept():  # ELR-14
    hero = build(trade_1="APP", trade_1_roll=1, event_app="A witch’s price.").hero
    assert hero.trades == ["Traded 2 APP for 1 POW. A witch’s price."]


@pytest.mark.parametrize(
    ("low", "high", "bonus"),
    [(2, 12, "-1D6"), (13, 16, "-1D4"), (17, 24, "0"), (25, 32, "+1D4"), (33, 40, "+1D6")]
    + [(9 + 16 * dice, 24 + 16 * dice, f"+{dice}D6") for dice in range(2, 10)],
)
def test_damage_bonus_at_both_ends_of_each_band(low, high, bonus):  # ELR-15
    for total in low, high:
        assert value(build(scores={"STR": total - 1, "SIZ": 1}), "damage_bonus") == bonus


@pytest.mark.parametrize(
    ("strength", "constitution", "size", "hit_points", "bonus"),
    [
        (15, 16, 10, 13, "+1D4"),
        (11, 12, 12, 12, "0"),
        (19, 9, 13, 11, "+1D4"),
        (14, 13, 10, 12, "0"),
        (14, 15, 13, 14, "+1D4"),
        (15, 14, 15, 15, "+1D4"),
        (33, 24, 14, 19, "+2D6"),
        (16, 14, 15, 15, "+1D4"),
        (28, 13, 26, 20, "+2D6"),
        (5, 7, 5, 6, "-1D6"),
        (62, 41, 72, 57, "+7D6"),
    ],
)
def test_basic_roleplayings_creatures(strength, constitution, size, hit_points, bonus):  # ELR-15, ELR-16
    hero = build(scores={"STR": strength, "CON": constitution, "SIZ": size})
    assert values(hero, "hit_points", "damage_bonus") == (hit_points, bonus)


@pytest.mark.parametrize(
    ("rolls", "printed"),
    [
        (
            (15, 12, 14, 17, 16, 12, 11),
            {"hit_points": 13, "dodge": 24, "repair_devise": 48, "own_language": 85},
        ),
        ((13, 14, 15, 14, 17, 13, 13), {"hit_points": 15, "repair_devise": 52}),
        ((15, 15, 13, 16, 13, 15, 13), {"hit_points": 14, "dodge": 30, "repair_devise": 60}),
    ],
    ids=["Carkan", "Bort", "Rathek"],
)
def test_the_books_ready_made_adventurers(rolls, printed):  # ELR-16, ELR-22
    hero = build(**dict(zip(SEVEN, rolls, strict=True)))
    assert {id: value(hero, id) for id in printed} == printed
    assert value(hero, "damage_bonus") == "+1D4"


def test_hit_points_and_magic_points_have_tracks():  # ELR-17, ELR-18
    hero = build(POW=11)
    tracks = {block.title: block.score.value for block in hero.sheet.blocks() if isinstance(block, Track)}
    assert tracks == {"Hit points": 13, "Magic points": 11}
    assert value(hero, "major_wound") == 7
