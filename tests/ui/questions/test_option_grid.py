"""Options as cards."""

from hero_forge.ui.questions.choice.option_grid import OptionGrid, OptionText


def test_a_card_picks_the_option_that_it_shows_now(qtbot):
    grid, picked = OptionGrid(several=False), []
    qtbot.addWidget(grid)
    grid.picked.connect(picked.append)
    blank = OptionText(*[""] * len(OptionText._fields))
    for id, label in ("axe", "Axe"), ("bow", "Bow"), ("club", "Club"):
        grid.draw([blank._replace(id=id, label=label, borrowed=id == "axe")], [])
        (card,) = grid.cards
        card.click()
        assert (card.accessibleName(), bool(card.dagger)) == (label, id == "axe")
    assert picked == ["axe", "bow", "club"]
