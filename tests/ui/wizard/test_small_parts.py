"""Folds under a main task, and the small words and marks about them."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel

from hero_forge.editing.editor import Editor
from hero_forge.engine.concepts import concepts
from hero_forge.engine.saved.character import Character
from hero_forge.generation.autofill import finish
from hero_forge.rules import load_game
from hero_forge.ui.pages.wizard_page import MARGIN, REVIEW
from hero_forge.ui.widgets.headings import Fold
from tests.rules.harn.adventurers import adventurer
from tests.ui.player import Key, settle
from tests.ui.scrolling import scrolling_inside_another
from tests.ui.wizard.test_editing import button
from tests.ui.wizard.test_finding_the_way import click, in_window


def open_concept(player, game, name):
    [concept] = [id for id, each in concepts(game).items() if each.name == name]
    made = finish(load_game(game), Character(game, 1, concept=concept))
    player.window.commands.characters.show_unsaved(Editor(made.game, made.character))


def shown(root, kind):
    return [each for each in root.findChildren(kind) if each.isVisible()]


def test_a_rare_switch_unfolds_under_the_choice_that_it_bears_on(player):
    player.window.resize(1366, 768)
    player.open("harn", {"occupation": "farmhand"}, fill=True, at="occupation")
    page = player.wizard.page
    was = player.evaluation.hero.rough_hands
    assert "rough_hands" not in page.views

    click(next(fold for fold in shown(page, Fold) if fold.accessibleName() == "Rough hands"))
    switch, chooser = page.views["rough_hands"], page.views["occupation"]
    assert chooser.isVisible() and in_window(chooser).bottom() < in_window(switch).top()
    assert switch.visibleRegion().boundingRect() == switch.rect()

    click(shown(switch, QAbstractButton)[0])
    assert player.evaluation.hero.rough_hands != was


def test_going_to_a_folded_question_opens_its_fold_and_gives_it_the_keyboard(player):
    player.open("harn", fill=True, at="rough_hands")
    was = player.evaluation.hero.rough_hands
    player.key(Key.Key_Space)
    assert player.evaluation.hero.rough_hands != was


@pytest.mark.parametrize("size", [(1366, 768), (1024, 600)])
def test_open_folds_leave_the_main_task_half_of_the_pane(player, size):
    player.window.resize(*size)
    player.open("harn", fill=True)
    player.wizard.go("gear")
    settle()
    pane = player.wizard.page.pane
    click(shown(pane.drawer, Fold)[0])
    assert 0 < pane.drawer.height() <= pane.height() / 2
    assert in_window(pane.view).bottom() < in_window(pane.drawer).top()
    assert player.window.size().toTuple() == size
    assert not scrolling_inside_another(player.window)


def test_a_skipped_step_names_the_step_that_does_its_work(player):
    priest = adventurer("priest", fill=True)
    player.window.commands.characters.show_unsaved(Editor(priest.game, priest.character))
    player.wizard.go("options")
    settle()
    click(button(player.wizard.page, "Go to “Priest or Shek-Pvar”"))
    assert player.wizard.page.step == "calling"


def test_a_table_of_ticks_asks_for_no_number(player):
    player.window.resize(1366, 768)
    open_concept(player, "rqaig", "Sorcerer")
    player.wizard.go("spells")
    settle()
    words = " ".join(label.text() for label in shown(player.wizard.page, QLabel))
    assert "press Space" in words and "type a number" not in words


def test_each_rune_card_shows_its_emblem(player):
    player.open("torang", fill=True, at="runes")
    view = player.view("runes")
    view.unfold()
    settle()
    assert len(view.grid.cards) == 17
    for card in view.grid.cards:
        with_emblem = card.grab().toImage()
        card.show_face(card.face._replace(drawing="runes/no_such_rune"))
        assert card.grab().toImage() != with_emblem, card.face.label


def test_on_review_next_stands_at_the_right_edge(player):
    player.window.resize(1366, 768)
    player.open("elric", fill=True)
    player.wizard.go(REVIEW)
    settle()
    assert player.window.width() - in_window(player.wizard.footer.next).right() <= MARGIN + 1
