"""One side of an exchange, and conditions, from the Play view."""

import pytest
from PySide6.QtTest import QTest

from hero_forge.engine.saved.events import Effect, Event
from hero_forge.rules import GAMES
from hero_forge.rules.runequest.fight.conditions import ON_THE_GROUND
from hero_forge.ui.play.deed_form import ANOTHER, MYSELF, TARGET, WHICH
from tests.support import make
from tests.ui.play_seat import Seat
from tests.ui.player import CTRL, Key, settle


def brenna():
    scores = {"CON": 12, "SIZ": 12, "dodge": 40, "first_aid": 50}
    return make("rq3", {"name": "Brenna"}, scores=scores, paper=True)


@pytest.fixture
def seat(window):
    return Seat(window).sit(brenna())


def conditions(seat):
    return seat.play.main_tab.conditions.rows


def shown(dialog):
    return [box.text() for box in dialog.working.dice.values()]


def undefended(seat, damage):
    seat.begin("defend_alone")
    seat.fill(seat.dialog().form, defence="none", damage=damage)
    return seat.dialog()


@pytest.mark.parametrize("game", GAMES)
def test_an_attack_is_rolled_typed_over_and_applied_by_keys(window, game):
    seat = Seat(window).sit(make(game, fill=True), real_dice=False)
    seat.begin("attack_alone")
    dialog = seat.dialog()
    assert not (dialog.working.isVisible() or dialog.go.isEnabled())
    QTest.keyClick(dialog.focusWidget(), Key.Key_Return)
    first = dialog.working.dice[dialog.worked.throws[0].boxes[0].key]
    first.setFocus()
    first.selectAll()
    QTest.keyClicks(first, "97")
    QTest.keyClick(first, Key.Key_Return)
    assert not seat.log
    QTest.keyClick(dialog.focusWidget(), Key.Key_Return)
    assert [(each.badge, each.typed) for each in seat.log] == [("97", True)]


def test_only_roll_again_gives_other_dice(window):
    seat, seen = Seat(window).sit(brenna(), real_dice=False), []
    for presses in 1, 1, 2:
        seat.begin("attack_alone")
        dialog = seat.dialog()
        for _ in range(presses):
            seat.press(dialog.roll)
        seen.append(shown(dialog))
        QTest.keyClick(dialog, Key.Key_Escape)
        seat.refocus()
    assert seen[0] == seen[1] != seen[2] and not seat.log


def test_real_dice_are_waited_for_and_an_impossible_one_applies_nothing(seat):
    dialog = undefended(seat, 2)
    assert shown(dialog) == [""]
    seat.type_dice(21)
    assert dialog.isVisible() and not seat.log
    seat.type_dice(19)  # the head
    assert (seat.health.body.locations["head"].face.points, seat.log[-1].badge) == ("2/4", "−2")
    seat.key(Key.Key_Z, CTRL)
    assert seat.gauge("hit_points") == 12


def test_an_unticked_consequence_does_not_follow(seat):
    dialog = undefended(seat, 4)
    seat.press(dialog.go)
    QTest.keyClicks(dialog.focusWidget(), "19")
    (out,) = [each for each in dialog.worked.consequences if each.key == "unconscious"]
    seat.press(dialog.working.ticks[out.key])
    seat.press(dialog.go)
    assert seat.gauge("hit_points") == 8 and not seat.evaluation.play.fighter.down
    assert "Overruled: Unconscious" in seat.log[-1].detail


def test_first_aid_is_given_to_oneself_with_a_modifier(seat):
    seat.move(seat.health.body.locations["chest"], damage=3)
    seat.begin("first_aid")
    form = seat.dialog().form
    seat.fill(form, **{next(id for id in form.inputs if id.endswith("modifier")): 20})
    seat.type_dice(65, 2)
    assert seat.gauge("hit_points") == 11


def test_a_condition_says_what_it_does_counts_down_and_ends(seat):
    seat.give(name="Dazzled", rounds=2, change=-15)
    (row,) = conditions(seat).values()
    assert (row.name.text(), row.rounds.text(), row.about.text()) == (
        "Dazzled",
        "2 rounds left",
        "Every roll −15.",
    )
    seat.begin("round")
    (row,) = conditions(seat).values()
    assert row.rounds.text() == "1 round left"
    seat.press(row.end)
    seat.type_dice()
    assert not seat.play.main_tab.conditions.isVisible() and not seat.evaluation.play.conditions()


def test_a_condition_of_ones_own_needs_a_name(seat):
    seat.begin("own_condition")
    settle()
    assert (seat.dialog().note.text(), seat.dialog().go.isEnabled()) == ("Give the condition a name.", False)


def test_the_prone_are_offered_to_stand_up(seat):
    seat.give(condition="prone")
    assert conditions(seat)["prone"].mend.text() == "Stand up…"
    seat.press(conditions(seat)["prone"].mend)
    seat.type_dice()
    assert seat.log[-1].title == "Brenna stands up" and not conditions(seat)


def caster(window, game, wanted):
    heroes = (make(game, fill=True, seed=seed) for seed in range(1, 40))
    hero, spell = next((hero, deed) for hero in heroes for deed in hero.play.spell_deeds() if wanted(deed))
    seat = Seat(window).sit(hero)
    seat.begin("cast")
    seat.fill(seat.dialog().form, **{WHICH: spell.id})
    return seat


@pytest.mark.parametrize("whom", [MYSELF, ANOTHER])
def test_a_spell_costs_the_same_on_anyone_but_runs_here_only_on_oneself(window, whom):
    seat = caster(window, "rq3", lambda deed: deed.label.startswith("Ironhand"))
    before = seat.gauge("magic_points")
    seat.fill(seat.dialog().form, points=2, **{TARGET: whom})
    seat.type_dice(20)
    assert seat.gauge("magic_points") == before - 2
    running = [(row.rounds.text(), "+10" in row.about.text()) for row in conditions(seat).values()]
    assert running == [("25 rounds left", True)] * (whom == MYSELF)  # 5 minutes, at 12 seconds a round


def test_standing_up_is_offered_only_once_the_leg_will_bear_it(seat):
    def befall(effect):
        seat.play.document.edit(lambda editor: editor.record(Event("It happens", effects=(effect,))))
        settle()

    befall(Effect("wound", "left_leg", 4))
    befall(ON_THE_GROUND.begins())
    assert not conditions(seat)["prone"].mend.isVisible()
    befall(Effect("heal", next(iter(seat.evaluation.play.state.wounds)), 1))
    assert conditions(seat)["prone"].mend.isVisible()
