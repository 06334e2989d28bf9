"""How the player adds rows to a list."""

from hero_forge.engine.questions.rows import entries_in
from hero_forge.ui.questions.rows import RowsInPane, RowsView
from tests.ui.hands.events import Key


class Shopping:
    def buy(self, view, item):
        if isinstance(view, RowsInPane):
            catalogue = view.catalogue
            self.reach(catalogue)
            self.key(Key.Key_Home)
        else:
            self.reach(view.search)
            self.key(Key.Key_Down)
            catalogue = view.search.popup.list
        for _ in range([option.id for option in catalogue.options].index(item)):
            self.key(Key.Key_Down)
        self.key(Key.Key_Return)
        self.refocus()

    def add(self, view, words):
        """Whatever a search finds first."""
        self.type(view.search, words, enter=True)
        self.refocus()

    def answer_shop(self, view, asked, idea):
        if not isinstance(view, RowsView):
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
