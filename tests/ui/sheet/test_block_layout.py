import pytest

from hero_forge.engine.saved.events import Effect
from hero_forge.engine.sheet.blocks import Column, Facts, Line, Listing, Prose, Track
from hero_forge.engine.tables.provenance import borrowed_rule
from hero_forge.ui.sheet.block_layout import BlockLayout, CompactLayout
from hero_forge.ui.sheet.block_view import BlockView
from hero_forge.ui.widgets.painting import text_width
from hero_forge.ui.widgets.theme import font
from tests.export.pdf.paper import score
from tests.export.test_fighter import after
from tests.support import make
from tests.ui.player import settle


def test_a_long_figure_beside_a_heading_is_shown_whole(player, qtbot, monkeypatch):
    player.open("rqaig", fill=True)
    money = player.evaluation.hero.money
    monkeypatch.setattr(type(money), "shown", "1,283 L 5 C")
    drawn = {}

    def note(painter, rect, words, face, *_):
        drawn[words] = rect.width() >= text_width(words, face)

    monkeypatch.setattr("hero_forge.ui.sheet.block_view.text", note)
    view = BlockView(player.wizard.document, "Sheet")
    qtbot.addWidget(view)
    view.resize(500, 100)
    view.draw([Prose("Possessions", ["Dagger"], note=money)])
    view.show()
    settle()
    view.grab()
    assert drawn["1,283 L 5 C"]


@pytest.mark.parametrize("width", [220, 900])
@pytest.mark.parametrize("align", ["right", "centre"])
def test_a_column_of_figures_stands_clear_of_the_words_after_it(qapp, width, align):
    columns = Column("Spell"), Column("Level", align=align), Column("Range")
    layout = BlockLayout({}, "page")
    layout.stack([Listing("", columns, [Line(("Heal", "2", "As far as the caster can see"))])], 0, 0, width)
    _, level, reach, _, two, far = (words.rect for words in layout.words)
    assert reach.left() - level.right() >= 8 and far.left() - two.right() >= 8
    assert far.right() <= width


def laid_out(block, width=300):
    """Where each text stands."""
    layout = BlockLayout({}, "page")
    layout.stack([block], 0, 0, width)
    return {words.text: words.rect for words in layout.words}


def test_a_track_shows_what_is_left_and_its_note_but_no_hint(qapp):
    places = laid_out(Track("Hit points", score(12), now=7, note="Major Wound 4", hint="Cross them off"))
    assert set(places) == {"Hit points", "7 of", "12", "Major Wound 4"}
    assert set(laid_out(Track("Hit points", score(12), now=12))) == {"Hit points", "12"}


@pytest.mark.parametrize("title", ["Weapons", ""])
def test_a_note_with_no_room_beside_a_title_stands_above_the_lines(qapp, title):
    note = "Attack modifier +6 · Parry modifier −4 · Damage includes your bonus"
    places = laid_out(Prose(title, ["Dagger"], note=note), width=220)
    assert places[note].right() <= 220 and places[note].bottom() < places["Dagger"].top()
    assert not title or places[title].bottom() < places[note].top()


def test_a_group_stands_over_its_own_columns(qapp):
    columns = Column("Where"), Column("High", group="Aim"), Column("Low", group="Aim"), Column("Armour")
    places = laid_out(Listing("", columns, [Line(("Skull", "01–15", "01", "3"))]))
    aim = places["Aim"]
    assert aim.bottom() < places["High"].top()
    assert places["Where"].right() < aim.left() < places["Low"].left() < aim.right() < places["Armour"].left()


def test_the_figure_shows_a_wound(qapp):
    hero = make("rq3", scores={"CON": 12, "SIZ": 12}, fill=True)
    hurt = after(hero, Effect("wound", "left_arm", 3, "A blow"))
    layout = BlockLayout({}, "page")
    layout.stack(hurt.sheet.pages[0], 0, 0, 1000)
    assert "0 of 3, useless" in [words.text for words in layout.words]
    assert [limb.part for _, _, limb, is_hurt in layout.limbs if is_hurt] == ["left_arm"]


@pytest.mark.parametrize(("heading_is_borrowed", "daggers"), [(True, 0), (False, 1)])
def test_a_block_under_a_marked_heading_has_no_dagger_of_its_own(qapp, heading_is_borrowed, daggers):
    rule = borrowed_rule("horses")
    horse = Facts([("Name", "Ash")], "Horse", basis=rule if heading_is_borrowed else None)
    layout = BlockLayout({}, "page")
    layout.stack([horse, Facts([("Move", "12")], basis=rule)], 0, 0, 400)
    assert [words.text for words in layout.words].count("†") == daggers


def test_short_columns_stand_apart_beside_wrapped_prose(qapp):
    line = Line(["Palsy", "touch", "The victim goes limp. " * 12])
    places = laid_out(Listing("", [Column(style="strong"), Column(), Column()], [line]), 760)
    assert places["touch"].left() - places["Palsy"].left() >= text_width("Palsy", font(14, True)) + 16


SKILLS = Listing(
    "",
    (Column(), Column(align="right")),
    [Line((name, f"{chance}%")) for chance, name in enumerate(("Boat", "Climb", "Dodge", "Jump"), 10)],
    split=2,
)


def test_a_rule_joins_each_name_to_its_own_figure_and_stops_at_the_gutter(qapp):
    layout = BlockLayout({}, "page")
    layout.stack([SKILLS], 0, 0, 600)
    places = {words.text: words.rect for words in layout.words}
    name, figure, neighbour = places["Boat"], places["10%"], places["Dodge"]
    rule = layout.patches[0].rect
    assert name.bottom() < rule.top() < places["Climb"].top()
    assert rule.left() <= name.left() and figure.right() <= rule.right() <= neighbour.left() - 30


def test_a_compact_list_has_only_a_line_between_its_columns(qapp):
    layout = CompactLayout((), "page")
    layout.stack([SKILLS], 0, 0, 270)
    places = {words.text: words.rect for words in layout.words}
    ((divider, _),) = layout.patches
    assert places["10%"].right() < divider.left() == divider.right() < places["Dodge"].left()


def test_a_scores_mark_covers_every_line_of_its_name(qapp):
    name = "Hatred (enemies of the Earth goddesses, and all who serve them)"
    layout = BlockLayout({}, "page")
    listing = Listing("", (Column(""), Column("", align="right")), [Line((name, score(60)))])
    layout.stack([listing], 0, 0, 240)
    (spot,) = layout.spots
    (words,) = (words.rect for words in layout.words if words.text == name)
    assert words.height() > 30 and spot.rect.contains(words)


def test_a_lines_only_score_can_be_clicked_on_the_words_that_wrap_after_it(qapp):
    effect = "Heals the wounds of whoever is touched, and stops their bleeding. " * 3
    columns = Column("Spell"), Column("Chance"), Column("Effect")
    layout = BlockLayout({}, "page")
    layout.stack([Listing("", columns, [Line(("Heal", score(45), effect))])], 0, 0, 300)
    (spot,) = layout.spots
    assert spot.rect.contains(layout.words[-1].rect)
