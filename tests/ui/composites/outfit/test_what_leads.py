"""What the cards and the shop put first, and what they say of a suit."""

from dataclasses import replace

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from hero_forge.engine.evaluation import evaluate
from hero_forge.generation.autofill import finish
from hero_forge.ui.composites.outfit import cards
from tests.support import make
from tests.ui.player import Key


def suits(outfit):
    return [ware.name for ware in outfit.counter.list.groups["Your suit of armour"]]


def test_a_suit_that_is_worse_than_the_one_worn_comes_last(warrior):
    outfit = warrior()
    assert suits(outfit)[0] == "Bezainted"
    assert suits(outfit).index("Plate") < suits(outfit).index("Stiff leather")
    assert all("leather" not in card.ware.name for card in outfit.cards.cards)


def test_the_shop_opens_on_weapons_if_no_better_suit_can_be_paid_for(outfit_of):
    outfit = outfit_of(make("rq3", {"purchases": ""}, scores={"goods": 0}, fill=True))
    assert outfit.counter.list.rows[0] == "Weapons"


def test_a_purchase_moves_no_row(player, warrior):
    outfit = warrior()
    before = suits(outfit)
    player.take_ware(outfit, "suit/ringmail")
    assert player.evaluation.character.answers["suit"] == "ringmail" and suits(outfit) == before


def test_one_who_is_sworn_to_peace_is_offered_no_weapon(outfit_of):
    made = make("rqaig")
    groups = outfit_of(finish(made.game, replace(made.character, concept="healer"))).counter.list.groups
    assert next(iter(groups)) == "Packs" and "Weapons" not in groups


def test_a_suit_that_is_partly_owned_prices_and_weighs_the_rest_and_says_what_it_all_stops(outfit_of):
    answers = {"occupation": "merchant", "purchases": "Full linen armour"}
    outfit = outfit_of(make("torang", answers, scores={"cash": 5000}, fill=True))
    suit = next(ware for ware in outfit.shop.wares.values() if ware.name == "Linen and helmet")
    assert outfit.counter.list.spoken(suit) == (
        "Linen and helmet, Stops 4, ENC 1, 50 L, You own 1 of 2 · full linen armour, open bronze helmet, "
        "Price and weight leave out what you own: full linen armour."
    )


def test_the_heading_that_stays_in_view_hides_no_highlight_and_takes_no_click(player, trapper):
    wares = trapper().counter.list
    player.reach(wares)
    for key in [Key.Key_Down] * 30 + [Key.Key_Up] * 20:
        player.key(key)
    row = wares.visualRect(wares.currentIndex())
    assert wares.verticalScrollBar().value() and row.top() == row.height()
    before = player.evaluation
    QTest.mouseClick(wares.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(row.right() - 18, 14))
    assert player.evaluation is before and player.refusal is None


def test_a_healer_of_peoni_is_offered_neither_mail_nor_arrows(outfit_of):
    made = make("harn", {"occupation": "priest", "deity": "peoni"}, fill=True)
    groups = outfit_of(evaluate(made.game, replace(made.character, concept="healer"))).counter.list.groups
    names = {ware.name for wares in groups.values() for ware in wares}
    assert "Pack for the road" in names and not names & {"Mail armour", "Pack for an archer"}


def test_the_cards_offer_a_healer_of_peoni_only_what_is_for_the_concept(outfit_of):
    made = make("harn", {"occupation": "priest", "deity": "peoni"}, fill=True)
    outfit = outfit_of(evaluate(made.game, replace(made.character, concept="healer")))
    listed = {ware.name for wares in outfit.counter.list.groups.values() for ware in wares}
    shown = {card.ware.name for card in outfit.cards.cards if not card.isHidden()}
    assert "Pack for the road" in shown and shown <= listed
    outfit.cards.show_all.click()
    assert outfit.cards.show_all.text() == f"All {sum(map(len, outfit.counter.list.groups.values()))}"


def test_painting_the_cards_asks_for_no_packs_contents(trapper, monkeypatch):
    outfit, asked = trapper(), []
    monkeypatch.setattr(cards, "_named", lambda _, pack: asked.append(pack) or ("", ("rope",)))
    outfit.cards.grab()
    assert not asked
