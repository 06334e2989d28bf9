"""Loot, rest and experience from an ended fight, and the screen's answers to what goes wrong."""

import pytest
from PySide6.QtCore import QTimer

from hero_forge.engine.belongings.conditions import DEAD
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.rules import GAMES
from hero_forge.storage.character_file import open_character
from hero_forge.storage.errors import StorageError
from hero_forge.storage.fight_file import open_fight
from hero_forge.storage.folders.fight_folder import FightFolder
from hero_forge.storage.folders.user_folder import Folder
from tests.ui.player import settle


def sheet(table, name):
    return table.document.documents[table.id_of(name)]


def befall(table, name, *effects):
    sheet(table, name).edit(lambda editor: editor.record(Event("It happens", effects=effects)))
    settle()


def win(table, game="rq3"):
    table.begin(game)
    befall(table, "Bandit 1", DEAD.begins())
    table.press(table.view.order.end)
    table.press(table.view.footer.apply)
    dialog = table.dialog()
    dialog.activateWindow()
    settle()
    return dialog


def offer(table, words):
    table.refocus()
    table.press(next(each for each in table.view.stage.prompt.buttons if each.text() == words))
    table.dialog().activateWindow()
    settle()
    return table.dialog()


def on_disk(table):
    heroes = (open_character(each.path).evaluation.hero for each in table.document.documents.values())
    return {it.name: (sum(each.quantity for each in it.items.values()), it.money.exact) for it in heroes}


@pytest.mark.parametrize("game", GAMES)
def test_ending_a_fight_offers_its_loot_and_one_undo_takes_it_back(table, game):
    dialog = win(table, game)
    table.document.save()
    before, lots = on_disk(table), len(dialog.list.lines)
    assert not any(line.claim for line in dialog.list.lines)
    line = dialog.list.lines[0]
    table.select(line.taker, table.id_of("Brenna"))
    count = line.lot.count
    table.press(dialog.go)
    after = on_disk(table)
    assert after["Bandit 1"] == (before["Bandit 1"][0] - count, 0)
    assert after["Brenna"][0] == before["Brenna"][0] + count
    assert after["Bandit 2"] == before["Bandit 2"]
    assert sum(each[1] for each in after.values()) == sum(each[1] for each in before.values())
    again = offer(table, "Share out the loot…")
    assert (len(again.list.lines), again.list.sharers) == (lots - 1, {})
    table.press(again.back_out)
    assert table.view.undo_label == "Loot"
    table.view.undo()
    assert on_disk(table) == before and table.plan.progress.ended
    table.view.redo()
    assert on_disk(table) == after
    table.view.undo()
    table.view.undo()
    assert not table.plan.progress.ended


def test_those_standing_are_searched_on_request_and_choices_stand(table):
    dialog = win(table)
    table.select(dialog.list.lines[0].taker, table.id_of("Arlan"))
    count = dialog.list.lines[0].lot.count
    dialog.standing.click()
    line = dialog.list.lines[0]
    assert (line.lot.count, line.claim.count, line.claim.taker) == (2 * count, count, table.id_of("Arlan"))
    dialog.activateWindow()
    settle()
    table.type(line.count, "99")
    table.press(dialog.go)
    assert dialog.refusal.isVisible()
    dialog.standing.click()
    assert dialog.list.lines[0].claim.count == count


@pytest.mark.parametrize("game", GAMES)
def test_a_duplicate_of_a_looted_fight_has_its_foes_armed_again(table, game):
    dialog = win(table, game)
    before = sheet(table, "Bandit 1").evaluation.hero
    for line in dialog.list.lines:
        line.taker.setCurrentIndex(1)
    table.press(dialog.go)
    assert not sheet(table, "Bandit 1").evaluation.hero.items
    files = FightFolder(table.window.workspace.characters.folder)
    copy = open_fight(files.duplicate(table.document.editor.fight))
    again = open_character(files.file_of(copy, copy.members[2])).evaluation.hero
    assert (again.items, again.money.exact) == (before.items, before.money.exact)


