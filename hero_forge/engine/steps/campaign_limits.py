"""How a campaign bears on one question: it fixes the answer, or bars some of the options."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from hero_forge.engine.dice import Rolled
from hero_forge.engine.problems import Problem, Refused
from hero_forge.engine.questions import Choice, Count, Ledger, Option, Pick, Question, Rows, TableRoll, Text
from hero_forge.engine.questions.options import CUSTOM, find, waiver_key
from hero_forge.engine.saved.answers import Entry, Stored
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.engine.steps.bans import INVENTIONS, is_banned
from hero_forge.engine.text.words import listed

Settings = Mapping[str, Question[Any]]
"""A game's declared settings, by id."""
_BREACH = "campaign:"


def overrule_key(question: str) -> str:
    """The waiver that frees one character from a campaign's answer. It is a lock like any other."""
    return f"{question}:campaign:lock"


def is_breach(problem: Problem) -> bool:
    return problem.subject.startswith(_BREACH)


def fixed_answer(campaign: Campaign, settings: Settings, id: str) -> Stored | None:
    """An option that a later revision has withdrawn binds nobody."""
    fixed, setting = campaign.options.get(id), settings.get(id)
    if (
        fixed is not None
        and isinstance(setting, Choice)
        and not find(setting.options, str(fixed), setting.custom)
    ):
        return None
    return fixed


class Limits:
    """What one character's campaign asks of it."""

    def __init__(self, campaign: Campaign, character: Character, settings: Settings) -> None:
        self._campaign, self._settings, self._waivers = campaign, settings, character.waivers
        self._non_player = character.non_player
        self._banned = {} if character.non_player else campaign.banned

    def apply(self, question: Question[Any], stored: Stored | None, ordered: bool) -> Stored | None:
        """Gives the answer that counts. With `ordered`, autofill is about to give one that was asked for."""
        fixed = self._fixed(question)
        if self._non_player and (stored is not None or ordered):
            return stored
        if fixed is not None and overrule_key(question.id) in self._waivers:
            return fixed if stored is None else stored
        if fixed is not None and _offers(question, fixed):
            question.fixed_by = self._campaign.name
            question.help = f"{question.help} Set by the campaign “{self._campaign.name}”."
            return fixed
        if self._binds(question):
            self._narrow(question, _held(stored))
        return stored

    def breaches(self, question: Question[Any], stored: Stored | None, value: Any) -> list[Problem]:
        """What was taken before the campaign barred it stays applied, with these errors."""
        if self._non_player or not self._binds(question):
            return []
        taken = {option.id: option for option in _taken(question, stored, value)}
        # Text is sent key by key, so what is typed so far is no reason to refuse it.
        return [
            self._breach(question, question.id, option, shortfall=isinstance(question, Text))
            for option in taken.values()
            if self._bars(question, option) and overrule_key(question.id) not in self._waivers
        ]

    def breach_by(self, setting_id: str, option_id: str, about: str) -> Problem | None:
        """For an option that is not chosen as such, but follows from the question `about`."""
        setting = self._settings[setting_id]
        assert isinstance(setting, Choice)
        option = find(setting.options, option_id, None)
        if option and is_banned(option, setting, self._banned.get(setting_id, ())):
            return self._breach(setting, about, option)
        return None

    def barred_option(self, setting_id: str, option_id: str) -> Option[Any] | None:
        """That option of a setting, if the campaign bans it or fixes another."""
        setting = self._settings.get(setting_id)
        if not (isinstance(setting, Choice) and (option := find(setting.options, option_id, None))):
            return None
        if (fixed := fixed_answer(self._campaign, self._settings, setting_id)) is not None:
            return None if option.id == fixed else option
        return option if is_banned(option, setting, self._banned.get(setting_id, ())) else None

    def refuse_banned(self, question: Question[Any], given: Stored) -> None:
        if isinstance(question, Choice | Pick | Rows) and self._binds(question):
            for option in question.offered(None) if isinstance(question, Rows) else question.options:
                if option.id in _held(given) and self._bars(question, option):
                    raise Refused(self._breach(question, question.id, option).message, question.rule)

    def _fixed(self, question: Question[Any]) -> Stored | None:
        return fixed_answer(self._campaign, self._settings, question.setting_id)

    def _binds(self, question: Question[Any]) -> bool:
        id = question.setting_id or question.bound_by
        has_options = isinstance(self._settings.get(id), Choice)
        return has_options and (id in self._banned or self._fixed(question) is not None)

    def _bars(self, question: Question[Any], option: Option[Any]) -> bool:
        if waiver_key(question.id, option.id) in self._waivers:
            return False
        if (fixed := self._fixed(question)) is not None:
            return option.id != fixed
        if question.bound_by and option.value is None:  # "None" or "Unchanged" takes nothing
            return False
        id = question.setting_id or question.bound_by
        setting = self._settings[id]
        return isinstance(setting, Choice) and is_banned(option, setting, self._banned[id])

    def _narrow(self, question: Question[Any], held: set[str]) -> None:
        def narrowed(option: Option[Any]) -> Option[Any]:
            if option.barred or not self._bars(question, option):
                return option
            if option.id in held:
                return replace(option, span=None)
            return replace(option, barred=f"The campaign “{self._campaign.name}” does not allow it.")

        if isinstance(question, Ledger):
            question.narrow = narrowed
        elif isinstance(question, Choice | Pick | Rows):
            question.options = [narrowed(option) for option in question.options]
            if self._bars(question, _typed(INVENTIONS.id)) and not any(id.startswith(CUSTOM) for id in held):
                question.custom = None
        elif isinstance(question, Text):
            question.hints = [hint for hint in question.hints if not self._bars(question, _typed(hint))]
        elif isinstance(question, TableRoll):
            banned = {row.id for row in question.rows if self._bars(question, Option(row.id, "", "", row))}
            if any(row.id not in banned for row in question.rows):
                question.banned = banned

    def _breach(
        self, question: Question[Any], about: str, option: Option[Any], shortfall: bool = False
    ) -> Problem:
        message = f"{question.label}: the campaign “{self._campaign.name}” does not allow {option.label}."
        return Problem("error", question.rule, message, about, _BREACH + option.id, shortfall=shortfall)


def refuse_if_fixed(question: Question[Any]) -> None:
    if question.fixed_by:
        message = f"The campaign “{question.fixed_by}” sets this. Only the gamemaster can overrule it."
        raise Refused(message, question.rule, overrule_key(question.id))


def in_words(question: Question[Any] | None, answer: Stored) -> str:
    """A setting's answer, or some of its options, for a sentence."""
    if isinstance(answer, bool):
        return "on" if answer else "off"
    if isinstance(question, Count) and question.unit:
        return f"{answer}{'' if question.unit == '%' else ' '}{question.unit}"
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


def _held(stored: Stored | None) -> set[str]:
    if isinstance(stored, tuple):
        return {each.item if isinstance(each, Entry) else each for each in stored}
    return {stored.row if isinstance(stored, Rolled) else str(stored)}


def _taken(question: Question[Any], stored: Stored | None, value: Any) -> list[Option[Any]]:
    match question:
        case Choice():
            return [option] if (option := question.chosen(stored)) else []
        case Pick():
            return question.chosen(stored)
        case Rows():
            return [row.option for row in value]
        case Text() if value != question.default:
            return [_typed(value)]
    return []


def _typed(text: str) -> Option[str]:
    return Option(CUSTOM + text, text, "", text)
