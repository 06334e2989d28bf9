"""The recipes in their groups, with a search over all of them."""

from collections.abc import Callable, Container, MutableMapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from hero_forge.engine.saved.campaign import Recipe
from hero_forge.engine.text.search import Fact, search
from hero_forge.generation.creatures import GROUPS, OWN, CreatureRecipe
from hero_forge.ui.npcs.cards import RecipeLine
from hero_forge.ui.widgets.controls import column, reveal_soon
from hero_forge.ui.widgets.headings import Fold
from hero_forge.ui.widgets.search_box import NoMatch, SearchBox

PEOPLE = "People"


def _group(recipe: Recipe) -> str:
    return recipe.group if isinstance(recipe, CreatureRecipe) else PEOPLE


class RecipeList(QWidget):
    """A line with a count stays in view, whatever is folded or sought, so that nothing is rolled unseen."""

    def __init__(self, counts: MutableMapping[str, int], edit: Callable[[Recipe], object]) -> None:
        super().__init__()
        self._counts = counts
        self._edit = edit
        self.recipes: list[Recipe] = []
        self.lines: dict[str, RecipeLine] = {}  # each is made when it is first shown
        self.folds: dict[str, Fold] = {}
        self._open = {PEOPLE, OWN}
        self.search = SearchBox("Search the people and creatures")
        self.search.textChanged.connect(lambda: self._filter())
        self.search.returnPressed.connect(self._go_to_best)
        self._found: list[str] = []
        self._no_match = NoMatch(self.search)
        self._list = column(self._no_match, gap=6)
        self.setLayout(self._list)

    def write(self, recipes: Sequence[Recipe]) -> None:
        if list(recipes) == self.recipes:
            return
        self.recipes = list(recipes)
        for old in *self.lines.values(), *self.folds.values():
            old.hide()
            old.deleteLater()
        self.lines, self.folds = {}, {}
        for group in PEOPLE, *GROUPS:
            if members := self._members(group):
                self.folds[group] = Fold(group, str(len(members)), partial(self._toggle, group))
                self._list.addWidget(self.folds[group])
        self._filter()

    def _members(self, group: str) -> list[Recipe]:
        return [each for each in self.recipes if _group(each) == group]

    def _add_line(self, recipe: Recipe, after: QWidget) -> None:
        counted = partial(self._counts.__setitem__, recipe.id)
        verb = "Edit" if _group(recipe) in (PEOPLE, OWN) else "Copy"
        line = RecipeLine(recipe, self._counts.get(recipe.id, 0), counted, verb, partial(self._edit, recipe))
        self.lines[recipe.id] = line
        self._list.insertWidget(self._list.indexOf(after) + 1, line)

    def point_at(self, recipe: Recipe) -> None:
        self._open.add(_group(recipe))
        self.search.clear()
        self._filter()
        reveal_soon(self.lines[recipe.id])

    def _toggle(self, group: str) -> None:
        if not self.search.text().strip():
            self._open ^= {group}
        self._filter()

    def _filter(self) -> None:
        words = self.search.text().strip()
        found = search(
            words, self.recipes, lambda each: each.name, lambda each: [Fact(_group(each), each.help)]
        )
        self._found = [each.thing.id for each in found]
        for group, fold in self.folds.items():
            members = self._members(group)
            wanted = {
                each.id for each in members if (each.id in self._found if words else group in self._open)
            }
            shown = wanted | {each.id for each in members if self._counts.get(each.id)}
            fold.setChecked(bool(words) or group in self._open)
            fold.setVisible(not words or bool(shown))
            self._show_lines(fold, members, shown)
        self.search.count(len(found), len(self.recipes))
        self._no_match.draw(len(found))

    def _show_lines(self, fold: Fold, members: Sequence[Recipe], shown: Container[str]) -> None:
        above: QWidget = fold
        fold.raise_()  # the Tab key follows the order of children
        for recipe in members:
            if recipe.id in shown and recipe.id not in self.lines:
                self._add_line(recipe, above)
            if line := self.lines.get(recipe.id):
                line.setVisible(recipe.id in shown)
                line.raise_()
                above = line

    def _go_to_best(self) -> None:
        lines = (self.lines[id] for id in self._found if id in self.lines)
        if box := next((line.count for line in lines if not line.isHidden()), None):
            box.setFocus()
            box.selectAll()
