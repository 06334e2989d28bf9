"""Step 42: the ten pairs of personality traits."""

from collections.abc import Iterable

from hero_forge.engine.problems import Problem, Refused
from hero_forge.engine.questions import Count
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.words import listed
from hero_forge.rules.harn import settings
from hero_forge.rules.harn.birth_tables import TRAITS, TraitPair
from hero_forge.rules.harn.candidates.person import Person

PAIR_TOTAL = 20
LEAST_NORMAL, LEAST_EXCESSIVE = 5, 1
VIRTUE = "*"
_ONE_PAIR = "Your psyche allows one excessive pair, and only the gamemaster can allow more."


class FurtherPair(Count):
    """Once the psyche has freed one pair. An excessive value given before then counts as the nearest."""

    def check(self, stored: Stored, before: Stored | None) -> None:
        if self.given(stored) != self.read(stored).value:
            raise Refused(f"{self.label} must be from {self.least} to {self.most}. {_ONE_PAIR}", self.rule)

    def problems(self, stored: Stored | None, value: int) -> Iterable[Problem]:
        if self.given(stored) != value:
            message = f"{self.label} counts as {value}, not {self.given(stored)}. {_ONE_PAIR}"
            yield Problem("warning", self.rule, message, self.id)


def traits(ask: Interview, hero: Person) -> None:
    psyche = hero.chosen.value.psyche_names
    if deity := hero.deity.get(None):
        virtues = listed(hero.traits[id].label for id in deity.virtues)
        ask.note(f"The virtues of {deity.name} are starred: {virtues}.", "HM-42e", deity)
    with ask.section("Special circumstances", "Traits outside 5 to 15.", folded=True):
        all_free = ask(settings.EXCESSIVE_TRAITS).value
        if psyche:
            all_free |= ask(settings.PSYCHE_FREES_TRAITS).value
    one_free = bool(psyche) and not all_free
    if one_free:
        ask.note(f"Your psyche ({listed(psyche)}) lets one pair of your choice run from 1 to 19.", "HM-42c")
    for pair in hero.tables[TRAITS]:
        least = LEAST_EXCESSIVE if all_free or one_free else LEAST_NORMAL
        _pair(ask, hero, pair, least, FurtherPair if psyche and least == LEAST_NORMAL else Count)
        weaker, stronger = sorted((hero.traits[pair.id], hero.traits[pair.opposite_id]), key=_chosen)
        if one_free and _chosen(weaker) < LEAST_NORMAL:
            one_free = False
            message = f"{stronger.label} {stronger.shown} is excessive. Its cause is {listed(psyche, 'or')}."
            ask.warn(message, "HM-42c", subject=pair.id)
    ask.show(_listing(hero))
    strongest = max(hero.traits.values(), key=lambda trait: trait.value)
    ask.summary(strongest.label if strongest.value > PAIR_TOTAL // 2 else "")


def _chosen(trait: Score) -> Number:
    """An override is the gamemaster's doing, and uses up nothing."""
    return trait.by_the_rules


def _starred(hero: Person, id: str) -> str:
    label = hero.traits[id].label
    return f"{label} {VIRTUE}" if id in hero.virtues else label


def _pair(ask: Interview, hero: Person, pair: TraitPair, least: int, kind: type[Count]) -> None:
    left, right = hero.traits[pair.id], hero.traits[pair.opposite_id]
    lean = 2 * ((left.id in hero.virtues) - (right.id in hero.virtues))
    label = f"{_starred(hero, left.id)} (against {_starred(hero, right.id)})"
    question = kind(
        f"trait_{pair.id}", label, pair.help, "HM-42c",
        default=PAIR_TOTAL // 2, least=least, most=PAIR_TOTAL - least,
        suggest=lambda chance: lean + chance.randint(7, 13), provenance=pair.provenance,
    )  # fmt: skip
    left.add(ask(question).value, "Chosen", "HM-42a")
    right.add(PAIR_TOTAL - left.value, f"20 less {left.label}", "HM-42b")


def _listing(hero: Person) -> Listing:
    number = Column(align="centre", style="strong")
    lines = [
        Line((_starred(hero, left.id), left, right, _starred(hero, right.id)))
        for left, right in hero.trait_pairs
    ]
    return Listing(
        "Your traits", (Column(width=3, align="right"), number, number, Column(width=3)), lines, split=2
    )
