"""Healing that brings a fighter round. An ailment passes by itself, so no rule of healing says so."""

from hero_forge.engine.fight.exchange import Words
from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.engine.fight.worked import Worked
from hero_forge.engine.text.words import listed


def tell_of_revival(worked: Worked, before: AnyFighter, after: AnyFighter) -> None:
    """Unticked, what felled the fighter stays until it is ended by hand."""
    effects = worked.effects.get(after.id, ())
    if worked.waiting or not any(each.kind in ("heal", "count") and each.amount > 0 for each in effects):
        return
    ailments = (each for each in before.conditions if each.down and each.id not in before.state.conditions)
    over = [each for each in ailments if not after.has(each.id)]
    if not over or (after.down and (after.doomed or not before.doomed)):
        return
    head = f"{after.name} {'is no longer dying' if after.down else 'can act again'}"
    ended = listed([f"“{each.name}”" for each in over])
    if not worked.follows("revives", lambda: Words(head, f"End of {ended}", "good")):
        worked.affect(after, *(each.begins() for each in over))
