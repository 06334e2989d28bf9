"""A correction leaves every saved character as it was, until its player takes it."""

import json
import shutil

import pytest

from hero_forge.cli import main
from hero_forge.editing.editor import Editor
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.engine.tables.revisions import latest_revision, shipped_rows
from hero_forge.export.workbook.book import read_workbook, workbook_bytes
from hero_forge.gamemaster.campaigns.tables import clashes, draft_of, with_draft
from hero_forge.gamemaster.tables.columns import file_named
from hero_forge.gamemaster.update import corrected, corrections, updated
from hero_forge.generation.generator import generate
from hero_forge.generation.orders import Order
from hero_forge.rules import load_game
from hero_forge.storage.campaign_file import open_campaign, save_campaign
from hero_forge.storage.character_file import character_bytes, open_character
from hero_forge.storage.folders.user_folder import Folder
from tests.fixtures import RECORDED, VERSION_1, changes_since_release
from tests.fixtures.whole_sheet import whole_sheet
from tests.support import value

ELRIC = load_game("elric")
HUNTER = VERSION_1 / "played" / "elric.hero"
IN_A_CAMPAIGN = VERSION_1 / "campaigns" / "elric.hero"


def opened(path):
    return open_character(path).evaluation


def printed(evaluation):
    return "\n".join(whole_sheet(evaluation))


def occupation(evaluation, id):
    return evaluation.hero.tables[file_named(ELRIC, "occupations")][id]


def test_every_saved_character_keeps_its_whole_sheet(corrector):
    corrector.swap_the_hunters_skill()
    corrector.move_the_hunters_boundary()
    corrector.remove_a_spell()
    corrector.change_soft_leather()
    corrector.reword_befuddle()
    for path in RECORDED:
        character = open_character(path)
        assert (changes_since_release(path, character.evaluation), character.differences) == ([], [])


def test_a_character_of_the_latest_revision_keeps_its_sheet_too(corrector):
    answers = {"pow_roll": "16", "occupation": "hunter", "spells": "buzzard_eyes", "armour": "soft_leather"}
    before = generate(ELRIC, 1, Order(answers))
    sheet = whole_sheet(before)
    corrector.swap_the_hunters_skill()
    corrector.remove_a_spell()
    corrector.change_soft_leather()
    assert latest_revision("elric") == before.character.revision + 1
    assert whole_sheet(Editor(ELRIC, before.character).evaluation) == sheet


def test_an_old_character_is_told_of_every_revision_since_its_own(corrector):
    shipped = corrections(opened(HUNTER).character)
    corrector.change_soft_leather()
    assert shipped and corrections(opened(HUNTER).character) == [*shipped, "Soft Leather stops 1D4."]


def test_taking_a_swapped_skill_frees_its_points(corrector):
    corrector.swap_the_hunters_skill()
    before = opened(HUNTER)
    points = before.character.answers["occupation_points"]["occupation/track"]
    update = corrected(before)
    assert before.finished and not update.evaluation.finished
    assert value(update.evaluation, "track") == value(before, "track") - points
    assert f"To put right: Hunter: {points} points still to spend." in update.differences


def test_a_moved_boundary_and_a_campaigns_money_both_hold(corrector):
    corrector.move_the_hunters_boundary()
    before = opened(IN_A_CAMPAIGN)
    after = corrected(before).evaluation
    campaign = open_campaign(IN_A_CAMPAIGN.with_suffix(".campaign"))
    newcomer = generate(ELRIC, 1, campaign=campaign)
    hunters = [occupation(each, "hunter") for each in (before, after, newcomer)]
    assert [(hunter.high, hunter.bronzes) for hunter in hunters] == [(15, 75), (14, 75), (14, 75)]
    assert newcomer.character.revision == latest_revision("elric")


def test_a_removed_spell_and_changed_armour_are_told_before_they_are_taken(corrector):
    corrector.remove_a_spell()
    corrector.change_soft_leather()
    update = corrected(opened(HUNTER))
    assert "Spells: “Buzzard Eyes” is gone." in update.differences
    assert any(each.startswith("Armour") and "1D6−1 and is now 1D4" in each for each in update.differences)
    assert "Buzzard Eyes" not in printed(update.evaluation)
    assert "Stops | 1D4 | 1D4" in printed(update.evaluation)


@pytest.mark.parametrize("game", ["rq3", "rqaig"])
def test_a_spell_that_was_lost_stays_lost_under_its_new_name(corrector, game):
    path = VERSION_1 / "played" / f"{game}.hero"
    up_to_date = whole_sheet(corrected(opened(path)).evaluation)
    corrector.reword_befuddle()
    after = corrected(opened(path)).evaluation
    assert whole_sheet(after) == up_to_date
    assert "Bewilder" not in printed(after)


