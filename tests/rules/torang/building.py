"""Short ways to set up a Torang adventurer."""

from tests.support import make

CHARACTERISTICS = ("STR", "CON", "SIZ", "INT", "POW", "DEX", "CHA")
ORIGIN = {"homeland": "Sylila", "culture": "Lunar"}
# Two background results that change nothing but Athletics.
QUIET_PAST = {
    "method": "point_buy",
    **{f"background_{n}": 4 for n in (1, 2)},
    **{f"background_{n}_personal": 11 for n in (1, 2)},
}
FARMER = {**ORIGIN, "cult": "none", "occupation": "farmer", **QUIET_PAST}


def adventurer(*answers, scores=None, fill=False, seed=1, **more):
    merged = {id: text for group in (*answers, more) for id, text in group.items()}
    return make("torang", merged, scores=scores, fill=fill, seed=seed)


def seven(*values):
    return dict(zip(CHARACTERISTICS, values, strict=True))


def amounts(points, pool=""):
    prefix = f"{pool}/" if pool else ""
    return ", ".join(f"{prefix}{name}:{amount}" for name, amount in points.items())


def characteristics(evaluation):
    return {id: score.value for id, score in evaluation.hero.characteristics.items()}


def passions(evaluation):
    return {score.label: score.value for score in evaluation.hero.passions.values()}


def skills(evaluation):
    return {score.label: score.value for score in evaluation.hero.scores.skills.values()}


def owned(evaluation):
    return [possession.name for possession in evaluation.hero.possessions]


def question(evaluation, id):
    return evaluation.asked[id].question


def open_to(evaluation, pool):
    """The skills that a pool's points may go on."""
    return {target.name for target in question(evaluation, "skill_points").targets if pool in target.pools}
