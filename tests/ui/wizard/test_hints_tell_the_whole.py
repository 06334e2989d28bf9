"""A hint advises only what can be done, and says what its fix would cost."""

from dataclasses import replace

from hero_forge.editing.editor import Editor
from hero_forge.engine.saved.answers import Override
from hero_forge.generation.hints import hints
from tests.rules.elric.support import build
from tests.rules.harn.adventurers import adventurer
from tests.support import make, value
from tests.ui.player import settle
from tests.ui.wizard.test_every_hint_has_a_button import ADEPT, banners, press, show

SHAMAN = {"pow_roll": 13, "occupation": "shaman"} | {
    f"{id}_roll": 14 for id in ("str", "con", "siz", "int", "dex", "app")
}


def hint_of(evaluation, id, step=""):
    return next((hint for hint in hints(evaluation, step) if hint.id == id), None)


def test_after_a_failed_trade_the_way_to_spells_is_not_another_trade():  # ELR-13, ELR-41
    answers = SHAMAN | {"trade_1": "CON", "trade_1_roll": 77, "allegiance": "balance", "shift": ""}
    shaman = make("elric", answers, fill=True)
    hint = hint_of(shaman, "spells")
    assert value(shaman, "POW") == 16
    assert "gave 13. The Balance’s gift does not count. No trade can mend that" in hint.message
    assert hint.question == "occupation"


def test_the_balance_says_that_its_power_opens_no_spells():
    shaman = make("elric", SHAMAN | {"trade_1": "none", "shift": ""}, fill=True)
    balance = next(each for each in shaman.asked["allegiance"].question.options if each.id == "balance")
    assert "opens no spells" in balance.help


def test_no_trade_is_advised_where_six_would_fall_short():
    assert build(POW=10).hero.may_trade_for_magic and not build(POW=9).hero.may_trade_for_magic


def test_a_weak_trade_is_explained_where_go_there_leads(player):
    farmer = {"culture": "civilized", "parent": "farmer", "occupation": "farmer"}
    trade = make("rq3", farmer, fill=True).profile.trade
    show(player, "rq3", farmer, {skill.id: 5 for skill in trade})
    press(player, "Your living rests", "Go there")
    assert player.wizard.page.step == "career"
    assert banners(player, "Skills come of years of work")


def test_a_sorcerers_living_is_not_judged_before_study_is_spent():
    adept = make("rq3", ADEPT, scores={"world_lore": 5}, fill=True)
    unbegun, unspent = (adept.answered({"study": points}) for points in (None, {}))
    assert not any(hint_of(unbegun, "trade", step) for step in ("", "career", "skills", "magic"))
    assert "study" in hint_of(unspent, "trade").message


def test_every_spell_that_cannot_be_cast_is_named():
    idle = make("rq3", ADEPT | {"age_roll": 12}, fill=True).answered({"study": {}})
    sorcery = [each for each in idle.hero.known_spells() if each.school == "sorcery"]
    [message] = [hint.message for hint in hints(idle) if "no study" in hint.message]
    assert not all(each.in_mind for each in sorcery)
    assert all(each.name in message for each in sorcery)


def test_a_knight_is_offered_the_starred_sword_and_told_of_its_weight(player):
    made = adventurer("knight", parent="knight", scores={"sword": 110, "END": 3}, fill=True)
    bare = replace(made.character, concept="knight").with_answers({"weapons": None, "purchases": None})
    player.window.commands.characters.show_unsaved(Editor(made.game, bare))
    player.wizard.go("")
    settle()
    [banner] = banners(player, "You are best with Sword")
    assert banner.buttons[0].text().startswith("Buy Broadsword")
    assert "would take your penalty from" in banner.label.text()


def test_leaving_a_breastplate_behind_says_what_becomes_of_the_armour(player):
    answers = {"occupation": "soldier", "soldier_kit_armour": "bronze_breastplate"}
    made = make("torang", answers, fill=True)
    worn = {key: None for key in made.character.answers if key.startswith("carry_") or key == "purchases"}
    editor = Editor(made.game, made.character.with_answers(worn))
    editor.override("enc", Override(value(editor.evaluation, "load") - 7, "test"))
    player.window.commands.characters.show_unsaved(editor)
    player.wizard.go("equipment")
    settle()
    [banner] = banners(player, "Above")
    assert "would take your armour from 5 to 2" in banner.label.text()
