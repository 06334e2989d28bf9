"""How a campaign bears on one question: it fixes the answer, or bars some of the options."""

from dataclasses import replace
from typing import Any

from hero_forge.engine.campaign import Campaign
from hero_forge.engine.character import Character, Stored
from hero_forge.engine.dice import Rolled
from hero_forge.engine.problems import Problem, Refused
from hero_forge.engine.questions import Choice, Option, Pick, Question
from hero_forge.engine.questions.options import CUSTOM, find, waiver_key
from hero_forge.engine.words import listed


def overrule_key(question: str) -> str:
    """The waiver that frees one character from a campaign's answer. It is a lock like any other."""
    return f"{question}:campaign:lock"


def follow(question: Question[Any], stored: Stored | None, character: Character) -> Stored | None:
    """Put the campaign's rules on a question. Returns the answer that counts."""
    campaign = character.campaign
    if not (campaign and question.setting_id):
        return stored
    fixed = campaign.options.get(question.setting_id)
    if fixed is not None and overrule_key(question.id) in character.waivers:
        return fixed if stored is None else stored
    if fixed is not None and _offers(question, fixed):
        question.fixed_by = campaign.name
        question.help = f"{question.help} Set by the campaign “{campaign.name}”."
        return fixed
    if isinstance(question, Choice) and (allowed := allowed_ids(campaign, question)):
        _narrow(question, allowed, stored, character, f"The campaign “{campaign.name}” does not allow it.")
    return stored


def allowed_ids(campaign: Campaign, question: Question[Any]) -> tuple[str, ...]:
    """None listed is all."""
    fixed = campaign.options.get(question.setting_id)
    return (fixed,) if isinstance(fixed, str) else campaign.allowed.get(question.setting_id, ())


def breach(question: Question[Any], stored: Stored | None, character: Character) -> Problem | None:
    """A choice made before the campaign barred it stays applied, with this error."""
    campaign = character.campaign
    if not (campaign and isinstance(question, Choice) and (allowed := allowed_ids(campaign, question))):
        return None
    option, freed = question.chosen(stored), overrule_key(question.id) in character.waivers
    if not option or option.id in allowed or freed or waiver_key(question.id, option.id) in character.waivers:
        return None
    message = f"{question.label}: the campaign “{campaign.name}” does not allow {option.label}."
    return Problem("error", question.rule, message, question.id, f"campaign:{option.id}")


def refuse_if_fixed(question: Question[Any]) -> None:
    if question.fixed_by:
        message = f"The campaign “{question.fixed_by}” sets this. Only the gamemaster can overrule it."
        raise Refused(message, question.rule, overrule_key(question.id))


def refuse_against(campaign: Campaign | None, question: Question[Any], given: Stored) -> None:
    """Raise Refused if no character of this campaign could give this answer."""
    if not campaign:
        return
    fixed, allowed = campaign.options.get(question.setting_id), allowed_ids(campaign, question)
    whose = f"{question.label}: the campaign “{campaign.name}”"
    if fixed is not None and given != fixed:
        raise Refused(f"{whose} sets this to {in_words(question, fixed)}.", question.rule)
    if allowed and given not in allowed:
        raise Refused(f"{whose} allows only {in_words(question, allowed)}.", question.rule)


def in_words(question: Question[Any] | None, answer: Stored) -> str:
    """A setting's answer, or some of its options, for a sentence."""
    if isinstance(answer, bool):
        return "on" if answer else "off"
    options = question.options if isinstance(question, Choice | Pick) else ()
    labels = {option.id: option.label for option in options}
    ids = map(str, answer if isinstance(answer, tuple) else [answer])
    return listed(labels.get(id, id.removeprefix(CUSTOM)) for id in ids) or "none"


def _offers(question: Question[Any], fixed: Stored) -> bool:
    """An earlier choice may have ruled the campaign's option out."""
    if not isinstance(question, Choice):
        return True
    option = find(question.options, str(fixed), question.custom)
    return bool(option and not option.barred)


def _narrow(
    question: Choice[Any], allowed: tuple[str, ...], stored: Stored | None, character: Character, why: str
) -> None:
    held = stored.row if isinstance(stored, Rolled) else str(stored)

    def narrowed(option: Option[Any]) -> Option[Any]:
        if option.id in allowed or option.barred or waiver_key(question.id, option.id) in character.waivers:
            return option
        return replace(option, span=None) if option.id == held else replace(option, barred=why)

    question.options = [narrowed(option) for option in question.options]
    if not held.startswith(CUSTOM):
        question.custom = None
