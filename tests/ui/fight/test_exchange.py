"""From the target's key to the wound, in ways that hold under every game's rules."""

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.fields import menu
from hero_forge.engine.fight.chance import Chance
from hero_forge.engine.fight.deeds import NO_DEFENCE, Deed, Defence
from hero_forge.engine.fight.lines import Total
from hero_forge.engine.fight.offered import deeds_of
from hero_forge.engine.play.rules import Play
from hero_forge.engine.saved.fight import Entry, Reply
from hero_forge.generation.creatures import roll_creature
from hero_forge.rules import load_game
from hero_forge.ui.fight.plan import Plan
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
    if not table.plan.fighters[table.id_of("Arlan")].down:
        assert table.line("Arlan").glance.gauge == table.plan.plays[table.id_of("Arlan")].gauges()[0]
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
    assert "prone" in view.order.list.currentIndex().data().lower()
    table.press(next(each for each in view.stage.prompt.buttons if each.text() == "Stand up"))
    table.enter()
    assert table.log[-1].actor == actor


def test_hurt_and_heal_are_typed_and_entered(table):
    table.begin()
    table.from_menu("Arlan", "Hurt…")
    table.keys("3")  # too little to fell him wherever it lands, which would fold his row away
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


def test_a_reply_is_named_and_has_its_target_filled_in(table):
    view = table.begin()
    arlan, bandit = table.id_of("Arlan"), table.id_of("Bandit 1")
    entry = Entry(id="parry", title="A parry", actor=bandit, replies=(Reply(arlan, "Riposte", bandit),))
    table.document.edit(lambda editor: editor.apply(entry))
    table.enter()
    assert view.stage.title.words == "Riposte: Arlan attacks Bandit 1" and len(table.log) == 1
    table.keys("n")
    table.enter()
    assert table.log[-1].actor == arlan and table.line("Arlan").turn != "has acted"


def test_a_barred_defence_is_disabled_and_its_key_says_why(table, monkeypatch):
    view = table.begin()
    spent = Defence("shield", "parry", "Shield", barred="Already used")
    monkeypatch.setattr(
        type(table.plan.fighters[table.plan.actor]), "defences", lambda *_: [spent, NO_DEFENCE]
    )
    table.keys(_foes_key(table) + "p")
    table.enter()
    button = view.stage.choices.defences.buttons[0]
    assert not button.isEnabled() and "Already used" in button.accessibleName()
    assert "Already used" in view.stage.prompt.words.text() and not table.log


def test_a_spell_for_a_friend_offers_the_caster_and_rolls_once_it_has_its_target(table, monkeypatch):
    def cast(x, act):
        act.actor.test(x, "casting", "Casting", Chance(50))

    spell = Deed("ward", "cast", "Ward", cast, at="friend", about="It turns blows aside.")
    monkeypatch.setattr(Play, "deeds", lambda play: [*deeds_of(play.fighter), spell])
    view = table.begin()
    table.from_menu("Arlan", "Act now")
    table.press(view.stage.tab["cast"])
    choices = view.stage.choices
    assert [each.choice.label for each in choices.targets.buttons] == ["Arlan", "Brenna"]
    assert choices.about.text() == spell.about and not table.working.isVisible()
    table.keys("b")
    assert view.stage.title.words == "Arlan casts Ward on Brenna" and len(table.working.dice) == 1


def test_a_badge_is_still_a_badge_after_a_menu_or_a_modifier(table, monkeypatch):
    view = table.begin()
    aim = menu("aim", "Aim", ["middle", "above", "below"])
    monkeypatch.setattr(Plan, "fields", [aim])
    table.from_menu("Bandit 1", "Act now")
    table.select(view.stage.choices.fields.inputs["aim"], "below")
    table.keys("a")
    assert (table.plan.target, table.plan.values) == (table.id_of("Arlan"), {"aim": "below"})
    table.type(view.stage.choices.modifier, "10", enter=True)
    table.keys("b")
    assert (table.plan.target, table.plan.modifier) == (table.id_of("Brenna"), 10)


@pytest.mark.parametrize("game", ["rq3", "harn"])
def test_a_beast_has_boxes_that_choose_the_location_and_show_the_wound(table, game):
    view = table.begin(game, foes=0)
    wolf = roll_creature(load_game(game), "wolf", 1)
    (member,) = table.document.join([Editor(wolf.game, wolf.character)], 1)
    table.attack("Arlan", member.badge)
    table.land_a_blow()
    target = view.stage.target
    last = list(target.boxes.locations)[-1]
    table.press(target.boxes.locations[last])
    assert not target.body.isVisible()
    assert [id for id, box in target.boxes.locations.items() if "→" in box.accessibleName()] == [last]
