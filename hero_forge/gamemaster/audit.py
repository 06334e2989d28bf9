"""What a gamemaster would want to know of a character. It is a report, not a lock."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from hero_forge.editing.editor import CLOSED
from hero_forge.editing.roll_log import roll_log
from hero_forge.engine.dice import Rolled
from hero_forge.engine.evaluation import Evaluation, evaluate, lock_key
from hero_forge.engine.questions import Choice, Pick, Rows
from hero_forge.engine.questions.options import waiver_key
from hero_forge.engine.records import record
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.steps.campaign_limits import fixed_answer, in_words, is_breach, overrule_key
from hero_forge.engine.text.words import counted, listed
from hero_forge.gamemaster.campaigns.differences import rule_differences
from hero_forge.gamemaster.update import holding_defaults, setting_of

FindingKind = Literal[
    "broken rule", "unfinished", "warning", "override", "waiver", "typed roll", "repeated roll", "campaign",
    "non-player character",
]  # fmt: skip


@record(slots=True)
class Finding:
    kind: FindingKind
    message: str
    rule: str = ""
    is_error: bool = False


def audit(evaluation: Evaluation, campaign: Campaign | None = None) -> list[Finding]:
    """Errors come first."""
    found = [*_problems(evaluation), *_overrides(evaluation), *_waivers(evaluation), *_rolls(evaluation)]
    if evaluation.character.non_player:
        found.insert(
            0, Finding("non-player character", "Rolled from a recipe, so no campaign’s bans bind it.")
        )
    if campaign:
        found += _against(evaluation, campaign)
    return sorted(found, key=lambda finding: not finding.is_error)


def waivable(evaluation: Evaluation) -> dict[str, str]:
    """In words, by its key, each waiver that could bear on this character as it stands."""
    words = {}
    for id, asked in evaluation.asked.items():
        question = asked.question
        words[lock_key(id)] = f"Unlocked: {question.label}"
        words[overrule_key(id)] = f"Freed from the campaign: {question.label}"
        if isinstance(question, Choice | Pick | Rows):
            for option in question.options:
                words[waiver_key(id, option.id)] = f"Allowed: {option.label} ({question.label})"
    for problem in (problem for page in evaluation.all_pages for problem in page.waived):
        rule = f" ({problem.rule})" if problem.rule else ""
        words[problem.key] = f"Waived: {problem.message}{rule}"
    return words


def _problems(evaluation: Evaluation) -> Iterator[Finding]:
    for problem in dict.fromkeys((*evaluation.problems, *evaluation.breaches)):
        is_error = problem.severity == "error"
        yield Finding("broken rule" if is_error else "warning", problem.message, problem.rule, is_error)
    if steps := [p.title for p in evaluation.pages if p.waiting or any(a.open for a in p.asked())]:
        yield Finding("unfinished", f"Still to do: {listed(steps)}.", is_error=True)


def _overrides(evaluation: Evaluation) -> Iterator[Finding]:
    if evaluation.character.from_paper:
        yield Finding("override", "Entered from paper, so the rules of creation were not followed here.")
    for score in evaluation.hero.scores:
        if override := score.override:
            yield Finding("override", _noted(f"{score.label} set to {override.value}", override.note))


def _waivers(evaluation: Evaluation) -> Iterator[Finding]:
    words = waivable(evaluation) if evaluation.character.waivers else {}
    for key, note in evaluation.character.waivers.items():
        what = words.get(key.removesuffix(CLOSED), f"No longer in use: {key.removesuffix(CLOSED)}")
        yield Finding("waiver", _noted(what + (", and locked again" if key.endswith(CLOSED) else ""), note))


def _noted(what: str, note: str) -> str:
    what = what.removesuffix(".")
    return f"{what}. Note: “{note}”" if note else f"{what}."


def _rolls(evaluation: Evaluation) -> Iterator[Finding]:
    for label, rolled, earlier, _ in roll_log(evaluation):
        if rolled.typed:
            yield Finding("typed roll", f"{label}: {rolled.total} on {rolled.dice} was typed in.")
        if earlier:
            yield Finding("repeated roll", f"{label}: {rolled.total}, after {_totals(earlier)}.")
    for asked in evaluation.asked.values():
        earlier = evaluation.character.replaced.get(asked.question.key, ())
        if earlier and not isinstance(asked.stored, Rolled):
            yield Finding("repeated roll", f"{asked.question.label}: rolled {_totals(earlier)}, not kept.")
    if typed := sum(event.typed for event in evaluation.character.log):
        yield Finding("typed roll", f"In play, dice were typed in for {counted(typed, 'entry', 'entries')}.")


def _totals(rolls: tuple[Rolled, ...]) -> str:
    return listed(str(rolled.total) for rolled in rolls)


def _against(evaluation: Evaluation, campaign: Campaign) -> Iterator[Finding]:
    own = evaluation.character.campaign
    if campaign.game != evaluation.character.game:
        yield Finding("campaign", f"The campaign “{campaign.name}” is for another game.", is_error=True)
        return
    if not own or own.id != campaign.id:
        made = f"for the campaign “{own.name}”" if own else "with no campaign"
        yield Finding("campaign", f"Made {made}, not for “{campaign.name}”.")
    for what, here, there in rule_differences(evaluation, campaign):
        yield Finding("campaign", f"{what}: {here} for this character, but {there} in the campaign.")
    if not evaluation.character.non_player:
        yield from _other_answers(evaluation, campaign)
        yield from _banned_answers(evaluation, campaign)


def _other_answers(evaluation: Evaluation, campaign: Campaign) -> Iterator[Finding]:
    settings = evaluation.game.settings_for(campaign)
    waivers = evaluation.character.waivers
    faulted = {
        problem.question
        for page in evaluation.pages
        for problem in (*page.problems, *page.waived)
        if is_breach(problem)
    }
    for asked in evaluation.asked.values():
        question = asked.question
        answer = setting_of(asked)
        fixed = fixed_answer(campaign, settings, question.setting_id)
        allowed = {overrule_key(asked.id), waiver_key(asked.id, str(answer))} & waivers.keys()
        if answer is None or fixed is None or answer == fixed or allowed or asked.id in faulted:
            continue
        message = (
            f"{question.label}: the campaign “{campaign.name}” sets this to "
            f"{in_words(settings.get(question.setting_id), fixed)}. "
            f"This character has {in_words(question, answer)}."
        )
        yield Finding("campaign", message, question.rule, is_error=True)


def _banned_answers(evaluation: Evaluation, campaign: Campaign) -> Iterator[Finding]:
    """The breaches that those bans would add to the character as it stands."""
    character = holding_defaults(evaluation, campaign.banned)
    own = character.campaign or Campaign(campaign.game, "", "", revision=character.revision)
    agreed = {asked.question.setting_id: setting_of(asked) for asked in evaluation.asked.values()}
    options = {id: fixed for id, fixed in own.options.items() if id not in campaign.banned}
    options |= {id: fixed for id, fixed in campaign.options.items() if agreed.get(id) == fixed}
    trial = replace(own, name=campaign.name, options=options, banned=campaign.banned)
    known = {problem.key for problem in evaluation.breaches}
    for problem in evaluate(evaluation.game, replace(character, campaign=trial)).breaches:
        if problem.key not in known:
            yield Finding("campaign", problem.message, problem.rule, is_error=True)
