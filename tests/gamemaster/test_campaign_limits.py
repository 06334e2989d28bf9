from dataclasses import replace

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.evaluation import evaluate, lock_key
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Choice
from hero_forge.engine.saved.answers import Override
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.steps.bans import bannable
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.gamemaster.audit import audit
from hero_forge.gamemaster.successor import successor
from hero_forge.gamemaster.update import setting_of, updated
from hero_forge.generation.autofill import finish
from hero_forge.generation.generator import generate
from hero_forge.generation.orders import read_order
from hero_forge.rules import GAMES, load_game
from tests.support import make, value


def border(game="rq3", **rules):
    return Campaign(game, "border", "The Border", **rules)


def only(game, **allowed):
    """Bans on every other option."""
    settings = load_game(game).settings_for(None)
    return {
        id: tuple(each.id for each in bannable(settings[id]) if each.id not in ids)
        for id, ids in allowed.items()
    }


def start(campaign, seed=1):
    return Editor(load_game(campaign.game), Character(campaign.game, seed, campaign=campaign))


def answer(evaluation, id):
    return setting_of(evaluation.asked[id])


def messages(findings, kind):
    return [finding.message for finding in findings if finding.kind == kind]


def test_a_fixed_answer_is_shown_and_only_the_gamemaster_changes_it():
    editor = start(border(options={"method": "deliberate"}))
    assert answer(editor.evaluation, "method") == "deliberate"
    assert "The Border" in editor.evaluation.asked["method"].question.help
    with pytest.raises(Refused, match="The Border") as refusal:
        editor.answer("method", "random")
    editor.waive(refusal.value.waiver, "A guest")
    assert answer(editor.evaluation, "method") == "deliberate"
    editor.answer("method", "random")
    assert answer(editor.evaluation, "method") == "random"
    editor.waive(refusal.value.waiver, None)
    assert answer(editor.evaluation, "method") == "deliberate"
    [waiver] = messages(audit(editor.evaluation), "waiver")
    assert waiver == "Freed from the campaign: Method, and locked again. Note: “A guest”"


def test_other_options_are_barred_until_the_gamemaster_allows_one():
    editor = start(border(banned={"culture": ("primitive",)}))
    with pytest.raises(Refused, match="The Border” does not allow") as refusal:
        editor.answer("culture", "primitive")
    editor.waive(refusal.value.waiver, "A captive")
    editor.answer("culture", "primitive")
    assert answer(editor.evaluation, "culture") == "primitive"
    assert not [error for error in editor.evaluation.errors if error.question == "culture"]


def test_rolls_land_only_on_what_is_allowed():
    editor, landed = start(border(banned={"culture": ("barbarian", "civilized")})), set()
    for _ in range(30):
        editor.roll("culture")
        landed.add(answer(editor.evaluation, "culture"))
    assert landed == {"nomad", "primitive"}
    with pytest.raises(Refused, match="Roll again"):
        editor.type_roll("culture", "8")


@pytest.mark.parametrize("id", GAMES)
def test_every_setting_can_be_fixed_or_narrowed_and_autofill_obeys(id):
    game = load_game(id)
    choices = [each for each in game.settings_for(None).values() if isinstance(each, Choice)]
    assert "occupation" in {question.id for question in choices}
    for question in choices:
        wanted = question.options[-1 if question.id == "homeland" else 1].id  # some homelands need leave
        for rules in {"options": {question.id: wanted}}, {"banned": only(id, **{question.id: [wanted]})}:
            made = generate(game, 3, campaign=border(id, **rules))
            given = {setting_of(a) for a in made.asked.values() if a.question.setting_id == question.id}
            assert given <= {wanted}, question.id


def test_finishing_finds_a_culture_that_has_the_allowed_occupation():
    campaign = border("rq3", banned=only("rq3", occupation=["merchant"]))
    for seed in range(8):
        done = finish(load_game("rq3"), Character("rq3", seed, campaign=campaign))
        assert done.finished
        assert answer(done, "occupation") == "merchant"


@pytest.mark.parametrize(
    "rules", [{"options": {"culture": "nomad"}}, {"banned": only("rq3", culture=["nomad"])}]
)
def test_an_order_against_the_campaign_is_refused(rules):
    game, campaign = load_game("rq3"), border(**rules)
    with pytest.raises(Refused, match=r"The Border.*Nomad"):
        read_order(game, {"culture": "primitive"}, campaign)
    assert generate(game, 1, read_order(game, {"culture": "nomad"}, campaign), campaign).finished


