"""How the player adds rows to a list."""

from hero_forge.engine.questions.rows import entries_in
from hero_forge.ui.questions.shop import ShopView
from tests.ui.hands.events import Key


class Shopping:
    def buy(self, view, item):
        index = [ware.id for ware in view.catalogue.wares].index(item)
        self.reach(view.catalogue)
        self.key(Key.Key_Home)
        for _ in range(index):
            self.key(Key.Key_Down)
        self.key(Key.Key_Return)

    def answer_shop(self, view, asked, idea):
        if not isinstance(view, ShopView):
            return False
        self._shop(view, idea[len(entries_in(asked.stored)) :])
        return True

    def _shop(self, view, entries):
        for entry in entries:
            self.buy(view, entry.item)
            for id, value in entry.values.items():
                row = list(view.rows.values())[-1]
                if id not in row.fields or view.asked.answer.value[-1].values[id] == value:
                    continue
                box = row.fields[id]
                if isinstance(value, bool):
                    self.press(box)
                elif hasattr(box, "findData"):
                    self.select(box, value)
                else:
                    self.type(box, str(value), enter=True)
