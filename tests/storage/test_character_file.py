import json
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hero_forge.engine.dice import Rolled
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.report import report
from hero_forge.engine.saved.answers import Entry, Override
from hero_forge.engine.saved.character import Character
from hero_forge.generation.autofill import finish
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.character_file import open_character
from hero_forge.storage.errors import StorageError


@pytest.fixture
def path(folder, hero):
    return folder.save(hero(), None)


def edit(path, change):
    document = json.loads(path.read_bytes())
    change(document)
    path.write_text(json.dumps(document))


def refusal(path):
    before = path.read_bytes()
    with pytest.raises(StorageError) as caught:
        open_character(path)
    assert path.read_bytes() == before
    assert path.name in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize("game", GAMES)
def test_saving_and_opening_changes_nothing(game, folder):
    blank = evaluate(load_game(game), Character(game, 0))
    for saved in blank, *(finish(blank.game, Character(game, seed), wild=True) for seed in range(8)):
        opened = open_character(folder.save(saved, None))
        assert opened.evaluation.character == saved.character
        assert report(opened.evaluation) == report(saved)
        assert opened.differences == []


def test_every_kind_of_answer_comes_back_as_the_type_that_it_was(folder, hero):
    base = hero(
        switch=True, number=1, text="1", picks=("a", "b"), nothing=(), no_points={},
        points={"dice": 3, "total": -2},
        rolled=Rolled("2D6+6", 13, (3, 4), False, "row", 15),
        typed=Rolled("3D6", 11, typed=True),
        rows=(Entry("1", "rope", {"worn": True, "quantity": 1, "note": "1"}),),
    )  # fmt: skip
    character = replace(
        base.character,
        replaced={"rolled": (Rolled("1D6", 2, (2,)),)},
        overrides={"a": Override(17, "a gift"), "b": Override("+1D4", "")},
        waivers={"a:b:c": "agreed"},
    )
    opened = open_character(folder.save(evaluate(base.game, character), None))
    assert repr(opened.evaluation.character) == repr(character)  # == takes True for 1


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(max_size=200))
def test_any_text_comes_back(folder, hero, text):
    saved = hero(text, notes=text)
    assert open_character(folder.save(saved, None)).evaluation.character == saved.character


def test_half_of_an_emoji_is_saved_too(folder, hero):
    saved = hero("Bob \ud83d", notes="\\\udc00", points={"pool/\ud83d": 1})
    path = folder.save(saved, None)
    assert open_character(path).evaluation.character == saved.character
    assert json.loads(path.read_text("utf-8"))["sheet"]["name"] == "Bob \ud83d"


def test_the_file_is_indented_utf_8_with_an_answer_a_line(folder, hero):
    assert '\n    "name": "Łucja"' in folder.save(hero("Łucja"), None).read_text("utf-8")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_a_windows_editor_opens(folder, hero, encoding):
    path = folder.save(hero("Łucja"), None)
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert open_character(path).evaluation.name == "Łucja"


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: data[: len(data) // 2], "cut off"),
        (lambda data: data[:9], "cut off"),
        (lambda data: b"%PDF-1.4\n\xff\xfe", "not a Hero Forge character"),
        (lambda data: b'{"name": "Bob"}', "not a Hero Forge character"),
        (lambda data: b"[1, 2]", "not a Hero Forge character"),
        (lambda data: data.replace(b"Vasana", b"Zo\xeb"), "not UTF-8"),
        (lambda data: data + b" " * 20_000_000, "20 MB at most"),
        (lambda data: b"[" * 200_000, "nested"),
        (lambda data: data.replace(b'"seed": 1', b'"seed": ' + b"9" * 5000), "thousands of digits"),
        (lambda data: data.replace(b'"answers": {', b'"answers": {"name": "Bob",'), "'name' is given twice"),
    ],
)
def test_a_file_that_is_no_character_gets_a_plain_message(path, spoil, words):
    path.write_bytes(spoil(path.read_bytes()))
    assert words in refusal(path)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"version": 3, "more": 1}, "newer Hero Forge"),
        ({"version": True}, "its version"),
        ({"game": "chess"}, "'chess'"),
        ({"game": []}, "names no game"),
        ({"seed": "1"}, "'seed'"),
        ({"seed": 10**30}, "18446744073709551616"),
        ({"answers": []}, "'answers'"),
        ({"anwsers": {}}, "'anwsers' is no part"),
        ({"sheet": {}}, "'sheet.name' is missing"),
        ({"overrides": {"STR": {"value": 10**7, "note": ""}}}, "1000000"),
        ({"overrides": {"STR": {"value": True, "note": ""}}}, "whole number or dice"),
        ({"overrides": {"STR": {"value": "17", "note": ""}}}, "override of STR"),
        ({"overrides": {"damage_bonus": {"value": "lots", "note": ""}}}, "takes dice"),
        ({"replaced": {"x": [{"dice": "1D6", "total": 7}]}}, "impossible"),
    ],
)
def test_a_wrong_field_is_named(path, changes, words):
    edit(path, lambda document: document.update(changes))
    assert words in refusal(path)


