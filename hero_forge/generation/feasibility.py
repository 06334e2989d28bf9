"""Refusing a request that no dice could meet, from the game's settings and prerequisites alone."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from typing import Any

from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Choice, Pick, Question, Switch
from hero_forge.engine.questions.base import split_list
from hero_forge.engine.questions.options import CUSTOM, find
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.steps.bans import INVENTIONS, bans_in_words, is_banned
from hero_forge.engine.steps.campaign_limits import fixed_answer, in_words
from hero_forge.engine.steps.prerequisites import Item, Prerequisite
from hero_forge.engine.text.words import listed, slug

Request = Mapping[str, Sequence[str]]
"""By the name of a question or score: the answers that would do, as typed."""
_Value = bool | str
_Values = Mapping[str, Sequence[_Value]]
_NAMED = 8  # values in one sentence


def refuse_impossible(game: AnyGame, request: Request, campaign: Campaign | None, non_player: bool) -> None:
    """It never refuses what is only unlikely."""
    if request or campaign:
        _Possibilities(game, request, campaign or Campaign(game.about.id, "", ""), non_player).check()


class _Possibilities:
    """The values that each setting could have, less those whose prerequisites cannot be met."""

    def __init__(self, game: AnyGame, request: Request, campaign: Campaign, non_player: bool) -> None:
        self._request = {slug(name): texts for name, texts in request.items()}
        self._campaign = campaign
        self._non_player = non_player
        self._banned = {} if non_player else campaign.banned
        self._settings = game.settings_for(campaign)
        self._rules = list(game.prerequisites(game.tables_for(campaign)))
        self._misread: dict[str, str] = {}  # by setting: text that names none of its options
        self._values = {id: self._at_first(setting) for id, setting in self._settings.items()}
        self._ruled_out: dict[tuple[str, _Value], Prerequisite] = {}
        self._narrowed: dict[str, str] = {}  # by setting: the answer that insists on some of its values

    def check(self) -> None:
        self._rule_out()
        if self._misread:
            id, text = next(iter(self._misread.items()))
            raise Refused(f"{id}: “{text}” is not one of: {', '.join(map(str, self._values[id]))}.")
        self._check_request({id: self._likely(id) for id in self._values})
        for name, text in self._certain():
            self._insist_on(name, text)
            self._rule_out()
        self._check_request(self._values)

    def _check_request(self, values: _Values) -> None:
        for name, texts in self._request.items():
            unmet = [self._unmet(name, _items(text), values, ordered=True) for text in texts]
            if unmet[0] and all(unmet):
                raise Refused(self._explain(f"{name}={texts[0]}", unmet[0]))

    def _at_first(self, setting: Question[Any]) -> list[_Value]:
        fixed = fixed_answer(self._campaign, self._settings, setting.id)
        if ordered := self._ordered(setting, None if self._non_player else fixed):
            return [value for answer in ordered for value in _values(answer)]
        if fixed is not None:
            return _values(fixed)
        if isinstance(setting, Choice):
            left: list[_Value] = [
                each.id for each in setting.options if not self._is_banned(setting, each.id)
            ]
            keeps_default = setting.default in left and not setting.vary and setting.id not in self._misread
            return [setting.default] if keeps_default else left
        return [setting.default] if isinstance(setting, Switch) else _values(())

    def _ordered(self, setting: Question[Any], fixed: Stored | None) -> list[Stored]:
        """Raises Refused if the campaign forbids them all."""
        answers = []
        for text in self._request.get(slug(setting.id), ()):
            try:
                answers.append(setting.parse(text))
            except Refused as refusal:
                if not isinstance(setting, Choice):
                    raise Refused(f"{setting.id}: {refusal}") from None
                self._misread[setting.id] = text
                return []
        if fixed is not None:
            allowed = [answer for answer in answers if answer == fixed]
        else:
            allowed = [answer for answer in answers if not self._is_banned(setting, str(answer))]
        if answers and not allowed:
            raise Refused(
                f"{setting.id}={self._request[slug(setting.id)][0]} is not allowed. {self._limit(setting)}"
            )
        return allowed

    def _is_banned(self, setting: Question[Any], id: str) -> bool:
        if not (isinstance(setting, Choice) and setting.id in self._banned):
            return False
        option = find(setting.options, id, setting.custom)
        return bool(option and is_banned(option, setting, self._banned[setting.id]))

    def _rule_out(self) -> None:
        """Until nothing more goes, as each loss may cause others. Raises Refused if a choice has none."""
        choices = {id: each for id, each in self._settings.items() if isinstance(each, Choice)}
        before = None
        while before != len(self._ruled_out):
            before = len(self._ruled_out)
            for id, setting in choices.items():
                for value in list(self._values[id]):
                    if rule := self._unmet(id, [Item(slug(str(value)))], self._values, ordered=False):
                        self._values[id].remove(value)
                        self._ruled_out[id, value] = rule
                if not self._values[id] and self._must_be_answered(id):
                    raise self._none_left(setting)

    def _likely(self, id: str) -> list[_Value]:
        """Autofill takes an option with no favour only for want of any other."""
        setting = self._settings[id]
        values = self._values[id]
        if slug(id) in self._request or not isinstance(setting, Choice):
            return values
        favoured = {option.id for option in setting.options if option.favour}
        return [each for each in values if each in favoured] or values

    def _certain(self) -> Iterator[tuple[str, str]]:
        """The answers that every character must have."""
        for id, values in self._values.items():
            if len(values) == 1 and isinstance(self._settings[id], Choice) and self._must_be_answered(id):
                yield id, str(values[0])
        for name, texts in self._request.items():
            if len(texts) == 1 and name not in self._values:
                yield name, texts[0]

    def _insist_on(self, name: str, text: str) -> None:
        """Where only one setting can meet a prerequisite of this answer, that setting must."""
        for rule in self._bearing_on(name, _items(text), ordered=True):
            ways = [id for id, wanted in rule.one_of.items() if self._could_be(id, wanted, self._values)]
            if len(ways) == 1 and (id := ways[0]) in self._values and isinstance(self._settings[id], Choice):
                left = [each for each in self._values[id] if each in rule.one_of[id]]
                if left != self._values[id]:
                    self._values[id] = left
                    self._narrowed[id] = f"But {name}={text} needs {self._way(id, rule.one_of[id])}."

    def _must_be_answered(self, id: str) -> bool:
        return slug(id) in self._request or not any(
            rule.question == id and not rule.when for rule in self._rules
        )

    def _bearing_on(self, name: str, items: Sequence[Item], ordered: bool) -> Iterator[Prerequisite]:
        for rule in self._rules:
            if not fnmatchcase(name, rule.question) or (rule.beside and rule.beside not in self._request):
                continue
            if rule.when(items) if rule.when else ordered:
                yield rule

    def _unmet(self, name: str, items: Sequence[Item], values: _Values, ordered: bool) -> Prerequisite | None:
        for rule in self._bearing_on(name, items, ordered):
            if not any(self._could_be(id, wanted, values) for id, wanted in rule.one_of.items()):
                return rule
        return None

    def _could_be(self, id: str, wanted: Collection[_Value], values: _Values) -> bool:
        if id in values:
            return any(value in wanted for value in values[id])
        return any(fnmatchcase(name, id) for name in self._request)

    def _none_left(self, setting: Choice[Any]) -> Refused:
        words = [next(self._why_not(setting.id), "")]
        if slug(setting.id) not in self._request:
            words[:0] = f"Nothing is left to choose for {setting.label}.", self._limit(setting)
        return Refused(" ".join(filter(None, words)))

    def _why_not(self, id: str, among: Collection[_Value] | None = None) -> Iterator[str]:
        for (setting, value), rule in list(self._ruled_out.items()):
            if setting == id and (among is None or value in among):
                del self._ruled_out[setting, value]  # so that it is told once
                yield self._explain(f"{id}={value}", rule)

    def _explain(self, what: str, rule: Prerequisite) -> str:
        ways = {id: values for id, values in rule.one_of.items() if id in self._settings and values}
        needs = [self._way(id, values) for id, values in ways.items()] or [
            f"{id} to be set" for id in rule.one_of if id not in self._settings
        ]
        words = [
            f"{what} needs {', or '.join(needs)} ({rule.rule})."
            if needs
            else f"{what} is open to nobody ({rule.rule})."
        ]
        for id, values in ways.items():
            words.append(next(self._why_not(id, values), "") or self._obstacle(id))
        return " ".join(filter(None, [*words, rule.hint]))

    def _way(self, id: str, values: Collection[_Value]) -> str:
        setting = self._settings[id]
        if isinstance(setting, Switch):
            return f"{id}={'yes' if True in values else 'no'}, the switch “{setting.label}”"
        ids = [str(value) for value in values if value]
        if ids == [INVENTIONS.id] and isinstance(setting, Choice) and setting.custom:
            return f"{id} to be your own invention"
        if len(ids) > _NAMED:
            ids[_NAMED:] = ["the like"]
        return f"{id}={listed(ids, 'or')}"

    def _obstacle(self, id: str) -> str:
        if texts := self._request.get(slug(id)):
            return f"The request has {id}={'|'.join(texts)}."
        return self._narrowed.get(id) or self._limit(self._settings[id])

    def _limit(self, setting: Question[Any]) -> str:
        whose = f"The campaign “{self._campaign.name}”"
        if (fixed := fixed_answer(self._campaign, self._settings, setting.id)) is not None:
            return f"{whose} sets {setting.label} to {in_words(setting, fixed)}."
        if isinstance(setting, Choice) and (bans := bans_in_words(setting, self._banned.get(setting.id, ()))):
            return f"{whose} limits {setting.label}: {bans}."
        return ""


def _values(answer: Stored) -> list[_Value]:
    """A list has each of its ids, or "" if it is empty."""
    if isinstance(answer, tuple):
        return list(Pick.ids(answer)) or [""]
    if isinstance(answer, bool):
        return [answer]
    return [INVENTIONS.id if str(answer).startswith(CUSTOM) else str(answer)]


def _items(text: str) -> list[Item]:
    pieces = (piece.partition(":") for piece in split_list(text))
    return [Item(slug(name.rpartition("/")[2]), amount.strip()) for name, _, amount in pieces]
