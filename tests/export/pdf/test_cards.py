"""Spell cards."""

from argparse import Namespace
from dataclasses import replace
from itertools import pairwise

import pypdfium2
import pytest

from hero_forge.cli.output import printing_for
from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.problems import Refused
from hero_forge.engine.scores import percent
from hero_forge.engine.sheet.blocks import Prose
from hero_forge.engine.sheet.spell_entry import SpellEntry
from hero_forge.engine.sheet.texts import Circles
from hero_forge.engine.tables.provenance import borrowed_rule
from hero_forge.export.pdf import render
from tests.export.pdf.paper import Page, alone, fields, found, on, on_both_page_sizes, score, words

MM = 72 / 25.4
CARDS = frozenset(["spell_cards"])


def spell(name="Ember", kind="Spirit", chance="", uses=None, **terms):
    known = Spell(id=name, name=name, **terms)
    return SpellEntry(known, name=name, cost="2 MP", kind=kind, chance=chance, uses=uses)


def caster(*spells, **options):
    plain = alone(Prose("Past", ["A scribe."]), **options)
    sheet = replace(plain.sheet, spells=lambda: spells)
    return replace(plain, game=replace(plain.game, sheet=lambda *_: sheet))


def pages_of(*characters, page_size="a4", **options):
    with pypdfium2.PdfDocument(render(characters, on(page_size, extras=CARDS, **options)).data) as document:
        return [Page(page) for page in document]


def cuts(page):
    """Where the cut lines stand, across and up the page."""
    upright = [(path.left + path.right) / 2 for path in page.paths if path.top - path.bottom > 88 * MM]
    level = [(path.top + path.bottom) / 2 for path in page.paths if path.right - path.left > 63 * MM]
    return sorted(upright), sorted(level)


def cards(character, **options):
    """The pages of cards, each checked for text that is too small, overlapped or near a cut."""
    _, *pages = pages_of(character, two_sided=False, **options)
    for page in pages:
        across, up = cuts(page)
        for place, run in enumerate(page.runs):
            assert run.size >= 7
            assert not [x for x in across if run.left - 8 < x < run.right + 8], run
            assert not [y for y in up if run.bottom - 8 < y < run.top + 8], run
            assert not [other for other in page.runs[:place] if run.overlaps(other)], run
    return pages


def test_a_card_says_all_that_is_known_of_its_spell():
    terms = {"range": "50 m", "duration": "an hour", "resisted": "POW vs POW", "casting_time": "1 round"}
    [page] = cards(caster(spell(chance=score(65, form=percent), effect="Lights a fire.", **terms)))
    assert {"Ember", "Spirit", "65%", "2 MP", "Lights a fire.", "Sarath Vey", *terms.values()} <= {
        *page.texts
    }
    assert "†" not in page.text


def test_a_borrowed_spell_has_its_dagger():
    [page] = cards(caster(spell(provenance=borrowed_rule("spell effects"))))
    assert {"Ember †", "† Not the game’s own"} <= {*page.texts}


@on_both_page_sizes
def test_nine_go_on_a_page_at_the_size_of_a_poker_card(page_size):
    names = words(10, "Spell")
    full, rest = cards(caster(*map(spell, names)), page_size=page_size)
    assert (found([full], "Spell"), found([rest], "Spell")) == (names[:9], names[9:])
    for places, size in zip(cuts(full), (63, 88), strict=True):
        assert [(far - near) / MM for near, far in pairwise(places)] == pytest.approx([size] * 3, abs=0.01)
        assert places[0] > 7 * MM


def test_a_long_effect_runs_on_to_further_cards_with_nothing_lost():
    many = words(300)
    [page] = cards(caster(spell(effect=" ".join(many))))
    assert found([page], "word") == many
    assert page.texts.count("Ember") == page.texts.count("continued") + 1 > 1


def test_long_words_of_any_kind_are_all_printed():
    long = {each: " ".join(words(40, each)) for each in ("name", "kind", "chance", "range", "resisted")}
    pages = cards(caster(spell(**long), name="Sarath " * 30))
    for stem in long:
        assert set(found(pages, stem)) == set(words(40, stem))


def test_on_a_tablet_the_chance_and_the_uses_are_fields():
    character = caster(spell(chance=score(65, "Ember", percent), uses=Circles("1 left", 2, 1)))
    *_, boxes = fields(render([character], on("a4", extras=CARDS, fillable=True)).data)
    values = {box.tooltip: box.value for box in boxes}
    assert values == {"Ember": "65%", "Ember: use 1": "Yes", "Ember: use 2": "Off", "Ember: notes": ""}


def test_on_both_sides_cards_start_a_leaf_and_have_bare_backs():
    def kind(page):
        return "cards" if "2 MP" in page.texts else "sheet" if page.texts else "bare"

    party = caster(*map(spell, words(10))), caster(), caster(spell())
    leaves = "sheet sheet, cards bare, cards bare, sheet sheet, sheet sheet, cards"
    assert [*map(kind, pages_of(*party))] == leaves.replace(",", "").split()
    assert [*map(kind, pages_of(*party, two_sided=False))] == [
        "sheet",
        "cards",
        "cards",
        "sheet",
        "sheet",
        "cards",
    ]


def test_there_are_no_cards_unless_they_are_asked_for():
    assert len(fields(render([caster(spell())], on("a4")).data)) == 1


def test_the_command_line_refuses_cards_only_where_nobody_has_a_spell():
    flags = dict.fromkeys(["workings", "fillable", "one_sided", "summary"], False)
    options = Namespace(extra=["spell_cards"], layout="full", paper="a4", **flags)
    assert printing_for(options, [caster(), caster(spell())]).extras == CARDS
    with pytest.raises(Refused, match="This sheet has no spells"):
        printing_for(options, [caster()])
    with pytest.raises(Refused, match="None of these sheets has any spells"):
        printing_for(options, [caster(), caster()])
