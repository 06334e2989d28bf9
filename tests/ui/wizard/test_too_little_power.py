"""An Elric! sorcerer needs POW 16 (ELR-09), and is told so as soon as the dice fall short."""

from dataclasses import replace

import pytest

from hero_forge.editing.editor import Editor
from tests.rules.elric.support import build
from tests.ui.player import settle


def at_power(player, concept="sorcerer", **answers):
    begun = build(**answers)
    editor = Editor(begun.game, replace(begun.character, concept=concept))
    player.window.commands.characters.show_unsaved(editor)
    player.wizard.go("power")
    settle()
    hint = player.wizard.hint
    return hint.banner.label.text() if hint.isVisible() else ""


@pytest.mark.parametrize(
    ("answers", "way"),
    [
        ({"POW": 13}, "Choose a trade yourself"),
        ({"POW": 10}, "Choose a trade yourself"),
        ({"POW": 9}, "No trade can mend that"),  # six trades at most
        ({"POW": 15, "trade_1": "CON", "trade_1_roll": 90}, "No trade can mend that"),
    ],
)
def test_the_page_says_what_can_still_be_done_and_the_rail_drops_its_advice_on_spells(player, answers, way):
    said = at_power(player, **answers)
    entries = player.wizard.rail.entries
    assert "will know no spell" in said and way in said
    assert entries["power"].remark == f"POW {answers['POW']}, no spells"
    assert not entries["occupation"].starred and not entries["allegiance"].starred


def test_a_trade_that_reaches_16_brings_the_advice_back(player):
    assert not at_power(player, POW=15, trade_1="CON", trade_1_roll=5)
    assert player.wizard.rail.entries["occupation"].starred


def test_a_hero_who_needs_no_spells_is_not_told(player):
    assert not at_power(player, "knight", POW=10)
