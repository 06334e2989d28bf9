"""In every game, a weapon that is got back is in hand."""

import pytest

from hero_forge.engine.fight.wielded import IN_HAND
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.saved.fight import Entry
from hero_forge.rules import GAMES
from tests.fighting import Ring
from tests.support import make


def befall(ring, *effects):
    one = ring["Ede"]
    event = Event("A mishap", effects=effects, id=one.state.last_event + 1, exchange="mishap")
    ring.editor.apply(Entry(id=f"mishap{event.id}", title="A mishap", events={one.id: event}))


@pytest.mark.parametrize("game", GAMES)
def test_a_weapon_that_is_got_back_is_in_hand_again(game):
    ring = Ring([make(game, {"name": "Ede"}, fill=True)])
    arms = ring["Ede"].arms
    weapon = next(arm for arm in arms if arm.kind == "melee")
    other = next(arm for arm in arms if arm.item != weapon.item)
    befall(ring, weapon.dropped().begins(), Effect("mark", IN_HAND, text=other.id))
    ring.do("Ede", f"Get the {weapon.name} back")
    assert ring.play("Ede").deeds()[0].label == weapon.name
