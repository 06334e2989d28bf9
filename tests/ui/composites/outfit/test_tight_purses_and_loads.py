"""The shop of one who is in debt, poor or overloaded."""

from PySide6.QtCore import QPointF, QRect

from hero_forge.editing.outfit.better_armour import better_armour
from hero_forge.editing.outfit.browsing import featured
from hero_forge.editing.outfit.fixes import Fix, fix_for, lightening, side_effects
from hero_forge.editing.outfit.shop import Prospect
from hero_forge.engine.profile import Need
from hero_forge.ui.widgets.refusal_box import RefusalBox
from tests.support import make, value
from tests.ui.composites.outfit.test_what_is_owned_already import SOLDIER, shop_of, soldier

HEIRLOOM_SWORD = {"background_1": 1, "background_1_heirloom": 3, "background_1_heirloom_weapon": 8}


def test_a_debt_is_part_of_what_one_is_short(trapper):
    shop = trapper(purchases="Rug:157").shop  # of 57½d
    pack = next(ware for ware in shop.wares.values() if ware.name == "Pack for the road")
    assert (shop.deal(pack).price, shop.deal(pack).short) == ("13d", "112½d short")


def test_what_is_too_dear_is_featured_cheapest_first_after_what_is_not(trapper):
    shop = trapper().shop
    deals = [shop.deal(ware) for ware in featured(shop) if shop.prospect(ware) is not Prospect.NO_GAIN]
    dear = [deal.cost for deal in deals if deal.short]
    assert dear[1:] and [deal.cost for deal in deals[-len(dear) :]] == sorted(dear)


def test_one_who_is_overloaded_is_not_urged_to_carry_more():
    before = soldier(9)
    shop = shop_of(before)
    ware = better_armour(shop)
    after = before.answered(shop.taking(ware, shop.deal(ware)).answers) if ware else before
    assert value(after, "load") <= value(before, "load") == 12


def test_a_fix_that_adds_to_an_overload_says_so():
    shop = shop_of(soldier(9))
    spear = next(ware for ware in shop.wares.values() if ware.name == "Long spear")
    fix = Fix("", shop.taking(spear, shop.deal(spear)))
    assert side_effects(shop, fix) == "The change would take your load from 12 of 9 ENC to 14 of 9 ENC."


def test_what_would_be_left_behind_is_named_and_an_heirloom_is_spared():
    answers = {id: each for id, each in SOLDIER.items() if id != "background_1_personal"}
    made = make("torang", answers | HEIRLOOM_SWORD, scores={"enc": 10}, fill=True)
    before = made.answered({id: None for id in made.asked if id.startswith("carry_")})
    fix = lightening(shop_of(before))
    now, then = before.hero.items, before.answered(fix.change.answers).hero.items
    left = [item.name for id, item in now.items() if item.carried and not then[id].carried]
    assert left[2:] and all(name in fix.caution for name in left)
    assert then[before.hero.heirlooms[0].id].carried


def test_a_refusal_leaves_the_hint_in_view_and_the_figures_labels_are_whole(player, trapper):
    player.window.resize(1366, 768)
    outfit = trapper()
    labels = outfit.figure.body.shown
    assert all(each.height() >= 28 or each.width() >= each.width_in_one_line for each in labels)
    player.press(next(card for card in outfit.cards.cards if outfit.shop.deal(card.ware).short))
    hint = player.wizard.hint.banner
    place = QRect(hint.mapTo(player.window, QPointF()).toPoint(), hint.size())
    assert player.refusal and hint.isVisible()
    assert not RefusalBox.of(player.window).geometry().intersects(place)


def test_a_fix_is_spared_its_trial_only_where_the_trial_would_find_nothing(trapper):
    shop = trapper().shop
    ids = "torch", "blanket_heavy", "tent_ridged_small", "camp_cooking_kit"
    fixes = [fix_for(shop, Need(lambda item, id=id: item.listed_as == id)) for id in ids]
    tried = [side_effects(shop, fix._replace(weight=None)) for fix in fixes]
    assert [side_effects(shop, fix) for fix in fixes] == tried
    assert not tried[0] and "your penalty" in tried[2]
