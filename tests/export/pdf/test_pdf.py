"""The printed sheet, read back from the PDF."""

import os
import re
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.questions import Choice, Option, Roll
from hero_forge.engine.saved.answers import Override
from hero_forge.engine.saved.character import Character
from hero_forge.engine.scores import percent
from hero_forge.engine.sheet.blocks import (
    Band,
    Column,
    Facts,
    Line,
    Listing,
    Prose,
    Tiles,
    Track,
    cell_text,
)
from hero_forge.engine.sheet.retold import on_paper
from hero_forge.engine.sheet.texts import Circles
from hero_forge.engine.text.numbers import signed
from hero_forge.export.pdf import render
from hero_forge.generation.generator import generate
from hero_forge.rules import GAMES, load_game
from tests.export.pdf.paper import (
    LEAVES,
    MARGIN,
    SKILL_COLUMNS,
    alone,
    for_every_game,
    found,
    on,
    on_both_page_sizes,
    printed,
    read,
    score,
    sheet_of,
    skills,
    squeezed,
    words,
)
from tests.support import make


@on_both_page_sizes
@for_every_game
def test_a_new_character_fits_one_leaf(game_id, page_size):
    for seed in range(4):
        evaluation = generate(load_game(game_id), seed)
        pages = printed(evaluation, page_size)
        assert 2 <= len(pages) <= 2 * LEAVES.get(game_id, 1)
        for number, page in enumerate(pages, 1):
            assert {evaluation.name, GAMES[game_id].title} <= set(page.texts)
            assert f"page {number} of {len(pages)}" in page.text
            assert "Draft" not in page.texts


@for_every_game
def test_every_word_of_a_games_sheet_is_printed(game_id):
    evaluation = generate(load_game(game_id), 7)
    result = render([evaluation], on("letter"))
    expected = []
    bands = (band for page in evaluation.sheet.pages for band in page if not band.spare)  # those may give way
    for block in (on_paper(block) for band in bands for stack in band.stacks for block in stack):
        expected += [block.title, cell_text(getattr(block, "note", "")), *getattr(block, "paragraphs", ())]
        cells = [cell for line in getattr(block, "lines", ()) for cell in line.cells]
        expected += [cell_text(cell) for cell in cells if not isinstance(cell, Circles)]  # drawn as circles
        expected += [cell_text(cell) for entry in getattr(block, "entries", ()) for cell in entry]
    found = Counter(re.findall(r"[^\W\d]+", " ".join(page.text for page in read(result.data))))
    assert not Counter(re.findall(r"[^\W\d]+", " ".join(expected))) - found
    assert result.warnings == []


@on_both_page_sizes
@for_every_game
def test_a_character_with_no_answers_prints_as_a_draft(game_id, page_size):
    pages = printed(evaluate(load_game(game_id), Character(game_id, 1)), page_size)
    assert 2 <= len(pages) <= 2 * LEAVES.get(game_id, 1)
    assert all({"Draft", "Unnamed"} <= set(page.texts) for page in pages)


@on_both_page_sizes
@for_every_game
def test_a_games_sheet_takes_a_long_name_and_long_notes(game_id, page_size):
    game, name = load_game(game_id), " ".join(["Wolfeschlegelsteinhausen"] * 8)
    character = generate(game, 3).character.with_answers({"name": name, "notes": " ".join(words(3000))})
    pages = printed(evaluate(game, character), page_size)
    assert found(pages, "word") == words(3000)
    assert all(name in page.text for page in pages)


