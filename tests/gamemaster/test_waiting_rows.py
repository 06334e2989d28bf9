"""A campaign's sound rows apply at once, whatever else waits for a fault to be mended."""

from dataclasses import replace

import pytest

from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.engine.tables.revisions import latest_revision
from hero_forge.gamemaster.campaigns.tables import (
    clashes,
    draft_faults,
    draft_of,
    table_faults,
    waiting_rows,
    with_draft,
)
from hero_forge.gamemaster.update import updated
from hero_forge.generation.generator import generate
from hero_forge.rules import load_game
from hero_forge.storage.campaign_file import campaign_bytes, open_campaign, save_campaign
from hero_forge.storage.character_file import character_bytes
from tests.support import make

ELRIC = load_game("elric")
OURS = Campaign("elric", "ours", "Ours")
# As shipped, a D100 gives Beggar on 1 to 5, Craftsperson on 6 to 10, Hunter on 11 to 15 and Lost on 16 to 20.
FAULTS = {
    "a bad cell": ("weapons", "dagger", {"price": "dear"}),
    "a bad cell in the same table": ("occupations", "thief", {"bronzes": "many"}),
    "an unknown skill": ("occupations", "thief", {"skills": "juggle"}),
    "a gap": ("occupations", "beggar", {"high": "4"}),
    "an overlap": ("occupations", "beggar", {"high": "6"}),
    "an empty new row": ("weapons", "urumi", {"name": "Urumi"}),
    "a hidden row that others need": ("skills", "dodge", None),
}
each_fault = pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)


def edited(campaign, *edits):
    """One edit of the editor's, which may touch several rows. None for the cells hides the row."""
    draft = dict(draft_of(campaign))
    for table, id, cells in edits:
        own = draft.get(table, TableChanges())
        if cells is None:
            draft[table] = replace(own, hidden=(*own.hidden, id))
        else:
            draft[table] = replace(own, rows={**own.rows, id: {**own.rows.get(id, {}), **cells}})
    game = load_game(campaign.game)
    after = with_draft(game, campaign, draft)
    assert draft_of(after) == draft and not table_faults(game, after)
    return after


def in_use(campaign):
    return {id: cells for changes in campaign.tables.values() for id, cells in changes.rows.items()}


@each_fault
@pytest.mark.parametrize("together", [False, True], ids=["later", "in one paste"])
def test_sound_rows_apply_beside_a_faulty_one(fault, together):
    sound = [("occupations", "craftsperson", {"bronzes": "77"}), ("weapons", "cutlass", {"price": "5"})]
    campaign = edited(OURS, *sound, fault) if together else edited(edited(OURS, fault), *sound)
    assert in_use(campaign) == {"craftsperson": {"bronzes": "77"}, "cutlass": {"price": "5"}}
    assert waiting_rows(campaign) == [fault[:2]]


@each_fault
def test_a_boundary_moved_in_two_edits_applies_at_the_second(fault):
    half = edited(edited(OURS, fault), ("occupations", "hunter", {"high": "14"}))
    assert half.tables == {}
    whole = edited(half, ("occupations", "lost", {"low": "15"}))
    assert in_use(whole) == {"hunter": {"high": "14"}, "lost": {"low": "15"}}
    assert waiting_rows(whole) == [fault[:2]]


def test_sound_rows_apply_beside_one_that_only_a_trial_character_finds():
    campaign = edited(Campaign("harn", "ours", "Ours"), ("armour_qualities", "average", {"amount": "1"}))
    campaign = edited(
        campaign, ("frames", "light", {"help": "Slim."}), ("months", "nuzyael", {"help": "Wet."})
    )
    assert in_use(campaign) == {"light": {"help": "Slim."}, "nuzyael": {"help": "Wet."}}
    assert waiting_rows(campaign) == [("armour_qualities", "average")]


