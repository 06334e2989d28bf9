"""The chances on a weapon's entry. A player types today's totals, but gains in play are added to them."""

from hero_forge.editing.editor import Editor
from hero_forge.engine.answer import Waiting
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.writing_in import ATTACK, PARRY
from hero_forge.engine.evaluation import Evaluation, evaluate
from hero_forge.engine.questions import Inventory
from hero_forge.engine.saved.answers import Stored


def totals_today(evaluation: Evaluation, item: Item) -> dict[str, int]:
    """By field, for each chance that the item's entry gives."""
    try:
        weapon = next((each for each in evaluation.hero.weapons() if each.item.id == item.id), None)
        scores = {ATTACK.id: weapon.attack, PARRY.id: weapon.parry} if weapon else {}
        given = {id: score for id, score in scores.items() if item.values.get(id)}
        return {id: score.value for id, score in given.items() if score and not score.override}
    except Waiting:
        return {}


def less_gains(editor: Editor, inventory: Inventory, stored: Stored, item: Item) -> Stored:
    """`stored`, changed so that the totals which were just typed for an item are what the sheet shows."""
    trial = evaluate(editor.game, editor.character.with_answers({inventory.key: stored}))
    for id, shown in totals_today(trial, item).items():
        typed = int(item.values[id])
        if shown != typed:
            stored = inventory.changing(stored, item, {id: max(typed - (shown - typed), 1)})
    return stored
