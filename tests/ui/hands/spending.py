"""How the player spends points."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from hero_forge.ui.questions.points.view import AdjustView, SpendView
from tests.ui.hands.events import Key, settle


class Spending:
    def spend(self, view, pool, target, amount):
        grid = view.grid
        if all(each.id != target for each in grid.cells.targets):
            self.press(view.scope.buttons[1])
        row = [each.id for each in grid.cells.targets].index(target)
        column = grid.cells.first_pool + [each.id for each in grid.cells.pools].index(pool)
        if self.by_keyboard:
            self.reach(grid)
            for _ in grid.cells.inputs:
                if grid.here != (row, column):
                    self.key(Key.Key_Tab if grid.here < (row, column) else Key.Key_Backtab)
        else:
            self.click_cell(grid, row, column)
        if grid.cells.lines[row][column].kind == "box":
            self.keys(*str(amount), Key.Key_Return)
        elif self.by_keyboard:
            self.key(Key.Key_Space)
        assert view.allocation.amount(pool, target) == amount, (
            target,
            self.refusal and self.refusal.label.text(),
        )

    def keys(self, *keys):
        for key in keys:
            self.key(key)

    def drag(self, widget, start, *through):
        """Through the window, as a real mouse goes. Points are in the widget as it first stands."""
        handle = self.window.windowHandle()
        first, *rest = [widget.mapTo(self.window, point) for point in (start, *through)]
        QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=first)
        for point in rest:
            QTest.mouseMove(handle, point)
            settle()
        QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=rest[-1])
        settle()

    def click_cell(self, grid, row, column, across=0):
        index = grid.model().index(row, column)
        grid.scrollTo(index)
        settle()
        spot = grid.visualRect(index).center() + QPoint(across, 0)
        QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=spot)
        settle()

    def answer_spend(self, view, asked, idea):
        if not isinstance(view, SpendView | AdjustView):
            return False
        self._spend_all(view, asked.answer.value, asked.question.read(idea).value)
        return True

    def _spend_all(self, view, now, wanted):
        cells = {
            (pool, id): wanted.amount(pool, id) - now.amount(pool, id) for pool, id, _ in (*now, *wanted)
        }
        for (pool, id), change in sorted(cells.items(), key=lambda cell: cell[1]):
            if isinstance(view, AdjustView):
                card = self.view(view.question.by_id[id].roll)
                for _ in range(abs(change)):
                    self.press(card.more if change > 0 else card.fewer)
            elif change:
                self.spend(view, pool, id, wanted.amount(pool, id))
