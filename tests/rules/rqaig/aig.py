"""A plain adventurer to vary: a Trained warrior of Sartar, with 8 choices and every modifier at 0."""

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.saved.answers import Entry
from tests.support import make

SCORES = dict.fromkeys(("STR", "CON", "SIZ", "INT", "POW", "DEX", "APP"), 10)
WARRIOR = {
    "culture": "sartar", "occupation": "warrior", "basic_melee": "broadsword", "basic_parry": "medium_shield",
    "magic_form": "divine", "cult": "orlanth",
}  # fmt: skip
HEALER = {"culture": "pavis", "occupation": "healer"}
SHAMAN = {"culture": "prax", "occupation": "assistant_shaman"}
SORCERER = {
    "culture": "lunar_empire",
    "occupation": "sorcerer",
    "basic_read_write": "new_pelorian",
    "basic_sorcery_spell": "glow",
    "school": "lunar_college",
}


def build(base=WARRIOR, scores=None, **answers):
    """POW is rolled and not pinned, so that later steps can change it."""
    pinned = {id: score for id, score in SCORES.items() if id != "POW"}
    return make(
        "rqaig", {"method": "average", "pow_roll": 10, **base, **answers}, scores=pinned | (scores or {})
    )


def with_rows(evaluation, question, *rows):
    """Each row is an id, or an id and its fields."""
    pairs = [(row, {}) if isinstance(row, str) else row for row in rows]
    entries = tuple(Entry(str(at), *pair) for at, pair in enumerate(pairs, 1))
    return evaluate(evaluation.game, evaluation.character.with_answers({question: entries}))


def costs(evaluation, question="choices"):
    return [row.cost for row in evaluation.asked[question].answer.value]


def offer(evaluation, id, question="choices"):
    asked = evaluation.asked[question]
    return next(option for option in asked.question.offered(asked.stored) if option.id == id)


def target(evaluation, question, id):
    return evaluation.asked[question].question.by_id.get(id)
