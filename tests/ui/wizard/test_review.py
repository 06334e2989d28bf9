"""The last page: the hero first, then what is open."""

import pytest
from PySide6.QtWidgets import QLabel

from hero_forge.engine.saved.events import Effect
from hero_forge.engine.scores import roll_id
from hero_forge.rules import GAMES
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.pages.wizard_page import REVIEW
from hero_forge.ui.widgets.banner import Banner
from hero_forge.ui.wizard import summary
from tests.export.test_fighter import after
from tests.support import make, value
from tests.ui.player import settle


def review(player):
    player.wizard.go(REVIEW)
    settle()
    return player.wizard.page


@pytest.mark.parametrize("game", GAMES)
def test_it_leads_with_the_hero_and_names_no_limit_or_path(player, home, game):
    player.open(game, {"name": "Sarath Vey"}, fill=True)
    player.wizard.document.save_new()
    page, hero = review(player), player.evaluation.hero
    head = page.head
    assert head.visibleRegion().boundingRect() == head.rect() and head.y() < page.body.y()
    assert (head.banner.name.text(), head.verdict.text()) == ("Sarath Vey", "Ready to play")
    assert hero.role.casefold() in head.banner.who.text().casefold()
    shown = [spot.score for spot in head.numbers.spots]
    sheet = page.body.widgets["sheet"].blocks
    below = [spot.score for spot in sheet.spots]
    assert all(score in below and score not in shown for score in hero.characteristics.values())
    assert any(
        score.id in (each.attack.id, roll_id(each.attack)) for each in hero.weapons() for score in shown
    )
    words = " ".join(label.text() for label in page.findChildren(QLabel))
    assert " MB" not in words and str(home) not in words


@pytest.mark.parametrize("game", GAMES)
def test_the_subtitle_is_said_once(player, monkeypatch, game):
    player.open(game, fill=True)
    page = review(player)
    said = [page.head.banner.who.text()]
    monkeypatch.setattr("hero_forge.ui.sheet.block_view.text", lambda _, __, words, *___: said.append(words))
    page.body.widgets["sheet"].blocks.grab()
    assert "The whole sheet" in said and said.count(player.evaluation.sheet.subtitle) == 1


@pytest.mark.parametrize(("button", "mode"), [("play", Mode.PLAY), ("print", Mode.PRINT)])
def test_play_and_print_are_at_hand(player, button, mode):
    player.open("elric", fill=True)
    player.press(getattr(review(player).head, button))
    assert player.window.screens.mode is mode


@pytest.mark.parametrize("game", GAMES)
def test_each_open_step_has_one_line_that_focuses_its_first_open_question(player, game):
    player.open(game)
    pages = [page for page in player.evaluation.pages if any(asked.open for asked in page.asked())]
    assert pages and "draft" in review(player).head.verdict.text()
    for page in pages:
        line = review(player).body.widgets[page.id]
        assert isinstance(line, Banner) and page.short in line.label.text()
        player.press(line.buttons[0])
        view = player.wizard.page.views[next(asked.id for asked in page.asked() if asked.open)]
        assert view.isAncestorOf(player.window.focusWidget()), page.id


def test_a_hint_about_spells_goes_to_the_spells(player):
    player.open("elric", {"occupation": "shaman", "pow_roll": "16", "spells": "summon_elemental"}, fill=True)
    player.wizard.document.edit(lambda editor: editor.answer("spells", ()))
    (line,) = [each for each in review(player).findChildren(Banner) if "no spell" in each.label.text()]
    player.press(line.buttons[0])
    assert player.wizard.page.views["spells"].isAncestorOf(player.window.focusWidget())


@pytest.mark.parametrize("game", ["elric", "rq3", "rqaig"])
def test_it_says_what_is_left_of_points_that_were_spent_in_play(game):
    fresh = make(game, fill=True)
    spent = after(fresh, Effect("count", "magic_points", -2))
    assert not any(tiles.under for tiles in summary.derived(fresh))
    said = [words for tiles in summary.derived(spent) for words in tiles.under if words]
    assert said == [f"{value(fresh, 'magic_points') - 2} left"]


def test_an_open_question_keeps_its_own_mark(player):
    player.open("elric", {"pow_roll": 8}, fill=True)
    player.wizard.document.edit(lambda editor: editor.answer("allegiance", None))
    said = [label.text() for label in review(player).findChildren(QLabel)]
    assert "Still open in Allegiance: Whom do you follow?" in said
