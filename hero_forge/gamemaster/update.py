"""Bringing a character up to its game's corrections, or to a campaign's rules.

No answer, roll or event is removed.
"""

from collections.abc import Container
from dataclasses import replace

from hero_forge.editing.defaults import evaluate_changed
from hero_forge.editing.sheet_record import differences_between
from hero_forge.engine.dice import Rolled
from hero_forge.engine.evaluation import Evaluation, evaluate
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Choice, TableRoll
from hero_forge.engine.records import record
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.engine.steps.campaign_limits import in_words, overrule_key
from hero_forge.engine.steps.page import Asked
from hero_forge.engine.tables.revisions import latest_revision, revisions_after
from hero_forge.engine.text.words import listed
from hero_forge.gamemaster.campaigns.creatures import copy_for
from hero_forge.gamemaster.campaigns.differences import rule_differences
from hero_forge.gamemaster.campaigns.tables import at_revision, clashes, table_faults

KEPT = "Kept on updating to the campaign, since rolls rest on it"


@record
class Update:
    evaluation: Evaluation
    differences: list[str]


def corrections(character: Character) -> list[str]:
    """What its game has corrected since the character's revision."""
    return [note for later in revisions_after(character.game, character.revision) for note in later.notes]


def corrected(evaluation: Evaluation) -> Update:
    """Under the latest revision. Raises Refused if the character's campaign clashes with that."""
    game = evaluation.game
    character = evaluation.character
    campaign = character.campaign
    latest = latest_revision(character.game)
    if campaign and (faults := clashes(game, campaign)):
        raise Refused(
            f"The corrections clash with the campaign “{campaign.name}”. {faults[0]} "
            "Once the gamemaster has mended that, update this character to the campaign."
        )
    campaign = campaign and at_revision(campaign, latest)
    after = evaluate_changed(evaluation, replace(character, revision=latest, campaign=campaign))
    return Update(after, _consequences(evaluation, after))


def updated(evaluation: Evaluation, campaign: Campaign) -> Update:
    """Raises Refused for a campaign of another game."""
    after, campaign, kept = _brought_up(evaluation, campaign)
    rules = [f"{what}: was {old}, is now {new}." for what, old, new in rule_differences(evaluation, campaign)]
    if campaign.revision != evaluation.character.revision:
        rules.insert(0, f"The campaign’s rows need revision {campaign.revision} of the game’s rules.")
    return Update(after, [*rules, *kept, *_consequences(evaluation, after)])


def following(evaluation: Evaluation, campaign: Campaign) -> Evaluation:
    """As `updated`, without the work of telling what differs."""
    return _brought_up(evaluation, campaign)[0]


def _brought_up(evaluation: Evaluation, campaign: Campaign) -> tuple[Evaluation, Campaign, list[str]]:
    """With the campaign at the revision that was used, and the settings that were kept, in words."""
    game = evaluation.game
    if campaign.game != game.about.id:
        raise Refused(f"The campaign “{campaign.name}” is not for {game.about.title}.")
    # The character keeps its revision, unless the campaign's rows are sound only under their own.
    if not table_faults(game, same := at_revision(campaign, evaluation.character.revision)):
        campaign = same
    character = holding_defaults(evaluation, campaign.banned.keys() - campaign.options.keys())
    character = replace(character, campaign=copy_for(character, campaign), revision=campaign.revision)
    kept = []
    for asked in evaluation.asked.values():
        question = asked.question
        own = setting_of(asked)
        if own is None:
            continue
        if _would_undo_rolls(evaluation, asked, campaign):
            character = replace(character, waivers={**character.waivers, overrule_key(asked.id): KEPT})
            character = _holding(character, asked, own)
            kept.append(f"{question.label} stays {in_words(question, own)}, since rolls rest on it.")
        elif question.setting_id in campaign.options:
            continue
        elif question.fixed_by and not question.gamemaster:
            character = _holding(character, asked, own)
    return evaluate_changed(evaluation, character), campaign, kept


def _consequences(before: Evaluation, after: Evaluation) -> list[str]:
    known = {error.key for error in (*before.errors, *before.breaches)}
    errors = dict.fromkeys((*after.errors, *after.breaches))
    reopened = [
        asked.question.label
        for id, asked in after.asked.items()
        if asked.open and id in before.asked and not before.asked[id].open
    ]
    return [
        *(f"To put right: {error.message}" for error in errors if error.key not in known),
        *([f"To answer again: {listed(reopened)}."] if reopened else []),
        *(f"The roll for {label} no longer gives the same." for label in _lost(before, after)),
        *differences_between(before, after),
    ]


def setting_of(asked: Asked) -> Stored | None:
    """A setting's answer as a campaign would give it, be it rolled, chosen or a default."""
    if not (asked.question.setting_id and asked.answer.known):
        return None
    if isinstance(asked.question, Choice):
        option = asked.question.chosen(asked.stored)
        return option.id if option else None
    answer: Stored = asked.answer.value
    return (asked.stored or ()) if isinstance(answer, tuple) else answer


def holding_defaults(evaluation: Evaluation, settings: Container[str]) -> Character:
    """A default that bans on these settings could bar becomes the character's own answer, and so stays."""
    character = evaluation.character
    for asked in evaluation.asked.values():
        question = asked.question
        if isinstance(question, Choice) and (question.setting_id or question.bound_by) in settings:
            option = question.chosen(asked.stored)
            character = _holding(character, asked, option.id) if option else character
    return character


def _holding(character: Character, asked: Asked, answer: Stored) -> Character:
    """A default, or the former campaign's answer, becomes the character's own."""
    if isinstance(asked.stored, Rolled):
        return character
    return character.with_answers({asked.question.key: answer})


def _would_undo_rolls(evaluation: Evaluation, asked: Asked, campaign: Campaign) -> bool:
    character = evaluation.character
    id = asked.question.setting_id
    if campaign.options.get(id) in (None, setting_of(asked)) or overrule_key(asked.id) in character.waivers:
        return False
    own = character.campaign or Campaign(campaign.game, "", "", revision=character.revision)
    trial = replace(own, options={**own.options, id: campaign.options[id]})
    return bool(_lost(evaluation, evaluate(evaluation.game, replace(character, campaign=trial))))


def _lost(before: Evaluation, after: Evaluation) -> list[str]:
    """The labels of the rolls that no longer count, or that give another row."""
    still = _results(after)
    return [before.asked[id].question.label for id, was in _results(before).items() if still.get(id) != was]


def _results(evaluation: Evaluation) -> dict[str, tuple[Rolled, str]]:
    return {
        id: (asked.stored, asked.answer.value.id if isinstance(asked.question, TableRoll) else "")
        for id, asked in evaluation.asked.items()
        if isinstance(asked.stored, Rolled) and asked.answer.known
    }
