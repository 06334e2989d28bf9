import re
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from hero_forge.rules.torang import settings
from hero_forge.ui.campaign.tables.dagger_dialog import DaggerDialog
from hero_forge.ui.widgets.controls import Button, Label
from hero_forge.ui.widgets.painting import wrapped_height
from hero_forge.ui.widgets.theme import font
from tests.ui.player import Key, settle

TORANG = {"homeland": "tarsh", "culture": "orlanthi"}


@pytest.fixture
def chooser_for(player, qtbot):
    def opened(game, id, answers=None, fill=False):
        player.open(game, answers, fill=fill, at=id)
        chooser = player.view(id)
        qtbot.waitUntil(lambda: chooser.browser.forecasts.idle, timeout=30_000)
        return chooser

    return opened


def names(chooser):
    return [row.name for row in chooser.browser.listing.options.rows]


def type_on(player, words):
    QTest.keyClicks(player.window.focusWidget(), words[0])
    QTest.keyClicks(player.window.focusWidget(), words[1:])
    settle()


def test_the_arrows_preview_and_change_nothing_until_enter(player, chooser_for):
    chooser = chooser_for("torang", "cult", TORANG)
    before = player.evaluation.character
    player.by_keyboard = True
    player.highlight(chooser, "orlanth_rebellious")
    sheet = player.wizard.live_sheet
    assert "Seek (Freedom)" in chooser.browser.card.detail.words
    assert sheet.notice.isVisible() and sheet.notice.words == "Preview: Orlanth Rebellious"
    assert player.evaluation.character is before

    player.key(Key.Key_Return)
    assert player.evaluation.hero.facts["cult"] == "Orlanth Rebellious"
    assert not sheet.notice.isVisible()
    assert chooser.browser.card.tick.isVisible() and not chooser.browser.card.choose.isVisible()


def test_choose_gives_way_to_a_tick_and_hands_the_keyboard_to_the_list(player, chooser_for):
    chooser = chooser_for("torang", "cult", TORANG)
    player.highlight(chooser, "yinkin")
    player.reach(chooser.browser.card.choose)
    player.key(Key.Key_Return)
    assert chooser.browser.card.tick.isVisible() and chooser.browser.listing.options.hasFocus()
    player.key(Key.Key_Up)
    assert chooser.browser.card.choose.isVisible() and not chooser.browser.card.tick.isVisible()


def test_the_best_fit_leads_before_any_key_is_pressed(player, chooser_for):
    options = chooser_for("harn", "occupation", fill=True).browser.listing.options
    assert options.rows[0].dots == max(row.dots for row in options.rows if not row.barred) > 0


@pytest.mark.parametrize(("game", "id"), [("rq3", "culture"), ("harn", "deity")])
def test_a_lists_lines_are_shown_whole(chooser_for, game, id):
    options = chooser_for(game, id, fill=True).browser.listing.options
    needs = {row.id: wrapped_height(row.line, font(12), options.room) for row in options.rows}
    assert max(needs.values()) > 25
    for row, height in needs.items():
        assert options.visualItemRect(options.item(options.place_of(row))).height() >= 22 + height


def test_the_live_sheets_footnote_is_one_line_that_leads_to_what_is_borrowed(player, chooser_for):
    chooser_for("harn", "occupation", fill=True)
    note = player.wizard.live_sheet.footnote
    assert note.height() < 30 and "sunsigns" in note.toolTip()
    player.press(note)
    dialog = player.window.findChild(DaggerDialog)
    assert dialog.isVisible()
    assert note.accessibleDescription() in [each.text() for each in dialog.findChildren(Label)]


def test_the_preview_ends_on_the_chosen_option_and_on_leaving(player, chooser_for):
    chooser = chooser_for("torang", "cult", TORANG | {"cult": "yinkin"})
    notice = player.wizard.live_sheet.notice
    seen = [notice.isVisible()]
    for id in "barntar", "yinkin", "etyries":
        player.highlight(chooser, id)
        seen.append(notice.isVisible())
    player.press(player.wizard.footer.next)
    assert [*seen, notice.isVisible()] == [False, True, False, True, False]


def test_a_double_click_chooses(player, chooser_for):
    chooser = chooser_for("torang", "homeland")
    player.highlight(chooser, "oraya")
    options = chooser.browser.listing.options
    centre = options.visualItemRect(options.currentItem()).center()
    QTest.mouseDClick(options.viewport(), Qt.MouseButton.LeftButton, pos=centre)
    assert player.evaluation.character.answers["homeland"] == "oraya"


