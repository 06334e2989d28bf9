"""What is on screen is what is saved and used, and no box drops a character."""

from fractions import Fraction

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from hero_forge.editing.editor import Editor
from hero_forge.rules import GAMES
from hero_forge.storage.character_file import open_character
from hero_forge.storage.folders.campaign_folder import new_campaign
from hero_forge.ui.character.mode import Mode
from tests.support import make
from tests.ui.play_seat import BELONGINGS, EXPERIENCE, TABLE, Seat
from tests.ui.player import CTRL, Key, Player, settle


@pytest.fixture
def sit(window):
    return lambda game: Seat(window).sit(make(game, fill=True), real_dice=False)


@pytest.fixture
def from_paper(window):
    def start(game):
        evaluation = make(game, {"name": "Ann"}, paper=True)
        window.commands.characters.show_unsaved(Editor(evaluation.game, evaluation.character))
        return Player(window)

    return start


def complaint(player):
    banner = player.window.refused_typing
    return banner.label.text() if banner.isVisible() else ""


def bar(player):
    return player.window.bar.saved.text()


def on_disk(document):
    assert document.save()
    return open_character(document.path).evaluation


def write_note(seat, words="Owes Bob 5"):
    seat.turn_to(BELONGINGS)
    seat.type(seat.play.belongings.journal.note, words)


LEAVING = {
    "quit": lambda seat: seat.key(Key.Key_Q, CTRL),
    "close": lambda seat: seat.window.close(),
    "home": lambda seat: seat.press(seat.window.bar.logo),
    "save": lambda seat: seat.key(Key.Key_S, CTRL),
    "print": lambda seat: seat.key(Key.Key_P, CTRL),
    "create": lambda seat: seat.press(seat.window.bar.modes.buttons[Mode.CREATE]),
    "another tab": lambda seat: seat.turn_to(TABLE),
    "a menu": lambda seat: (menu := seat.window.menus.campaign, menu.popup(seat.window.pos()), menu.close()),
}


@pytest.mark.parametrize("way", LEAVING)
def test_a_note_that_was_not_added_is_saved_on_leaving(sit, qtbot, way):
    seat = sit("elric")
    document = seat.play.document
    write_note(seat)
    assert bar(seat) == "Not saved yet"
    LEAVING[way](seat)
    qtbot.waitUntil(lambda: not document.unsaved)
    assert [event.detail for event in open_character(document.path).evaluation.character.log] == [
        "Owes Bob 5"
    ]


def test_a_note_waits_through_a_roll_and_undo_and_redo_keep_it(sit):
    seat = sit("elric")
    write_note(seat)
    seat.press(seat.play.dice.go)
    assert seat.play.belongings.journal.note.toPlainText() == "Owes Bob 5"
    seat.key(Key.Key_Z, CTRL)
    assert [event.title for event in seat.log] == ["1D100"]
    seat.key(Key.Key_Y, CTRL)
    assert seat.log[-1].detail == "Owes Bob 5"


def test_redo_with_a_note_half_typed_keeps_the_note(sit):
    seat = sit("elric")
    seat.press(seat.play.dice.go)
    seat.key(Key.Key_Z, CTRL)
    write_note(seat)
    seat.key(Key.Key_Y, CTRL)
    assert [event.detail for event in seat.log] == ["Owes Bob 5"]


def test_a_roll_counts_the_injury_points_just_typed(sit):
    seat = sit("harn")
    seat.type(seat.health.gauges.rows["injury"].value, "30")
    seat.click(seat.play.main_tab.skills.scores, "climbing")
    assert "−30 injury" in seat.log[-1].detail


@pytest.mark.parametrize("game", GAMES)
def test_plus_adds_to_what_was_just_typed_in_every_gauge(sit, game):
    seat = sit(game)
    for id, row in list(seat.health.gauges.rows.items()):
        seat.type(row.value, "5")
        seat.press(row.more)
        assert next(gauge.current for gauge in seat.evaluation.play.gauges() if gauge.id == id) == 6