def test_a_successor_keeps_the_campaign():
    campaign = border(options={"fan_occupations": True})
    next_one = successor(generate(load_game("rq3"), 1, campaign=campaign), 2)
    assert next_one.campaign == campaign
    assert "fan_occupations" not in next_one.answers


def test_an_update_keeps_rolls_experience_and_the_log():
    made = make("rq3", {"method": "random", "culture": "nomad"}, fill=True)
    editor = Editor(made.game, made.character)
    editor.record(Event("Training", effects=(Effect("gain", "dodge", 4, "Training"),)))
    before = editor.evaluation
    campaign = border(
        options={"method": "deliberate"}, banned=only("rq3", culture=["barbarian"], species=["elf"])
    )
    update = updated(before, campaign)
    after = update.evaluation
    assert after.character.campaign == campaign
    assert after.character.log == before.character.log
    assert [value(after, id) for id in ("STR", "dodge")] == [value(made, "STR"), value(made, "dodge") + 4]
    assert {error.question for error in after.errors} == {"culture", "species"}
    assert "Culture: was left open, is now limited (only Barbarian)." in update.differences
    assert any(line.startswith("Method stays") for line in update.differences)
    assert updated(after, campaign).differences == []


def test_a_choice_that_is_no_longer_fixed_stays():
    before = generate(load_game("rq3"), 1, campaign=border(options={"culture": "nomad"}))
    update = updated(before, border())
    assert update.evaluation.finished
    assert update.differences == ["Culture: was set to Nomad, is now left open."]


def test_an_update_lists_changed_rows_and_what_they_do_to_the_sheet():
    before = make("rq3", fill=True)
    [file] = [file for file in before.game.table_files if file.name == "skills"]
    [row] = [cells for cells in before.game.tables.cells(file) if cells["id"] == "swim"]
    better = {**row, "base": str(int(row["base"]) + 7)}
    update = updated(before, border(tables={"skills": TableChanges({"swim": better})}))
    was = value(before, "swim")
    assert update.differences == [
        f"Skills, Swim, Base chance: was {row['base']}, is now {better['base']}.",
        f"Swim was {was} and is now {was + 7}.",
    ]


def test_an_update_gives_columns_and_cells_in_the_table_editors_words():
    changed = {"occupations": TableChanges({"beggar": {"skills": "fast_talk;move_quietly"}})}
    first = updated(make("elric", fill=True), border("elric", tables=changed)).differences[0]
    assert first.startswith("Occupations, Beggar, Skills: was ")
    assert first.endswith("is now Fast Talk; Move Quietly.")


def test_a_rolled_row_stays_when_it_is_hidden():
    before = make("harn", fill=True)
    asked = before.asked["a.birth_month"]
    campaign = border("harn", tables={"months": TableChanges(hidden=(asked.stored.row,))})
    after = updated(before, campaign).evaluation
    assert after.asked["a.birth_month"].answer.value.id == asked.stored.row


def test_another_game_s_campaign_is_no_update_and_is_an_error():
    made = make("elric", fill=True)
    with pytest.raises(Refused, match="is not for"):
        updated(made, border())
    assert [finding.kind for finding in audit(made, border()) if finding.is_error] == ["campaign"]


def test_an_audit_lists_overrides_and_typed_and_repeated_rolls():
    editor = start(border())
    editor.type_roll("culture", "1")
    editor.type_roll("culture", "8")
    editor.override("STR", Override(17, "Blessed"))
    editor.waive(lock_key("culture"), "A slip")
    findings = audit(editor.evaluation)
    assert messages(findings, "typed roll") == ["Culture: 8 on 1D8 was typed in."]
    assert messages(findings, "repeated roll") == ["Culture: 8, after 1."]
    assert messages(findings, "override") == ["STR set to 17. Note: “Blessed”"]
    assert messages(findings, "waiver") == ["Unlocked: Culture. Note: “A slip”"]
    assert [finding.kind for finding in findings if finding.is_error] == ["unfinished"]


def test_an_audit_faults_only_the_answers_that_go_against_the_campaign():
    made = make("rq3", {"culture": "nomad"}, fill=True)
    campaign = border(banned=only("rq3", culture=["barbarian"], species=["human"]))
    findings = audit(made, campaign)
    [error] = [finding.message for finding in findings if finding.is_error]
    assert error == "Culture: the campaign “The Border” does not allow Nomad."
    assert len(messages(findings, "campaign")) == 4  # and no campaign of its own, and two settings
    within = evaluate(made.game, replace(made.character, campaign=campaign))
    assert [finding.kind for finding in audit(within, campaign) if finding.is_error] == ["broken rule"]
