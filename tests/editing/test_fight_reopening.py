"""What a fight shows follows from its log and its fighters' logs, however they came to be so."""

from contextlib import suppress
from random import Random

import pytest

from hero_forge.engine.problems import Refused
from tests.rules.runequest.test_runequest_fight import ring_of

MISS = 90


def settle(ring):
    for name in ("Anna", "Foe"):
        ring.editor.seat(ring[name].id, ring.sheet(name).evaluation)
    ring.editor.settle()


def moves(ring, name):
    editor = ring.editor
    either = [
        lambda do: do(name, "condition", condition="prone"),
        lambda do: ring[name].has("prone") and do(name, "Stand up"),
    ]
    return [
        *(lambda move=move, do=do: move(do) for move in either for do in (ring.do, ring.in_play)),
        *[lambda: ring.in_play(name, "attack_alone", dice=[MISS])] * 3,
        lambda: ring.take_back_in_play(name),
        lambda: ring.do(name, "condition", condition="mounted"),
        *[lambda: ring.passes(name)] * 3,
        lambda: ring.end("round"),
        lambda: ring.end("fight"),
        lambda: settle(ring),
        *[editor.undo] * 6,
        *[editor.redo] * 3,
    ]


def shown(editor):
    return editor.progress, {id: each.state for id, each in editor.fighters.items()}


@pytest.mark.parametrize("seed", range(30))
def test_a_fight_always_shows_what_reopening_it_would(seed):
    ring, chance = ring_of("rq3"), Random(seed)
    for _ in range(15):  # short runs, as most is decided around the first turn
        with suppress(Refused):
            chance.choice(moves(ring, chance.choice(["Anna", "Anna", "Foe"])))()
        assert shown(ring.editor) == shown(ring.reopened())