def test_a_search_finds_what_teaches_a_sword_and_says_so(player, chooser_for):
    chooser = chooser_for("harn", "occupation", fill=True)
    type_on(player, "sword")
    lines = {row.id: row.line for row in chooser.browser.listing.options.rows}
    assert {"knight", "mercenary"} <= lines.keys() and "potter" not in lines
    assert lines["mercenary"].startswith("Skill: Sword ")

    player.type(chooser.browser.listing.search, "zzz")
    assert chooser.browser.listing.no_match.isVisible() and not chooser.browser.card.isVisible()
    player.key(Key.Key_Escape)
    assert len(names(chooser)) == 65


def test_an_exact_name_comes_first_and_enter_takes_it(player, chooser_for):
    chooser = chooser_for("rq3", "parent", {"culture": "barbarian"})
    type_on(player, "shaman")
    assert names(chooser)[:2] == ["Shaman", "Assistant shaman"]
    player.key(Key.Key_Return)
    assert player.evaluation.character.answers["parent"] == "shaman"


def test_a_barred_option_shows_why_and_what_it_would_give_and_can_be_overruled(player, chooser_for):
    chooser = chooser_for("rqaig", "occupation", {"culture": "prax"}, fill=True)
    player.choose("occupation", "sorcerer")
    assert {"Prax has no such profession.", "Your skills, before and after"} <= {
        *chooser.browser.card.detail.words
    }
    assert chooser.browser.card.choose.text() == "Ask the gamemaster…"
    assert player.evaluation.hero.facts["occupation"] != "Sorcerer"
    player.press(next(each for each in player.refusal.findChildren(Button) if each.isVisible()))
    player.complete_dialog("A wanderer from the west")
    assert player.evaluation.hero.facts["occupation"] == "Sorcerer"


def test_the_list_sorts_by_fit_or_by_name_and_hides_what_is_barred(player, chooser_for):
    chooser = chooser_for("harn", "occupation", fill=True)
    listing = chooser.browser.listing
    arms = [(row.barred, -row.dots) for row in listing.options.rows if row.group == "Arms"]
    assert arms == sorted(arms) and len(set(arms)) > 2
    player.press(listing.order.buttons[1])
    assert names(chooser)[:3] == ["Alchemist", "Animal Trainer", "Apothecary"]
    player.reach(listing.open_only)
    player.key(Key.Key_Space)
    assert "Priest" in names(chooser) and "Knight" not in names(chooser)


def test_a_short_list_has_no_search_and_no_sorting(chooser_for):
    listing = chooser_for("rq3", "culture").browser.listing
    assert not any(tool.isVisible() for tool in (listing.search, listing.order, listing.open_only))


def test_the_concept_stars_its_options(player, chooser_for):
    chooser = chooser_for("torang", "cult", TORANG)
    player.wizard.document.edit(lambda editor: editor.set_concept("healer"))
    assert [row.id for row in chooser.browser.listing.options.rows if row.starred] == ["chalana_arroy"]


def test_a_pinned_option_is_the_before(player, chooser_for):
    chooser = chooser_for("elric", "package", fill=True)
    player.highlight(chooser, "expert")
    player.press(chooser.browser.card.pin)
    player.highlight(chooser, "schemer")
    assert "Your skills, against Expert" in chooser.browser.card.detail.words
    player.press(chooser.browser.card.pin)
    assert "Your skills, before and after" in chooser.browser.card.detail.words


def test_show_all_unfolds_a_list(player, chooser_for):
    chooser = chooser_for("elric", "package", fill=True)
    player.highlight(chooser, "expert")
    detail = chooser.browser.card.detail
    assert "Scribe" not in detail.words
    player.press(detail.folds[0])
    assert "Scribe" in detail.words


def test_an_unfolded_choice_says_each_figure_once_before_the_names_that_share_it(player, chooser_for):
    chooser = chooser_for("elric", "package", fill=True)
    player.highlight(chooser, "charmer")
    detail = chooser.browser.card.detail
    player.press(next(fold for fold in detail.folds if fold.text() == "Show all"))
    assert detail.words.count("15% → 35%") == 1
    sharing = detail.words[detail.words.index("15% → 35%") + 1].split("; ")
    assert {"Battle Axe", "Broadsword"} <= {*sharing}


def test_the_only_open_option_still_shows_what_it_gives(chooser_for):
    answers = {"culture": "lunar_empire", "occupation": "sorcerer"}
    words = chooser_for("rqaig", "magic_form", answers, fill=True).browser.card.detail.words
    assert "Sorcery spells" in words and any("spell slots" in each for each in words)


def test_a_roll_moves_the_highlight_to_its_result(player, chooser_for):
    chooser = chooser_for("elric", "occupation", fill=True)
    player.type(chooser.dice.typed, "1", enter=True)  # ELR-23
    assert chooser.browser.listing.options.current == "beggar" and chooser.browser.card.tick.isVisible()


