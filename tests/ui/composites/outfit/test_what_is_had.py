"""A purchase reads as made, and a pack as bought only if it was."""

import pytest

from hero_forge.ui.composites.outfit.cards import SetCard


@pytest.fixture
def burglar(player, mercenary):
    """With 139½ of 230 bronzes left after the pack, and then 49 after a second."""
    view = mercenary()
    view.counter.show_only(words="pack")
    player.take_ware(view, key_of(view, "Burglar’s pack"))
    return view


def key_of(view, name):
    return next(key for key, ware in view.shop.wares.items() if ware.name == name)


def test_after_a_purchase_the_want_of_money_is_said_to_be_for_another(player, burglar):
    player.take_ware(burglar, key_of(burglar, "Burglar’s pack"))
    assert burglar.counter.detail.lines[0] == ("You have 2. For another, you are 41½ bronzes short.", "ok")


def test_a_pack_whose_things_came_in_another_lists_them_and_is_not_counted(player, burglar):
    climbers, bought = (
        burglar.shop.wares[key_of(burglar, f"{who}’s pack")] for who in ("Climber", "Burglar")
    )
    assert "have 1" in burglar.counter.list.spoken(bought)
    words = burglar.counter.list.spoken(climbers)
    assert "You own 2 of 2 · rope, grappling hook" in words and "have 1" not in words
    player.highlight_ware(burglar, climbers.key)
    assert burglar.counter.detail.lines[0][0] == "You own all that is in it."
    assert burglar.counter.take.text() == "Buy anyway"


def test_a_cards_star_keeps_off_its_last_line(qtbot, burglar, monkeypatch):
    ware, card = burglar.shop.wares[key_of(burglar, "Half Plate")], SetCard()
    qtbot.addWidget(card)
    card.setFixedWidth(176)
    pictures = []
    for starred in [], [ware.key]:
        monkeypatch.setattr(burglar.shop.fitting, "starred", starred)
        card.draw(burglar.shop, ware)
        pictures.append(card.grab().toImage())
    plain, with_star = pictures
    assert plain != with_star and plain.copy(0, 70, 176, 34) == with_star.copy(0, 70, 176, 34)
