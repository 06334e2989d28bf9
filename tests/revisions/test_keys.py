"""Nothing in a file rests on a table's wording, or on a place in a list."""

import re
from dataclasses import replace
from functools import cache, partial
from random import Random

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.play import actions
from hero_forge.engine.questions import Count, Pick, Rows, Switch
from hero_forge.engine.saved.answers import Entry
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.engine.tables.revisions import FIRST, shipped_rows
from hero_forge.engine.text.words import slug
from hero_forge.gamemaster.campaigns.tables import table_faults
from hero_forge.gamemaster.tables.columns import columns, file_named
from hero_forge.gamemaster.tables.row_copy import with_copy
from hero_forge.gamemaster.update import corrected, updated
from hero_forge.generation.generator import generate
from hero_forge.generation.orders import Order
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.campaign_file import open_campaign
from hero_forge.storage.character_file import open_character
from tests.fixtures import RECORDED, VERSION_1
from tests.support import make, value

every_game = pytest.mark.parametrize("game", GAMES)

ROLLED = {
    "torang": [{"occupation": "artist"}, {"cult": "barntar", "occupation": "soldier"}, {"cult": "none"}],
    "elric": [{"occupation": "hunter", "purchases": "Rope:1, rope:1"}, {}],
    "rq3": [{"culture": "civilized", "occupation": "apprentice_sorcerer"}, {"culture": "nomad"}],
    "rqaig": [{"magic_form": "sorcery"}, {"culture": "sartar"}],
    "harn": [{"culture": "tribal"}, {"culture": "feudal", "occupation": "priest"}, {"culture": "viking"}],
}
# Cells whose entries have no rows, and so are their own ids.
TERMS = {
    "torang": {
        "skills": ["specialties"], "spells": ["specialties"], "occupations": ["trappings"],
        "cults": ["deity", "passions"], "family_history": ["passions"],
    },
    "rq3": {"kits": ["items"]},
    "harn": {
        "cultures": ["tongues", "script"], "deities": ["church_language", "church_script"],
        "traits": ["opposite"],
    },
}  # fmt: skip
# Entries that give a character more to have or to choose from, and change none of its numbers.
FIRST_ENTRIES = {
    "torang": [
        ("skills", "specialties", "Novelty"), ("spells", "specialties", "Novelty"),
        ("occupations", "trappings", "Novelty"), ("occupations", "skills", "meditate"),
        ("cults", "skills", "track"), ("cults", "spirit_magic", "blur"),
        ("cults", "passions", "Fear (novelty)"), ("kit_picks", "sets", "dagger"),
    ],
    "elric": [("occupations", "skills", "million_spheres"), ("occupations", "spells", "ward")],
    "rq3": [("kits", "items", "novelty"), ("skills", "subjects", "Novelty")],
    "rqaig": [
        ("cultures", "possessions", "fine_clothes"), ("cultures", "schools", "lunar_college"),
        ("professions", "optional", "swim"), ("cults", "cult_magic", "glue"),
    ],
    "harn": [("cultures", "tongues", "Novelty"), ("units", "armour", "cloth_hood")],
}  # fmt: skip


def played(evaluation, chance):
    """It loses about half of what it began with, finds some things, and learns."""
    editor = Editor(evaluation.game, evaluation.character)
    editor.begin_life()
    for id in [asked.id for asked in editor.evaluation.life.asked()]:
        question = editor.evaluation.asked[id].question
        if isinstance(question, Pick):
            editor.answer(id, tuple(option.id for option in question.options if chance.random() < 0.4))
        elif isinstance(question, Count | Switch) and question.default and chance.random() < 0.5:
            editor.answer(id, 0 if isinstance(question, Count) else False)
        elif isinstance(question, Rows):
            editor.answer(id, found(question, chance))
    for score in editor.evaluation.play.tickable():
        editor.record(
            actions.gain(score, 1, "Practice") if chance.random() < 0.5 else actions.tick(score, True)
        )
    return editor.evaluation


def found(question, chance):
    entries = ()
    with_subjects = [each for each in question.options if any(field.id == "subject" for field in each.fields)]
    for option in *chance.sample(list(question.options), 2), *with_subjects:
        words = {field.id: "Gold" for field in option.fields if field.default == "" and not field.choices}
        entries = question.added(entries, option.id, words)
    return entries


def from_paper(game, chance):
    evaluation = make(game, {"name": "Marrec"}, paper=True)
    rows = [asked.question for asked in evaluation.asked.values() if isinstance(asked.question, Rows)]
    answers = {question.id: found(question, chance) for question in rows}
    return evaluate(evaluation.game, evaluation.character.with_answers(answers))


@cache
def characters(game):
    chance = Random(game)
    saved = (open_character(path).evaluation for path in RECORDED if path.stem.split("-")[0] == game)
    rolled = [generate(load_game(game), 5, Order(answers)) for answers in ROLLED[game]]
    return [
        *(each.character for each in saved if each.finished),
        *(played(each, chance).character for each in (*rolled, from_paper(game, chance))),
    ]


def standing(evaluation):
    """All that the character is, by ids alone."""
    scores, state, play = evaluation.hero.scores, evaluation.state, evaluation.play
    facts = {("finished", evaluation.finished)}
    for asked in evaluation.asked.values():
        if asked.stored is not None and asked.answer.known:
            pieces = asked.question.applied(asked.stored, asked.answer.value)
            facts |= {("answer", asked.question.key, piece) for piece in pieces}
    facts |= {("score", score.id, score.get()) for score in scores}
    facts |= {("tick", id) for id in state.ticks if scores.get(id)}
    facts |= {("gauge", gauge.id, gauge.current) for gauge in play.gauges()}
    facts |= {("problem", problem.key) for problem in evaluation.problems}
    for move in play.moves():
        facts |= {("move", move.id, field.id, id) for field in move.fields for id, _ in field.choices}
    return facts


