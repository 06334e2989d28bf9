"""A score is borrowed if any of its parts is."""

from hero_forge.engine.answer import Answer
from hero_forge.engine.saved.answers import Override
from hero_forge.engine.scores import Scores
from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.engine.tables.provenance import borrowed_rule
from hero_forge.engine.tables.rows import Row
from hero_forge.export.daggers import footnote


def row(id, status):
    return Row.in_table({"id": id, "status": status, "source": "A test"}, "birds", "Birds of Prax")


DUCK, HEN = row("duck", "stand-in"), row("hen", "book")


def score(overrides=None):
    return Scores(overrides or {}).number("size", "Size", "")


def test_a_score_follows_the_parts_that_its_basis_gains_later():
    size = score().add(5, "Hen", "", HEN)
    weight = score().add(lambda: 2 * size.value, "Twice the size", "", size)
    assert not weight.provenance.borrowed
    size.add(1, "Duck", "", DUCK)
    assert [(place.table, place.id) for place in weight.provenance.borrowed_places] == [("birds", "duck")]


def test_a_borrowed_nought_is_listed_among_the_parts_and_another_is_not():
    size = score().add(5, "Rolled", "").add(0, "Hen", "", HEN).add(0, "Duck", "", DUCK)
    assert [part.label for part in size.parts] == ["Rolled", "Duck"]


def test_a_borrowed_limit_counts_only_where_it_bites():
    marked = [
        score().add(n, "Rolled", "").limit("Cap", "", high=5, basis=DUCK).provenance.borrowed for n in (5, 6)
    ]
    assert marked == [False, True]


def test_an_override_clears_the_mark():
    assert not score({"size": Override(7, "Page 12")}).add(5, "Duck", "", DUCK).provenance.borrowed


def test_an_open_answer_adds_nothing():
    species = Answer("species")
    assert not score().add(5, "Rolled", "", (species, lambda: species.value)).provenance.borrowed
    assert score().add(5, "Rolled", "", Answer.of(DUCK)).provenance.borrowed


def test_a_copy_of_a_row_leads_back_to_the_row():
    assert DUCK.model_copy(update={"id": "drake"}).place.id == "duck"


def test_a_block_gathers_from_its_scores_its_lines_and_itself():
    lines = [Line([score().add(1, "Duck", "", DUCK)]), Line(["Hen"], basis=(HEN, borrowed_rule("laying")))]
    block = Listing("Fowl", [Column()], lines, basis=borrowed_rule("flight"))
    assert footnote(block.provenance) == "† Not the game’s own: birds of Prax, flight and laying."
    assert footnote(Listing("Fowl", [Column()], [Line(["Hen"], basis=HEN)]).provenance) == ""
