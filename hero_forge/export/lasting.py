"""A character as a sheet should keep it, since paper outlives a spell."""

from dataclasses import replace

from hero_forge.engine.answer import Waiting
from hero_forge.engine.evaluation import Evaluation, evaluate
from hero_forge.engine.fight.wielded import SHOTS


def lasting(evaluation: Evaluation) -> Evaluation:
    """With its own scores, and a note on each lot of ammunition of how much is left."""
    if not (notes := _shots_left(evaluation)):
        return evaluation.unenchanted
    own = evaluate(evaluation.game, evaluation.character, spells=False)
    for id, note in notes.items():
        item = own.hero.items[id]
        own.hero.items[id] = replace(item, notes=", ".join(filter(None, [item.notes, note])))
    return own


def _shots_left(evaluation: Evaluation) -> dict[str, str]:
    if not any(id.startswith(SHOTS) and count < 0 for id, count in evaluation.state.counts.items()):
        return {}
    from hero_forge.editing.parcels import parcels_of  # slow to import, and few sheets need it

    try:
        left = {parcel.item.id: parcel.count for parcel in parcels_of(evaluation)}
    except Waiting:  # a character may be taken back to a draft after play
        return {}
    return {
        id: f"{left.get(id, 'none')} left"
        for id, item in evaluation.hero.items.items()
        if item.kind == "ammunition" and left.get(id, 0) < item.quantity * item.bundle
    }