def under(character, reword):
    """`reword` gives a row's new cells, from its table and its present ones."""
    game = load_game(character.game)
    campaign = character.campaign or Campaign(character.game, "ours", "Ours", revision=character.revision)
    tables, changes = game.tables_for(campaign), {}
    for file in game.table_files:
        old, whole = tables.changes(file), tables.cells_by_id(file)
        rows = {id: {**old.rows.get(id, {}), **reword(file, row)} for id, row in whole.items()}
        changes[file.name] = TableChanges({id: cells for id, cells in rows.items() if cells}, old.hidden)
    return evaluate(game, replace(character, campaign=replace(campaign, tables=changes)))


def other_words(text):
    return f"Un{re.sub('[()]', '', text)[::-1].lower()} (so called)"


@every_game
def test_rewording_every_name_and_help_line_changes_no_character(game):
    def reword(file, row):
        return {column: other_words(row[column]) for column in ("name", "help") if row.get(column)}

    for character in characters(game):
        before = evaluate(load_game(game), character)
        assert before.finished
        assert standing(under(character, reword)) == standing(before)


@every_game
def test_giving_every_row_the_same_name_changes_no_character(game):
    for character in characters(game):
        after = under(character, lambda file, row: {"name": "Thing"})
        lost = standing(evaluate(load_game(game), character)) - standing(after)
        assert lost == set()


@pytest.mark.parametrize("game", TERMS)
def test_an_entry_that_is_reworded_behind_its_id_changes_no_character(game):
    weapons = {row["id"] for row in shipped_rows(game, "weapons", FIRST).values()}

    def term(match):
        words = match[0].strip()
        return words if words in weapons or not words else f"{slug(words)}={words[::-1]}"

    def reword(file, row):
        listed = TERMS[game].get(file.name, ())
        return {column: re.sub("[^;|()]+", term, row[column]) for column in listed if row.get(column)}

    for character in characters(game):
        after = under(character, reword)
        assert standing(after) == standing(evaluate(load_game(game), character))
    assert table_faults(after.game, after.character.campaign) == []


@every_game
def test_a_new_first_entry_in_a_list_takes_nothing_from_a_character(game):
    def insert(file, row):
        return {
            column: f"{entry};{row[column]}"
            for table, column, entry in FIRST_ENTRIES[game]
            if table == file.name and row.get(column) and entry not in row[column]
        }

    for character in characters(game):
        before = evaluate(load_game(game), character)
        after = updated(before, under(character, insert).character.campaign).evaluation
        assert standing(before) - standing(after) == set()


@every_game
def test_a_new_first_row_in_every_table_takes_nothing_from_a_character(game, corrector):
    rules, saved = load_game(game), characters(game)
    before = [standing(corrected(evaluate(rules, character)).evaluation) for character in saved]
    for file in rules.table_files:
        known = {column.name: column for column in columns(rules, file)}
        bounds = [known[name] for ranges in file.ranges for name in (ranges.low, ranges.high)]
        # Such a row would need a share of the dice, or an owner in another table.
        if not (file.fixed or file.needs or known["id"].references or any(each.required for each in bounds)):
            corrector.edit(game, file.name, partial(put_first, f"new_{file.name}", bounds))
    corrector.ship(game, "Every table has a new first row.")
    for character, was in zip(saved, before, strict=True):
        assert was - standing(corrected(evaluate(rules, character)).evaluation) == set()


def put_first(id, bounds, rows):
    old = dict(rows)
    own = {"id": id, "name": "Novelty", "free": "no"} | {column.name: "" for column in bounds}
    first = next(iter(old.values()))
    rows.clear()
    rows[id] = {column: own.get(column, first[column]) for column in first}
    rows.update(old)


def without_first_row(evaluation, question):
    answers = {question: evaluation.character.answers[question][1:]}
    return evaluate(evaluation.game, evaluation.character.with_answers(answers))


@pytest.mark.parametrize("game", ["harn", "rq3"])
def test_one_of_two_like_things_can_be_lost_and_stays_lost_without_the_other(game):
    editor = Editor(load_game(game), make(game, {"paper.belongings": "Idol, Idol"}, paper=True).character)
    editor.begin_life()
    asked = editor.evaluation.asked["life.belongings"]
    editor.answer(asked.id, asked.question.changing(asked.stored, asked.answer.value[-1], {"quantity": 0}))
    assert len(editor.evaluation.hero.items) == 1
    assert without_first_row(editor.evaluation, "paper.belongings").hero.items == {}


@pytest.mark.parametrize("game", ["rq3", "rqaig"])
def test_a_weapon_of_ones_own_keeps_dice_that_no_listed_weapon_has_any_longer(game):
    cleaver = Entry("1", "custom:Cleaver", {"kind": "weapon", "damage": "1D8+1"})
    character = make(game, paper=True).character.with_answers({"paper.belongings": (cleaver,)})
    after = under(character, lambda file, row: {"damage": "1D4"} if file.name == "weapons" else {})
    assert value(after, "own_cleaver_damage").startswith("1D8")


def test_a_copy_of_a_row_is_not_saved_as_its_original():
    campaign = open_campaign(VERSION_1 / "torang.campaign")
    game = load_game("torang")
    tables = with_copy(game, campaign.tables, file_named(game, "skills"), "athletics", "diving", "Diving")
    skills = evaluate(
        game, Character("torang", 1, campaign=replace(campaign, tables=tables))
    ).hero.scores.skills
    assert (skills["scale_walls"].label, skills["diving"].label) == ("Scale walls", "Diving")
