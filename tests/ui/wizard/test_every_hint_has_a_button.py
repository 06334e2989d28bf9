"""Each hint makes its fix, or leads to the very question that does."""

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.generation.hints import hints
from hero_forge.ui.widgets.banner import Banner
from hero_forge.ui.wizard import footer
from tests.support import make
from tests.ui.player import settle

ADEPT = {"culture": "civilized", "parent": "farmer", "occupation": "adept_sorcerer"}
APPRENTICE = {"culture": "civilized", "parent": "apprentice_sorcerer", "occupation": "apprentice_sorcerer"}


def show(player, game, answers=None, scores=None, step=""):
    made = make(game, answers, scores=scores, fill=True)
    player.window.commands.characters.show_unsaved(Editor(made.game, made.character))
    player.wizard.go(step)
    settle()


def banners(player, words):
    found = player.wizard.findChildren(Banner)
    return [each for each in found if each.isVisible() and words in each.label.text()]


def press(player, words, button):
    [banner] = banners(player, words)
    player.press(next(each for each in banner.buttons if each.text().startswith(button)))
    settle()


def has_focus(player, question):
    return player.wizard.page.views[question].isAncestorOf(player.window.focusWidget())


def under_the_cursor(player, question):
    grid = player.wizard.page.views[question].grid
    assert grid.hasFocus()
    return grid.place(grid.currentIndex())[1].name


@pytest.mark.parametrize("step", ["", "gear"])
def test_idle_coin_buys_better_armour_in_one_undo(player, step):
    show(player, "harn", {"occupation": "farmhand", "purchases": ""}, {"money": 9000}, step)
    before = player.evaluation
    press(player, "in coin", "Buy")
    after = player.evaluation
    bought = [item for id, item in after.hero.items.items() if id not in before.hero.items]
    assert bought and all(item.armour and item.carried for item in bought)
    assert after.finished and {hint.id for hint in hints(after)} <= {hint.id for hint in hints(before)}
    player.wizard.undo()
    assert player.evaluation.character.answers == before.character.answers


def test_idle_coin_leads_to_the_shop_where_more_armour_would_be_a_burden(player):
    show(player, "rq3", APPRENTICE, {"goods": 9000, "fatigue": 8})
    assert [each.text() for each in banners(player, "in coin")[0].buttons] == ["Go there", "Not now"]
    press(player, "in coin", "Go there")
    player.wizard.footer.next.setFocus()
    press(player, "in coin", "Show me")
    assert player.wizard.page.views["purchases"].counter.search.hasFocus()


def test_an_unstudied_spell_leads_to_its_row_of_study(player):
    show(player, "rq3", APPRENTICE | {"sorcery_spells": "venom, palsy"}, {"spell_palsy": 0})
    press(player, "With no study", "Go there")
    assert under_the_cursor(player, "study") == "Palsy"


@pytest.mark.parametrize("step", ["", "career"])
@pytest.mark.parametrize(("master", "junior"), [("adept_sorcerer", "apprentice"), ("priest", "initiate")])
def test_a_master_who_never_served_is_given_the_years_in_one_undo(player, step, master, junior):
    show(player, "rq3", ADEPT | {"occupation": master, "earlier_occupations": ""}, {"age": 25}, step)
    press(player, "usually follows", f"Spend 5 years as an {junior}")
    assert [period.years for period in player.evaluation.hero.career.value] == [5, 5]
    assert not banners(player, "usually follows")
    player.wizard.undo()
    assert banners(player, "usually follows")


def test_a_priest_is_told_that_it_is_ritual_that_counts_and_is_led_to_it(player):
    show(player, "harn", {"occupation": "priest"}, {"ritual": 35})
    words = "Your living rests on Ritual"
    press(player, words, "Go there")
    assert under_the_cursor(player, "options").startswith("Ritual")
    player.wizard.footer.next.setFocus()
    press(player, words, "Show me")
    assert has_focus(player, "options")


def test_a_spell_with_nothing_to_be_cast_on_buys_a_weapon(player):
    answers = {"culture": "civilized", "parent": "farmer", "occupation": "farmer", "purchases": ""}
    show(player, "rq3", answers | {"spirit_spells": "speedart"}, {"goods": 2000})
    press(player, "no weapon to cast", "Buy")
    assert not banners(player, "no weapon to cast")


def test_a_mount_that_cannot_be_used_is_sold_back(player):
    show(player, "rqaig", {"species": "centaur", "possessions": "riding_animal_with_tack"})
    press(player, "is wasted on you", "Sell back")
    assert not banners(player, "is wasted on you")


def test_too_little_power_for_spells_leads_to_the_trade_for_more(player):
    show(player, "elric", {"occupation": "shaman"}, {"POW": 12})
    press(player, "Spells need POW", "Go there")
    assert has_focus(player, "trade_1")


def test_a_basic_skill_that_cannot_be_raised_leads_to_the_switch_that_allows_it(player):  # AIG-56
    answers = {"culture": "prax", "occupation": "assistant_shaman", "choices": "attack_quarterstaff"}
    show(player, "rqaig", answers, {"attack_quarterstaff": 99})
    press(player, "Your living rests on", "Go there")
    assert has_focus(player, "raise_skills")


def test_a_skipped_step_leads_to_the_switch_that_skips_it(player):
    show(player, "torang", step="tricks")
    press(player, "switched off", "Go to")
    assert has_focus(player, "combat_tricks")
    player.press(player.window.focusWidget())
    assert not player.evaluation.page("tricks").skipped


def test_fill_is_tried_once_while_nothing_changes(player, qtbot, monkeypatch):
    trials, fill_step = [], footer.fill_step
    monkeypatch.setattr(footer, "fill_step", lambda *order: trials.append(order[2]) or fill_step(*order))
    show(player, "elric", step="past")
    qtbot.waitUntil(lambda: trials == ["past"])
    for step in "", "past":
        player.wizard.go(step)
    qtbot.wait(300)
    assert trials == ["past"]
    player.type(player.view("heirloom").box, "A ring", enter=True)
    qtbot.waitUntil(lambda: trials == ["past", "past"])
