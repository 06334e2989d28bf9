"""What a gamemaster would want to know of a character. It is a report, not a lock."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from hero_forge.engine.campaign import Campaign
from hero_forge.engine.dice import Rolled
from hero_forge.engine.differences import rule_differences
from hero_forge.engine.editor import CLOSED
from hero_forge.engine.evaluation import Evaluation, lock_key
from hero_forge.engine.following import in_words, overrule_key, refuse_against
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Choice, Pick, Rows
from hero_forge.engine.questions.options import waiver_key
from hero_forge.engine.roll_log import roll_log
from hero_forge.engine.update import setting_of
from hero_forge.engine.words import counted, listed

Kind = Literal[
    "broken rule", "unfinished", "warning", "override", "waiver", "typed roll", "repeated roll", "campaign"
]


@dataclass(frozen=True, slots=True)
class Finding:
    kind: Kind
    message: str
    rule: str = ""
    is_error: bool = False


def audit(evaluation: Evaluation, campaign: Campaign | None = None) -> list[Finding]:
    """Errors come first."""
    found = [*_problems(evaluation), *_overrides(evaluation), *_waivers(evaluation), *_rolls(evaluation)]
    found += _against(evaluation, campaign) if campaign else ()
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
    for page in evaluation.pages:
        words |= {problem.key: f"Waived: {problem.message} ({problem.rule})" for problem in page.waived}
    return words


def _problems(evaluation: Evaluation) -> Iterator[Finding]:
    for problem in evaluation.problems:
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
    return f"{what}. Note: “{note}”" if note else f"{what}."


def _rolls(evaluation: Evaluation) -> Iterator[Finding]:
    for label, rolled, earlier in roll_log(evaluation):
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
    for asked in evaluation.asked.values():
        question, answer = asked.question, setting_of(asked)
        if answer is None or _accounted_for(evaluation, asked.id, str(answer)):
            continue
        try:
            refuse_against(campaign, question, answer)
        except Refused as refusal:
            message = f"{refusal} This character has {in_words(question, answer)}."
            yield Finding("campaign", message, question.rule, is_error=True)


def _accounted_for(evaluation: Evaluation, id: str, option: str) -> bool:
    """Whether the gamemaster has allowed an answer, or the character's own campaign has faulted it."""
    if {overrule_key(id), waiver_key(id, option)} & evaluation.character.waivers.keys():
        return True
    problems = (problem for page in evaluation.pages for problem in (*page.problems, *page.waived))
    return any((problem.question, problem.subject) == (id, f"campaign:{option}") for problem in problems)