def test_a_row_waits_whole_so_that_no_wrong_figure_is_confirmed():
    campaign = edited(OURS, ("occupations", "beggar", {"bronzes": "9"}))
    campaign = edited(campaign, ("occupations", "beggar", {"bronzes": "1O", "status": "book"}))
    assert in_use(campaign) == {"beggar": {"bronzes": "9"}}
    campaign = edited(campaign, ("occupations", "beggar", {"bronzes": "10"}))
    assert (in_use(campaign), campaign.draft) == ({"beggar": {"bronzes": "10", "status": "book"}}, {})


def test_a_row_waits_for_the_new_row_that_it_names():
    campaign = edited(OURS, FAULTS["an empty new row"], ("occupations", "thief", {"usual_weapons": "urumi"}))
    assert campaign.tables == {}
    urumi = {**ELRIC.tables.shipped(next(each for each in ELRIC.table_files if each.name == "weapons"))[0]}
    del urumi["id"]
    campaign = edited(campaign, ("weapons", "urumi", urumi | {"name": "Urumi"}))
    assert (in_use(campaign).keys(), campaign.draft) == ({"urumi", "thief"}, {})


def test_a_fault_that_another_hides_is_found_by_its_row():
    campaign = edited(OURS, FAULTS["a bad cell"], FAULTS["a gap"])
    (fault,) = draft_faults(ELRIC, campaign, [("occupations", "beggar")])
    assert "no row takes 5" in fault.cause


@each_fault
def test_a_faulty_row_is_in_the_campaigns_file_and_no_other(fault, tmp_path):
    sound = edited(OURS, ("weapons", "cutlass", {"price": "5"}))
    campaign = edited(sound, fault)
    save_campaign(campaign, tmp_path / "Ours.campaign")
    assert open_campaign(tmp_path / "Ours.campaign") == campaign != sound
    assert campaign_bytes(campaign.for_players()) == campaign_bytes(sound)
    for evaluation in generate(ELRIC, 1, campaign=campaign), updated(make("elric"), campaign).evaluation:
        assert evaluation.character.campaign == sound and b'"draft"' not in character_bytes(evaluation)


def test_a_waiting_row_applies_once_a_correction_closes_its_gap(corrector, tmp_path):
    save_campaign(edited(OURS, ("occupations", "hunter", {"high": "14"})), tmp_path / "Ours.campaign")
    corrector.move_the_hunters_boundary()
    campaign = open_campaign(tmp_path / "Ours.campaign")
    assert (in_use(campaign), campaign.draft) == ({"hunter": {"high": "14"}}, {})


def test_a_retired_row_stays_sound_while_another_waits(corrector, tmp_path):
    campaign = edited(OURS, ("spells", "buzzard_eyes", {"range": "a mile"}), FAULTS["a bad cell"])
    save_campaign(campaign, tmp_path / "Ours.campaign")
    corrector.remove_a_spell()
    campaign = open_campaign(tmp_path / "Ours.campaign")
    assert waiting_rows(campaign) == [("weapons", "dagger")]
    assert in_use(campaign)["buzzard_eyes"]["name"] == "Buzzard Eyes"


def test_a_campaign_that_clashes_takes_sound_rows_and_loses_no_edit(corrector):
    campaign = edited(OURS, ("occupations", "hunter", {"high": "16"}), ("occupations", "lost", {"low": "17"}))
    corrector.set("elric", "occupations", "lost", high="16")
    corrector.set("elric", "occupations", "mercenary", low="17")
    corrector.edit("elric", "spells", lambda rows: rows.update(hail=rows["heal"] | {"id": "hail"}))
    corrector.ship("elric", "Few are lost, and Hail is new.")
    campaign = edited(campaign, FAULTS["a bad cell"], ("weapons", "cutlass", {"price": "5"}))
    campaign = edited(campaign, ("spells", "hail", None))
    assert clashes(ELRIC, campaign) and in_use(campaign)["cutlass"] == {"price": "5"}
    campaign = edited(
        campaign, ("occupations", "hunter", {"high": "15"}), ("occupations", "lost", {"low": "16"})
    )
    assert (campaign.revision, campaign.tables["spells"].hidden) == (latest_revision("elric"), ("hail",))
    assert waiting_rows(campaign) == [("weapons", "dagger")]
