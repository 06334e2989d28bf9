"""Short ways to set up a Torang adventurer."""

from hero_forge.engine.play import actions
from tests.belongings import Belongings
from tests.rules.table import AtTheTable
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


class Table(AtTheTable):
    """By default from paper, with 11 in all: 11 in each pool, and both thresholds at 3."""

    game, name = "torang", "Ilvara"

    @property
    def things(self):
        return Belongings(self.editor)

    def gain(self, id, amount):
        self.editor.record(actions.gain(self[id], amount, "Training"))

    def printed(self):
        return f"{self.editor.evaluation.sheet.subtitle}\n{super().printed()}"

    def left(self):
        return [gauge.current for gauge in self.play.gauges()]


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
    return [item.name for item in evaluation.hero.items.values()]


def question(evaluation, id):
    return evaluation.asked[id].question


def open_to(evaluation, pool):
    """The skills that a pool's points may go on."""
    return {target.name for target in question(evaluation, "skill_points").targets if pool in target.pools}
