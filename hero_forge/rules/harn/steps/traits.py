"""Step 42: the ten pairs of personality traits."""

from collections.abc import Iterable

from hero_forge.engine.composites.opposites import Opposites, Pair
from hero_forge.engine.problems import Problem, Refused
from hero_forge.engine.questions import Count
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.scores import Score
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.steps.page import Note
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.words import listed
from hero_forge.rules.harn import settings
from hero_forge.rules.harn.birth_tables import TRAITS, TraitPair
from hero_forge.rules.harn.candidates.person import Person

PAIR_TOTAL = 20
LEAST_NORMAL, LEAST_EXCESSIVE = 5, 1
_VIRTUES = "A virtue is a trait that {} favours. It changes no figure: the gamemaster rewards it in play."
_ONE_PAIR = "Your psyche allows one excessive pair, and only the gamemaster can allow more."


class OneFreePair(Count):
    """Where the psyche frees one pair. A second excessive value, from other rules, counts as the nearest."""

    def check(self, stored: Stored, before: Stored | None) -> None:
        if self.given(stored) != self.read(stored).value:
            raise Refused(f"{self.label} must be from {self.least} to {self.most}. {_ONE_PAIR}", self.rule)

    def problems(self, stored: Stored | None, value: int) -> Iterable[Problem]:
        if self.given(stored) != value:
            message = f"{self.label} counts as {value}, not {self.given(stored)}. {_ONE_PAIR}"
            yield Problem("warning", self.rule, message, self.id)


def traits(ask: Interview, hero: Person) -> None:
    psyche = hero.chosen.value.psyche_names
    with ask.section("Special circumstances", "Traits outside 5 to 15.", folded=True):
        all_free = ask(settings.EXCESSIVE_TRAITS).value
        if psyche:
            all_free |= ask(settings.PSYCHE_FREES_TRAITS).value
    if all_free:
        hero.options.add(settings.EXCESSIVE_TRAITS.id)
    one_free = bool(psyche) and not all_free
    ask.show(_sliders(hero, all_free, one_free))
    kind = OneFreePair if one_free else Count
    questions = []
    for pair in hero.tables[TRAITS]:
        least = LEAST_EXCESSIVE if all_free or one_free else LEAST_NORMAL
        questions.append(_pair(ask, hero, pair, least, kind))
        if not one_free:
            continue
        weaker, stronger = sorted((hero.traits[pair.id], hero.traits[pair.opposite_id]), key=_chosen)
        if _chosen(weaker) < LEAST_NORMAL:
            one_free = False
            for earlier in questions[:-1]:  # or an edit of one would take the freedom from this pair
                earlier.least, earlier.most = LEAST_NORMAL, PAIR_TOTAL - LEAST_NORMAL
            message = (
                f"{stronger.label} {stronger.shown} is excessive, but you may keep it: "
                f"your psyche ({listed(psyche)}) allows one trait past 15."
            )
            ask.warn(message, "HM-42c", subject=pair.id)
    strongest = max(hero.traits.values(), key=lambda trait: trait.value)
    ask.summary(strongest.label if strongest.value > PAIR_TOTAL // 2 else "")


def _sliders(hero: Person, all_free: bool, one_free: bool) -> Opposites:
    limits = "No trait may start above 15."
    if all_free:
        limits = "Any trait may pass 15."
    elif one_free:
        psyche = listed(hero.chosen.value.psyche_names)
        limits = f"Your psyche ({psyche}) lets one trait at a time pass 15."
    pairs = [
        Pair(f"trait_{row.id}", hero.traits[row.id], hero.traits[row.opposite_id])
        for row in hero.tables[TRAITS]
    ]
    deity = hero.deity.get(None)
    return Opposites(
        title="Traits",
        help=f"Slide towards what you are more like. Each pair adds up to {PAIR_TOTAL}. {limits}",
        questions=[pair.question for pair in pairs],
        pairs=pairs,
        total=PAIR_TOTAL,
        usual_least=LEAST_NORMAL,
        unusual="excessive",
        tag="virtue",
        tagged=hero.virtues,
        legend=Note(_VIRTUES.format(deity.name), "HM-42e", deity.provenance) if deity else None,
    )


def _chosen(trait: Score) -> Number:
    """An override is the gamemaster's doing, and uses up nothing."""
    return trait.by_the_rules


def _pair(ask: Interview, hero: Person, pair: TraitPair, least: int, kind: type[Count]) -> Count:
    left, right = hero.traits[pair.id], hero.traits[pair.opposite_id]
    lean = 2 * ((left.id in hero.virtues) - (right.id in hero.virtues))
    label = f"{left.label} (against {right.label})"
    question = kind(
        f"trait_{pair.id}", label, pair.help, "HM-42c",
        default=PAIR_TOTAL // 2, least=least, most=PAIR_TOTAL - least,
        suggest=lambda chance: lean + chance.randint(7, 13), provenance=pair.provenance,
    )  # fmt: skip
    left.add(ask(question).value, "Chosen", "HM-42a")
    right.add(PAIR_TOTAL - left.value, f"20 less {left.label}", "HM-42b")
    return question
