"""How the player works the outfit screen."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from hero_forge.ui.composites.outfit.view import OutfitView
from tests.ui.hands.events import Key, settle


class Outfitting:
    def click_in_row(self, view, row, spot):
        """`spot` gives a point in the row's rectangle."""
        index = view.model().index(view.rows.index(row))
        view.scrollTo(index)
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot(view.visualRect(index)))
        settle()

    def go_down_to(self, view, row):
        self.reach(view)
        self.key(Key.Key_Home)
        for _ in view.rows:
            if view.current.key == row.key:
                return
            self.key(Key.Key_Down)
        raise AssertionError(f"Down never reaches {row.name}")

    def highlight_ware(self, outfit, key):
        wares, ware = outfit.counter.list, outfit.shop.wares[key]
        if self.by_keyboard:
            self.go_down_to(wares, ware)
        else:
            self.click_in_row(wares, ware, lambda rect: QPoint(30, rect.center().y()))

    def take_ware(self, outfit, key):
        if self.by_keyboard:
            self.highlight_ware(outfit, key)
            self.key(Key.Key_Return)
        else:
            ware = outfit.shop.wares[key]
            self.click_in_row(
                outfit.counter.list, ware, lambda rect: rect.center() + QPoint(rect.width() // 2 - 18, 0)
            )

    def work_owned(self, outfit, name, control):
        owned = next(each for each in outfit.shop.owned if each.name == name)
        if self.by_keyboard:
            self.go_down_to(outfit.owned, owned)
            keys = {
                "carry": Key.Key_Space,
                "sell": Key.Key_Delete,
                "more": Key.Key_Plus,
                "fewer": Key.Key_Minus,
            }
            self.key(keys[control])
        else:
            self.click_in_row(
                outfit.owned, owned, lambda rect: outfit.owned.controls(rect, owned)[control].center()
            )

    def answer_outfit(self, view, asked, idea):
        if not isinstance(view, OutfitView):
            return False
        self.take_ware(view, f"{asked.id}/{idea}")
        return True