def test_whoever_gains_is_saved_first_and_a_failed_save_changes_nothing(table, monkeypatch):
    dialog = win(table)
    table.select(dialog.list.lines[0].taker, table.id_of("Brenna"))
    before, save, saved, full = on_disk(table), Folder.save, [], ["Brenna"]

    def watched(folder, evaluation, path):
        if evaluation.name in full:
            raise StorageError("The disk is full.")
        saved.append(evaluation.name)
        return save(folder, evaluation, path)

    monkeypatch.setattr(Folder, "save", watched)
    table.press(dialog.go)
    assert "Brenna cannot be saved" in dialog.refusal.label.text()
    assert on_disk(table) == before
    full.clear()
    saved.clear()
    table.press(dialog.go)
    assert saved[-1] == "Bandit 1" and "Brenna" in saved
    saved.clear()
    table.view.undo()
    assert saved[0] == "Bandit 1"


def test_rest_and_experience_follow_and_are_undone_in_turn(table):
    table.press(win(table).back_out)
    befall(table, "Arlan", Effect("count", "magic_points", -2), Effect("tick", "boat"))
    rest = offer(table, "Rest the party…")
    table.type(rest.form.fields.inputs["hours"], "24")
    table.press(rest.go)
    assert "Magic points" in rest.lines[0].words.text()
    table.press(rest.go)
    table.view.plan.use_real_dice(True)
    rolls = offer(table, "Roll for experience…")
    assert [line.tick.isChecked() for line in rolls.lines] == [True, False]
    table.press(rolls.go)
    table.type(rolls.dice, "101")
    table.press(rolls.go)
    assert rolls.refusal.isVisible() and "Arlan" in rolls.prompt.text()
    for die in "99", "4":
        assert table.state("Arlan").ticks
        table.type(rolls.dice, die)
        table.press(rolls.go)
    assert rolls.lines[0].words.text().startswith("Boat")
    assert table.state("Arlan").gains[-1][1].amount == 4
    table.press(rolls.go)
    table.view.undo()
    assert (table.state("Arlan").ticks, table.state("Arlan").counts["magic_points"]) == ({"boat"}, 0)
    table.view.undo()
    assert table.state("Arlan").counts["magic_points"] == -2 and table.plan.progress.ended


def test_a_change_from_another_window_is_told_of_and_not_raised(table, monkeypatch):
    table.begin()

    def overtaken():
        raise Refused("The fight has changed in another window.")

    monkeypatch.setattr(table.document, "_refuse_if_overtaken", overtaken)
    for words in "Take out of the fight", "Move to Heroes":
        table.from_menu("Bandit 1", words)
        assert table.view.stage.notice.label.text() == "The fight has changed in another window."
    assert table.id_of("Bandit 1") in table.document.editor.members


def test_cancelling_while_fighters_are_rolled_says_who_has_joined(table):
    table.begin(foes=0)
    table.press(table.view.order.add)
    dialog = table.dialog()
    next(each for each in dialog.recruits if each.name == "Skeleton").wanted = 5
    dialog.list.counted.emit()
    table.document.changed.connect(lambda: dialog.job.running and QTimer.singleShot(0, dialog.back_out.click))
    table.press(dialog.go)
    notice = table.view.stage.notice
    assert notice.label.text() == "Cancelled, but Skeleton 1 had already joined."
    table.press(notice.buttons[0])
    assert len(table.document.editor.members) == 2


def test_a_click_on_the_target_does_not_move_a_blow_that_strikes_an_ally(table):
    table.begin()
    table.attack("Arlan", "1")
    for at, total in enumerate(["100", "80"]):
        table.type_die(table.working.dice[table.plan.outcome.worked.throws[at].boxes[0].key], total)
    assert "Location" in [each.label for each in table.plan.outcome.worked.throws]
    typed = dict(table.plan.typed)
    table.view.stage.target.location_chosen.emit("head")
    assert table.plan.typed == typed
