"""The wizard lets go of pages that were visited long ago."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from hero_forge.editing.editor import Editor
from hero_forge.rules import GAMES
from hero_forge.ui.composites.outfit.side import Side
from hero_forge.ui.pages.page_view import PageView
from hero_forge.ui.widgets.inputs import NumberBox
from hero_forge.ui.widgets.unsent import refused_in


def visit(wizard, pages):
    for page in pages:
        wizard.go(page.id)
        for _ in "page", "side":
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.mark.parametrize("game", GAMES)
def test_a_page_goes_with_its_side_and_is_made_again_at_the_next_visit(player, game):
    player.open(game, fill=True)
    wizard, pages = player.wizard, player.evaluation.pages
    visit(wizard, [*pages, *pages[:3]])
    assert len(wizard.findChildren(PageView)) == 3 and not wizard.findChildren(Side)

    wizard.document.type_dice(True)
    wizard.document.edit(Editor.finish)
    visit(wizard, [player.evaluation.page(player.evaluation.profile.gear_step)])
    assert [side.isVisible() for side in wizard.findChildren(Side)] == [True]


def test_a_page_with_refused_typing_stays(player):
    player.open("elric", fill=True, at="extra_age_rolls")
    box = player.view("extra_age_rolls").findChild(NumberBox)
    player.type(box, "many", enter=True)
    visit(player.wizard, player.evaluation.pages * 2)
    assert refused_in(player.window).box is box and box.text() == "many"