def test_taking_corrections_is_one_step_of_undo(corrector):
    corrector.change_soft_leather()
    editor = Editor(ELRIC, opened(HUNTER).character)
    editor.take_update(corrected(editor.evaluation).evaluation, "Take the corrections")
    assert editor.character.revision == latest_revision("elric")
    editor.undo()
    assert changes_since_release(HUNTER, editor.evaluation) == []


def test_an_added_row_is_for_new_characters_and_an_added_column_for_all(corrector):
    def extend(rows):
        rows["hail"] = rows["heal"] | {"id": "hail", "name": "Hail"}
        for row in rows.values():
            row["lore"] = "Old."

    corrector.edit("elric", "spells", extend)
    corrector.ship("elric", "Hail is new.")
    old, new = shipped_rows("elric", "spells", 1), shipped_rows("elric", "spells", latest_revision("elric"))
    assert ("hail" in old, "hail" in new, old["heal"]["lore"]) == (False, True, "Old.")


def test_a_rule_that_became_a_switch_keeps_its_old_setting(corrector):
    before = generate(ELRIC, 1, Order({"armour": "soft_leather"}))
    corrector.ship("elric", "The change from the armour money is not kept.", {"keep_armour_change": True})
    old = Editor(ELRIC, before.character).evaluation
    # Soft Leather costs 100 of the 600 bronzes for armour.
    assert value(old, "purse") == value(corrected(old).evaluation, "purse") + 500


def test_a_finished_step_keeps_a_default_that_a_later_release_changes(tmp_path):
    path = tmp_path / "Old.hero"
    document = json.loads(character_bytes(generate(ELRIC, 1, Order({"armour": "soft_leather"}))))
    assert document["defaults"]["keep_armour_change"] is False
    document["defaults"]["keep_armour_change"] = True
    path.write_text(json.dumps(document))
    assert value(opened(path), "purse") == document["sheet"]["scores"]["purse"]["value"] + 500


def test_a_change_that_slips_through_in_any_block_is_told(corrector, tmp_path):
    path = tmp_path / "Hunter.hero"
    path.write_bytes(character_bytes(corrected(opened(HUNTER)).evaluation))
    before = latest_revision("elric")
    corrector.set("elric", "spells", "ward", range="sight")
    corrector.ship("elric", "Ward reaches further.")
    path.write_bytes(path.read_bytes().replace(b'"revision": %d' % before, b'"revision": %d' % (before + 1)))
    assert "Spells: Ward (Range) was touch and is now sight." in open_character(path).differences


@pytest.fixture
def clashing(corrector, tmp_path):
    """A campaign that gave 16 to the Hunter, before a correction gave 15 to the next row."""
    rows = {
        "hunter": {"high": "16"},
        "lost": {"low": "17"},
        "beggar": {"high": "4"},
        "craftsperson": {"low": "5"},
    }
    campaign = Campaign("elric", "ours", "Ours", tables={"occupations": TableChanges(rows)}, revision=1)
    save_campaign(campaign, tmp_path / "Ours.campaign")
    member = Folder(tmp_path).save(generate(ELRIC, 1, campaign=campaign), None)
    corrector.set("elric", "occupations", "lost", high="16", low="16")
    corrector.set("elric", "occupations", "mercenary", low="17")
    corrector.ship("elric", "Few are lost.")
    return tmp_path / "Ours.campaign", member


def test_a_campaign_that_clashes_opens_and_keeps_its_revision(clashing):
    campaign, member = open_campaign(clashing[0]), open_character(clashing[1])
    assert (campaign.revision, member.differences) == (1, [])
    assert clashes(ELRIC, campaign)[0].row == "lost"
    assert generate(ELRIC, 2, campaign=campaign).character.revision == 1
    with pytest.raises(Refused, match=r"clash with the campaign “Ours”.*lost"):
        corrected(member.evaluation)


def test_a_mended_campaign_lets_its_characters_take_the_corrections(clashing):
    campaign = open_campaign(clashing[0])
    rows = draft_of(campaign)["occupations"].rows
    mended = {id: cells for id, cells in rows.items() if id not in ("hunter", "lost")}
    campaign = with_draft(ELRIC, campaign, {"occupations": TableChanges(mended)})
    assert (campaign.revision, clashes(ELRIC, campaign)) == (latest_revision("elric"), [])
    member = updated(opened(clashing[1]), campaign).evaluation
    assert member.character.revision == 1
    member = corrected(member).evaluation
    assert (occupation(member, "lost").high, occupation(member, "beggar").high) == (16, 4)


