"""An open character: one document, and the modes that show it."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedWidget, QWidget

from hero_forge.ui.document import Document
from hero_forge.ui.top_bar import Mode
from hero_forge.ui.wizard import Wizard

if TYPE_CHECKING:
    from hero_forge.ui.printing.view import PrintView


class OpenCharacter(QStackedWidget):
    """Each mode's view is made when it is first wanted, and then kept."""

    def __init__(self, document: Document, go_home: Callable[[], object]) -> None:
        super().__init__()
        self.document, self._go_home = document, go_home
        self.mode = Mode.CREATE
        document.setParent(self)

    @cached_property
    def wizard(self) -> Wizard:
        wizard = Wizard(self.document, self._go_home, lambda: self.show_mode(Mode.PRINT))
        self._add(wizard)
        wizard.start()
        return wizard

    @cached_property
    def print_view(self) -> "PrintView":
        from hero_forge.ui.printing.subjects import OneCharacter
        from hero_forge.ui.printing.view import PrintView

        view = PrintView(OneCharacter(self.document), self._go_home)
        self.document.changed.connect(view.refresh)
        self._add(view)
        return view

    def _add(self, view: QWidget) -> None:
        view.resize(self.size())
        self.addWidget(view)

    def show_mode(self, mode: Mode) -> None:
        self.mode = mode
        match mode:
            case Mode.CREATE:
                self.setCurrentWidget(self.wizard)
                self.wizard.focus_page()
            case Mode.PRINT:
                self.setCurrentWidget(self.print_view)
                self.print_view.preview.setFocus()
