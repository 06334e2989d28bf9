"""The gamemaster's summary stays on one leaf, however large the party."""

from types import SimpleNamespace

import pypdfium2
import pytest

from hero_forge.cli import main
from hero_forge.export.page_size import PAGE_SIZES
from hero_forge.export.pdf import render
from hero_forge.export.pdf.summary import summary_pages
from hero_forge.export.print_options import Printing
from hero_forge.rules import GAMES
from tests.export.pdf.paper import on, read
from tests.export.test_fighter import veteran
from tests.support import make


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("page_size", PAGE_SIZES)
def test_a_party_of_any_usual_size_fits_one_leaf(game, page_size):
    hero = make(game, fill=True)
    pair, *larger = (len(summary_pages([hero] * size, Printing(page_size))) for size in (2, 12, 30, 60, 90))
    assert pair == 1 and max(larger) <= 2


def test_the_summary_has_each_player_and_follows_the_order_of_action():
    slow = make("elric", {"name": "Slow", "player": "Jo"}, scores={"DEX": 5}, fill=True)
    quick = make("elric", {"name": "Quick"}, scores={"DEX": 18}, fill=True)
    pdf = pypdfium2.PdfDocument(render([slow, quick], Printing(next(iter(PAGE_SIZES)), summary=True)).data)
    summary = pdf[len(pdf) - 1].get_textpage().get_text_bounded()
    pdf.close()
    assert summary.index("Quick") < summary.index("Slow")
    assert "Jo" in summary and "DEX 18" in summary


def summary_of(party, page_size="letter"):
    """Its first page, and the words of all its pages."""
    pages = read(render(party, on(page_size, layout="summary")).data)
    texts = [text for page in pages for text in page.texts]
    return SimpleNamespace(text=" ".join(texts), texts=texts, find=pages[0].find, runs=pages[0].runs)


@pytest.mark.parametrize("game", GAMES)
def test_the_summary_alone_has_one_grid_and_the_weapons(game):
    page = summary_of([veteran(game), *(make(game, fill=True, seed=seed) for seed in (1, 2, 3))])
    assert page.text.count("Rolled in secret") == 1
    assert "Attack" in page.texts and "Other figures" in page.text


def test_a_secret_skill_stands_in_its_column_and_its_characters_row():
    party = [
        make("elric", {"name": name}, scores={"listen": listen}, fill=True)
        for name, listen in (("Keen", 97), ("Deaf", 3))
    ]
    page = summary_of(party)
    heading = page.find("Listen")
    for name, chance in ("Keen", "97%"), ("Deaf", "3%"):
        cell = page.find(chance)
        assert cell.left < heading.right and cell.right > heading.left
        assert any(run.text == name and abs(run.bottom - cell.bottom) < 2 for run in page.runs)


def test_a_mixed_party_has_a_grid_for_each_game():
    assert summary_of([veteran(game) for game in GAMES]).text.count("Rolled in secret") == len(GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_thirty_keep_their_grid_and_the_page_says_that_it_is_shortened(game):
    text = summary_of([make(game, fill=True)] * 30).text
    assert "Rolled in secret" in text and "A smaller party’s summary has more" in text


def test_sixty_keep_their_grid():
    assert "Rolled in secret" in summary_of([make("rq3", fill=True)] * 60).text


def test_a_party_of_drafts_is_still_listed():
    assert "Draft" in summary_of([make("harn")]).texts


def test_the_command_line_prints_the_summary_alone_or_last(tmp_path):
    def pages(*options):
        file = tmp_path / "party.pdf"
        assert main(["roll", "elric", "--seed", "1", "--count", "2", "--pdf", str(file), *options]) == 0
        return ["Gamemaster’s summary" in page.text for page in read(file.read_bytes())]

    assert pages("--layout", "summary") == [True]
    assert pages("--layout", "squad", "--summary") == [False, True]
    assert pages("--summary") == [False] * 4 + [True]


@pytest.mark.parametrize("game", GAMES)
def test_a_party_of_eight_loses_nothing(game):
    text = summary_of([make(game, fill=True, seed=seed) for seed in range(1, 5)] * 2).text
    assert "Chief weapons" not in text and "A smaller party" not in text and text.count("Skills:") == 8


@pytest.mark.parametrize("size", [7, 8])
def test_weapons_on_the_second_page_start_with_their_owner(size):
    _, second = read(
        render([make("harn", {"name": "Aldo"}, fill=True)] * size, on("a4", layout="summary")).data
    )
    headings = next(run for run in second.runs if run.text.startswith("Attack"))
    below = [run for run in second.runs if run.top < headings.bottom]
    assert "Aldo" in [run.text for run in below if run.top > max(each.top for each in below) - 4]


def test_a_long_name_wraps_and_leaves_the_weapons_their_room():
    page = summary_of([make("rq3", {"name": "Aldebrand Fitzwarren " * 4}, fill=True)])
    assert page.find("Parry").left - page.find("Attack").right > 12


def test_harnmasters_armour_is_given_from_head_to_foot():
    armour = summary_of([veteran("harn")]).text.partition("Armour:")[2].partition("Skills:")[0]
    assert all(place in armour for place in ("Skull", "Neck", "Hand", "Groin", "Foot"))
