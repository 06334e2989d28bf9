import json

import pypdfium2
import pytest

from hero_forge.cli import main
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.saved.character import Character
from hero_forge.export.pdf import render
from hero_forge.export.print_options import Printing
from hero_forge.generation.generator import generate
from hero_forge.generation.orders import Order
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.character_file import open_character
from tests.export.pdf import paper
from tests.export.test_fighter import veteran
from tests.rules.test_casting import after, arlan

THIRTEEN = ["--recipe", "bandit:12", "--recipe", "priest", "--seed", "4"]


def read(data):
    pages = pypdfium2.PdfDocument(data)
    return len(pages), " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


@pytest.mark.parametrize("game", GAMES)
def test_twelve_bandits_and_a_priest_take_three_pages_at_most(game, tmp_path):
    a4, letter, squad = tmp_path / "a4.pdf", tmp_path / "letter.pdf", ["--layout", "squad"]
    assert (
        main(["roll", game, *THIRTEEN, "--out", str(tmp_path), "--pdf", str(a4), "--paper", "a4", *squad])
        == 0
    )
    files = sorted(tmp_path.glob("*.hero"))
    assert main(["pdf", *map(str, files), "-o", str(letter), "--paper", "letter", *squad]) == 0
    members = [open_character(path).evaluation for path in files]
    assert len({each.name for each in members}) == 13
    assert any(each.play.repertoires() for each in members)
    for path in a4, letter:
        pages, text = read(path.read_bytes())
        assert pages <= 3
        assert text.count("Dodge") >= 13
        for each in members:
            weapons = [weapon.name for weapon in each.play.at_hand()]
            spells = [spell.name for spell in each.hero.spells.values()]
            for words in each.name, each.play.gauges()[0].label, *weapons, *spells:
                assert words in text


def test_drafts_long_names_and_mixed_games_share_a_sheet_for_a_tablet():
    draft = evaluate(load_game("harn"), Character("harn", 1))
    long = generate(load_game("rq3"), 1, Order({"name": "Ann " * 50}))
    printed = render([draft, long], Printing("letter", fillable=True, layout="squad"))
    pages, text = read(printed.data)
    assert pages == 1 and "(draft)" in text and text.count("Ann") == 50
    assert b"/AcroForm" in printed.data


def test_a_recipe_takes_the_count_and_settings_win_over_it(capsys):
    assert (
        main(["roll", "elric", "--recipe", "Guard", "--count", "2", "--set", "occupation=sailor", "--json"])
        == 0
    )
    assert [json.loads(line)["role"] for line in capsys.readouterr().out.splitlines()] == ["Sailor"] * 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--recipe", "pirate"], "guard, bandit, priest and merchant"),
        (["--recipe", "bandit:0"], "ID:N"),
        (["--recipe", "bandit:9000", "--recipe", "guard:9000"], "more than 10,000"),
        (["--layout", "squad"], "needs --pdf"),
        (["--layout", "summary"], "needs --pdf"),
        (["--summary"], "needs --pdf"),
    ],
)
def test_bad_requests_are_refused(arguments, cause, capsys):
    assert main(["roll", "elric", *arguments]) == 2
    assert cause in capsys.readouterr().err


@paper.on_both_page_sizes
def test_wounded_veterans_of_every_game_are_drawn_tidily(page_size):
    pages = paper.read(render([veteran(game) for game in GAMES], paper.on(page_size, layout="squad")).data)
    text = " ".join(page.text for page in pages)
    assert text.count("Initiative") == 1
    assert all(words in text for words in ("No skill Maul", "Skull", "Shots"))
    # RQ3-62: 53 ENC leave this veteran's 21 fatigue points at −32, and one collapses at −21.
    assert "Collapsed, right arm useless" in text


def test_a_location_names_its_figures_and_arrows_have_one_tally():
    archer = arlan()
    bow = next(arm for arm in archer.play.fighter.arms if arm.supply and arm.kind == "missile")
    _, text = read(render([after(archer, bow.shoots())], Printing("a4", layout="squad")).data)
    assert "AP0 HP4" in text and "Shots" in text and ": shots" not in text
