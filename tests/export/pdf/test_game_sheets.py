"""Each game's own sheet, read back from the PDF."""

import re
from functools import cache

from hero_forge.export.blank import blank_character
from hero_forge.export.pdf import render
from hero_forge.generation.generator import generate
from hero_forge.rules import load_game
from tests.export.pdf.paper import for_every_game, on, on_both_page_sizes, printed, read

CHARACTERS = 50
PAGES = {"harn": (2, 3)}
ON_A_BLANK_SHEET = {
    "torang": ["Athletics DEX+STR", "Awareness INT+POW", "Major Wound ____", "Heirlooms and bound spirits"],
    "elric": ["Climb 40", "Dodge DEX×2", "To put on", "Bound demons and elementals"],
    "rq3": ["Climb 40", "Listen 25", "Left leg", "Free INT", "Levels of success"],
    "rqaig": ["Climb 40", "Craft … 10", "Lore … 0", "Left leg", "Renown"],
    "harn": ["Climbing STR DEX AGL ×4", "Missile", "Skull", "Injuries", "Spells", "Invocations"],
}


@cache
def party(game_id):
    return [generate(load_game(game_id), seed) for seed in range(CHARACTERS)]


@on_both_page_sizes
@for_every_game
def test_random_characters_print_tidily_on_their_leaves(game_id, page_size):
    # Reading checks every run of text: inside the margins, clear of the others, and 7 pt or more.
    pages = read(render(party(game_id), on(page_size, two_sided=False)).data)
    lengths = [int(count) for page in pages for count in re.findall(r"page 1 of (\d+)", page.text)]
    assert len(lengths) == CHARACTERS and sum(lengths) == len(pages)
    assert set(lengths) <= set(PAGES.get(game_id, [2]))
    assert not [page.texts[0] for page in pages if "(continued)" in page.text]


@on_both_page_sizes
@for_every_game
def test_a_blank_sheet_has_the_games_skills_and_room_for_every_calling(game_id, page_size):
    pages = printed(blank_character(load_game(game_id)), page_size, blank=True)
    text = " ".join(page.text for page in pages)
    assert len(pages) == max(PAGES.get(game_id, [2]))
    assert [wanted for wanted in ON_A_BLANK_SHEET[game_id] if wanted not in text] == []


@for_every_game
def test_weapons_are_on_the_front(game_id):
    assert "Weapon" in printed(party(game_id)[0], "letter")[0].texts
