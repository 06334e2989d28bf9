"""Suits and packs of which a part is owned, and the loads that they come to."""

from dataclasses import replace
from fractions import Fraction

import pytest

from hero_forge.editing.outfit.browsing import featured
from hero_forge.editing.outfit.fixes import lightening
from hero_forge.editing.outfit.shop import Shop, outfit_in
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.questions.options import CUSTOM
from hero_forge.engine.saved.answers import Entry
from hero_forge.engine.text.typed_numbers import to_stored
from hero_forge.rules import GAMES
from hero_forge.ui.widgets.painting import text_width
from hero_forge.ui.widgets.theme import font
from tests.rules.harn.adventurers import adventurer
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


def rich(game):
    purse = make(game, fill=True).hero.money.id
    return make(game, scores={purse: 9000}, fill=True).answered({"purchases": ()})


def having(shop, key, quantity=1):
    ware = shop.wares[key]
    return shop_of(shop.evaluation.answered(shop.taking(ware, shop.deal(ware), quantity).answers))


def trapper_with(pence):
    """The rest of the purse is spent."""
    made = adventurer("trapper", every=14, fill=True, issued="", purchases="")
    spent = to_stored(made.hero.money.exact - pence)
    return made.answered({"purchases": (Entry("1", f"{CUSTOM}Ale", {"price": spent}),)})


@pytest.mark.parametrize("game", GAMES)
def test_a_pack_buys_only_what_is_lacking_and_charges_what_it_said(game):
    shop = shop_of(rich(game))
    packs = [ware for ware in shop.wares.values() if ware.kind == "set" and not ware.is_suit]
    pack = min(packs, key=lambda ware: (bool(shop.deal(ware).pieces or shop.held(ware)), ware.option.price))
    thing = pack.items[0]
    shop = having(shop, thing.listed_as, thing.quantity)
    assert thing.name.lower().split()[0].strip(",") in shop.left_out(shop.wares[pack.key])
    price = pack.option.price - shop.wares[thing.listed_as].option.price * thing.quantity
    assert shop.deal(shop.wares[pack.key]).cost == price
    after = having(shop, pack.key)
    assert sum(row.cost for row in after.asked["purchases"].answer.value) == pack.option.price
    assert [after.held(after.wares[item.listed_as]) for item in pack.items] == [
        item.quantity for item in pack.items
    ]


def test_a_pack_that_is_a_farthing_too_dear_leaves_out_its_last_thing(player, outfit_of):
    """The pack for the road is three days' rations, two torches and a belt pouch, for 13d."""
    view = outfit_of(trapper_with(Fraction(51, 4)))
    view.counter.show_only(words="Pack for the road")
    assert "you go without: belt pouch" in view.counter.detail.accessibleName()
    player.press(view.counter.take)
    held = [
        view.shop.held(view.shop.wares[id]) for id in ("rations_trail", "torch", "belt_pouch_leather_small")
    ]
    assert held == [3, 2, 0] and not player.evaluation.errors


def test_a_pack_that_is_far_too_dear_is_not_whittled_down_to_a_scrap():
    shop = shop_of(trapper_with(1))
    assert shop.deal(shop.wares["road_pack"]).short == "12d short"


def test_a_pack_that_is_mostly_owned_says_so_and_does_not_lead(outfit_of):
    view = outfit_of(soldier())
    pack, card = view.shop.wares["traveller_pack"], view.cards.cards[0]
    assert pack not in featured(view.shop)[:4]
    view.counter.show_only(words="Traveller")
    assert "leave out what you own: backpack, bedroll" in view.counter.detail.accessibleName()
    card.draw(view.shop, pack)
    assert "You lack " in card.accessibleName() and card.accessibleName().endswith("Buy the rest")


def test_a_suit_says_that_its_price_leaves_out_a_piece_that_is_owned():
    shop = shop_of(soldier())
    suit = shop.wares["linen_suit"]
    assert shop.deal(suit).price == "200 L"
    assert shop.left_out(suit) == "Price and weight leave out what you own: open bronze helmet."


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