def test_the_players_own_text_joins_the_list(player, chooser_for):
    chooser = chooser_for("torang", "homeland")
    player.type(chooser.own.box, "<b>Eol</b>", enter=True)
    assert player.evaluation.hero.homeland.value.name == "<b>Eol</b>"
    assert "<b>Eol</b>" in names(player.view("homeland"))


def test_a_final_choice_asks_first(player, chooser_for, monkeypatch):
    plain = settings.homeland
    monkeypatch.setattr(settings, "homeland", lambda tables: replace(plain(tables), final=True))
    player.take(chooser_for("torang", "homeland"), "oraya")
    assert "homeland" not in player.evaluation.character.answers
    player.complete_dialog()
    assert player.evaluation.character.answers["homeland"] == "oraya"


def test_in_a_narrow_window_the_detail_takes_the_lists_place(player, chooser_for):
    player.window.resize(900, 600)
    chooser = chooser_for("torang", "cult", TORANG)
    assert not chooser.browser.card.isVisible()
    player.key(Key.Key_Return)
    assert chooser.browser.card.isVisible() and not chooser.browser.listing.isVisible()
    assert "cult" not in player.evaluation.character.answers
    player.key(Key.Key_Escape)
    assert chooser.browser.listing.options.hasFocus()


def test_a_weapon_still_to_be_picked_shows_its_chance_and_one_figure_is_never_folded_away(
    player, chooser_for
):
    chooser = chooser_for("rqaig", "occupation", {"culture": "prax"}, fill=True)
    player.highlight(chooser, "warrior")
    words = chooser.browser.card.detail.words
    spear = next(place for place, each in enumerate(words) if each.startswith("Attack (1H Spear)"))
    assert re.fullmatch(r"\d+% → \d+%", words[spear - 1])
    assert spear < words.index("Your figures")
    assert {"Coin", "Magic", "Wealth", "Renown"} <= {*words}


def test_a_preview_marks_what_would_be_lost_under_a_notice_that_stays_in_view(player, chooser_for):
    chooser = chooser_for("torang", "occupation", {"occupation": "philosopher"}, fill=True)
    sheet = player.wizard.live_sheet
    cash = next(spot.score for spot in sheet.blocks.spots if spot.score.id == "cash")
    bar = sheet.findChild(QScrollArea).verticalScrollBar()
    bar.setValue(bar.maximum())
    player.highlight(chooser, "priest")
    assert bar.value() and not sheet.notice.visibleRegion().isEmpty()
    preview = chooser.browser.forecasts.sheet(chooser.browser.current)
    assert preview.changes["cash"].was == f"{cash.shown} →"
    player.choose("occupation", "priest")
    assert not player.evaluation.page("equipment").summary  # its purchases wait for the new cash


def test_a_long_list_gives_a_row_a_second_line_only_where_it_needs_one(chooser_for):
    options = chooser_for("torang", "homeland").browser.listing.options
    heights = {}
    for row in options.rows:
        needs_two = wrapped_height(row.line, font(12), options.room) > wrapped_height("A", font(12), 99)
        heights.setdefault(needs_two, []).append(options.item(options.place_of(row.id)).sizeHint().height())
    assert min(heights[True]) >= 55 > max(heights.get(False, [0]))


@pytest.mark.parametrize("package", ["expert", "fighter"])
@pytest.mark.parametrize("finished", [False, True])
def test_figures_that_later_steps_have_changed_are_said_to_be_of_this_step(
    player, chooser_for, package, finished
):
    rolls = {f"{id}_roll": 13 for id in ("str", "con", "siz", "int", "pow", "dex", "app")}
    later = {"occupation": "thief"} if finished else {}
    chooser = chooser_for("elric", "package", rolls | {"package": "expert"} | later, fill=finished)
    player.highlight(chooser, package)
    assert ("at this step" in " ".join(chooser.browser.card.detail.words)) == finished


def test_the_custom_package_is_previewed_on_the_sheet_once_it_is_barred_again(player, chooser_for):
    chooser = chooser_for("elric", "package", {"allow_custom_package": "yes"}, fill=True)
    forecasts, custom = chooser.browser.forecasts, chooser.question.chosen("custom")
    outlook, allowed = forecasts.outlook, forecasts.sheet(custom).changes
    chooser.document.edit(lambda editor: editor.answer("allow_custom_package", None))
    assert chooser.question.options[-1].barred and forecasts.outlook is outlook
    assert allowed and forecasts.sheet(custom).changes == allowed
