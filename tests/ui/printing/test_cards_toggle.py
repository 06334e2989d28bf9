"""Spell cards in the Print view."""

from dataclasses import replace

from hero_forge.engine.evaluation import Evaluation
from tests.export.pdf.test_cards import spell
from tests.ui.player import CTRL, Key
from tests.ui.printing.test_print_view import shown


def print_view(player, monkeypatch, *spells):
    sheet = Evaluation.sheet.func
    monkeypatch.setattr(
        Evaluation, "sheet", property(lambda each: replace(sheet(each), spells=lambda: spells))
    )
    player.open("elric", {"name": "Sarath Vey"}, fill=True)
    player.key(Key.Key_P, CTRL)
    return player.print_view


def test_a_character_with_spells_is_offered_cards(player, monkeypatch):
    view = print_view(player, monkeypatch, spell("Ember"))
    assert "Ember" not in shown(view)[-1]
    player.press(view.options.extras["spell_cards"].toggle)
    assert "Ember" in shown(view)[-1]


def test_one_with_none_is_not(player, monkeypatch):
    view = print_view(player, monkeypatch)
    assert shown(view) and "spell_cards" not in view.options.extras
