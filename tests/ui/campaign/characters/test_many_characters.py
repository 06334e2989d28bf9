"""Long work on a folder of characters shows its progress, and leaves the window alive."""

from dataclasses import replace
from shutil import copyfile

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from hero_forge.engine.saved.campaign import Campaign
from hero_forge.generation.generator import generate
from hero_forge.generation.orders import Order
from hero_forge.rules import load_game
from hero_forge.storage.campaign_file import save_campaign
from hero_forge.storage.character_file import open_character
from hero_forge.ui.campaign.characters import character_files
from tests.ui.gamemaster import part, press_in_dialog, said

OLD = Campaign("elric", "ours", "Ours")
OURS = replace(OLD, options={"any_spell": True})


@pytest.fixture
def group(window, home):
    """Six who are behind the campaign, and six who are up to date."""
    save_campaign(OURS, home / "Ours.campaign")
    for seed, campaign in enumerate((OLD, OURS)):
        first = window.folder.save(generate(load_game("elric"), seed, Order(), campaign), None)
        for number in range(5):
            copyfile(first, first.with_stem(f"Copy {seed}{number}"))


@pytest.fixture
def step_by_step(monkeypatch):
    return lambda: monkeypatch.setattr("hero_forge.ui.widgets.sliced_job.SLICE_SECONDS", 0)


def characters(player, home):
    player.window.open_file(home / "Ours.campaign")
    return part(player, "characters")


def standings(tab):
    return sorted(tab.list.item(at).text().split("  ·  ")[1] for at in range(tab.list.count()))


def test_of_those_who_carry_the_same_rules_only_one_is_opened(player, home, group, monkeypatch):
    opened = []
    monkeypatch.setattr(
        character_files, "open_character", lambda path: opened.append(path) or open_character(path)
    )
    assert standings(characters(player, home)) == ["behind the campaign"] * 6 + ["up to date"] * 6
    assert len(opened) == 3  # and the one whose check is shown


def test_an_update_shows_progress_and_can_be_cancelled(player, qtbot, home, group, step_by_step):
    tab = characters(player, home)
    player.press(tab.update_them)
    step_by_step()
    press_in_dialog(player)
    assert tab.updating.isVisible() and tab.updating.words.text().endswith("of 12")
    player.press(tab.updating.cancel)
    qtbot.waitUntil(lambda: not tab.reading.running)
    assert not tab.updating.isVisible() and len(standings(tab)) == 12 and not said(tab.notice)


def test_a_file_that_cannot_be_opened_does_not_hold_up_the_others(player, home, group):
    broken = home / "Copy 00.hero"
    broken.write_text(broken.read_text("utf-8").replace('"seed":', '"sowed":', 1), "utf-8")
    tab = characters(player, home)
    player.press(tab.update_them)
    press_in_dialog(player)
    assert said(tab.notice) == "Updated 11 characters."
    assert standings(tab) == ["cannot be opened"] + ["up to date"] * 11


def test_leaving_what_to_check_ends_its_work(player, home, group, step_by_step):
    player.window.open_file(home / "Ours.campaign")
    step_by_step()
    tab = part(player, "to_check")
    assert tab.job.isVisible()
    part(player, "options")
    assert not tab.job.running


def test_a_search_takes_keys_while_it_reads(window, qtbot, group, step_by_step):
    window.home.refresh()
    step_by_step()
    QTest.keyClicks(window.home.search, "copy")
    assert window.home.job.isVisible()
    QTest.keyClicks(window.home.search, " 14")
    qtbot.waitUntil(lambda: not window.home.job.isVisible())
    assert [card.listed.path.stem for card in window.home.cards] == ["Copy 14"]
    QTest.keyClick(window.home.search, Qt.Key.Key_Backspace)
    qtbot.waitUntil(lambda: len(window.home.cards) == 6)  # 01, and 10 to 14
