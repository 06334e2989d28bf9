"""Two sheets differ only in what happened to the character, in the sheet's own words."""

from hero_forge.editing.sheet_record import sheet_differences
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.gamemaster.update import updated
from hero_forge.generation.generator import generate
from hero_forge.rules import load_game


def differences(before, after):
    sheet = {"name": "Hareth", "finished": True, "facts": {}, "scores": {}, "skills": [], "layout": 2}
    return list(sheet_differences(sheet | {"blocks": before}, sheet | {"blocks": after}))


def test_a_line_that_only_moves_overleaf_is_no_change():
    front = {"Magic": {"Glamour 1": {"Cost": "1"}, "Heal 1": {"Cost": "1"}}}
    both = {"Magic": {"Glamour 1": {"Cost": "1"}}, "More magic": {"Heal 1": {"Cost": "1"}}}
    assert differences(front, both) == differences(both, front) == []
    both["More magic"]["Heal 1"]["Cost"] = "2"
    assert differences(front, both) == ["Magic: Heal 1 (Cost) was 1 and is now 2."]


def test_a_weapon_that_leaves_its_skill_is_one_change():
    armed = {"Next defence": "10", "Weapon": "Hatchet", "Notes": "1 hand, ENC 1"}
    told = differences({"Skills": {"Axe": armed}}, {"Skills": {"Axe": dict.fromkeys(armed, "")}})
    assert told == ["Skills: Axe (Weapon) was Hatchet and is now blank."]


def test_only_the_new_ruling_is_told_and_it_is_told_whole():
    old = "The game lists no magic for this cult, so yours is from a list that stands in. " * 3
    told = differences({"Rulings": {old.strip(): {}}}, {"Rulings": {f"{old}Cash was changed.": {}}})
    assert told == ["Rulings: “Cash was changed.” is new."]


def test_cash_and_its_option_are_told_in_coins():
    before = generate(load_game("torang"), 1)
    update = updated(before, Campaign("torang", "ours", "Ours", options={"cash_change": 100}))
    lunars, clacks = divmod(before.hero.money.value, 10)
    rest = f" {clacks} C" if clacks else ""
    was = f"{lunars} L{rest}".removeprefix("0 L ")
    assert f"Cash was {was} and is now {lunars + 100} L{rest}." in update.differences
    assert "Change cash by: was left open, is now set to 100 L." in update.differences
