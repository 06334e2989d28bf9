"""How the player spends points."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from hero_forge.ui.questions.spend import AdjustView, SpendView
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
            down, right = row - grid.currentIndex().row(), column - grid.currentIndex().column()
            for key, times in (
                (Key.Key_Down, down),
                (Key.Key_Up, -down),
                (Key.Key_Right, right),
                (Key.Key_Left, -right),
            ):
                for _ in range(times):
                    self.key(key)
        else:
            self.click_cell(grid, row, column)
        for digit in str(amount):
            self.key(digit)
        self.key(Key.Key_Return)
        assert view.allocation.amount(pool, target) == amount, (
            target,
            self.refusal and self.refusal.label.text(),
        )

    def click_cell(self, grid, row, column, across=0):
        index = grid.model().index(row, column)
        grid.scrollTo(index)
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