@pytest.mark.parametrize(("page_size", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_pages_have_the_size_of_the_paper(page_size, size):
    [page] = printed(alone(skills(3)), page_size)
    assert (round(page.width), round(page.height)) == size


def test_the_title_and_footer_say_whose_sheet_it_is():
    [page] = printed(alone(skills(3)))
    assert {"Sarath Vey", "A wandering scribe", "Test Quest", "Legend."} <= set(page.texts)
    assert "Sarath Vey · Hero Forge · 2031-03-09 · page 1 of 1" in page.texts


def test_every_font_is_embedded_and_the_fallback_only_when_needed():
    plain, chess = (render([alone(skills(3), name=name)], on("a4")).data for name in ("Þórdís", "Knight ♞"))
    assert plain.count(b"/BaseFont") == plain.count(b"/FontFile2") == 4
    assert b"DejaVu" not in plain
    assert b"DejaVu" in chess and "♞" in read(chess)[0].texts


@pytest.mark.parametrize(
    "text", ["<b>Bob", "R&D <img src=x>", "Þórdís Łęcka", "O’Neil (\\)", "Ἀλέξανδρος", "Ярослава"]
)
def test_users_text_prints_as_typed(text):
    blocks = Facts([("Player", text)]), Listing("Gear", [Column()], [Line([text])]), Prose("Notes", [text])
    result = render([alone(*blocks, name=text)], on("a4"))
    assert read(result.data)[0].texts.count(text) == 4
    assert result.warnings == []


def test_loose_accents_tabs_and_control_characters_print_cleanly():
    result = render([alone(Prose("Notes", ["Rene\u0301e\tof\x00the\u200b hills"]))], on("a4"))
    assert "Renée of the hills" in read(result.data)[0].texts
    assert result.warnings == []


def test_a_character_that_no_font_has_is_named_once_and_leaves_a_mark():
    result = render([alone(Prose("Notes", ["A 🦄 and a 🦄"]))], on("a4"))
    assert result.warnings == ["No font has “🦄” (UNICORN FACE, U+1F984), so it prints as �."]
    assert read(result.data)[0].texts.count("�") == 2


def test_many_missing_characters_are_counted_after_the_first_twenty():
    warnings = render(
        [alone(Prose("Notes", ["".join(map(chr, range(0x13000, 0x13032)))]))], on("a4")
    ).warnings
    assert len(warnings) == 21 and "30 more" in warnings[-1]


def test_a_name_with_undecodable_bytes_still_prints():
    assert "U+DCFF" in render([alone(skills(1), name="Bad\udcff")], on("a4")).warnings[0]


def test_a_skill_table_drops_percent_signs_and_shows_a_dash_for_none():
    lines = [
        Line(("Potions", score(0, form=percent), score(0, form=percent))),
        Line(("Sword", "25%", score(125, form=percent))),
    ]
    [page] = printed(alone(Listing("Skills", SKILL_COLUMNS, lines)))
    assert "Potions 0 – Sword 25 125" in page.text


def test_other_percentages_and_negative_numbers_keep_their_signs():
    armour = Listing("Armour", [Column(), Column(align="right")], [Line(("Burden", score(25, form=percent)))])
    [page] = printed(alone(armour, Tiles([score(75, "Idea", percent), score(-3, "Agility", signed)])))
    assert {"25%", "75%", "−3"} <= set(page.texts)


def test_a_track_counts_from_its_low_to_the_score():
    [page] = printed(alone(Track("Hit points", score(4), low=-2)))
    assert "maximum 4 −2 −1 0 1 2 3 4 Legend." in page.text


def test_a_huge_score_gets_a_track_in_steps():
    [page] = printed(alone(Track("Hit points", score(1_000_000))))
    assert "in steps of" in page.text and "1000000" in page.texts


def test_a_long_name_shrinks_and_a_longer_one_wraps():
    long, longer = "Maximiliana Featherstonehaugh of the Nine Rivers", "W" * 200
    assert 15 <= printed(alone(skills(1), name=long))[0].find(long).size < 27
    assert longer in squeezed(printed(alone(skills(1), name=longer))[0].text)


def test_a_long_cell_borrows_room_from_its_neighbours_before_it_shrinks():
    text = "A name that is a good deal wider than its share of the table"
    [page] = printed(alone(Listing("Gear", [Column(width=1), Column(width=9)], [Line((text, "1"))])))
    assert page.find(text).size == 9


def test_paragraphs_and_line_breaks_are_kept():
    [page] = printed(alone(Prose("Notes", ["One\nTwo\r\n\r\nThree"])))
    one, two, three = (page.find(text).top for text in ("One", "Two", "Three"))
    assert 0 < one - two < two - three


@on_both_page_sizes
def test_fill_blocks_reach_the_foot_of_the_page_and_stacks_end_level(page_size):
    left, right = [skills(9), Prose("Notes", [], fill=True)], [Prose("Purse", ["70 bronzes"], fill=True)]
    [page] = printed(sheet_of([Band([left, right])]), page_size)
    ends = [min(r.bottom for r in page.rules if (r.left < 100) == on_left) for on_left in (True, False)]
    assert ends[0] == pytest.approx(ends[1], abs=0.6)
    assert ends[0] < 50


def test_a_page_that_is_a_little_too_full_is_set_tighter():
    assert len(printed(alone(skills(47)), "letter")) == 1


@on_both_page_sizes
@pytest.mark.parametrize("split", [1, 2, 3])
def test_a_long_list_runs_on_in_order_under_a_repeated_heading(page_size, split):
    pages = printed(alone(skills(400, split=split, blank=3)), page_size)
    assert found(pages, "Skill") == words(400, "Skill")
    assert len(pages) > 1 and all({"Skills (continued)", "Total"} <= set(page.texts) for page in pages[1:])


def test_notes_that_run_on_alone_spread_across_the_page():
    pages = printed(sheet_of([Band([[skills(5)], [Prose("Notes", [" ".join(words(1500))])]], [2, 1])]))
    assert found(pages, "word") == words(1500)
    assert pages[1].find("Notes (continued)").left < MARGIN + 2


def test_long_notes_do_not_cost_a_list_its_empty_lines():
    notes = Band([[Prose("Notes", [" ".join(words(900))])]])
    front, _ = printed(sheet_of([Band([[skills(2, blank=5)]]), notes]))
    assert len([path for path in front.paths if path not in front.rules]) == 7  # tick boxes


def test_an_untitled_block_that_starts_a_page_repeats_the_heading_above_it():
    tiles = Tiles([score(28, "STR")], large=True, foot="now")
    horses = (Listing("Horse", [Column()], [Line(["Kick"])] * count) for count in range(41, 49))
    last_pages = [printed(alone(horse, tiles, tiles), "letter")[-1] for horse in horses]
    assert all("Horse" in page.text for page in last_pages)
    assert any("Horse (continued) STR 28" in page.text for page in last_pages)


def test_the_back_follows_on_from_a_front_that_ran_over():
    _, second = printed(sheet_of([Band([[skills(70)]])], [Band([[Prose("History", ["Born in Lormyr."])]])]))
    assert {"Skills (continued)", "History"} <= set(second.texts)


def test_no_length_of_list_leaves_a_blank_page_or_a_lone_heading():
    gear = Listing("Gear", [Column("Item")], [Line([item]) for item in words(3, "Item")])
    for count in range(38, 58):
        bands = [Band([[skills(count, blank=4), gear]]), Band([[Prose("Notes", [], blank=5, fill=True)]])]
        pages = printed(sheet_of(bands), "letter")
        assert found(pages, "Item") == words(3, "Item")
        for page in pages:
            assert found([page], "Skill") or found([page], "Item")
            assert ("Gear" in page.text) == bool(found([page], "Item"))


@on_both_page_sizes
@pytest.mark.parametrize("seed", range(6))
def test_any_arrangement_prints_each_word_once(page_size, seed):
    chance, used = Random(seed), []

    def text(*lengths):
        new = [f"w{len(used) + n}x" for n in range(chance.choice(lengths))]
        used.extend(new)
        return " ".join(new)

    def block():
        count, fill = chance.choice([0, 1, 4, 30]), chance.random() < 0.3
        match chance.randrange(5):
            case 0:
                return Facts([("Fact", text(0, 1, 3, 90)) for _ in range(count)])
            case 1:
                figures = [score(n, text(1, 3)) for n in range(count)]
                return Tiles(figures, title="Tiles", large=fill, foot=chance.choice(["", "now", "tick"]))
            case 2:
                return Track("Track", score(chance.choice([None, -3, 12, 90])), note="A note of some length")
            case 3:
                return Prose("Prose", [text(1, 20, 300) for _ in range(count % 7)], blank=2, fill=fill)
        lines = [Line((text(1, 2, 2, 9, 60), "5", score(n))) for n in range(count)]
        return Listing("A rather long title", SKILL_COLUMNS, lines, note="And a note", blank=1, fill=fill)

    def band():
        return Band([[block() for _ in range(chance.randint(0, 3))] for _ in range(chance.randint(1, 3))])

    pages = printed(sheet_of([band(), band()], [band(), band()]), page_size)
    assert Counter(found(pages, "w")) == Counter(used)


def test_the_gamemasters_overrides_and_waivers_come_last_with_their_notes():
    def step(ask, hero):
        hero.scores.number("STR", "Strength", "").add(10, "Rolled", "T-01")
        ask.error("Too many spells.", "T-02")
        ask(Roll("age", "Age", "", "T-03", dice="1D6"))
        ask(
            Choice(
                "job", "Occupation", "", "T-04", options=[Option("king", "King", "", "king", barred="No.")]
            )
        )

    waivers = {"only:T-02:": "A prodigy", "age:lock": "A slip", "job:barred:king": "Crowned", "gone::": "Old"}
    overrides = {"STR": Override(19, "Giant’s blood")}
    side = [Band([[skills(2)]])]
    front, back = printed(sheet_of(side, side, step=step, overrides=overrides, waivers=waivers))
    assert "Gamemaster" not in front.text
    assert (
        "Strength set to 19 Giant’s blood Waived: Too many spells. (T-02) A prodigy "
        "Unlocked: Age A slip Allowed: King (Occupation) Crowned Legend."
    ) in back.text


def test_a_sheet_without_overrides_does_not_mention_the_gamemaster():
    assert "Gamemaster" not in printed(alone(skills(2)))[0].text


def test_several_characters_each_count_their_own_pages():
    pages = read(render([alone(skills(70), name="Ann"), alone(skills(2), name="Bo")], on("a4")).data)
    assert [page.texts[-1] for page in pages] == [
        "Ann · Hero Forge · 2031-03-09 · page 1 of 2",
        "Ann · Hero Forge · 2031-03-09 · page 2 of 2",
        "Bo · Hero Forge · 2031-03-09 · page 1 of 1",
    ]


def test_the_same_character_gives_the_same_bytes_in_any_process():
    game_id = next(iter(GAMES))
    script = f"""
import sys
from hero_forge.generation.generator import generate
from hero_forge.engine.sheet.texts import Circles
from hero_forge.export.pdf import render
from hero_forge.rules import load_game
from tests.export.pdf.paper import on
sys.stdout.buffer.write(render([generate(load_game({game_id!r}), 5)], on("a4")).data)
"""
    render([alone(skills(1), name="Ярослава ♞")], on("a4"))  # An earlier document leaves no trace.
    environment = os.environ | {"PYTHONHASHSEED": "1"}
    elsewhere = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, check=True, env=environment
    )
    assert render([generate(load_game(game_id), 5)], on("a4")).data == elsewhere.stdout


def test_the_worksheet_of_candidates_is_printed_only_on_request():
    evaluation = make("harn", {"candidates": 3}, fill=True)
    without, with_it = (
        read(render([evaluation], on("a4", extras=extras)).data) for extras in ([], ["worksheet"])
    )
    assert len(with_it) == len(without) + 1
    assert all(f"Candidate {number}" in with_it[-1].text for number in (1, 2, 3))
