"""What to print, and on what."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from hero_forge.export.extras import SPELL_CARDS
from hero_forge.export.page_size import PAGE_SIZES, default_page_size
from hero_forge.export.print_options import Layout, Printing
from hero_forge.storage.folders.location import home_folder
from hero_forge.storage.settings_file import read_settings, remember
from hero_forge.ui.widgets.controls import Label, Segments, Toggle, column, hint, row
from hero_forge.ui.widgets.dialogs import captioned
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.theme import font

_LAYOUTS: dict[Layout, tuple[str, str]] = {
    "full": ("Sheets", "A whole sheet for each."),
    "squad": ("Squad", "Several to a page, with just what a fight needs."),
    "summary": ("Summary", "Only the gamemaster’s summary."),
}


class OptionToggle(QWidget):
    def __init__(self, name: str, about: str, on: bool = False) -> None:
        super().__init__()
        self.toggle = Toggle(name)
        self.toggle.setChecked(on)
        self.toggle.setAccessibleDescription(about)
        line = row(column(Label(name, font(14, True), wrap=True), hint(about, 12), gap=0), self.toggle)
        line.setAlignment(self.toggle, Qt.AlignmentFlag.AlignTop)
        self.setLayout(line)

    @property
    def on(self) -> bool:
        return self.toggle.isChecked()


class LayoutChoice(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.segments = Segments(*(name for name, _ in _LAYOUTS.values()))
        for button, (_, about) in zip(self.segments.buttons, _LAYOUTS.values(), strict=True):
            button.setAccessibleDescription(about)
        self._about = hint("", 12)
        self.segments.chosen.connect(lambda _: self.choose(self.chosen))
        self.setLayout(column(self.segments, self._about, gap=2))
        self.choose("full")

    @property
    def chosen(self) -> Layout:
        return list(_LAYOUTS)[self.segments.index]

    def choose(self, layout: Layout) -> None:
        self.segments.select(list(_LAYOUTS).index(layout))
        self._about.setText(_LAYOUTS[layout][1])


class PrintOptions(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.paper_size = Segments(*(size.title for size in PAGE_SIZES.values()))
        sizes: list[str] = list(PAGE_SIZES)
        last = read_settings(home_folder()).page_size
        self.paper_size.select(sizes.index(last if last in sizes else default_page_size()))
        self.paper_size.chosen.connect(lambda index: remember(home_folder(), page_size=sizes[index]))
        self.paper_size.chosen.connect(self.changed)
        self.pages = LineEdit("Pages", "All")
        self.pages.setMaxLength(200)
        self.pages.setToolTip("Such as 1 or 1-2, 4")
        self.layouts = LayoutChoice()
        self.layouts.segments.chosen.connect(self.changed)
        self.summary = self._toggle("Summary too", "At the end, for the gamemaster.")
        self.two_sided = self._toggle("Both sides", "Each character starts on a new leaf.", on=True)
        self.workings = self._toggle("Workings", "How each number was reached, and every roll.")
        self.fillable = self._toggle("For a tablet", "Skills, money, ticks and notes can be typed in.")
        self.blank = self._toggle("Blank", "The same sheet, empty, for a pencil.")
        self.of_a_fight = {
            "foes_only": self._toggle("Foes only", "Leave out the first side."),
            "log": self._toggle("The log", "Every exchange so far, with its dice."),
            "reference": self._toggle("Fight reference", "The rules, on a page at the end."),
        }
        self.extras: dict[str, OptionToggle] = {}
        top = row(captioned("Paper", self.paper_size), captioned("Pages", self.pages), gap=12)
        self._column = column(
            self.layouts, top, *self.of_a_fight.values(), self.summary, self.two_sided, self.workings,
            self.fillable, self.blank, gap=12,
        )  # fmt: skip
        self._column.setAlignment(Qt.AlignmentFlag.AlignTop)  # The rest stay put when a last one hides.
        self.setLayout(self._column)

    def _toggle(self, name: str, about: str, on: bool = False) -> OptionToggle:
        choice = OptionToggle(name, about, on)
        choice.toggle.clicked.connect(self.changed)
        return choice

    def offer(self, extras: Iterable[str]) -> None:
        """The further pages that these sheets have."""
        offered = dict.fromkeys(extras)
        for id in offered:
            if id not in self.extras:
                about = "Nine to a page, to cut out." if id == SPELL_CARDS else "On a page of its own."
                self.extras[id] = self._toggle(id.replace("_", " ").capitalize(), about)
                self._column.addWidget(self.extras[id])
        for id, choice in self.extras.items():
            choice.setVisible(id in offered and self.layouts.chosen == "full")

    def printing(self) -> Printing:
        return Printing(
            list(PAGE_SIZES)[self.paper_size.index],
            frozenset(id for id, choice in self.extras.items() if choice.on),
            workings=self.workings.on and not self.blank.on,
            fillable=self.fillable.on,
            two_sided=self.two_sided.on,
            blank=self.blank.on,
            summary=self.summary.on,
            layout=self.layouts.chosen,
            log=self.of_a_fight["log"].on,
            reference=self.of_a_fight["reference"].on,
        )