@pytest.mark.parametrize("typed", ["3o", "2.5", "-4", "99999999"])
def test_a_gauge_keeps_what_it_cannot_take_and_the_roll_waits(sit, typed):
    seat = sit("harn")
    box = seat.health.gauges.rows["injury"].value
    seat.type(box, typed)
    seat.click(seat.play.main_tab.skills.scores, "climbing")
    assert (box.text(), seat.log, bar(seat)) == (typed, (), "Not saved yet")
    assert complaint(seat).startswith(f"“{typed}” is not a whole number from 0 to")
    seat.key(Key.Key_Escape)
    assert (box.text(), complaint(seat)) == ("0", "")


def test_a_mistyped_die_is_refused_by_its_box_and_waits_there(player):
    player.open("elric")
    player.press(player.dice_bar.mode.buttons[1])
    box, window = player.view("str_roll").typed, player.window
    place = box.mapTo(window, box.rect().bottomLeft())
    player.type(box, "1234567", enter=True)
    assert complaint(player).startswith("For 2D6+6, type one total from 8 to 18")
    assert box.mapTo(window, box.rect().bottomLeft()) == place
    assert 0 < window.refused_typing.y() - place.y() < 10
    player.press(player.wizard.footer.next)
    assert (box.isVisible(), complaint(player), bar(player)) == (False, "", "Not saved yet")
    player.press(player.wizard.footer.back)
    assert box.text() == "1234567" and complaint(player)
    player.press(window.refused_typing.buttons[0])
    assert (box.text(), complaint(player)) == ("", "")


def test_a_mistyped_die_goes_with_its_box_when_the_program_is_to_roll(player):
    player.open("elric", {"name": "Ann"}, at="str_roll")
    player.press(player.dice_bar.mode.buttons[1])
    player.type(player.view("str_roll").typed, "19", enter=True)
    player.press(player.dice_bar.mode.buttons[0])
    assert player.window.close()


def test_quitting_with_a_refused_number_asks_first(sit):
    seat = sit("elric")
    seat.type(seat.health.gauges.rows["hit_points"].value, "7x")
    assert not seat.window.close()
    seat.press(seat.dialog().go)
    assert not seat.window.isVisible()


def test_a_refused_modifier_never_rolls_as_another_number(sit):
    seat = sit("harn")
    seat.type(seat.play.dice.modifier, "-2.0.")
    for _ in range(2):
        seat.click(seat.play.main_tab.skills.scores, "climbing")
    assert not seat.log and "“-2.0.”" in complaint(seat)


@pytest.mark.parametrize("typed", ["2.5", "2,5"])
@pytest.mark.parametrize(
    ("game", "purse", "field", "others", "gained"),
    [
        ("rq3", "pennies", "amount", {}, Fraction(5, 2)),
        ("harn", "money", "amount", {}, Fraction(5, 2)),
        ("torang", "cash", "amount", {}, 25),
    ],
)
def test_money_takes_its_smaller_coins(sit, game, purse, field, others, gained, typed):
    seat = sit(game)
    before = seat.score(purse)
    seat.move("money", **{field: typed}, **others)
    assert on_disk(seat.play.document).hero.scores.get(purse).exact == before + gained


@pytest.mark.parametrize("game", ["elric", "rqaig"])
def test_money_below_the_smallest_coin_says_so_and_can_be_cancelled(sit, game):
    seat = sit(game)
    seat.move("money", amount="2.33")
    dialog = seat.dialog()
    assert dialog.form.inputs["amount"].text() == "2.33"
    assert "“2.33” cannot be paid: the least is" in dialog.refusal.label.text()
    QTest.keyClick(dialog, Key.Key_Escape)
    settle()
    assert not seat.log and not complaint(seat)


def test_training_takes_a_fraction_of_money_but_not_of_a_skill(sit):
    seat = sit("harn")
    before = seat.score("money")
    seat.turn_to(EXPERIENCE)
    seat.train("climbing", "1.5")
    assert "“1.5” is not a whole number" in seat.play.experience.training.refusal.label.text()
    seat.train("money", "1.5")
    assert seat.score("money") == before + Fraction(3, 2) and len(seat.log) == 1


