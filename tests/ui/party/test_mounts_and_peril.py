"""Mounts from fight to fight, and those who are in no state to end one or to rest."""

from functools import cache
from itertools import count

import pytest
from PySide6.QtTest import QTest

from hero_forge.engine.belongings.conditions import DEAD
from hero_forge.engine.saved.events import ARCHIVED, Effect, Event
from hero_forge.engine.saved.group import Group
from hero_forge.engine.tables.bestiary import MOUNT
from hero_forge.export.fight_sheet import fight_sheet
from hero_forge.gamemaster.party_moves import rests
from hero_forge.generation.creatures import roll_mount
from hero_forge.rules import GAMES
from hero_forge.rules.harn.fight.conditions import BLEEDING
from tests.ui.fight.table import fighter
from tests.ui.party.test_rest_and_experience import gather, logs
from tests.ui.player import Key, settle


@cache
def riders_seed(game):
    def rides(owner):
        return any(MOUNT in roll_mount(owner, each, 1).hero.nature for each in owner.hero.mounts()[:1])

    return next(seed for seed in count(1) if rides(fighter(game, "Arlan", seed).evaluation))


def begin(window, game="rq3"):
    window.workspace.party.add([fighter(game, "Arlan", riders_seed(game))])
    window.commands.fights.show_of(Group(game))


def add_mount(player, window, mounted=True):
    window.screens.fight.add_fighters()
    dialog = player.dialog()
    next(each for each in dialog.recruits if each.rider).wanted = 1
    dialog._count()
    assert dialog.mount_up.isVisible() == window.screens.document.group.game.startswith("rq")
    dialog.mount_up.setChecked(mounted)
    dialog._go()
    settle()
    return list(window.screens.document.documents.values())[-1]


def befall(document, *effects):
    document.edit(lambda editor: editor.record(Event("It happens", effects=effects)))
    document.save()


def next_fight(window):
    window.screens.fight._actions.new()
    settle()


def is_mounted(window):
    return next(iter(window.screens.document.editor.fighters.values())).has("mounted")


@pytest.mark.parametrize("game", GAMES)
def test_a_mount_is_rolled_once_and_rests_with_the_party(player, window, game):
    begin(window, game)
    horse = add_mount(player, window)
    befall(horse, Effect("count", "hit_points", -1))
    character = horse.editor.character
    next_fight(window)
    window.commands.characters.show_party()
    window.workspace.characters.close(horse)  # as after a restart
    player.press(window.screens.party_screen.rail.rest)
    dialog = player.dialog()
    assert [line.tick.isChecked() for line in dialog.lines] == [True, True]
    alone = rests([dialog._party[0].evaluation])
    assert {each.label for each in alone} <= {each.label for each in dialog._moves}
    player.press(dialog.go)
    player.press(dialog.go)
    window.commands.fights.show()
    again = add_mount(player, window).editor.character
    assert (again.id, again.log[:-1]) == (character.id, character.log)
    assert len(window.folder.mount_files()) == len(window.workspace.party.members) == 1


def test_a_dead_mount_gives_way_to_another(player, window):
    begin(window)
    horse = add_mount(player, window)
    befall(horse, DEAD.begins())
    next_fight(window)
    assert add_mount(player, window).editor.character.id != horse.editor.character.id


@pytest.mark.parametrize("mounted", [True, False])
def test_the_owner_may_mount_until_the_fight_ends(player, window, mounted):
    begin(window)
    add_mount(player, window, mounted)
    assert is_mounted(window) == mounted
    window.screens.fight.end_fight()
    window.screens.fight.apply()
    assert not is_mounted(window)


@pytest.mark.parametrize("overruled", [True, False])
def test_a_mounts_fall_unseats_its_rider(player, window, overruled):
    begin(window)
    horse = add_mount(player, window)
    view = window.screens.fight
    view.plan.rule_on(view.document.member_of(horse), "condition", {"condition": "prone"})
    view.plan.tick("unseated", not overruled)
    view.apply()
    assert is_mounted(window) == overruled


