"""The odds of each re-roll of step 36."""

from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import product
from operator import add

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.odds import Odds, Outcome, Prospect, Ways, ways_for_best, ways_to_roll
from hero_forge.engine.scores import Score
from hero_forge.engine.tables.rows import Ranged
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.rules.harn.birth_tables import MEDICAL_ROLLS, PARENTS, PSYCHE, SOLDIER_PARENTS, group_of
from hero_forge.rules.harn.candidates import results
from hero_forge.rules.harn.candidates.afflictions import severities_in
from hero_forge.rules.harn.candidates.candidate import ATTRIBUTES, Candidate, estrangement_for, standing
from hero_forge.rules.harn.candidates.scoring import attribute_by_total, height_with
from hero_forge.rules.harn.tables import OCCUPATIONS

WORTH_REPLACING = 3  # the highest face that a new die is likely to beat
PARENT_ROLLS = 3
_ONE_DIE_AGAIN = f"The odds count a second try at a lowest die of {WORTH_REPLACING} or less."
_FACES, _TOTALS = range(1, 7), range(3, 19)
_DEEPEST = 3  # of “Roll twice more” within itself; any deeper is too rare to show
_number = cache(Outcome.number)


def _ways(dice: str) -> Ways:
    return ways_to_roll(parse_dice(dice))


def _span(row: Ranged) -> int:
    return row.high - row.low + 1


@cache
def _ways_with_one_die_again() -> Ways:
    totals = Counter[int]()
    for *faces, new in product(_FACES, repeat=4):
        lowest = min(faces)
        totals[sum(faces) + (new - lowest if lowest <= WORTH_REPLACING else 0)] += 1
    return totals


def _by_total(score_with: Callable[[int], Score], lowest: int, highest: int) -> Callable[[int], int]:
    """A pip adds one at most. So if both ends are shifted alike, all between are."""
    low, high = (score_with(total).value - total for total in (lowest, highest))
    return partial(add, low) if low == high else lambda total: score_with(total).value


def attribute_odds(candidate: Candidate, id: str) -> Odds:
    values = tuple(map(_by_total(attribute_by_total(candidate, id), _TOTALS[0], _TOTALS[-1]), _TOTALS))
    now = results.attribute_result(candidate, id, candidate.rolled(id))
    key = ATTRIBUTES[id].key
    return Odds(now, _attribute_prospects(values, key), _ONE_DIE_AGAIN if key else "")


@lru_cache(maxsize=256)
def _attribute_prospects(values: tuple[int, ...], key: bool) -> list[Prospect]:
    """`values` is the score for each total. Most attributes have the same few."""
    ways = _ways_with_one_die_again() if key else _ways("3D6")
    return [Prospect(_number(value), ways[total]) for total, value in zip(_TOTALS, values, strict=True)]


def estrangement_odds(candidate: Candidate) -> Odds:
    now = results.estrangement_result(candidate, candidate.rolled("estrangement"))
    return Odds(now, _estrangement_prospects(candidate.tables, candidate.estrangement_bonus))


@table_cache()
def _estrangement_prospects(tables: Tables, bonus: int) -> list[Prospect]:
    rows = Counter(estrangement_for(tables, roll, bonus) for roll in range(1, 101))
    return [Prospect(Outcome(row.name, worth=row.low), ways) for row, ways in rows.items()]


def height_odds(candidate: Candidate) -> Odds:
    now = results.height_result(candidate, candidate.rolled("height"))
    dice = parse_dice(candidate.species.value.height_dice)
    inches = _by_total(partial(height_with, candidate), dice.lowest, dice.highest)
    form = candidate.figures.height.form
    return Odds.of(now, ways_to_roll(dice), lambda total: Outcome(form(inches(total))))


def piety_odds(candidate: Candidate) -> Odds:
    return Odds.of(Outcome.number(candidate.rolled("piety"), name="Piety"), _ways("5D6"), _number)


def medical_odds(candidate: Candidate) -> Odds:
    return Odds(results.medical_result(candidate), _medical_prospects(candidate.tables, candidate.sex.value))


@table_cache()
def _medical_prospects(tables: Tables, sex: str) -> list[Prospect]:
    return [Prospect(Outcome(row.name), _span(row)) for row in group_of(tables, MEDICAL_ROLLS, sex)]


def psyche_odds(candidate: Candidate) -> Odds:
    note = "For these odds, a mild disorder counts 1, a moderate one 2 and a severe one 3."
    return Odds(results.psyche_result(candidate), _psyche_prospects(candidate.tables), note)


@table_cache()
def _psyche_prospects(tables: Tables) -> list[Prospect]:
    """The worst first. The rare disorder that is rolled twice is counted twice."""
    severities = sorted(severities_in(tables), key=lambda row: row.low)
    spans = Counter({row.id: _span(row) for row in tables[PSYCHE]})
    none, twice = spans.pop("none", 0), spans.pop("roll_twice_more", 0)
    faces = sum(map(_span, severities))
    single = Counter[tuple[int, ...]]({(): none * faces})  # by the weights of the disorders
    single.update({(weight,): spans.total() * _span(row) for weight, row in enumerate(severities, 1)})
    ways = single
    for _ in range(_DEEPEST):
        further = ways
        ways = Counter({weights: each * further.total() ** 2 for weights, each in single.items()})
        for one, other in product(further, repeat=2):
            ways[tuple(sorted(one + other))] += twice * faces * further[one] * further[other]
    names: dict[tuple[int, ...], str] = {(): "None"}
    names |= {(weight,): row.name.partition(",")[0] for weight, row in enumerate(severities, 1)}
    return [
        Prospect(Outcome(names.get(weights, "Several"), worth=-sum(weights)), ways[weights])
        for weights in sorted(+ways, key=lambda weights: (-sum(weights), len(weights)))
    ]


def parent_odds(candidate: Candidate) -> Odds:
    return Odds(
        results.parent_result(candidate.parent.value),
        _parent_prospects(candidate.tables, candidate.culture.value.id),
        "The odds are for the best by rank, then class, in your present culture.",
    )


@table_cache()
def _parent_prospects(tables: Tables, culture: str) -> list[Prospect]:
    postings = list(tables[SOLDIER_PARENTS])
    standings = Counter[int]()
    words = {}
    for row in group_of(tables, PARENTS, culture):
        job = tables[OCCUPATIONS][row.occupation]
        for posting in postings:
            rank = posting.amount if job.has_postings else job.rank
            worth = standing(rank, row.social_class)
            standings[worth] += _span(row) * _span(posting)
            words[worth] = f"Rank {rank}, {row.social_class}"
    best = ways_for_best(standings, PARENT_ROLLS)
    return [Prospect(Outcome(words[worth], worth=worth), best[worth]) for worth in sorted(best)]
