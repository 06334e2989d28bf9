import pytest

from hero_forge.engine.sheet.blocks import Column, Line, Listing, Prose
from hero_forge.ui.sheet.block_layout import BlockLayout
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


@pytest.mark.parametrize("width", [220, 900])
@pytest.mark.parametrize("align", ["right", "centre"])
def test_a_column_of_figures_stands_clear_of_the_words_after_it(qapp, width, align):
    columns = Column("Spell"), Column("Level", align=align), Column("Range")
    layout = BlockLayout((), "page")
    layout.stack([Listing("", columns, [Line(("Heal", "2", "As far as the caster can see"))])], 0, 0, width)
    _, level, reach, _, two, far = (words.rect for words in layout.words)
    assert reach.left() - level.right() >= 8 and far.left() - two.right() >= 8
    assert far.right() <= width
