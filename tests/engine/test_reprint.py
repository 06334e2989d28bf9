"""What play has done is marked on a reprint, whatever the game."""

from types import SimpleNamespace

from hero_forge.engine.answer import Waiting
from hero_forge.engine.play.reprint import brought_up_to_date
from hero_forge.engine.play.rules import Gauge
from hero_forge.engine.saved.events import State
from hero_forge.engine.scores import Scores
from hero_forge.engine.sheet.blocks import (
    Band,
    Column,
    Diagram,
    DiagramBox,
    Line,
    Listing,
    Prose,
    Sheet,
    Tiles,
    Track,
)

TICK = Column(style="tick")


def score(id, value=10):
    return Scores({}).number(id, id, "").add(value, "Given", "")


def play(ticks=(), gauges=(), diagram=None):
    return SimpleNamespace(state=State(ticks=set(ticks)), gauges=lambda: gauges, diagram=lambda: diagram)


def reprinted(block, played):
    [current] = brought_up_to_date(Sheet("", lambda: [[Band([[block]])]], []), played).blocks()
    return current


def figure(**left):
    boxes = [DiagramBox(part, part, "1", "0", score(part), left=each) for part, each in left.items()]
    return Diagram("Body", boxes)


def test_a_track_follows_the_gauge_of_its_score_or_the_one_that_it_names():
    played = play(gauges=[Gauge("hit_points", "Hit points", 0, 10), Gauge("blood", "Blood lost", 4, 10)])
    assert reprinted(Track("Hit points", score("hit_points")), played).now == 0
    assert reprinted(Track("Blood lost", score("hit_points"), gauge="blood"), played).now == 4


def test_a_track_with_no_gauge_keeps_what_its_game_gave_it():
    assert reprinted(Track("Piety", score("piety"), now=6), play()).now == 6
    assert reprinted(Track("Piety", score("piety")), play()).now is None


def test_each_hit_location_shows_what_is_left_of_it():
    unhurt = figure(head=None, chest=None)
    current = reprinted(unhurt, play(diagram=figure(chest=-2, head=10)))
    assert [(box.part, box.left) for box in current.locations] == [("head", 10), ("chest", -2)]
    assert reprinted(unhurt, play()) is unhurt


def test_a_tile_is_ticked_with_its_score():
    tiles = Tiles([score("chaos"), score("balance"), score("law")], foot="tick")
    assert reprinted(tiles, play(ticks=["law", "climb"])).ticked == {2}


def test_a_tick_box_is_for_the_scores_between_it_and_the_box_before():
    columns = Column(), Column(), Column(style="pencil"), TICK, Column(), TICK
    lines = [
        Line((name, score(f"{name}_attack"), score(f"{name}_parry"))) for name in ("axe", "club", "mace")
    ]
    played = play(ticks=["axe_attack", "club_parry", "mace"])  # a name that is only text is no score
    current = reprinted(Listing("Weapons", columns, lines), played)
    assert [line.ticked for line in current.lines] == [{0}, {1}, set()]


def test_a_box_that_the_game_ticked_stays_ticked():
    wounds = Listing("Wounds", (Column(), TICK), [Line(["Arm"], ticked=[0])])
    assert reprinted(wounds, play(ticks=["climb"])).lines[0].ticked == {0}


def test_a_character_taken_back_to_a_draft_still_prints():
    def waiting():
        raise Waiting

    track, played = Track("Hit points", score("hit_points")), play()
    played.gauges = waiting
    assert reprinted(track, played) is track


def test_pages_are_made_only_when_they_are_read_and_rulings_are_printed_once():
    made = []

    def pages():
        made.append("pages")
        return [[Band([[Prose("Notes", [])]])]]

    current = brought_up_to_date(Sheet("", pages, [], rulings=lambda: ["A ruling."]), play())
    assert made == []
    assert [block.title for block in current.blocks()] == ["Notes", "Rulings"]