@pytest.mark.parametrize(("game", "load"), [("harn", "load"), ("rq3", "enc")])
def test_a_weight_on_the_paper_form_keeps_its_decimal_point(from_paper, game, load):
    player = from_paper(game)
    player.write_in(player.view("paper.belongings"), "Other gear", name="Zither", weight="4.4")
    carried = on_disk(player.wizard.document).hero.scores.get(load).exact
    assert carried == (Fraction(22, 5) if game == "harn" else 5)  # RQ3-56 rounds the total up


@pytest.mark.parametrize(
    ("game", "id", "purse", "amount"),
    [("harn", "money", "money", 12.5), ("rq3", "pennies", "pennies", 12.5), ("torang", "cash", "cash", 125)],
)
def test_money_on_the_paper_form_takes_a_fraction_and_asks_about_thousands(
    from_paper, game, id, purse, amount
):
    player = from_paper(game)
    box = player.view(f"paper.{id}").box
    player.type(box, "1,250", enter=True)
    assert box.text() == "1,250" and "thousands or a fraction" in complaint(player)
    player.type(box, "12,5", enter=True)
    opened = on_disk(player.wizard.document)
    assert opened.hero.scores.get(purse).exact == amount


def test_a_name_that_is_too_long_stays_whole_until_it_is_cut(player):
    player.open("elric", fill=True)
    box = player.view("name").box
    player.type(box, "n" * 201)
    assert len(box.text()) == 201 and "200 characters at most" in complaint(player)
    player.key(Key.Key_Backspace)
    assert player.evaluation.name == "n" * 200 and not complaint(player)


def test_a_spending_cell_keeps_a_decimal_point_and_is_sent_by_a_shortcut(player):
    player.open("elric", fill=True)
    view = player.view("occupation_points")
    player.press(view._reset)
    player.reach(view.grid)
    pool, target = view.grid.place(view.grid.currentIndex())
    for key in Key.Key_Period, Key.Key_5, Key.Key_Return:
        player.key(key)
    box = view.grid.indexWidget(view.grid.currentIndex())
    assert box.text() == ".5" and "“.5” is not a whole number" in complaint(player)
    player.type(box, "1")
    player.key(Key.Key_S, CTRL)
    assert view.allocation.amount(pool.id, target.id) == 1 and not complaint(player)


def test_an_invention_of_ones_own_is_used_on_turning_the_page(player):
    player.open("torang")
    view = player.view("homeland")
    player.type(view.own.box, "Duck folk")
    player.key(Key.Key_PageDown, CTRL)
    assert player.evaluation.asked["homeland"].stored == "custom:Duck folk"


def test_a_batch_takes_the_count_just_typed_and_says_what_is_wrong_with_a_seed(player):
    player.window.commands.npcs.show("elric")
    view = player.window.screens.npcs
    player.type(view.seed, "1.5")
    player.press(view.go)
    assert view.seed.text() == "1.5" and "not “1.5”" in view.notice.label.text()
    player.type(view.seed, "15")
    player.type(next(iter(view.lines.values())).count, "2")
    QTest.mouseClick(view.go, Qt.MouseButton.LeftButton)
    assert (view.batch.seed, len(view.batch.members)) == (15, 2)


def test_a_campaigns_name_is_saved_on_quitting_unless_it_is_too_long(player):
    window = player.window
    window.commands.campaigns.show(new_campaign("elric", "Ours"))
    document, box = window.screens.campaign.document, window.screens.campaign.name
    player.type(box, "n" * 81)
    player.key(Key.Key_Q, CTRL)
    assert window.isVisible() and len(box.text()) == 81 and "80 characters at most" in complaint(player)
    player.type(box, "Theirs")
    player.key(Key.Key_Q, CTRL)
    assert not window.isVisible() and "Theirs" in document.path.read_text(encoding="utf-8")


def test_a_cross_removes_the_entry_that_it_was_on_though_typing_adds_another(sit):
    seat = sit("rq3")
    for part in "head", "chest":
        seat.move(seat.health.body.locations[part], damage=12)
    log = seat.play.dice.log
    seat.type(seat.health.gauges.rows["magic_points"].value, "1")
    _, older, _, _ = list(log.entries())[1]
    QTest.mouseClick(log.viewport(), Qt.MouseButton.LeftButton, pos=log.cross(older).center())
    assert [wound.location for wound in seat.evaluation.state.wounds.values()] == ["chest"]
    assert seat.gauge("magic_points") == 1
