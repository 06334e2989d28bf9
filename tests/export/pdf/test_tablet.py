"""The sheet with form fields."""

import shutil
import subprocess
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image

from hero_forge.engine.records import record
from hero_forge.engine.scores import percent
from hero_forge.engine.sheet.blocks import Band, Column, Facts, Line, Listing, Prose, Tiles, Track
from hero_forge.engine.sheet.texts import Circles
from hero_forge.engine.tables.provenance import borrowed_rule
from hero_forge.export.blank import blank_character
from hero_forge.export.pdf import render
from hero_forge.export.pdf.variants import adapted
from hero_forge.generation.generator import generate
from hero_forge.rules import load_game
from tests.export.pdf.paper import alone, fields, for_every_game, on, on_both_page_sizes, read, score, skills


@for_every_game
@pytest.mark.parametrize("blank", [False, True])
def test_a_tablet_sheet_has_ticks_and_notes_in_fields_that_cover_nothing(game_id, blank):
    game = load_game(game_id)
    data = render(
        [blank_character(game) if blank else generate(game, 1)], on("a4", fillable=True, blank=blank)
    ).data
    by_page = fields(data)
    every = [field for page in by_page for field in page]
    assert len({field.text for field in every}) == len(every)
    assert all(field.tooltip for field in every)
    assert any(field.top - field.bottom > 20 for field in every)
    for page, boxes in zip(read(data), by_page, strict=True):
        runs = [run for run in page.runs if "____" not in run.text]
        assert not [(box, run) for box in boxes for run in runs if box.overlaps(run)]
        assert not [
            (box, other) for at, box in enumerate(boxes) for other in boxes[:at] if box.overlaps(other)
        ]


def test_each_tick_box_total_and_running_value_is_a_field_only_on_a_tablet():
    hero = alone(skills(3), Track("Hit points", score(14)), Tiles([score(9, "Сила")], foot="now"))
    [names] = ([each.text for each in page] for page in fields(render([hero], on("a4", fillable=True)).data))
    assert (sum("tick" in name for name in names), sum("text" in name for name in names)) == (3, 8)
    assert fields(render([hero], on("a4")).data) == [[]]


def on_a_tablet(*blocks, **options):
    """The page, and what each field starts with, by its tooltip."""
    data = render([alone(*blocks)], on("a4", fillable=True, **options)).data
    [page], [boxes] = read(data), fields(data)
    return page, {box.tooltip: box.value for box in boxes}


def ride(total, **options):
    columns = Column(width=30), Column(align="right", style="strong"), Column(style="tick")
    return Listing("Skills", columns, [Line(("Ride", total), **options)])


@for_every_game
def test_the_money_and_the_best_skill_are_fields_that_start_with_their_values(game_id):
    character = generate(load_game(game_id), 1)
    values = {box.value for page in fields(render([character], on("a4", fillable=True)).data) for box in page}
    best = max(skill.value for skill in character.hero.scores.skills.values())
    assert character.hero.money.shown in values
    assert {str(best), f"{best}%"} & values


@on_both_page_sizes
@for_every_game
def test_a_tablet_sheet_is_no_longer_than_the_paper_one(game_id, page_size):
    character = generate(load_game(game_id), 2)
    paper, tablet = (fields(render([character], on(page_size, fillable=each)).data) for each in (False, True))
    assert len(tablet) <= len(paper)


@pytest.mark.parametrize(
    "place",
    [
        lambda total: Facts([("Purse", total)]),
        lambda total: Tiles([total]),
        lambda total: Prose("Gear", ["Rope"], note=total, hint="Spend it"),
        lambda total: Listing("Gear", [Column()], [Line([total])]),
    ],
    ids=["facts", "tiles", "note", "listing"],
)
def test_a_total_is_a_field_wherever_it_stands_with_no_print_under_it(place):
    page, values = on_a_tablet(place(score(47, "Purse", lambda amount: f"{amount}½d")))
    assert values == {"Purse": "47½d"}
    assert "47" not in page.text


def test_a_total_keeps_its_tick_and_its_dagger():
    total = score(None, "Ride", percent).add(-5, "Guess", "", borrowed_rule("riding"))
    page, values = on_a_tablet(ride(total, ticked=[0]))
    assert values == {"Ride": "-5", "Ride: tick": "Yes"}
    assert "Skills †" in page.text and "own: riding" in page.text


