"""A fight on paper and as text. Reading a PDF checks that nothing leaves its frame."""

from dataclasses import replace
from functools import cache

from hero_forge.engine.game import CREATURE
from hero_forge.engine.saved.character import Character
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.saved.fight import Entry
from hero_forge.export.fight_sheet import fight_sheet
from hero_forge.export.fighter import fighter
from hero_forge.export.party_summary import summaries
from hero_forge.export.pdf.fight.pages import render_fight
from hero_forge.export.text.fight import fight_text
from hero_forge.generation.autofill import finish
from hero_forge.generation.generator import generate
from hero_forge.generation.orders import Order
from hero_forge.rules import load_game
from tests.exchanges import exchange
from tests.export.pdf.paper import for_every_game, on, on_both_page_sizes, read
from tests.fighting import Ring


@cache
def person(game_id, name, seed):
    return generate(load_game(game_id), seed, Order({"name": name}))


@cache
def wolf(game_id):
    character = Character(game_id, 1, {CREATURE: "wolf", "name": "Wolf"}, non_player=True, creature=True)
    return finish(load_game(game_id).for_character(character), character)


def skirmish(game_id):
    """In its second round. Grim is prone, and the wolf has had its turn."""
    heroes = [person(game_id, "Bran", 1), person(game_id, "Anna", 2)]
    ring = Ring(heroes, [person(game_id, "Grim", 3), wolf(game_id)])
    ring.editor.fight = replace(ring.editor.fight, name="The ford", sides=("Heroes", "Foes"))
    exchange(ring.editor, "A cold wind", ends_round=True)
    ring.do("Grim", "condition", condition="prone", rounds=3)
    exchange(ring.editor, "A howl", actor=ring["Wolf"].id)
    return ring


def printed(ring, page_size="a4", **options):
    game = load_game(ring.editor.fight.game)
    return read(render_fight(fight_sheet(ring.editor), game, None, on(page_size, **options)).data)


def on_screen(ring):
    return [ring.editor.fighters[id].name for id in ring.editor.progress.places]


@on_both_page_sizes
@for_every_game
def test_a_fight_has_its_name_the_screens_order_and_each_side(game_id, page_size):
    ring = skirmish(game_id)
    pages = printed(ring, page_size, log=True, reference=True)
    texts = [text for page in pages for text in page.texts]
    names = [text for text in texts if text in {"Anna", "Bran", "Grim", "Wolf", "Heroes", "Foes"}]
    assert names == [*on_screen(ring), "Heroes", "Anna", "Bran", "Foes", "Grim", "Wolf"]
    assert texts[0] == "The ford" and "Heroes against Foes · round 2" in texts
    assert "Round 2 3 4 5 6 7 8 9 10 11" in pages[0].text and "Prone (3 rounds)" in pages[0].text
    assert "Round 1 A cold wind. Round 2" in pages[-2].text and "Fight reference" in pages[-1].texts


def test_a_wound_that_is_not_yet_saved_shows_and_the_fallen_come_last():
    ring = skirmish("elric")
    first, *rest = on_screen(ring)
    victim, full = ring[first], ring[first].hit_points
    blow = Event("Hit", effects=(Effect("wound", "minor", 40),), id=victim.state.last_event + 1, exchange="x")
    ring.editor.apply(Entry(id="x", title="Hit", events={victim.id: blow}))
    assert [each.name for each in fight_sheet(ring.editor).order] == [*rest, first]
    assert f"{first} Fallen −{40 - full}/{full} Dead" in printed(ring)[0].text


def test_a_fight_that_was_taken_over_in_its_third_round_says_so():
    ring = Ring([wolf("elric")], [wolf("elric")])
    assert fight_sheet(ring.editor).subtitle == "Side 1 against Side 2 · not yet begun"
    ring.editor.fight = replace(ring.editor.fight, first_round=3)
    assert fight_sheet(ring.editor).subtitle.endswith("round 3")


def test_only_those_who_have_acted_are_ticked():
    assert [each.name for each in fight_sheet(skirmish("elric").editor).order if each.has_acted] == ["Wolf"]


def test_a_crowd_with_long_names_runs_on_under_its_heading():
    ring = Ring([person("elric", "Ann " * 50, 1)], [wolf("elric")] * 45)
    ring.editor.fight = replace(ring.editor.fight, name="Far " * 40, sides=("Us " * 30, "Them"))
    pages = printed(ring, "letter")
    assert ["Order of action †" in page.texts for page in pages[:3]] == [True, True, False]
    assert sum(page.texts.count("Wolf 45") for page in pages) == 2


def test_text_has_the_same_fighters_and_escapes_markup():
    ring = skirmish("elric")
    ring.editor.fight = replace(ring.editor.fight, name="The *ford*")
    sheet = fight_sheet(ring.editor)
    foes = sheet.only([each.evaluation for each in sheet.order if each.side])
    text = fight_text(foes, log=False, markdown=True)
    assert text.startswith(r"# The \*ford\*") and "## Wolf" in text and "## Grim" in text
    assert "Anna" not in text and "A cold wind" not in text


def test_a_harnmaster_creatures_attack_has_its_aspect():
    assert [arm.damage for arm in fighter(wolf("harn")).arms] == ["P5"]  # 1D6+5, point


@for_every_game
def test_the_summary_has_the_turns_of_the_fight_screen(game_id):
    party = [person(game_id, f"Hero{seed}", seed) for seed in range(8)]
    ring = Ring(party[:4], party[4:])
    places = {ring.editor.fighters[id].name: place for id, place in ring.editor.progress.places.items()}
    lines = next(summaries(party))[0].stacks[0][0].lines
    assert [places[line.cells[0]].order for line in lines] == [place.order for place in places.values()]
    assert all(line.cells[2].startswith(places[line.cells[0]].words) for line in lines)


def test_a_long_log_starts_under_the_fighters_and_runs_on():
    ring = Ring([wolf("elric")], [wolf("elric")])
    for number in range(80):
        exchange(ring.editor, f"Howl{number}")
    pages = printed(ring, log=True)
    text = " ".join(page.text for page in pages)
    assert "Howl0." in pages[0].text and "Howl79." in pages[1].text
    assert all(text.count(f"Howl{number}.") == 1 for number in range(80))