@pytest.mark.parametrize(
    ("key", "answer", "words"),
    [
        ("x", {"dice": "3D6", "total": 19}, "3D6 gives 3 to 18"),
        ("x", {"dice": "2D6", "total": 7, "faces": [3, 3]}, "not the faces"),
        ("x", {"dice": "2D6", "total": 8, "faces": [7, 1]}, "not the faces"),
        ("x", {"dice": "2D6", "total": "7"}, "valid integer"),
        ("x", {"dice": "many", "total": 7}, "not dice"),
        ("x", 10**12, "1000000000"),
        ("x", 1.5, "whole number"),
        ("x", None, "whole number"),
        ("x", {"pool/skill": True}, "valid integer"),
        ("x", ["a", 1], "valid string"),
        ("x", ["a"] * 10_001, "10000"),
        ("x", [{"id": "1", "item": "a"}, {"id": "1", "item": "b"}], "same id"),
        ("notes", "x" * 100_001, "100,000 characters"),
        ("name", "x" * 201, "200 characters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_impossible_answer_is_refused(path, key, answer, words):
    edit(path, lambda document: document["answers"].update({key: answer}))
    assert words in refusal(path)


def test_a_roll_made_with_other_dice_is_refused(path):
    key = next(key for key in json.loads(path.read_bytes())["answers"] if "@" in key)
    edit(path, lambda document: document["answers"].update({key: {"dice": "9D99", "total": 800}}))
    assert "not 9D99" in refusal(path)


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    with pytest.raises(StorageError, match="no such file"):
        open_character(tmp_path / "gone.hero")
    with pytest.raises(StorageError, match="is a folder"):
        open_character(tmp_path)


def test_the_sheet_comes_from_the_answers_and_differences_are_listed(path, hero):
    today = hero().hero.scores.get("hit_points").value
    edit(path, lambda document: document["sheet"]["scores"]["hit_points"].update(value=99))
    opened = open_character(path)
    assert opened.evaluation.hero.scores.get("hit_points").value == today
    assert opened.differences == [f"Hit points was 99 and is now {today}."]


def test_an_answer_of_the_wrong_kind_is_not_dropped_in_silence(path):
    edit(path, lambda document: document["answers"].update(notes=7))
    assert open_character(path).differences == ["The answer for Notes is not used: it should be text."]


def _print_it_otherwise(document):
    document["sheet"]["blocks"]["An older block"] = {"An older line": {}}


def test_a_sheet_stored_in_another_layout_is_compared_only_by_its_figures(path, hero):
    edit(path, _print_it_otherwise)
    assert open_character(path).differences == ["An older block: “An older line” is gone."]
    edit(path, lambda document: document["sheet"].update(layout=1))
    assert open_character(path).differences == []
    edit(path, lambda document: document["sheet"]["scores"]["hit_points"].update(value=99))
    today = hero().hero.scores.get("hit_points").value
    assert open_character(path).differences == [f"Hit points was 99 and is now {today}."]


def test_a_reworded_label_is_no_difference(path):
    edit(path, lambda document: document["sheet"]["skills"][0].update(name="Older wording", parts=[]))
    assert open_character(path).differences == []


@pytest.mark.parametrize(("stored", "told"), [(626, "62 L 6 C"), ("lots", "lots"), (None, "blank")])
def test_cash_that_differs_from_the_saved_sheet_is_told_in_coins(folder, stored, told):
    saved = finish(load_game("torang"), Character("torang", 1))
    path, cash = folder.save(saved, None), saved.hero.money
    edit(path, lambda document: document["sheet"]["scores"][cash.id].update(value=stored))
    assert open_character(path).differences == [f"Cash was {told} and is now {cash.shown}."]
