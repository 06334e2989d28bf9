"""What a page shows of a thing is whole, in a player's words, and no more than is certain."""

from dataclasses import replace

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.preview.outlook import ChoiceOutlook
from hero_forge.engine.preview.sheet import preview_sheet
from hero_forge.gamemaster.tables.cell_words import name_of
from hero_forge.rules.harn.candidates.results import psyche_result
from hero_forge.ui.chooser.detail import Detail, Subject
from hero_forge.ui.composites.outfit import owned_list
from hero_forge.ui.questions.dice.look import dice_showing
from hero_forge.ui.widgets.controls import Label
from tests.rules.harn.adventurers import adventurer
from tests.support import make, value
from tests.ui.player import settle

LUNAR = {"homeland": "oraya", "culture": "lunar"}


def opened(player, evaluation, question):
    player.window.commands.characters.show_unsaved(Editor(evaluation.game, evaluation.character))
    view = player.view(question)
    settle()
    return view


def described(qtbot, evaluation, question, option):
    asked = evaluation.asked[question].question
    detail = Detail(lambda _: None)
    qtbot.addWidget(detail)
    detail.resize(900, 600)
    detail.draw(Subject(asked.chosen(option), ChoiceOutlook(evaluation, asked).of(option)))
    return " ".join(detail.words)


@pytest.fixture
def knight():
    return adventurer("knight", parent="knight", every=15, fill=True)


def test_a_preview_promises_neither_of_two_loyalties():  # TOR-09
    before = make("torang", LUNAR)
    outlook = ChoiceOutlook(before, before.asked["cult"].question)
    sheet = preview_sheet(before, outlook.having(before.character, "seven_mothers"), "")
    for changes in [gain.change for gain in outlook.of("seven_mothers").figures], sheet.changes.values():
        assert [each.label for each in changes if "Loyalty" in each.label] == ["Loyalty (temple)"]


def test_a_preview_gives_what_each_armour_stops_and_weighs(qtbot):
    words = described(qtbot, make("torang", LUNAR | {"cult": "none"}), "occupation", "soldier")
    assert "vambraces (stops 4 damage, ENC 6)" in words


def test_a_preview_says_why_a_skill_has_a_range(qtbot):
    squire = adventurer(parent="knight", every=15)
    assert "dice that you roll later" in described(qtbot, squire, "occupation", "knight")


def test_a_skill_at_its_cap_is_not_starred(player, knight):  # HM-50b
    character = replace(knight.character, concept="knight").with_answers({"options": None})
    view = opened(player, Editor(knight.game, character).evaluation, "options")
    starred = {line[0].text for line in view.grid.cells.lines if line[0].starred}
    assert "Heraldry" in starred and not starred & {"Sword", "Riding"}


def test_a_saddle_is_on_the_horse(player, knight):
    opened(player, knight, "purchases")
    owned = player.window.findChild(owned_list.OwnedList)
    [saddle] = [each for each in owned.groups["Gear"] if each.name.startswith("Saddle")]
    assert owned.spoken(saddle).endswith("on your mount")


def test_a_javelin_has_its_range_and_a_long_name_leaves_room_for_what_it_stops(player, monkeypatch):
    drawn, text = [], owned_list.text
    monkeypatch.setattr(owned_list, "text", lambda *args: drawn.append(args[2]) or text(*args))
    soldier = make("torang", {"occupation": "soldier", "soldier_kit_armour": "bronze_breastplate"}, fill=True)
    shop = opened(player, soldier, "purchases").shop
    javelin = next(ware for ware in shop.wares.values() if ware.name == "Javelin")
    reach = shop.outfit.figures()["weapon"][0].read(javelin.items[0], shop.fitting.weapon(javelin))
    assert reach == f"{2 * value(soldier, 'STR')} m"
    player.window.grab()
    assert drawn[drawn.index("Bronze greaves and vambraces") + 1] == "stops 1"


def test_two_percentile_rolls_are_two_numbers():
    assert [die.face for die in dice_showing(parse_dice("2D100"), [40, 31])] == ["40", "31"]


def test_a_fear_is_named_once_so_that_its_description_fits():
    fearful = adventurer(psyche_roll=137).hero.chosen.value
    outcome = psyche_result(fearful)
    assert outcome.result == "Claustrophobia" and outcome.working.startswith("fear of confined spaces; ")


def test_a_suggested_sentence_fits_its_box(player):
    box = opened(player, make("elric", fill=True), "family_ties").box
    longest = max(map(box.fontMetrics().horizontalAdvance, player.view("family_ties").question.hints))
    assert longest < box.width() - 50


def test_a_row_with_no_name_goes_by_its_range():
    cells = {"id": "from_146", "group": "strength", "low": "146", "high": "155"}
    assert name_of(cells) == "Strength: 146 to 155"


@pytest.mark.parametrize(
    ("game", "table", "id", "wanted", "unwanted"),
    [
        ("elric", "packages", "charmer", "Lowest roll", "brp"),
        ("rq3", "weapons", "broadsword", "Damage", "Group"),
    ],
)
def test_the_check_against_a_book_shows_none_of_the_programs_keys(player, game, table, id, wanted, unwanted):
    player.open(game)
    rules = player.evaluation.game
    file = next(each for each in rules.table_files if each.name == table)
    player.wizard.document.follow_daggers(rules.tables[file][id].provenance)
    settle()
    words = " ".join(each.text() for each in player.dialog().findChildren(Label))
    assert wanted in words and unwanted not in words
