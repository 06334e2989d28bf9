"""Casting for tests: alone at the table, and what it cost."""

from hero_forge.engine.fields import filled
from hero_forge.engine.fight.deeds import Act
from hero_forge.engine.play.alone import event_of
from hero_forge.engine.problems import Refused


def cast(table, spell="", dice=(), **values):
    """On someone who is not in the program. The spell is given by its id or label, or else is the first."""
    play = table.play
    deed = next(each for each in play.spell_deeds() if spell in ("", each.label, each.id.partition("/")[2]))
    if deed.barred:
        raise Refused(deed.barred)

    def rule(x, caster):
        deed.run(x, Act(caster, values=filled(deed.fields(None), values)))

    table.editor.act(lambda roller: event_of(play.fighter, rule, roller), [str(each) for each in dice])
    return table.editor.character.log[-1]


def spent(event):
    return -sum(effect.amount for effect in event.effects if effect.target == "magic_points")
