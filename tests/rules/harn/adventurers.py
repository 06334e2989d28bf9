"""Characters with known attributes and parents, for the tests of steps 43 to 55."""

from hero_forge.engine.saved.answers import Override
from hero_forge.engine.saved.character import Character
from hero_forge.generation.autofill import Autofill
from hero_forge.rules import load_game
from hero_forge.rules.harn.birth_tables import PARENTS
from hero_forge.rules.harn.candidates.candidate import ATTRIBUTES

GAME = load_game("harn")
EARLY_STEPS = GAME.steps[: [step.id for step in GAME.steps].index("talents")]
CULTURES = {"sindarin": "sindarin", "khuzdul": "khuzan", "gargu_hyeka": "gargun"}
# Day and month. Skorus, the default, helps few skills.
BIRTHDAYS = {
    "skorus": (15, 10), "ulandus": (15, 1), "angberelius": (20, 5), "tarael": (15, 8), "tai": (15, 9),
    "tarael-tai": (2, 9),
}  # fmt: skip


def adventurer(job="", *, parent=None, sign="skorus", every=12, scores=None, fill=False, **answers):
    """Every attribute is `every` unless `scores` says otherwise. Steps from 43 on get only `answers`."""
    species = answers.get("species", "human")
    culture = answers.setdefault("culture", CULTURES.get(species, "feudal"))
    rows = [row for row in GAME.tables[PARENTS] if row.group == culture]
    roll = next(row.low for row in rows if parent in (None, row.occupation))
    day, month = BIRTHDAYS[sign]
    fixed = {"birth_day": day, "birth_month": month, **{f"parent_roll_{n}": roll for n in (1, 2, 3)}}
    fixed |= ({"occupation": job} if job else {}) | answers
    pinned = dict.fromkeys(ATTRIBUTES, every) | (scores or {})
    character = Character("harn", 1, overrides={id: Override(n, "test") for id, n in pinned.items()})
    steps = [step.id for step in (GAME.steps if fill else EARLY_STEPS)]
    autofill = Autofill(character, steps, fixed={id: str(answer) for id, answer in fixed.items()})
    evaluation = autofill.run(GAME)
    for refusal in autofill.refused.values():
        raise refusal
    assert not fixed.keys() - {asked.question.common_id for asked in evaluation.asked.values()}
    return evaluation


def levels(evaluation, *ids):
    """Mastery levels, with None for a skill that is not open."""
    skills = evaluation.hero.scores.skills
    return [skills[id].value if id in skills else None for id in ids]


def bar(evaluation, option, question="occupation"):
    """The rule that bars an option, or ""."""
    found = next(each for each in evaluation.asked[question].question.options if each.id == option)
    return found.barred and found.rule


def protection(hero):
    """The six figures of each location, as printed."""
    return {id: " ".join(map(str, aspects.values())) for id, aspects in hero.protection().items()}
