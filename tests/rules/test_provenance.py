"""In every game, what is marked as borrowed is what rests on a borrowed row or rule."""

import re
from dataclasses import replace
from functools import cache
from itertools import filterfalse
from random import Random

import pytest
from pydantic import ValidationError

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.problems import Refused
from hero_forge.engine.report import report
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.sheet.blocks import Facts, Listing, is_reference
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.tables.rows import BORROWED
from hero_forge.gamemaster.tables.row_use import borrowed_rows
from hero_forge.rules import GAMES
from tests.fixtures.whole_sheet import block_lines
from tests.support import make

CAST = {
    "elric": ("elric", {}),
    "elric sorcerer": ("elric", {"pow_roll": 18, "spells": "heal", "any_spell": "yes"}),
    "harn": ("harn", {}),
    "harn mage": ("harn", {"occupation": "shek_pvar"}),
    "harn gargun": ("harn", {"species": "gargu_hyeka"}),
    "rq3": ("rq3", {}),
    "rq3 duck": ("rq3", {"species": "duck"}),
    "rq3 sorcerer": ("rq3", {"culture": "civilized", "occupation": "apprentice_sorcerer"}),
    "rqaig": ("rqaig", {}),
    "rqaig sorcerer": ("rqaig", {"occupation": "sorcerer", "level": "expert"}),
    "rqaig duck": ("rqaig", {"species": "duck"}),
    "torang": ("torang", {"combat_tricks": "yes"}),
    "torang soldier": ("torang", {"occupation": "soldier"}),
}
# A row has the status of its weakest column. These cells are from the game's own text all the same.
GIVEN_BY_THE_GAME = {
    ("elric", "occupations", "bronzes"): lambda row: bool(row["bronzes_verified"]),
    ("harn", "frames", "agility"): lambda row: True,  # HM-23b
    ("harn", "occupations", "rank"): lambda row: not row["rank_invented"],
    ("harn", "postings", "rank"): lambda row: True,
    ("harn", "species", "age_dice"): lambda row: row["kind"] != "gargun",
    ("harn", "species", "age_times"): lambda row: row["kind"] != "gargun",
    ("rqaig", "locations", "share"): lambda row: True,  # AIG-27
}
NOT_FIGURES = ("id", "name", "help", "source", "saved_as")
NUMBER = re.compile(r"(?<![A-CE-Za-z_0-9])[0-9]+(?![A-Za-z_0-9])")
everyone = pytest.mark.parametrize("who", CAST)


@cache
def character(who, first_seed=1):
    game, answers = CAST[who]
    for seed in range(first_seed, first_seed + 100):
        try:
            made = make(game, answers, fill=True, seed=seed)
        except Refused:
            continue
        if made.finished:
            return made
    pytest.fail(f"No {who} could be finished.")


def with_one_column_changed(evaluation):
    """For each column that holds figures: the character, with that cell raised in every borrowed row."""
    game = evaluation.game
    for file in game.table_files:
        rows = [row for row in game.tables.shipped(file) if row["status"] in BORROWED]
        for column in {column: None for row in rows for column in row if column not in NOT_FIGURES}:
            given = GIVEN_BY_THE_GAME.get((game.about.id, file.name, column), lambda _: False)
            raised = {row["id"]: {column: _raised(file, row, column)} for row in rows if not given(row)}
            if changed := {id: cells for id, cells in raised.items() if cells[column]}:
                campaign = Campaign(game.about.id, "ours", "Ours", tables={file.name: TableChanges(changed)})
                yield file.name, column, evaluate(game, replace(evaluation.character, campaign=campaign))


def _raised(file, row, column):
    cell = NUMBER.sub(lambda number: str(int(number[0]) + 2), row[column])
    try:
        file.model.in_table({**row, column: cell}, file.name, file.title)
    except ValidationError:
        return ""
    return "" if cell == row[column] else cell


def unmarked_changes(before):
    """What moves with a column, though it was not marked as resting on that table."""
    for table, column, after in with_one_column_changed(before):
        if any(page.waiting for page in after.pages) or after.asked.keys() != before.asked.keys():
            continue  # an answer was set aside, which changes what the character is, and not only its figures
        for score in before.hero.scores:
            moved = after.hero.scores.get(score.id)
            marked = dict(borrowed_rows([score, moved]))  # a limit is a part only once it bites
            if moved and moved.get() not in (None, score.get()) and table not in marked:
                yield f"{score.id} moves with {table}.{column}"
        # Printed rules come and go with the room that is left for them.
        own = (filterfalse(is_reference, each.sheet.blocks()) for each in (before, after))
        for old, new in zip(*own, strict=True):
            if block_lines(old) != block_lines(new) and not old.provenance.borrowed:
                yield f"{block_lines(old)[:2]} moves with {table}.{column}"


