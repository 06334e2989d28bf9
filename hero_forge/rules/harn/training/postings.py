"""Step 46: what scouts, sappers and archers pay for their special training."""

from hero_forge.engine.questions import Choice, Limit, Option, Pool, Spend, Target
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.tables import MISSILES, UNITS, Occupation, Posting, trainings
from hero_forge.rules.harn.training.eligibility import training_of
from hero_forge.rules.shared.option_figures import damage_figure, in_columns

BOWS = {"longbow": "Tall and far-reaching.", "shortbow": "Light and handy. You serve as Light Foot."}


def choose_bow(ask: Interview, hero: Adventurer, posting: Posting) -> None:
    if posting.id == "archer":
        units = hero.tables[UNITS]
        options = [
            Option(id, units[id].name, help, id, detail=_figures(hero, id)) for id, help in BOWS.items()
        ]
        help = "Your unit gives you points to buy weapons with. One of your option points goes on Bow."
        question = Choice(
            "favoured_bow", "Favoured bow", help, "HM-46l", options=options, default="longbow", vary=True
        )
        hero.favoured_bow = ask(question).value


def _figures(hero: Adventurer, bow: str) -> str:
    points = f"{hero.tables[UNITS][bow].weapon_points} weapon points"
    if shot := hero.tables[MISSILES].get(bow):
        return in_columns(damage_figure(f"1D6+{shot.impacts[0]}"), f"up to {shot.ranges[-1]} ft", points)
    return points


def give_up_training(ask: Interview, hero: Adventurer, posting: Posting, job: Occupation) -> dict[str, int]:
    """The steps that each skill loses. What is not given up here comes off the option points."""
    if not posting.gives_up:
        return {}
    training = training_of(job, posting)
    rule = "HM-46j" if posting.id == "scout" else "HM-46k"
    targets = [
        Target(id, row.name, row.help, detail=f"SB × {multiple}", cap=Limit(multiple - row.opens_at, rule))
        for id, multiple in training.items()
        if multiple
        and id not in trainings(posting.adds)
        and multiple > (row := hero.skills.table[id]).opens_at
    ]
    pool = Pool("steps", "Steps given up", posting.gives_up, rule, unspent=None)
    help = "Each step takes one skill base off a soldier’s skill, and saves one option point."
    with ask.section("Pay with skills instead", "Keep your option points by training less.", folded=True):
        given = ask(Spend("given_up", "Training given up", help, rule, pools=[pool], targets=targets)).value
    hero.points_owed = max(0, posting.gives_up - int(given.spent(pool))), rule
    return {id: steps for _, id, steps in given}