def test_a_mount_is_offered_no_share_of_the_money(player, window):
    begin(window)
    add_mount(player, window)
    document = window.screens.document
    (foe,) = document.join([fighter("rq3", "Bandit", 2)], 1)
    befall(document.documents[foe.id], DEAD.begins())
    window.screens.fight.end_fight()
    window.screens.fight.apply()
    assert [box.text() for box in player.dialog().list.sharers.values()] == ["Arlan"]


def test_nobody_rests_until_the_bleeding_are_unticked(player, window):
    party, rail = gather(window, "harn")
    befall(party[1], BLEEDING.begins())
    player.press(rail.rest)
    dialog = player.dialog()
    dialog.menu.setCurrentText(next(it for it in map(dialog.menu.itemText, range(9)) if "five days" in it))
    assert "Brenna would bleed to death" in dialog.lines[1].words.text()
    player.press(dialog.go)
    assert logs(party) == [0, 1]
    QTest.keyClick(dialog.lines[1].tick, Key.Key_Space)
    player.press(dialog.go)
    assert logs(party) == [1, 1]


def test_ending_a_fight_names_the_bleeding_and_leads_to_first_aid(player, window):
    party, rail = gather(window, "harn")
    befall(party[1], BLEEDING.begins())
    player.press(rail.fight)
    view = window.screens.fight
    player.press(view.order.end)
    assert view.stage.notice.label.text() == "Brenna is bleeding."
    player.press(view.stage.notice.buttons[0])
    assert (view.plan.kind, view.plan.target) == ("aid", view.document.member_of(party[1]))
    assert view.plan.ready and view.stage.notice.isHidden()


def test_a_fight_with_a_rider_is_only_prepared_until_somebody_acts(player, window):
    begin(window)
    add_mount(player, window)
    fights = window.workspace.fights
    assert is_mounted(window) and not fights.current(Group("rq3")).begun
    assert fight_sheet(fights.document.editor).subtitle.endswith("not yet begun")
    player.refocus()
    player.key(Key.Key_Comma)
    player.key(Key.Key_Return)
    assert fights.current(Group("rq3")).begun


@pytest.mark.parametrize("fate", [DEAD.begins(), Effect("mark", ARCHIVED, text="Retired")])
def test_the_dead_and_the_retired_come_to_a_fight_only_if_they_are_ticked(player, window, fate):
    party, rail = gather(window, "rq3")
    befall(party[1], fate)
    player.press(rail.fight)
    document = window.screens.document
    (arlan,) = document.editor.members
    document.edit(lambda editor: editor.change(arlan, left=True))
    player.press(window.screens.fight.order.add)
    offered = [each for each in player.dialog().recruits if each.group == "The party"]
    assert [(each.name, each.wanted) for each in offered] == [("Arlan", 1), ("Brenna", 0)]
    assert offered[1].about in ("Dead", "Retired")


def test_a_rider_is_mounted_in_that_fight_alone(player, window):
    begin(window)
    add_mount(player, window)
    prepared = window.screens.document
    prepared.save()
    path, rider = prepared.path, window.workspace.party.members[0].document
    assert not rider.editor.character.log
    assert any("mounted" in it.evaluation.state.conditions for it in fight_sheet(prepared.editor).order)
    next_fight(window)
    assert not is_mounted(window)
    player.press(window.screens.fight.order.end)
    player.press(window.screens.fight.footer.apply)
    window.commands.fights.open(path)
    assert is_mounted(window)
    window.screens.fight.undo()
    assert not is_mounted(window)
    window.screens.fight.redo()
    assert is_mounted(window)


def test_being_mounted_for_one_round_ends_with_it(player, window):
    begin(window)
    view = window.screens.fight
    view.plan.rule_on(next(iter(view.plan.fighters)), "condition", {"condition": "mounted", "rounds": 1})
    view.apply()
    assert is_mounted(window)
    view.plan.end("round")
    view.apply()
    assert not is_mounted(window)


def test_one_whose_own_sheet_is_mounted_dismounts_as_the_fight_ends(player, window):
    begin(window)
    rider = window.workspace.party.members[0].document
    befall(rider, Effect("condition", "mounted", text="mounted"))
    assert is_mounted(window)
    player.press(window.screens.fight.order.end)
    player.press(window.screens.fight.footer.apply)
    window.screens.document.save()
    assert not (is_mounted(window) or rider.evaluation.state.conditions)
