"""A rider who falls on their own sheet is out of the saddle in the fight too."""

from hero_forge.editing.saddle import with_saddle
from hero_forge.engine.belongings.conditions import IN_THE_SADDLE, PRONE, Condition
from hero_forge.engine.saved.events import Event, State
from hero_forge.engine.saved.fight import Entry, Fight

MOUNTED, FALLEN = Condition(IN_THE_SADDLE, "mounted"), Condition(PRONE, "prone")


def is_riding(state, *entries):
    log = [
        Entry(id=str(n), title="", events={"ann": Event("", effects=each)}) for n, each in enumerate(entries)
    ]
    fight = Fight(id="ford", name="The ford", game="rq3", seed=1, log=tuple(log))
    return IN_THE_SADDLE in with_saddle(state, fight, "ann").conditions


def test_a_rider_who_is_knocked_down_outside_the_fight_is_not_mounted_in_it():
    fallen = State()
    fallen.take(FALLEN.begins())
    assert is_riding(State(), (MOUNTED.begins(),))
    assert not is_riding(fallen, (MOUNTED.begins(),))


def test_standing_up_is_not_mounting_again():
    assert not is_riding(State(), (MOUNTED.begins(),), (FALLEN.ends(),))
    assert is_riding(State(), (MOUNTED.begins(), FALLEN.ends()))  # mounting from the ground
