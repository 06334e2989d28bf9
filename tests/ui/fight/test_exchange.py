"""From the target's key to the wound, in ways that hold under every game's rules."""

import pytest

from hero_forge.engine.fight.worked import Total
from tests.ui.player import CTRL, Key

GAMES = "torang", "elric", "rq3", "rqaig", "harn"


def _foes_key(table):
    return "a" if table.plan.sides[table.plan.actor] else "1"


def _dice(table):
    return {key: box.text() for key, box in table.working.dice.items()}


@pytest.mark.parametrize("game", GAMES)
def test_three_keys_make_an_attack_and_a_second_enter_does_nothing(table, game):
    table.begin(game)
    actor = table.plan.actor
    table.keys(_foes_key(table))
    table.enter()
    assert not table.log
    table.keys("n")
    assert table.working.isVisible() and not table.log
    table.enter()
    table.enter()
    assert [entry.actor for entry in table.log] == [actor]


def test_three_clicks_do_the_same(table):
    view = table.begin()
    table.press(view.stage.choices.targets.buttons[0])
    table.press(view.stage.choices.defences.buttons[-1])
    table.press(view.footer.apply)
    assert len(table.log) == 1 and not view.footer.apply.isEnabled()


@pytest.mark.parametrize("game", GAMES)
def test_a_wound_is_previewed_then_applied_and_undone_whole(table, game):
    view = table.begin(game)
    table.attack("Bandit 1", "a")
    table.land_a_blow()
    assert "not yet applied" in table.line("Arlan").note and not table.state("Arlan").wounds
    table.enter()
    assert table.state("Arlan").wounds and view.undo_label == table.log[-1].title
    table.press(view.log.undo)
    assert not table.state("Arlan").wounds and not view.undo_label
    view.redo()
    assert table.state("Arlan").wounds


def test_an_unticked_wound_is_not_dealt(table):
    table.begin()
    table.attack("Bandit 1", "a")
    table.land_a_blow()
    total = next(line for line in table.plan.outcome.worked.lines if isinstance(line, Total))
    table.press(table.working.ticks[total.key])
    table.enter()
    assert table.log and not table.state("Arlan").wounds


def test_a_click_on_the_body_types_the_location_and_keeps_the_other_dice(table):
    view = table.begin()
    table.attack("Bandit 1", "a")
    table.land_a_blow()
    before = _dice(table)
    for part, rolls in ("head", (19, 20)), ("left_leg", range(5, 9)):
        table.press(view.stage.target.body.locations[part])
        assert table.plan.location_roll.boxes[0].total in rolls
    kept = [key for key in before if key.startswith(("attack/", "damage/"))]
    assert kept and all(_dice(table)[key] == before[key] for key in kept)
    table.enter()
    assert [wound.location for wound in table.state("Arlan").wounds.values()] == ["left_leg"]


def test_an_impossible_die_is_named_at_its_box_and_cannot_be_applied(table):
    view = table.begin()
    table.attack("Bandit 1", "a")
    table.key(Key.Key_Tab)
    box = table.window.focusWidget()
    assert box in table.working.dice.values()
    table.keys("150")
    table.enter()
    assert box.text() == "150" and "150 is impossible" in box.accessibleDescription()
    assert any("1 to 100" in words for words in table.working.sketch.words)
    assert not table.log and not view.footer.apply.isEnabled()


def test_real_dice_start_empty_and_enter_goes_to_the_next_one_wanted(table):
    view = table.begin()
    table.press(view.log.mode.buttons[1])
    table.attack("Bandit 1", "a")
    assert list(_dice(table).values()) == [""]
    asked = 0
    while box := table.plan.outcome.worked.waiting:
        assert table.working.dice[box.key].hasFocus()
        table.keys("05" if box.dice.sides == 100 else str(box.dice.number))
        table.enter()
        asked += 1
    assert asked > 1 and not table.log and view.footer.apply.hasFocus()
    table.enter()
    assert table.log[-1].typed and table.log[-1].badge == "05"


def test_only_roll_again_changes_the_dice(table):
    table.begin()
    table.attack("Bandit 1", "a")
    first = _dice(table)
    table.key(Key.Key_Escape)
    assert not table.working.isVisible() and not table.plan.target
    table.attack("Bandit 1", "a")
    assert _dice(table) == first
    seen = []
    for _ in range(3):
        table.key(Key.Key_R, CTRL)
        seen.append(_dice(table))
    assert any(each != first for each in seen) and not table.log


def test_a_modifier_counts_once_and_a_bad_one_stops_the_deed(table):
    view = table.begin()
    modifier = view.stage.choices.modifier
    table.attack("Bandit 1", "a")
    table.type(modifier, "lots", enter=True)
    assert not table.log and "Modifier" in view.stage.prompt.words.text()
    table.type(modifier, "17", enter=True)
    assert "+17" in " ".join(table.log[-1].workings)
    assert modifier.text() == "" and table.plan.modifier == 0


def test_a_badge_above_nine_takes_two_digits(table):
    table.begin(foes=12)
    table.from_menu("Arlan", "Act now")
    for keys, name in ("12", "Bandit 12"), ("3", "Bandit 3"), ("15", "Bandit 5"), ("1", "Bandit 1"):
        table.keys(keys)
        assert table.plan.target == table.id_of(name)
        assert [each.choice.label for each in table.view.stage.choices.targets.buttons if each.chosen] == [
            name
        ]


def test_tab_arrows_and_space_reach_everything_that_an_attack_needs(table):
    view = table.begin()
    table.by_keyboard = True
    choices = view.stage.choices
    table.reach(choices.targets.buttons[0])
    table.key(Key.Key_Right)
    table.key(Key.Key_Space)
    assert table.plan.target == choices.targets.buttons[1].choice.id
    table.press(next(each for each in choices.defences.buttons if each.isEnabled()))
    table.press(view.footer.apply)
    assert len(table.log) == 1 and view.order.list.hasFocus()


def test_a_ruling_takes_no_turn_and_getting_up_is_then_offered(table):
    view = table.begin()
    actor = table.plan.actor
    table.press(view.stage.target.rulings["condition"])
    table.select(view.stage.choices.fields.inputs["condition"], "prone")
    table.press(view.footer.apply)
    assert table.plan.actor == actor and table.plan.fighters[actor].has("prone")
    assert "Prone" in view.order.list.currentIndex().data()
    table.press(next(each for each in view.stage.prompt.buttons if each.text() == "Stand up"))
    table.enter()
    assert table.log[-1].actor == actor


def test_hurt_and_heal_are_typed_and_entered(table):
    table.begin()
    table.from_menu("Arlan", "Hurt…")
    table.keys("6")
    table.enter()
    dealt = table.state("Arlan").damage()
    assert dealt > 1
    table.from_menu("Arlan", "Heal…")
    table.keys("1")
    table.enter()
    assert table.state("Arlan").damage() == dealt - 1 and not any(entry.actor for entry in table.log)


def test_the_free_dice_leave_the_deed_and_the_log_alone(table):
    view = table.begin()
    table.attack("Bandit 1", "a")
    table.type(view.log.dice, "2D6+100", enter=True)
    assert 102 <= int(view.log.rolled.text().split()[-1]) <= 112
    assert not table.log and table.plan.ready
