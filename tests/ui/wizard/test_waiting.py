from hero_forge.ui.pages.form_view import BlockCard
from tests.ui.player import settle


def test_a_step_says_what_it_waits_for_above_its_dashes(player):
    player.open("rqaig")
    player.wizard.go("attributes")
    settle()
    form = player.wizard.page.pane.form
    banner = form.widgets["waiting"]
    assert "waits for “Characteristics”" in banner.label.text()
    assert banner.y() < form.findChild(BlockCard).y()
