"""How the hero stands, and how it would stand after a change. Both are read from an evaluation."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from hero_forge.editing.editor import Editor
from hero_forge.editing.outfit.change import OutfitChange
from hero_forge.editing.outfit.shop import outfit_in
from hero_forge.engine.belongings.body import Body
from hero_forge.engine.composites.outfit import Meter, Outfit
from hero_forge.engine.dice import Dice
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.records import record
from hero_forge.engine.text.numbers import round_half_up
from hero_forge.engine.text.words import listed


@record
class Standing:
    meters: Sequence[Meter]
    body: Body
    protection: Mapping[str, Mapping[str, Dice]]  # by location, and then by the kind of harm

    @staticmethod
    def of(evaluation: Evaluation, outfit: Outfit) -> "Standing":
        body = evaluation.hero.body()
        protection = {id: outfit.protection(part) for id, part in body.parts.items() if id in outfit.zones}
        return Standing(outfit.meters(), body, protection)

    def bare_percent(self, aspect: str) -> int:
        """Of blows in melee, those that land where nothing stops them."""
        faces = {each.id: len(each.rolls.get("melee", ())) for each in self.body.plan.locations}
        bare = sum(faces[id] for id, stops in self.protection.items() if not stops[aspect].highest)
        return round_half_up(Fraction(100 * bare, sum(faces.values()) or 1))


@record
class Preview:
    standing: Standing
    replaces: str  # a sentence
    warnings: Sequence[str]  # that the change would bring


def preview(editor: Editor, change: OutfitChange) -> Preview | None:
    """No dice are rolled: a roll that the change calls for stays open, and counts for nothing."""
    if change.refusal:
        return None
    before, after = editor.evaluation, editor.tried(change.answers)
    outfit = outfit_in(after)
    if outfit is None:
        return None
    kept = {id for id, item in after.hero.items.items() if item.carried}
    gone = [item.name for id, item in before.hero.items.items() if item.carried and id not in kept]
    known = {problem.key for problem in before.problems}
    warnings = [each.message for each in after.problems if each.key not in known and not each.shortfall]
    replaces = f"Takes the place of your {listed(gone)}." if gone else ""
    return Preview(Standing.of(after, outfit), replaces, warnings)
