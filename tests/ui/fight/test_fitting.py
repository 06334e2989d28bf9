"""The screen is whole in a maximised window on a 1366x768 screen."""

from dataclasses import replace

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.saved.fight import Entry
from hero_forge.generation.creatures import roll_creature
from hero_forge.rules import GAMES, load_game
from hero_forge.ui.widgets import painting
from tests.ui.fight.table import fighter
from tests.ui.player import Key, settle

MAXIMISED = 1366, 700
NAMES = ["Flavia Tessaly", "Sarana of Applegarth"], ["Brenissa Stormborn", "Dunath of Windrock"]
RARE = "critical", "special", "impale", "fumble"


@pytest.fixture
def cut_short(monkeypatch):
    """All painted text that was too long for its place."""
    found, set_line = set(), painting._set_line

    def watched(words, face, width, *rest):
        if painting.metrics(face).horizontalAdvance(words) > width:
            found.add(words)
        return set_line(words, face, width, *rest)

    monkeypatch.setattr(painting, "_set_line", watched)
    return found


def muster(table, game):
    table.begin(game, 0, 0, MAXIMISED)
    for side, names in enumerate(NAMES):
        table.document.join([fighter(game, name, seed) for seed, name in enumerate(names, 1)], side)
    wolf = roll_creature(load_game(game), "wolf", 1)
    table.document.join([Editor(wolf.game, replace(wolf.character, id="wolf"))], 1)
    return table.view


def exchanges(view, most):
    """Each is shown and then applied, against each defence in turn. Nobody is left to fall."""
    plan, choosing = view.plan, view.choosing
    for number in range(most):
        if not plan.actor:
            plan.end("round")
        elif plan.deed and not plan.deed.barred and plan.likely_targets:
            choosing.choose_target(plan.likely_targets[number % len(plan.likely_targets)])
            able = [each.id for each in plan.defences if not each.barred]
            choosing.choose_defence(able[number // 2 % len(able)])
            settle()
            yield plan.outcome.worked
        if not plan.ready or any(each.fighter.down for each in plan.after.values() if not plan.ending):
            plan.choose_kind("pass")
        view.apply()


def is_ordinary(plan, worked):
    said = " ".join(f"{each.label} {each.words.head}" for each in worked.throws[:2]).lower()
    return len(plan.wounded) == 1 and not any(word in said for word in RARE)


@pytest.mark.parametrize("game", GAMES)
def test_an_ordinary_hit_needs_no_scrolling_and_no_words_are_cut_short(table, game, cut_short):
    view = muster(table, game)
    hidden = [
        view.stage.area.verticalScrollBar().maximum()
        for worked in exchanges(view, 40)
        if is_ordinary(view.plan, worked)
    ]
    assert len(hidden) >= 3 and not any(hidden)
    assert not cut_short


def test_both_bodies_can_be_seen_when_both_are_wounded(table, monkeypatch):
    def trade(actor, x, act, *_):
        for each in actor, act.target:
            x.affect(each, Effect("wound", "chest", 1))

    target = table.begin().stage.target
    monkeypatch.setattr(type(table.plan.fighters[table.plan.actor]), "strike", trade)
    table.attack("Arlan", "1")
    assert (target.name.words, target.other.text()) == ("Bandit 1", "Also hurt: Arlan")
    table.press(target.other)
    assert (target.name.words, target.other.text()) == ("Arlan", "Also hurt: Bandit 1")
    assert "→" in target.body.locations["chest"].accessibleName()
    table.press(table.view.footer.apply)
    assert not target.other.isVisible()


def test_allies_are_numbered_before_the_die_for_them_is_typed(table, monkeypatch):
    def fumble(_, x, act, *__):
        x.one_of("ally", "Ally", [each.name for each in act.friends])

    view = table.begin(heroes=3)
    monkeypatch.setattr(type(table.plan.fighters[table.plan.actor]), "strike", fumble)
    table.press(view.log.mode.buttons[1])
    table.attack("Arlan", "1")
    assert not table.plan.ready and "1 Brenna, 2 Tolmar" in table.working.sketch.words
    table.keys("2")
    assert "Tolmar" in table.working.sketch.words


def test_a_long_log_wraps_a_row_only_as_it_comes_near(table):
    log = table.begin().log.list
    entries = tuple(Entry(id=str(at), title="A blow", outcome="It lands. " * 20) for at in range(200))
    log.draw(replace(table.plan.fight, log=entries))
    assert sum("laid_out" in vars(each) for each in log._rows) < 30
    log.setFocus()
    table.key(Key.Key_End)
    oldest = log.visualRect(log.items.index(199, 0))
    assert log.viewport().rect().contains(oldest.center()) and oldest.height() == log._rows[0].height
