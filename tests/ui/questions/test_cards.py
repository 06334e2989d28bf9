"""Choosing and picking from cards, through real keys and clicks."""

from hero_forge.engine.dice import parse_dice
from tests.ui.player import Key, settle


def features(player, kind="hair"):
    player.open("elric", {"feature_kind": kind})
    return player.view("feature")


def test_enter_takes_an_exact_name_before_a_longer_one(player):
    view = features(player, "legs_and_feet")
    player.type(view.search, "tanned", enter=True)
    assert view.question.chosen(view.asked.stored).label == "Tanned"  # "Deeply tanned" is listed earlier


def test_a_search_that_finds_nothing_says_so_and_shows_all_again(player):
    view = features(player)
    player.reach(view.grid.stop)
    for letter in "zz":
        player.key(letter)
    assert view.no_match.isVisible() and not view.grid.cards
    player.key(Key.Key_Return)
    assert view.asked.stored is None
    player.press(view.no_match.show_all)
    assert len(view.grid.cards) == len(view.question.options)


def test_nobody_is_asked_for_a_die_that_does_not_exist(player):
    view = features(player, "legs_and_feet")
    assert parse_dice(view.question.dice).sides == [24]
    assert view.dice.button.text() == "Pick at random" and not view.dice.typed.isVisible()
    player.press(view.dice.button)
    assert view.asked.answer.known
    kind = player.view("feature_kind")
    assert kind.dice.button.text() == "Roll 1D10" and kind.dice.typed.isVisible()


def test_the_tally_names_the_picks_and_stays_in_view_over_the_cards(player):
    player.window.resize(960, 500)
    rolls = {f"{id}_roll": 12 for id in ("str", "con", "siz", "int", "dex", "app", "pow")}
    player.open("elric", rolls | {"allow_custom_package": "yes", "package": "custom"})
    view = player.view("package_skills")
    for words in "climb", "swim":
        player.type(view.search, words, enter=True)
    assert view.tally.accessibleName() == "2 of 13 picked: Climb, Swim"
    player.key(Key.Key_Escape)
    player.reach(view.grid.stop)
    for _ in range(12):
        player.key(Key.Key_Down)
    settle()
    assert view.caption.visibleRegion().isEmpty()
    assert view.tally.visibleRegion().boundingRect() == view.tally.rect()


def test_the_other_cards_of_a_settled_choice_are_locked(player):
    player.open("harn", fill=True)
    view = player.view("a.parent")
    others = [card for card in view.grid.cards if not card.isChecked()]
    assert others and all(card.face.barred for card in others)
    player.press(others[0])
    assert "Your choice for “The candidate to keep” settled this." in player.refusal.label.text()