def test_a_retired_row_that_a_campaign_changed_stays_as_the_campaigns_own(corrector, tmp_path):
    own = {"spells": TableChanges({"buzzard_eyes": {"range": "a mile"}})}
    save_campaign(Campaign("elric", "ours", "Ours", tables=own, revision=1), tmp_path / "Ours.campaign")
    corrector.remove_a_spell()
    campaign = open_campaign(tmp_path / "Ours.campaign")
    spell = ELRIC.tables_for(campaign)[file_named(ELRIC, "spells")]["buzzard_eyes"]
    assert (campaign.revision, spell.name, spell.range) == (
        latest_revision("elric"),
        "Buzzard Eyes",
        "a mile",
    )


def test_a_retired_row_that_a_campaign_hid_stays_hidden_from_its_old_characters(corrector, tmp_path):
    own = {"spells": TableChanges(hidden=("buzzard_eyes",))}
    save_campaign(Campaign("elric", "ours", "Ours", tables=own, revision=1), tmp_path / "Ours.campaign")
    corrector.remove_a_spell()
    member = updated(opened(HUNTER), open_campaign(tmp_path / "Ours.campaign")).evaluation
    assert [spell.id for spell in member.hero.tables[file_named(ELRIC, "spells")].hidden] == ["buzzard_eyes"]


def test_a_workbook_from_before_a_correction_brings_only_its_owners_edits(corrector, tmp_path):
    own = {"armour": TableChanges({"soft_leather": {"price": "90"}})}
    book = tmp_path / "Old.xlsx"
    book.write_bytes(workbook_bytes(ELRIC, Campaign("elric", "ours", "Ours", tables=own)))
    corrector.change_soft_leather()
    corrector.remove_a_spell()
    campaign = read_workbook(ELRIC, book)
    assert (campaign.tables, campaign.revision) == (own, latest_revision("elric"))


def test_update_takes_the_corrections_and_keeps_the_earlier_file(corrector, tmp_path, capsys):
    corrector.change_soft_leather()
    path = shutil.copy(HUNTER, tmp_path / "Mine.hero")
    assert main(["update", str(path)]) == 0
    told = capsys.readouterr().out
    assert "Soft Leather stops 1D4." in told and "was 1D6−1 and is now 1D4" in told
    [kept] = (tmp_path / "Earlier versions").glob("*/*.hero")
    assert kept.read_bytes() == HUNTER.read_bytes() and str(kept) in told
    after = open_character(path)
    assert "Stops | 1D4 | 1D4" in printed(after.evaluation) and after.differences == []
    written = path.read_bytes()
    assert main(["update", str(path)]) == 0
    assert "is up to date" in capsys.readouterr().out and path.read_bytes() == written


def test_update_leaves_a_file_that_it_cannot_update_and_goes_on(clashing, tmp_path, capsys):
    member, other = clashing[1], shutil.copy(HUNTER, tmp_path / "Other.hero")
    before = member.read_bytes()
    assert main(["update", str(member), str(tmp_path / "None.hero"), str(other)]) == 2
    assert "clash with the campaign" in capsys.readouterr().err
    assert member.read_bytes() == before
    assert opened(other).character.revision == latest_revision("elric")


def test_a_file_of_a_later_revision_asks_for_a_newer_program(tmp_path):
    path = tmp_path / "Later.hero"
    path.write_bytes(character_bytes(opened(HUNTER)).replace(b'"revision": 1', b'"revision": 99'))
    with pytest.raises(Refused, match="newer Hero Forge"):
        open_character(path)


def test_a_ban_or_a_fixed_answer_on_a_removed_row_never_keeps_a_campaign_shut(corrector, tmp_path):
    path = tmp_path / "Ours.campaign"
    save_campaign(Campaign("rq3", "ours", "Ours", {"species": "ogre"}, {"species": ("duck", "orc")}), path)

    def retire(rows):
        for id in "duck", "ogre":
            rows[id]["status"] = "retired"

    corrector.edit("rq3", "species", retire)
    corrector.ship("rq3", "Ducks and ogres are gone.")
    save_campaign(open_campaign(path), path)
    campaign = open_campaign(path)
    assert (campaign.revision, campaign.banned) == (latest_revision("rq3"), {"species": ("duck", "orc")})
    species = generate(load_game("rq3"), 1, campaign=campaign).asked["species"].question
    assert [option.id for option in species.options if option.barred] == ["orc"]
