"""Every game's stat blocks hold what its sheet does, however that is laid out."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from hero_forge.engine.sheet.blocks import Diagram, Facts, Listing, Prose, Tiles, Track, cell_text
from hero_forge.export.text.markdown import markdown_block
from hero_forge.export.text.stat_block import WIDTH, stat_block
from hero_forge.generation.generator import generate
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.character_file import open_character

PLAYED = Path(__file__).parents[2] / "fixtures" / "version-1" / "played"
FOR_PAPER = re.compile(
    r"overleaf|_{3,}|\bpencil|\btick\b|\b(?:are|is|in) bold\b|fill a circle|\b(?:cross|mark) off\b", re.I
)

pytestmark = pytest.mark.parametrize("game", GAMES)


def unmarked(evaluation):
    return re.sub(r"\\(.)|\*", r"\1", markdown_block(evaluation))


in_both_forms = pytest.mark.parametrize("form", [stat_block, unmarked], ids=["text", "markdown"])


@cache
def heroes(game):
    played = [open_character(PLAYED / f"{game}{kind}.hero").evaluation for kind in ("", "-magician")]
    return [*played, *(generate(load_game(game), seed) for seed in range(4))]


def is_rules(block):
    return getattr(block, "reference", False)


def values(block):
    match block:
        case Facts():
            return [cell for _, cell in block.entries]
        case Tiles():
            return [*block.figures, *block.under]
        case Listing():
            return [block.note, *(cell for line in block.lines if not line.write_in for cell in line.cells)]
        case Track():
            return [block.note]  # its maximum may be told by a tile
        case Prose():
            return [block.note, *block.paragraphs]
        case Diagram():
            boxes = ((box.name, box.rolls, box.armour, box.hit_points) for box in block.locations)
            return [block.note, *(cell for box in boxes for cell in box)]


def facts_of(evaluation):
    blocks = [block for block in evaluation.sheet.blocks() if not is_rules(block)]
    return [cell_text(cell) for block in blocks for cell in values(block)]


def squeezed(text):
    return "".join(text.split())


def words(text):
    return Counter(re.findall(r"\w+", text))


@in_both_forms
def test_every_cell_and_note_of_the_sheet_is_told(game, form):
    for hero in heroes(game):
        text, facts = form(hero), facts_of(hero)
        whole = squeezed(text)
        assert [fact for fact in facts if fact != "–" and squeezed(fact) not in whole] == []
        # A short cell, such as "5", would be found anywhere. So each must be there as often as on the sheet.
        assert words(" ".join(facts)) - words(text) == Counter()


@in_both_forms
def test_what_play_has_taken_from_a_track_is_told(game, form):
    for hero in heroes(game):
        text = form(hero).replace("−", "-")
        for track in hero.sheet.blocks():
            if isinstance(track, Track) and track.now not in (None, track.score.get()):
                assert f"{track.now} of {track.score.get()}" in text


@in_both_forms
def test_no_hint_or_reference_is_told(game, form):
    for hero in heroes(game):
        text, facts = squeezed(form(hero)), squeezed("".join(facts_of(hero)))
        for block in hero.sheet.blocks():
            paper = [getattr(block, "hint", ""), *(map(cell_text, values(block)) if is_rules(block) else ())]
            own = [squeezed(each) for each in paper if len(each.split()) > 3 and squeezed(each) not in facts]
            assert [each for each in own if each in text] == []


@in_both_forms
def test_no_word_is_meant_for_paper(game, form):
    lines = {line for hero in heroes(game) for line in form(hero).splitlines()}
    assert sorted(filter(FOR_PAPER.search, lines)) == []


def test_the_text_keeps_within_its_width(game):
    assert [
        line for hero in heroes(game) for line in stat_block(hero).splitlines() if len(line) > WIDTH
    ] == []
