"""Whose turn it is."""

from hero_forge.engine.fight.fighter import Turn
from hero_forge.engine.saved.fight import Reply
from hero_forge.rules.shared.standard.fighter import StandardFighter
from tests.fen_fights import SPEAR, fenlander, let_pass, run, to_act
from tests.fighting import Ring


def giving(ring, name, reply):
    run(ring, name, lambda x, _: x.reply(reply), kind="attack")


def test_each_acts_once_and_a_new_round_starts_afresh(ring):
    assert to_act(ring) == ["Ede", "Wat", "Hob"]
    ring.do("Wat", SPEAR, "Ede", dice=[90])
    let_pass(ring, "Ede")
    assert to_act(ring) == ["Hob"]
    ring.end()
    assert (ring.editor.progress.round, to_act(ring)) == (2, ["Ede", "Wat", "Hob"])


def test_a_ruling_takes_no_turn_and_the_fallen_have_none(ring):
    ring.do("Ede", "hit", dice=[1], damage=1)
    ring.do("Wat", "hit", dice=[1], damage=15)
    assert to_act(ring) == ["Ede", "Hob"]


def test_one_who_waits_comes_last_for_that_round_only(ring):
    let_pass(ring, "Ede", waits=True)
    assert to_act(ring) == ["Wat", "Hob", "Ede"]
    ring.end()
    assert to_act(ring) == ["Ede", "Wat", "Hob"]


def test_the_second_to_wait_comes_after_the_first(ring):
    for _ in range(6):  # whatever the lots of a round
        let_pass(ring, "Ede", waits=True)
        let_pass(ring, "Wat", waits=True)
        assert to_act(ring) == ["Hob", "Ede", "Wat"]
        let_pass(ring, "Ede", waits=True)
        assert to_act(ring) == ["Hob", "Wat", "Ede"]
        ring.end()


def test_the_first_deed_fixes_the_order_of_its_round(ring, monkeypatch):
    let_pass(ring, "Ede")
    monkeypatch.setattr(
        StandardFighter, "turn", lambda self: Turn((self.hero.characteristics["DEX"].value,), "")
    )
    assert to_act(ring) == ["Wat", "Hob"]
    ring.end()
    assert to_act(ring) == ["Hob", "Wat", "Ede"]


def test_a_newcomer_takes_a_place_in_the_round(ring):
    let_pass(ring, "Ede")
    ring.editor.join("late.hero", 0, fenlander("Late", 11))
    assert to_act(ring) == ["Wat", "Late", "Hob"]


def test_equals_draw_lots_that_hold_for_a_round(sixth_game):
    ring, firsts = Ring([fenlander("Ede")], [fenlander("Wat")]), set()
    for _ in range(30):
        assert to_act(ring) == to_act(ring)
        firsts.add(to_act(ring)[0])
        ring.end()
    assert firsts == {"Ede", "Wat"}


def test_a_reply_comes_at_once_and_leaves_its_maker_a_turn(ring):
    giving(ring, "Ede", Reply(ring["Hob"].id, "riposte"))
    assert to_act(ring) == ["Hob riposte", "Wat", "Hob"]
    ring.do("Hob", SPEAR, "Ede", dice=[90])
    assert to_act(ring) == ["Wat", "Hob"]


def test_a_reply_lapses_if_another_acts(ring):
    giving(ring, "Ede", Reply(ring["Hob"].id, "riposte"))
    let_pass(ring, "Wat")
    assert to_act(ring) == ["Hob"]


def test_a_reply_with_a_place_waits_for_it(ring):
    giving(ring, "Ede", Reply(ring["Ede"].id, "again", order=(-10,)))
    let_pass(ring, "Wat")
    assert to_act(ring) == ["Ede again", "Hob"]
    let_pass(ring, "Ede")
    assert to_act(ring) == ["Hob"]


def test_to_wait_with_only_a_reply_left_puts_the_reply_off(ring):
    giving(ring, "Ede", Reply(ring["Ede"].id, "again", order=(-13,)))
    let_pass(ring, "Ede", waits=True)
    assert to_act(ring) == ["Wat", "Hob", "Ede again"]
