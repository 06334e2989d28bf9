"""The titles of pages, and their ornaments."""

from dataclasses import replace

import pytest

from hero_forge.engine.questions.roll import Roll
from hero_forge.engine.sheet.blocks import Band, Prose
from hero_forge.export.pdf.art import art
from hero_forge.export.pdf.titles import front_title, later_title
from hero_forge.rules import GAMES, load_game
from tests.export.pdf.paper import (
    MARGIN,
    alone,
    for_every_game,
    jpeg,
    on,
    on_both_page_sizes,
    printed,
    sheet_of,
    with_portrait,
)

A4_WIDTH = 595.28 - 2 * MARGIN
LONG = "Maximiliana Featherstonehaugh"
UNANSWERED = Roll("age", "Age", "One die.", "", dice="1D6")


def titled(game_id, name="Sarath Vey", **options):
    """Two pages with nothing but a game's titles."""
    side = [Band([[Prose("", ["Words."])]])]
    plain = sheet_of(side, side, name=name, **options)
    return replace(plain, game=replace(plain.game, about=load_game(game_id).about))


def drawn(page, depth=55):
    return [path for path in page.paths if path.bottom > page.height - MARGIN - depth]


def band(page, depth=55):
    return max(drawn(page, depth), key=lambda path: path.right - path.left)


def motif(page):
    """What rises well above the band, to the left of the game's name."""
    end = page.find("Character sheet").left
    return [path for path in drawn(page) if path.top - path.bottom > 16 and path.right < end]


def assert_clear(page, paths):
    assert not [run for run in page.runs for path in paths if path.overlaps(run)]


@on_both_page_sizes
@for_every_game
def test_a_band_crosses_the_front_with_a_motif_and_touches_no_word(game_id, page_size):
    front, _ = printed(titled(game_id), page_size)
    assert band(front).left == pytest.approx(MARGIN, abs=1)
    assert band(front).right == pytest.approx(front.find("Character sheet").right, abs=2)
    assert motif(front) and len(drawn(front)) < 20
    assert_clear(front, [band(front), *motif(front)])


def test_no_two_games_share_a_band():
    bands = {art(f"ornaments/{game_id}/band") for game_id in GAMES}
    assert None not in bands and len(bands) == len(GAMES)


def test_a_game_without_drawings_has_plain_titles():
    [page] = printed(alone(Prose("", ["Words."])))
    assert drawn(page) == []


@for_every_game
def test_a_long_name_takes_the_motifs_place_before_it_shrinks(game_id):
    front, _ = printed(titled(game_id, LONG))
    assert front.find(LONG).size == 27 and not motif(front)
    assert band(front).right - band(front).left > 450


@for_every_game
def test_the_ornament_costs_no_height_whatever_the_name(game_id):
    for letters in range(0, 140, 5):
        hero = titled(game_id, "n" * letters)
        about = hero.game.about._replace(id="plain")
        plain = replace(hero, game=replace(hero.game, about=about))
        for title, usual in (front_title, 55), (later_title, 26):
            height = title(hero, on("a4"), A4_WIDTH).height
            assert height == (usual if letters < 45 else title(plain, on("a4"), A4_WIDTH).height)


@for_every_game
def test_the_band_runs_under_a_name_that_wraps(game_id):
    front, back = printed(titled(game_id, " ".join([LONG] * 4)))
    under = max(drawn(front, 120), key=lambda path: (path.top - path.bottom > 5, path.right - path.left))
    assert under.top < front.find("A wandering scribe").bottom
    assert_clear(back, drawn(back, 26))


@for_every_game
def test_a_later_page_echoes_the_band_between_the_name_and_the_game(game_id):
    _, back = printed(titled(game_id))
    echo = drawn(back, 26)
    title = back.find(load_game(game_id).about.title)
    assert echo and all(back.find("Sarath Vey").right < path.left < path.right < title.left for path in echo)


@for_every_game
def test_a_draft_has_its_stamp_clear_of_the_ornament(game_id):
    front, back = printed(titled(game_id, step=lambda ask, hero: ask(UNANSWERED)))
    assert motif(front) and "Draft" in front.texts
    assert_clear(front, [band(front), *motif(front)])
    assert band(back, 26).right < back.find("Draft").left - 6


@for_every_game
def test_a_blank_sheet_keeps_a_line_for_the_name_beside_the_motif(game_id):
    front, _ = printed(titled(game_id), blank=True)
    [line] = [rule for rule in drawn(front) if rule in front.rules and rule.left < MARGIN + 1]
    assert line.right - line.left > 250 and line.right < min(path.left for path in motif(front))


def test_a_portrait_takes_the_part_of_the_shield():
    knight = titled("harn")
    assert "Arms" in printed(knight)[0].texts
    assert "Arms" not in printed(with_portrait(knight, jpeg()))[0].texts
