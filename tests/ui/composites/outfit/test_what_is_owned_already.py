"""Suits and packs of which a part is owned, and the loads that they come to."""

from dataclasses import replace

import pytest

from hero_forge.editing.outfit.browsing import featured
from hero_forge.editing.outfit.fixes import lightening
from hero_forge.editing.outfit.shop import Shop, outfit_in
from hero_forge.engine.evaluation import evaluate
from hero_forge.rules import GAMES
from hero_forge.ui.widgets.painting import text_width
from hero_forge.ui.widgets.theme import font
from tests.rules.torang.building import FARMER
from tests.support import make, value

SOLDIER = FARMER | {
    "occupation": "soldier", "soldier_kit_armour": "full_leather_armour", "purchases": "",
    "soldier_kit_melee_weapon": "short_spear", "soldier_kit_ranged_weapon": "short_bow",
}  # fmt: skip


def soldier(enc=14, concept="", **answers):
    """Who carries all of the free kit, which comes to 12 ENC."""
    made = make("torang", SOLDIER | answers, scores={"enc": enc, "cash": 9000}, fill=True)
    made = made.answered({id: None for id in made.asked if id.startswith("carry_")})
    return evaluate(made.game, replace(made.character, concept=concept))


def shop_of(evaluation):
    return Shop(evaluation, outfit_in(evaluation))


@pytest.mark.parametrize("game", GAMES)
def test_a_pack_names_a_thing_in_it_that_is_owned(game):
    shop = shop_of(make(game, fill=True))
    packs = [ware for ware in shop.wares.values() if ware.kind == "set" and not ware.is_suit]
    pack = min(packs, key=lambda ware: len(shop.owned_of(ware) or ware.items * shop.held(ware)))
    thing = next(item for item in pack.items if item not in shop.owned_of(pack))
    assert thing.name.lower() not in shop.overlap(pack)
    piece = shop.wares[thing.listed_as]
    after = shop_of(shop.evaluation.answered(shop.taking(piece, shop.deal(piece)).answers))
    assert thing.name.lower().split()[0].strip(",") in after.overlap(after.wares[pack.key])


def test_a_pack_that_is_mostly_owned_says_so_and_does_not_lead(outfit_of):
    view = outfit_of(soldier())
    pack, card = view.shop.wares["traveller_pack"], view.cards.cards[0]
    assert pack not in featured(view.shop)[:4]
    view.counter.show_only(words="Traveller")
    assert "buy again what you own: backpack, bedroll" in view.counter.detail.accessibleName()
    card.draw(view.shop, pack)
    assert card.accessibleName().endswith("You own 4 of 6")


def test_a_suit_says_that_its_price_leaves_out_a_piece_that_is_owned():
    shop = shop_of(soldier())
    suit = shop.wares["linen_suit"]
    assert shop.deal(suit).price == "200 L"
    assert shop.overlap(suit) == "Price and weight leave out what you own: open bronze helmet."


@pytest.mark.parametrize("enc", [14, 13, 12])
def test_second_copies_are_left_behind_before_any_weapon(enc):
    before = soldier(enc, purchases="traveller_pack")
    after = before.answered(lightening(shop_of(before)).change.answers)

    def carried(evaluation):
        return {item.listed_as for item in evaluation.hero.items.values() if item.carried}

    assert (value(before, "load"), value(after, "load")) == (15, enc)
    assert carried(after) == carried(before)


def test_free_armour_shows_the_load_that_it_makes_and_has_no_star_if_it_overloads(player, outfit_of):
    outfit_of(soldier(concept="hoplite"))
    stock = player.view("soldier_kit_armour")._stock()
    leather, linen, bronze, _ = stock.options
    assert "12 of 14 ENC" in leather.help and "14 of 14 ENC" in linen.help
    assert "15 of 14 ENC" in bronze.caution
    assert stock.starred == [linen.id]


def test_the_menu_has_room_for_each_of_its_words(outfit_of):
    menu = outfit_of(soldier(concept="hoplite")).counter.menu
    assert max(text_width(menu.itemText(at), font()) for at in range(menu.count())) + 40 <= menu.width()
