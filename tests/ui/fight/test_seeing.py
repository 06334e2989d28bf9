"""Nothing is applied unseen, and what matters most is what shows."""

import pytest
from PySide6.QtTest import QTest

from hero_forge.engine.belongings.conditions import UNCONSCIOUS, Condition
from hero_forge.engine.fight.deeds import NO_DEFENCE
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.saved.fight import Entry, Reply
from hero_forge.engine.saved.group import Group
from tests.ui.fight.table import fighter
from tests.ui.player import Key, settle


def _afflict(table, name, *effects):
    document = table.document.documents[table.id_of(name)]
    document.edit(lambda editor: editor.record(Event("Mishap", effects=effects)))
    settle()


def _chips(table, name):
    return [chip.words for chip in table.line(name).glance.chips]


def _follows_in_view(table):
    ticks = table.working.ticks.values()
    last = max(ticks, key=lambda tick: tick.y())
    return last.visibleRegion().boundingRect().height() > 20


def test_a_number_goes_into_the_first_die_and_enter_only_takes_it(table):
    view = table.begin()
    table.attack("Arlan", "1")
    table.keys("22")
    table.enter()
    assert table.plan.target == table.id_of("Bandit 1") and not table.log and view.footer.apply.hasFocus()
    table.enter()
    assert table.log[-1].badge == "22"


@pytest.mark.parametrize("game", ["rq3", "harn"])
def test_what_follows_is_brought_into_view_before_it_is_applied(table, game):
    view = table.begin(game, size=(1024, 560))
    table.attack("Bandit 1", "a")
    table.land_a_blow()
    assert _follows_in_view(table)
    view.stage.area.verticalScrollBar().setValue(0)
    assert not _follows_in_view(table)
    table.enter()
    assert _follows_in_view(table) and not table.log
    table.enter()
    assert table.log


def test_enter_chooses_the_only_defence(table, monkeypatch):
    table.begin()
    monkeypatch.setattr(type(table.plan.fighters[table.plan.actor]), "defences", lambda *_: [NO_DEFENCE])
    table.from_menu("Arlan", "Act now")
    table.keys("1")
    table.enter()
    assert table.plan.ready and not table.log


def test_first_aid_has_a_key(table):
    table.begin()
    table.from_menu("Arlan", "Act now")
    table.keys("+")
    assert table.plan.kind == "aid"


def test_a_listed_condition_and_ones_own_each_ask_only_for_what_they_use(table):
    inputs = table.begin().stage.choices.fields
    table.from_menu("Arlan", "Condition…")
    assert list(inputs.inputs) == ["condition", "rounds"]
    table.from_menu("Arlan", "Your own condition…")
    table.keys("dazed")
    table.enter()
    assert _chips(table, "Arlan") == ["Dazed"]


def test_the_gravest_chips_come_first_and_a_limb_has_one(table):
    view = table.begin()
    states = Condition("prone", "prone"), Condition("bleeding", "bleeding")
    wounds = Effect("wound", "chest", 1), Effect("wound", "left_leg", 5)
    _afflict(table, "Arlan", *wounds, *(each.begins() for each in states))
    chips = _chips(table, "Arlan")
    assert chips[:3] == ["Bleeding", "Prone", "Left leg useless"] and len(chips) == 4
    table.from_menu("Arlan", "Act now")
    assert "bleeding" in view.stage.target.vitals.accessibleName().lower()


def test_the_fallen_are_dying_before_they_are_unconscious(table):
    view = table.begin("torang")
    _afflict(table, "Arlan", UNCONSCIOUS.begins(), Condition("dying", "Dying", down=True).begins())
    assert view.order.list.lines[-1].names == ("Arlan, dying",)


def test_a_spell_that_is_left_to_the_table_stays_in_view_with_the_dice(table):
    view = table.begin()
    _afflict(table, "Arlan", Condition("muddle", "Muddle", spell=True, about="Cannot attack.").begins())
    table.attack("Arlan", "1")
    assert view.stage.reminders.isVisible() and "Cannot attack." in view.stage.reminders.text()


def test_a_row_shows_the_rank_of_its_further_action(table):
    table.begin()
    arlan = table.id_of("Arlan")
    entry = Entry(
        id="shot", title="A shot", actor=arlan, replies=(Reply(arlan, "Another shot", order=(10,)),)
    )
    table.document.edit(lambda editor: editor.apply(entry))
    assert table.line("Arlan").rank == "10"


def test_a_badge_is_a_letter_of_the_first_name(table):
    table.begin()
    (member,) = table.document.join([fighter("rq3", "Khorian Tarsk")], 0)
    assert member.badge == "H"


def test_the_only_one_of_a_kind_has_no_number(table):
    view = table.begin()
    table.press(view.order.add)
    dialog = table.dialog()
    table.type(dialog.search, "Wolf")
    QTest.keyClick(dialog.search, Key.Key_Return)
    table.press(dialog.go)
    assert table.line("Wolf").member.badge == "3"


def test_the_choice_of_dice_is_kept_in_the_settings_for_the_next_fight(table):
    window = table.window
    window.commands.fights.show_of(Group("rq3", ""))
    table.press(window.screens.fight.log.mode.buttons[1])
    window.commands.fights.show_of(Group("harn", ""))
    assert (window.screens.fight.log.mode.index, window.screens.fight.plan.rolls) == (1, False)


def test_f1_opens_the_page_on_fights(table, monkeypatch):
    opened = []
    monkeypatch.setattr("hero_forge.ui.shell.menus.help.show_manual", lambda _, page: opened.append(page))
    table.window.commands.fights.show_of(Group("rq3", ""))
    table.key(Key.Key_F1)
    assert opened == ["fights.md"]


def test_an_ally_whom_a_fumble_strikes_is_shown_and_named_in_the_log(table, monkeypatch):
    def fumble(_, x, act, *__):
        x.affect(act.friends[0], Effect("wound", "chest", 1))

    view = table.begin()
    monkeypatch.setattr(type(table.plan.fighters[table.plan.actor]), "strike", fumble)
    table.attack("Arlan", "1")
    assert view.stage.target.name.words == "Brenna"
    table.enter()
    assert "Brenna: hurt" in table.log[-1].gist
