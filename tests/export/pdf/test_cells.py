"""What a listing's cells and running text can hold besides plain words."""

from hero_forge.engine.sheet.blocks import Column, Line, Listing, Prose
from hero_forge.engine.sheet.texts import PENCIL, Circles, Phrase
from hero_forge.export.pdf import render
from tests.export.pdf.paper import alone, fields, found, on, printed, words


def listing(*cells, **options):
    return Listing("Kit", [Column(**options) for _ in cells], [Line(cells)])


def test_a_phrase_has_bold_and_quiet_words_in_one_line():
    (page,) = printed(alone(listing(Phrase("Roll *D100 or less* for ~{}~", "Tarsh"))))
    plain, bold, quiet = map(page.find, ["Roll", "D100 or less", "Tarsh"])
    assert plain.right < bold.left < quiet.left
    assert (plain.size, quiet.size) == (9, 7.5)


def test_marks_in_a_users_words_stay_text():
    phrase = Phrase("*{}* {}", "a*b", "~c~ {}")
    assert phrase == "a*b ~c~ {}"
    assert "~c~ {}" in printed(alone(listing(phrase)))[0].texts


def test_a_long_phrase_wraps_and_runs_on_with_nothing_lost():
    many = words(3000)
    for style in "ruled", "running", "aside":
        prose = Prose("Rules", [Phrase("Start *{}* end", " ".join(many))], style=style)
        assert found(printed(alone(prose)), "word") == many


def test_there_is_a_circle_for_each_shot_and_a_cross_for_each_that_is_spent():
    def paths(cell):
        return len(printed(alone(listing("Bow", cell)))[0].paths)

    assert paths(Circles("20 shots", 20)) - paths("") == 20
    assert paths(Circles("17 shots", 20, 3)) - paths("") == 23


def test_more_shots_than_circles_could_show_are_counted_in_words():
    assert "500 shots" in printed(alone(listing("Bow", Circles("500 shots", 500))))[0].texts


def test_a_printed_line_has_a_field_only_where_a_pencil_is_asked_for():
    def count(cell):
        (page,) = fields(render([alone(listing("Helm", cell))], on("a4", fillable=True)).data)
        return len(page)

    assert count(PENCIL) == count("") + 1


def test_a_grid_has_a_vertical_rule_between_its_columns():
    (page,) = printed(alone(listing("Skull", "Face", ruled=True)))
    (rule,) = [path for path in page.paths if path.right - path.left < 2]
    assert page.find("Skull").right < rule.left < page.find("Face").left


def test_labels_share_the_titles_line_where_it_is_free():
    columns = Column(width=5), Column("ML", align="right")
    (page,) = printed(alone(Listing("Craft", columns, [Line(("Mining", "56"))])))
    assert abs(page.find("ML").bottom - page.find("Craft").bottom) < 1
