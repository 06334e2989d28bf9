"""Keys that format version 1 made from names and positions, where no fixture happens to hold one."""

import json

import pytest

from hero_forge.rules.elric import tables as elric_tables
from hero_forge.storage.character_file import open_character
from tests.fixtures import VERSION_1
from tests.fixtures.whole_sheet import whole_sheet


@pytest.fixture
def from_paper(tmp_path):
    """Opens a game's character from paper, as the release would have saved it with these answers."""

    def opened(game, answers, tables=None, **more):
        document = json.loads((VERSION_1 / "paper" / f"{game}.hero").read_bytes()) | more
        document["answers"] |= answers
        document["seen"].append("life")
        if tables:
            changes = {name: {"rows": rows} for name, rows in tables.items()}
            document["campaign"] = {"game": game, "id": "ours", "name": "Ours", "tables": changes}
        (tmp_path / "Old.hero").write_text(json.dumps(document))
        return open_character(tmp_path / "Old.hero").evaluation

    return opened


def rows(*entries):
    return [{"id": str(id), "item": item, "values": values} for id, (item, values) in enumerate(entries, 1)]


def test_elrics_numbered_gear_demons_and_mounts_stay_lost(from_paper):
    beings = [(kind, {"name": name}) for kind in ("demon", "mount") for name in ("Ash", "Birch")]
    answers = {
        "paper.gear": rows(("custom:Rope", {}), ("custom:rope", {})),
        "paper.companions": rows(*beings),
        "life.left_gear_rope_1": 0,
        "life.keep_bound_1_birch_demon": False,
        "life.keep_mount_0": False,
    }
    hero = from_paper("elric", answers).hero
    things = [item for item in hero.items.values() if item.id.startswith("paper.") and not item.armour]
    assert [each.name for each in (*things, *hero.bound)] == ["Rope", "Birch", "Ash (demon)"]


def test_an_elric_campaigns_own_bow_and_major_wound_get_the_columns_that_came_later(from_paper):
    origin = {"status": "book", "source": "p. 1"}
    bow = {
        "id": "hunting_bow", "name": "Bow", "help": "Ours.", "kind": "missile", "damage_bonus": "half",
        "attacks": "1", "impales": "yes", "parries": "no", "price": "9",
    }  # fmt: skip
    wound = {
        "id": "up_to_10", "name": "Lamed", "low": "1", "high": "10", "loss": "1D8 STR and SIZ",
        "slows": "no", "fights_on": "yes",
    }  # fmt: skip
    ours = {"weapons": {"hunting_bow": bow | origin}, "major_wounds": {"up_to_10": wound | origin}}
    in_words = {"id": "up_to_20", "low": "11", "high": "20", "loss": "An eye"}
    ours["major_wounds"]["up_to_20"] = wound | origin | in_words
    tables = from_paper("elric", {}, ours).hero.tables
    assert tables[elric_tables.MAJOR_WOUNDS]["up_to_20"].lowers == ()
    lamed = tables[elric_tables.MAJOR_WOUNDS]["up_to_10"]
    assert (lamed.loss_dice, lamed.lowers) == ("1D8", ("STR", "SIZ"))
    assert tables[elric_tables.WEAPONS]["hunting_bow"].ammunition == "Arrow"


def test_an_impale_that_waits_for_its_damage_is_still_one(from_paper):
    event = {
        "id": 1,
        "date": "2026-03-14",
        "title": "Impale",
        "effects": [["mark", "blow_brawl", 0, "Impale"]],
    }
    assert from_paper("elric", {}, log=[event]).state.marks == {"blow_brawl": "impale"}


def test_all_things_of_a_lost_name_stay_lost(from_paper):
    answers = {
        "paper.gear": rows(("rope", {}), ("torch", {}), ("rope", {})),
        "paper.weapons": [],
        "life.lost": ["gear_rope"],
    }
    assert [item.name for item in from_paper("rq3", answers).hero.items.values()] == [
        "Torch",
        "Stiff leather",
    ]


def test_runequest_iiis_mounts_later_weapons_and_changed_armour_become_belongings(from_paper):
    answers = {
        "paper.companions": rows(("mount", {"name": "Ash", "points": 20})),
        "life.weapons": rows(("gladius", {"attack": 10})),  # points learnt, on top of the paper's 51%
        "life.armour_head": "plate",
    }
    effects = [["count", "paper.companions.1", -6, ""], ["gain", "DEX", 2, "Training"]]
    log = [{"id": 1, "date": "2026-03-14", "title": "A season", "effects": effects}]
    evaluation = from_paper("rq3", answers, log=log)
    assert evaluation.hero.scores.skills["gladius_attack"].value == 51 + 10 + 2
    assert [(each.label, each.current) for each in evaluation.play.gauges()[3:]] == [("Ash", 14)]
    armour = {box.part: box.armour for box in evaluation.play.diagram().locations}
    assert (armour["head"], armour["chest"]) == ("8", "2")


def test_a_campaigns_own_spell_keeps_its_subject_and_its_skill(from_paper):
    spell = {"name": "Bind (Beast)", "school": "sorcery", "status": "book", "source": "p. 1"}
    answers = {"paper.spells": rows(("new_row", {"subject": "Wolf", "skill": 40}))}
    skill = from_paper("rq3", answers, {"spells": {"new_row": spell}}).hero.scores.skills["spell_bind_wolf"]
    assert (skill.label, skill.value) == ("Bind (Wolf)", 40)


def test_names_on_torangs_form_become_ids_and_other_words_stay(from_paper):
    answers = {"paper.homeland": "Silver Shadow", "paper.culture": "lunar", "paper.cult": "Humakt"}
    evaluation = from_paper("torang", answers)
    stored = [evaluation.character.answers[id] for id in answers]
    assert stored == ["silver_shadow", "custom:lunar", "custom:Humakt"]
    assert {"fact: culture = lunar", "  Culture | Lunar", "  Cult | Humakt"} <= set(whole_sheet(evaluation))


@pytest.mark.parametrize("game", ["rq3", "rqaig"])
def test_points_learnt_with_a_runequest_weapon_still_add_to_a_modifier_that_outweighs_them(from_paper, game):
    modifiers = "attack", "parry", "agility", "manipulation"
    overrides = {f"{id}_modifier": {"value": -7, "note": "Clumsy"} for id in modifiers}
    answers = {"life.weapons": rows(("custom:Gaff", {"attack": 30, "parry": 2}))}
    evaluation = from_paper(game, answers, overrides=overrides, log=[])
    gaff = next(weapon for weapon in evaluation.hero.weapons() if weapon.name == "Gaff")
    assert (gaff.attack.value, gaff.parry.value, evaluation.character.log) == (30 - 7, 0, ())
