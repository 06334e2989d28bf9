"""What the boxes round the figure say."""

from hero_forge.ui.play.body import BodyView
from hero_forge.ui.widgets.painting import text_width
from tests.support import make


def test_every_location_has_room_for_its_melee_and_missile_rolls(window, qtbot, monkeypatch):
    body = BodyView(lambda _: None)
    qtbot.addWidget(body)
    body.resize(324, body.height())  # as in a window 1366 wide
    body.draw(make("rq3", {"species": "human"}, fill=True).play.diagram())
    whole = []

    def note(painter, rect, words, face, *_):
        if text_width(words, face) <= rect.width():
            whole.append(words)

    monkeypatch.setattr("hero_forge.ui.play.body.text", note)
    body.grab()
    assert {"Right arm", "13–15 (16–17)", "Left arm", "16–18 (18–19)", "Abdomen"} <= set(whole)
    assert sum(words.startswith("AP ") for words in whole) == 7
