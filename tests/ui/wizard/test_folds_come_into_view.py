from PySide6.QtTest import QTest

from hero_forge.ui.widgets.headings import Fold


def test_a_fold_at_the_foot_of_a_page_scrolls_to_what_it_opens(player):
    player.window.resize(1366, 640)
    player.open("elric", fill=True, at="homeland")
    form, fold = next(
        (each.parentWidget(), each)
        for each in player.wizard.page.findChildren(Fold)
        if each.accessibleName() == "Closed homelands"
    )
    before = set(form.views)
    player.press(fold)
    QTest.qWait(80)
    opened = [view for id, view in form.views.items() if id not in before]
    assert opened and all(view.visibleRegion().boundingRect() == view.rect() for view in opened)