def test_a_narrow_column_has_room_for_three_digits():
    data = render([alone(ride(score(5)), ride(score(5), strong=True))], on("a4", fillable=True)).data
    widths = [box.right - box.left for box in fields(data)[0] if box.value == "5"]
    assert len(widths) == 2 and min(widths) > 3 * 0.556 * 8 + 2  # Helvetica's digits, at 8 pt


def test_a_value_that_a_field_cannot_hold_stays_printed():
    page, values = on_a_tablet(Facts([("Purse", score(47, form=lambda amount: f"{amount} гривен"))]))
    assert values == {} and "47 гривен" in page.text


def test_the_rules_own_figures_stay_printed():
    table = Listing("Odds", [Column()], [Line([score(47, form=percent)])], reference=True)
    page, values = on_a_tablet(table)
    assert values == {} and "47%" in page.texts


def test_a_characteristic_is_a_field_unless_it_has_a_now_box():
    character = generate(load_game("elric"), 1)
    strength = character.hero.characteristics["STR"]
    band = Band([[Tiles([strength]), Tiles([strength], foot="now")]])
    [[[bare, with_box]]] = (each.stacks for each in adapted([band], character, on("a4", fillable=True)))
    assert bare.figures[0] is not strength and bare.figures[0].shown == strength.shown
    assert with_box.figures == [strength]


def test_a_special_kind_of_listing_stays_what_it_is():
    @record(kw_only=True)
    class Framed(Listing):
        frame: str

    block = Framed("Runes", [Column()], [Line([score(60)])], frame="octagon")
    [band] = adapted([Band([[block]])], alone(), on("a4", fillable=True))
    assert band.stacks[0][0].frame == "octagon"


def test_spent_circles_start_crossed():
    _, values = on_a_tablet(Listing("Kit", [Column(), Column("Shots")], [Line(("Bow", Circles("", 2, 1)))]))
    assert values == {"Bow: Shots, 1 of 2": "Yes", "Bow: Shots, 2 of 2": "Off"}


def test_a_blank_sheet_has_fields_in_a_heading_and_in_the_gaps_of_a_sentence():
    blocks = Prose("Gear", ["Load – today"], note=score(None, "Purse")), ride(score(None))
    _, values = on_a_tablet(*blocks, blank=True)
    assert values.keys() == {"Name", "Purse", "Load ____ today", "Ride", "Ride: tick"}


def by_pdfium(data):
    with pypdfium2.PdfDocument(data) as document:
        document.init_forms()
        return document[0].render(2).to_pil()


def by_poppler(data):
    if not shutil.which("pdftoppm"):
        pytest.skip("poppler-utils is not installed")
    done = subprocess.run(["pdftoppm", "-r", "144", "-"], input=data, capture_output=True, check=True)
    assert done.stderr == b""
    return Image.open(BytesIO(done.stdout))


@pytest.mark.parametrize("viewer", [by_pdfium, by_poppler])
def test_a_running_value_shows_in_a_viewer(viewer):
    data = render([alone(Track("Hit points", score(14)))], on("letter", fillable=True)).data
    [[box]] = fields(data)
    inside = (box.left + 1, 792 - box.top + 1, box.right - 1, 792 - box.bottom - 1)
    darkest, lightest = viewer(data).convert("L").crop([2 * each for each in inside]).getextrema()
    assert darkest < 80 and lightest > 200


@pytest.mark.parametrize("viewer", [by_pdfium, by_poppler])
def test_a_total_shows_at_the_right_of_a_column_that_is_aligned_so(viewer):
    listing = Listing("Skills", [Column(), Column(align="right")], [Line(("Ride", score(58)))])
    data = render([alone(listing)], on("letter", fillable=True)).data
    [[box]] = fields(data)
    picture = viewer(data).convert("L")

    def darkest(left, right):
        inside = (left, 792 - box.top + 1, right, 792 - box.bottom - 1)
        return picture.crop([2 * each for each in inside]).getextrema()[0]

    assert darkest(box.right - 14, box.right) < 80 < 200 < darkest(box.left, box.right - 14)
