"""Step 42: the ten pairs of personality traits."""

from hero_forge.engine.questions import Count
from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.text.words import listed
from hero_forge.rules.harn import settings
from hero_forge.rules.harn.birth_tables import TRAITS, TraitPair
from hero_forge.rules.harn.candidates.person import Person

PAIR_TOTAL = 20
LEAST_NORMAL, LEAST_EXCESSIVE = 5, 1
VIRTUE = "*"


def traits(ask: Interview, hero: Person) -> None:
    troubled = bool(hero.chosen.value.psyche.value)
    if deity := hero.deity.get(None):
        virtues = listed(hero.traits[id].label for id in deity.virtues)
        ask.note(f"The virtues of {deity.name} are starred: {virtues}.", "HM-42e", deity)
    if troubled:
        ask.note("Your psyche allows excessive traits, from 1 to 19, where it explains them.", "HM-42c")
    else:
        with ask.section("Special circumstances", "Traits outside 5 to 15.", folded=True):
            troubled = ask(settings.EXCESSIVE_TRAITS).value
    for pair in hero.tables[TRAITS]:
        _pair(ask, hero, pair, LEAST_EXCESSIVE if troubled else LEAST_NORMAL)
    ask.show(_listing(hero))
    strongest = max(hero.traits.values(), key=lambda trait: trait.value)
    ask.summary(strongest.label if strongest.value > PAIR_TOTAL // 2 else "")


def _starred(hero: Person, id: str) -> str:
    label = hero.traits[id].label
    return f"{label} {VIRTUE}" if id in hero.virtues else label


def _pair(ask: Interview, hero: Person, pair: TraitPair, least: int) -> None:
    left, right = hero.traits[pair.id], hero.traits[pair.opposite_id]
    lean = 2 * ((left.id in hero.virtues) - (right.id in hero.virtues))
    label = f"{_starred(hero, left.id)} (against {_starred(hero, right.id)})"
    question = Count(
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
