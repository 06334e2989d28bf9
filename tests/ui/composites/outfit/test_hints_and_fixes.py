import pytest

from hero_forge.engine.composites.outfit import OVERLOAD
from hero_forge.generation.hints import hints
from hero_forge.storage.character_file import open_character
from hero_forge.ui.widgets.banner import Banner
from tests.support import make


def press_in_hint(player, words):
    player.press(next(each for each in player.wizard.hint.banner.buttons if each.text().startswith(words)))


def kinds_of_hint(player):
    return [hint.id for hint in hints(player.evaluation)]


def test_a_bow_with_no_arrows_comes_with_a_button_that_buys_them(player, trapper):
    trapper(issued="shortbow, battleaxe")
    assert "nothing to shoot" in player.wizard.hint.banner.label.text()
    press_in_hint(player, "Buy Arrows, dozen × 2 for 30d")
    assert "ammunition" not in kinds_of_hint(player)


def test_hints_come_one_at_a_time_and_the_shop_takes_the_room_that_the_last_leaves(player, outfit_of):
    outfit = outfit_of(make("rqaig", {"possessions": "", "purchases": ""}, fill=True))
    place = outfit.counter.list.geometry()
    assert kinds_of_hint(player) == ["weapon", "money"]
    press_in_hint(player, "Buy Broadsword for 1A")
    assert "no armour" in player.wizard.hint.banner.label.text()
    press_in_hint(player, "Buy")
    assert player.evaluation.hero.body().chest.worn
    assert not player.wizard.hint.banner.isVisible()
    assert outfit.counter.list.pos() == place.topLeft() and outfit.counter.list.height() > place.height()


def test_lapsed_armour_money_buys_the_best_suit_that_it_covers(player, outfit_of):
    outfit_of(make("elric", {"occupation": "scribe", "armour": "none", "shield": "none"}, fill=True))
    press_in_hint(player, "Buy Leather and Rings for 600 bronzes")
    assert "unspent" not in "".join(hint.message for hint in hints(player.evaluation))


def test_a_rider_with_no_mount_is_sold_one_that_can_be_ridden(player, outfit_of):
    answers = {"culture": "civilized", "parent": "noble", "left_behind": "riding_animal", "purchases": ""}
    outfit_of(make("rq3", answers | {"suit": "stiff_leather"}, scores={"goods": 50_000}, fill=True))
    assert "no mount" in player.wizard.hint.banner.label.text()
    press_in_hint(player, "Buy")
    assert "mount" not in kinds_of_hint(player)


def test_not_now_silences_a_hint_on_review_too_and_in_the_saved_file(player, trapper):
    trapper()
    words = player.wizard.hint.banner.label.text()
    press_in_hint(player, "Not now")
    player.wizard.go("")
    shown = [each.label.text() for each in player.wizard.page.findChildren(Banner) if each.isVisible()]
    assert shown and words not in shown
    player.wizard.document.save()
    reopened = open_character(player.wizard.document.path).evaluation
    assert reopened.finished and words not in [hint.message for hint in hints(reopened)]
    player.wizard.undo()
    assert "weapon" in kinds_of_hint(player)


def test_a_mount_that_cannot_be_ridden_leads_to_the_step_that_teaches_riding(player, outfit_of):
    outfit_of(make("elric", scores={"ride": 5}, fill=True))
    assert "hardly ride" in player.wizard.hint.banner.label.text()
    press_in_hint(player, "Go there")
    assert player.wizard.page.step == "occupation"


def test_arrows_come_before_another_weapon():
    made = make(
        "harn",
        {
            "occupation": "hunter",
            "hunter_weapons": "bow, spear",
            "weapons": "",
            "issued": "shortbow",
            "purchases": "",
        },
        scores={"spear": 120},
        fill=True,
    )
    assert [hint.id for hint in hints(made)][:2] == ["ammunition", "weapon"]


def test_arrows_that_are_too_dear_say_by_how_much_and_the_gamemaster_can_give_them(player, trapper):
    trapper(issued="shortbow, battleaxe", purchases="Rug:44")
    assert "You are 1½d short of the price of Arrows, dozen." in player.wizard.hint.banner.label.text()
    press_in_hint(player, "Have from the gamemaster")
    assert "ammunition" not in kinds_of_hint(player)


def test_each_pane_shows_the_hint_that_it_can_mend_or_else_leads_to_one(player, outfit_of):
    answers = {"occupation": "shaman", "spells": ""}
    outfit_of(make("elric", answers, scores={"POW": 18, "ride": 5}, fill=True))
    player.view("occupation_points")
    banner = player.wizard.hint.banner
    assert "hardly ride" in banner.label.text()
    player.view("spells")
    assert "know no spell" in banner.label.text()
    assert [each.text() for each in banner.buttons] == ["Show me", "Not now"]
    press_in_hint(player, "Not now")
    press_in_hint(player, "Go there")
    assert "occupation_points" in player.wizard.page.views


@pytest.mark.parametrize(("game", "limit", "most"), [("torang", "enc", 3), ("rq3", "fatigue", 6)])
def test_an_overload_comes_with_a_button_that_ends_it(player, outfit_of, game, limit, most):
    answers = {"purchases": "long_spear:2" if game == "torang" else "broadsword:2"}
    outfit = outfit_of(make(game, answers, scores={limit: most, "goods": 2000}, fill=True))
    armour = player.evaluation.hero.body().chest.armour
    assert outfit.banner.buttons[0].text().startswith("Leave ")
    player.press(outfit.banner.buttons[0])
    assert all(problem.subject != OVERLOAD for problem in player.evaluation.problems)
    assert player.evaluation.hero.body().chest.armour == armour


def test_leaving_gear_behind_is_offered_with_no_trial_of_it(outfit_of, monkeypatch):
    outfit = outfit_of(make("torang", {"purchases": "long_spear:2"}, scores={"enc": 3}, fill=True))
    monkeypatch.setattr(type(outfit.shop.evaluation), "answered", lambda *_: pytest.fail("It was evaluated."))
    outfit.redraw()
    assert outfit.banner.buttons[0].text().startswith("Leave ")
