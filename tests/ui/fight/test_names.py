"""A name that looks like markup stays text."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from hero_forge.editing.editor import Editor
from hero_forge.engine.belongings.conditions import DEAD
from hero_forge.engine.saved.events import Event
from hero_forge.export.fight_sheet import fight_sheet
from hero_forge.export.pdf.fight.pages import render_fight
from hero_forge.generation.creatures import roll_creature
from hero_forge.rules import load_game
from tests.creatures import campaign_with
from tests.export.pdf.paper import on, read
from tests.ui.fight.table import fighter
from tests.ui.fight.test_aftermath import offer
from tests.ui.player import settle

ODD = "<b>x</b> & *y* ~z~"


def assert_plain(root):
    seen = 0
    for widget in [root, *root.findChildren(QWidget)]:
        assert "<b>" not in widget.toolTip()
        if isinstance(widget, QLabel) and "<b>" in widget.text():
            assert widget.textFormat() == Qt.TextFormat.PlainText
            seen += 1
        buttons = [widget] if isinstance(widget, QAbstractButton) else []
        for each in *buttons, *widget.actions():
            assert "</b> & " not in each.text()
            seen += "</b> && " in each.text()
    return seen


@pytest.fixture(params=["rq3", "harn"])
def odd(request, table):
    game = request.param
    table.begin(game, 0, 0)
    campaign = campaign_with(game, ODD)
    [id] = campaign.tables["creatures"].rows
    beast = roll_creature(load_game(game), id, 1, campaign)
    hero = fighter(game, ODD)
    table.document.join([Editor(hero.game, replace(hero.character, id="odd"))], 0)
    table.document.join([Editor(beast.game, beast.character)], 1)
    table.document.edit(lambda editor: editor.rename(ODD, (f"{ODD} 1", f"{ODD} 2")))
    for document in table.document.documents.values():
        effect = DEAD.begins()._replace(target="odd", text=ODD, details=())
        document.edit(lambda editor, effect=effect: editor.record(Event(ODD, effects=(effect,))))
    settle()
    return table


def test_on_the_screen_and_in_its_menus_and_dialogs(odd):
    view, hero = odd.view, odd.id_of(ODD)
    odd.attack(ODD, "1")
    assert assert_plain(view)
    view.choosing.roll_again()
    odd.press(view.footer.apply)
    assert odd.log and assert_plain(view)
    for show in view.order.name.click, lambda: odd.click_row(hero, dots=True):
        show()
        menu = QApplication.activePopupWidget()
        assert_plain(menu)
        menu.close()
        odd.refocus()
    view.show_odds()
    assert_plain(odd.dialog())
    odd.dialog().reject()
    odd.refocus()
    odd.press(view.order.end)
    odd.press(view.footer.apply)
    for words in "Share out the loot…", "Rest the party…", "Roll for experience…":
        dialog = offer(odd, words)
        assert_plain(dialog)
        dialog.reject()


def test_on_paper(odd):
    pdf = render_fight(fight_sheet(odd.document.editor), load_game(odd.game), None, on("a4"))
    text = " ".join(" ".join(page.text.split()) for page in read(pdf.data)).lower()
    assert text.count("<b>x</b>") == text.count("*y*") == text.count("~z~") >= 5


def test_each_of_two_who_hit_each_other_is_shown_their_own_wound(table):
    table.begin("harn", 0, 0)
    for side, name in enumerate(["Guard", "Town Guard"]):
        table.document.join([fighter("harn", name)], side)
    plan, view = table.plan, table.view
    plan.start(table.id_of("Guard"))
    plan.choose_target(table.id_of("Town Guard"))
    plan.choose_defence(next(each.id for each in plan.defences if each.kind == "counter"))
    for _ in range(500):
        plan.roll_again()
        told = plan.outcome.worked.conclusion.working.split("; ") if plan.wounded[1:] else []
        parts = dict(each.split(": ", 1) for each in told)
        if len(set(parts.values())) == 2:
            break
    view.refresh()
    assert parts["Guard"] != parts["Town Guard"]
    for name, part in parts.items():
        assert table.line(name).note == f"{part}, not yet applied"
