"""Editing a character's list of belongings, as the window does."""


class Belongings:
    def __init__(self, editor, form="life"):
        self.editor, self.id = editor, f"{form}.belongings"
        if form == "life":
            editor.begin_life()

    @property
    def _asked(self):
        return self.editor.evaluation.asked[self.id]

    def __getitem__(self, name):
        return next(item for item in self._asked.answer.value if item.name == name)

    def _edit(self, change, *arguments):
        self.editor.answer(self.id, getattr(self._asked.question, change)(self._asked.stored, *arguments))

    def add(self, listed_as, **values):
        self._edit("adding", listed_as, values)

    def write_in(self, name, kind, **values):
        self._edit("writing_in", name, kind, values)

    def change(self, name, **values):
        self._edit("changing", self[name], values)

    def receive(self, item, quantity, giver):
        self._edit("receiving", item, quantity, giver)
