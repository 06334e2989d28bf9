"""Nothing is chosen by accident, and nothing is cut short without a sign."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hero_forge.editing.editor import Editor
from hero_forge.engine.fields import Field
from hero_forge.engine.saved.fight import Entry, Reply
from hero_forge.ui.fight import order_rows
from hero_forge.ui.fight.field_row import FieldRow
from hero_forge.ui.fight.lineup import TAKEN_OUT
from hero_forge.ui.widgets.inputs import ComboBox
from tests.rules.runequest.fighters import person
from tests.ui.player import Key, settle


def _click(widget):
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=QPoint(10, 12))
    settle()


def _spear_in_the_leg(table):
    """With the box for pulling it free still empty."""
    view = table.begin("rqaig")
    made = person("rqaig", "Spearman", {"1h_spear": {"attack": 70}})
    table.document.join([Editor(made.game, made.character)], 0)
    table.press(view.log.mode.buttons[1])
    table.attack("Spearman", "1")
    for die in "01", "3":
        table.keys(die)
        table.enter()
    while not table.plan.outcome.worked.waiting.key.startswith("stuck"):
        table.keys("01")
        table.enter()
    return view


def _wounded(table):
    return [each.location for each in table.state("Bandit 1").wounds.values()]


def test_enter_applies_the_same_wound_after_an_untick_takes_the_focused_die_away(table):
    _spear_in_the_leg(table)
    _click(table.working.ticks["stuck"])
    assert QApplication.focusWidget() is table.working
    table.enter()
    assert _wounded(table) == ["right_leg"]


def test_space_picks_a_location_and_enter_does_not(table):
    head = _spear_in_the_leg(table).stage.target.body.locations["head"]
    for key, struck in (Key.Key_Return, "Right leg"), (Key.Key_Space, "Head"):
        table.reach(head)
        table.key(key)
        assert table.plan.location_roll.words.head == struck


def test_the_focus_goes_to_the_order_when_its_control_is_taken_away(table):
    view = table.begin()
    table.attack("Arlan", "1")
    assert table.working.focus_die_to_type()
    table.document.edit(lambda editor: editor.change(table.id_of("Bandit 1"), left=True))
    settle()
    assert view.order.list.hasFocus()


def test_a_row_stands_at_the_rank_of_its_next_shot(table):
    table.begin()
    first = table.plan.actor
    shot = Entry(id="shot", title="A shot", actor=first, replies=(Reply(first, "Another shot", order=(19,)),))
    table.document.edit(lambda editor: editor.apply(shot))
    last = table.view.order.list.lines[-1]
    assert (last.id, last.rank, last.glance.chips[0].words) == (first, "19", "Another shot")


def test_a_fold_drops_no_name_without_a_sign(table, monkeypatch):
    view = table.begin(foes=8)
    for number in range(1, 8):
        table.document.edit(lambda it, n=number: it.change(table.id_of(f"Bandit {n}"), left=True))
    painted = []
    monkeypatch.setattr(order_rows, "text", lambda _, rect, words, *__: painted.append(words))
    table.document.edit(lambda editor: editor.change(table.id_of("Arlan"), left=True))
    view.order.list.grab()
    assert painted[painted.index(f"{TAKEN_OUT} (8)") + 1].endswith(" more")


LONG = "Major wound, 7 points: Muscle or hand, cannot use a shield"


def test_a_lone_menu_takes_the_room_that_its_words_need(window):
    fields = FieldRow()
    fields.resize(560, 30)
    fields.draw([Field("wound", "Wound", "a", choices=[("a", LONG)])], {})
    menu = fields.inputs["wound"]
    assert menu.width() > menu.fontMetrics().horizontalAdvance(LONG) + 28


def test_a_menu_that_is_too_narrow_ends_in_an_ellipsis(window):
    menu = ComboBox("Wound")
    menu.write([("a", LONG)], "a")
    menu.resize(200, 30)
    assert menu.shown_text().endswith("…") and menu.currentText() == LONG
