"""Files are written through the models that read them."""

import json
from dataclasses import replace

import pytest

from hero_forge.engine.problems import Refused
from hero_forge.engine.records import record
from hero_forge.engine.saved.answers import Override
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.storage.character_file import open_character
from hero_forge.storage.errors import StorageError
from hero_forge.storage.schema.answers import OverrideModel
from hero_forge.storage.schema.base import as_json


@record
class SignedOverride(Override):
    by: tuple[str, ...] = ()


def test_a_field_of_both_the_dataclass_and_its_model_is_written_and_read_back():
    class SignedModel(OverrideModel):
        mirrors = SignedOverride
        by: list[str]

    override = SignedOverride(18, "A gift", ("Greg",))
    written = json.dumps(SignedModel.checked(as_json(override), "character").model_dump())
    assert written == '{"value": 18, "note": "A gift", "by": ["Greg"]}'
    assert SignedModel.checked(json.loads(written), "character").frozen() == override


def test_a_field_that_the_model_lacks_is_never_dropped_in_silence():
    with pytest.raises(Refused, match="'by' is no part"):
        OverrideModel.checked(as_json(SignedOverride(18, "A gift")), "character")


def test_keys_that_are_empty_are_left_out_only_where_the_manual_says(folder, hero):
    always = "format version game revision id seed answers defaults replaced overrides waivers seen sheet"
    assert list(json.loads(folder.save(hero(), None).read_bytes())) == always.split()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"overrides": {"STR": Override(10**7, "")}}, "at 'overrides.STR.value'"),
        ({"waivers": {"lock": "x" * 100_001}}, "at 'waivers.lock', text holds 100,000"),
        ({"portrait": b"no picture"}, "at 'portrait'"),
        (
            {"log": (Event("Loot", effects=(Effect("gain", "money", 10**10),), id=1, date="2026-03-14"),)},
            "in the entry “Loot”, .* 1000000000. Remove it from the log",
        ),
    ],
)
def test_what_could_not_be_opened_again_never_replaces_a_sound_file(folder, hero, change, words):
    sound = hero()
    path = folder.save(sound, None)
    with pytest.raises(StorageError, match=f"Vasana was not saved: {words}"):
        folder.save(replace(sound, character=replace(sound.character, **change)), path)
    assert open_character(path).evaluation.character == sound.character
