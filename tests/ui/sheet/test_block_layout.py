from hero_forge.engine.sheet.blocks import Prose
from hero_forge.ui.sheet.block_view import BlockView
from hero_forge.ui.widgets.painting import text_width
from tests.ui.player import settle


def test_a_long_figure_beside_a_heading_is_shown_whole(player, qtbot, monkeypatch):
    player.open("rqaig", fill=True)
    money = player.evaluation.hero.money
    monkeypatch.setattr(type(money), "shown", "1,283 L 5 C")
    drawn = {}

    def note(painter, rect, words, face, *_):
        drawn[words] = rect.width() >= text_width(words, face)

    monkeypatch.setattr("hero_forge.ui.sheet.block_view.text", note)
    view = BlockView(player.wizard.document, "Sheet")
    qtbot.addWidget(view)
    view.resize(500, 100)
    view.draw([Prose("Possessions", ["Dagger"], note=money)])
    view.show()
    settle()
    view.grab()
    assert drawn["1,283 L 5 C"]