@everyone
def test_whatever_a_borrowed_figure_moves_is_marked(who):
    assert list(unmarked_changes(character(who))) == []


def texts(evaluation):
    sheet, play = evaluation.sheet, evaluation.play
    extras = [
        block for page in sheet.extras.values() for band in page() for stack in band.stacks for block in stack
    ]
    for block in *sheet.blocks(), *sheet.glance, *extras, *play.weapons(), *play.skills():
        yield from block_lines(block)
        yield repr(getattr(block, "columns", ""))
    yield from (sheet.legend, repr(report(evaluation)), repr(evaluation.pages))
    yield from (repr(play.gauges()), repr(play.experience_fields()), play.condition())
    spells = (spell for each in play.repertoires() for spell in each.spells)
    yield from (each.words for each in (play.turn(), play.protection(), *spells))
    dice = Roller(Random(1))
    for move in play.moves():
        yield from (move.label, move.help, repr(move.fields))
        try:
            yield repr(move.run({field.id: field.default for field in move.fields}, dice))
        except Refused as refusal:
            yield str(refusal)
    values = {field.id: field.default for field in play.experience_fields()}
    for score in play.tickable():
        yield repr(play.improve(score, values, dice))
    for score in *evaluation.hero.scores.skills.values(), *play.characteristics().figures:
        try:
            yield repr(play.test(score, 0, dice))
        except Refused as refusal:  # such as a spell that is not in mind
            yield str(refusal)


@everyone
def test_no_text_of_a_block_an_option_a_move_or_an_event_holds_a_dagger(who):
    assert [text[:200] for text in texts(character(who)) if "†" in text] == []


@everyone
def test_the_json_calls_a_score_unverified_if_any_of_its_parts_is(who):
    sheet = report(character(who))
    figures = [*sheet["scores"].values(), *sheet["skills"]]
    for figure in figures:
        assert figure.get("unverified", False) == any(part.get("unverified") for part in figure["parts"])
    assert {figure.get("unverified") for figure in figures} == {True, None}


def test_every_game_is_in_the_cast():
    assert {game for game, _ in CAST.values()} == set(GAMES)


def block_with(evaluation, kind, words):
    blocks = (block for block in evaluation.sheet.blocks() if isinstance(block, kind))
    return next(block for block in blocks if words in "\n".join(block_lines(block)))


def test_a_recalled_duck_is_marked_and_a_human_is_not():  # RQ3-06, RQ3-09
    for who, borrowed in ("rq3", False), ("rq3 duck", True):
        assert character(who).hero.characteristics["STR"].borrowed == borrowed
        assert block_with(character(who), Facts, "Species").provenance.borrowed == borrowed
        assert character(who).hero.hit_points.provenance.borrowed == borrowed


def test_every_skill_in_glorantha_is_borrowed_but_a_humans_characteristics_are_not():  # AIG-07, AIG-37
    hero = character("rqaig")
    skills = [
        block for block in hero.sheet.blocks() if isinstance(block, Listing) and block.title == "Agility"
    ]
    assert skills and all(line.provenance.borrowed for line in skills[0].lines)
    assert not any(score.provenance.borrowed for score in hero.hero.scores_of("STR", "CON", "SIZ"))
    assert not provenance_of(hero.hero.hit_points, hero.hero.locations.values()).borrowed  # AIG-27


@pytest.mark.parametrize(("job", "borrowed"), [("herdsman", False), ("prostitute", True)])
def test_a_rank_in_harn_is_marked_only_where_it_is_invented(job, borrowed):  # HM-46a
    hero = make("harn", {"paper.occupation": job}, paper=True)
    line = block_with(hero, Facts, "rank").provenance  # it has the sunsign too
    assert (line != provenance_of(hero.hero.in_view.sunsigns)) == borrowed


def test_what_follows_from_a_frame_in_harn_is_the_games_own_but_its_weight_is_not():  # HM-15a, HM-23b
    hero = make("harn", {"medical": "no"}, fill=True).hero
    assert not provenance_of(hero.attributes["AGL"], hero.dodge, hero.initiative_base, hero.age).borrowed
    assert hero.weight.provenance.borrowed and hero.attributes["STR"].provenance.borrowed
