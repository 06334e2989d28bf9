"""Small dialogs. None blocks: each is opened over the window and reports back."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QLayout, QWidget

from hero_forge.engine.problems import Refused
from hero_forge.ui.widgets.banner import Banner
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, column, hint, row
from hero_forge.ui.widgets.focus import SecondClick
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.present import present
from hero_forge.ui.widgets.theme import font, serif
from hero_forge.ui.widgets.unsent import finish_typing, refused_in, unsent_in

_TITLE_BAR = 36  # the system draws it above a dialog’s own height


class Dialog(QDialog):
    """`confirm` may raise Refused: the dialog then stays, with the reason."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        words: str,
        *body: QWidget | QLayout,
        verb: str = "",
        confirm: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self._confirm = confirm
        self.refusal = Banner()
        self.go = Button(verb or "Close", self._go, "primary")
        self.go.setDefault(True)
        self.back_out = Button("Cancel", self.reject)
        self.lead = hint(words, 14)
        self.foot = row(STRETCH, self.back_out, self.go) if verb else row(STRETCH, self.go)
        heading = Label(title, serif(22), wrap=True)
        self.setLayout(column(heading, self.lead, *body, self.refusal, self.foot, margins=(24, 20, 24, 20)))
        self.setMinimumWidth(max(460, self.minimumSizeHint().width()))
        width = max(self.minimumWidth(), self.sizeHint().width())
        self.resize(width, self.heightForWidth(width))  # Qt's own guess is for words wrapped far narrower
        self.open()
        self.windowHandle().installEventFilter(SecondClick(self))

    def enlarge(self, size: QSize) -> None:
        """As far as the main window allows, and still in the middle of it."""
        window = present(self.parentWidget())
        while parent := window.parentWidget():
            window = parent.window()
        tallest = min(size.height(), window.screen().availableGeometry().height() - 2 * _TITLE_BAR)
        self.resize(QSize(size.width(), tallest).boundedTo(window.size() - QSize(20, 30)))
        self.move(window.geometry().center() - self.rect().center())

    def check_boxes(self) -> None:
        """Raises Refused for the first that holds what it cannot take."""
        for unsent in unsent_in(self):
            if unsent.box.isVisible() and not unsent.finish():
                unsent.box.setFocus()
                raise Refused(unsent.complaint)

    def _go(self) -> None:
        try:
            self.check_boxes()
            if self._confirm:
                self._confirm()
        except Refused as refusal:
            self.refusal.announce(str(refusal), "error")
        else:
            self.accept()


def captioned(caption: str, widget: QWidget) -> QLayout:
    return column(Label(caption, font(14, True)), widget, gap=4, margins=(0, 4, 0, 0))


class NoteEdit(LineEdit):
    def __init__(self) -> None:
        super().__init__("Gamemaster’s note", "Who allowed it, and why")
        self.setMaxLength(200)

    def note(self) -> str:
        if not self.text().strip():
            raise Refused("Add a note. It goes on the sheet, so that the table knows why.")
        return self.text().strip()


def ask_gamemaster(parent: QWidget, reason: str, allow: Callable[[str], object]) -> None:
    note = NoteEdit()
    words = f"{reason}\n\nThe gamemaster may allow it all the same."
    body = captioned("Note", note)
    Dialog(parent, "Overrule", words, body, verb="Allow it", confirm=lambda: allow(note.note()))
    note.setFocus()


def may_leave_typing(window: QWidget, try_again: Callable[[], object]) -> bool:
    """Send what is typed. If some of it cannot be taken, the user decides."""
    finish_typing()
    refused = refused_in(window)
    if not refused:
        return True

    def leave() -> None:
        refused.discard()
        try_again()

    words = f"{refused.complaint}\n\nIf you leave now, what you typed there is lost."
    Dialog(window, "Not saved", words, verb="Leave without saving", confirm=leave)
    return False


def choose_file(parent: QWidget, title: str, start: Path, kind: str, then: Callable[[Path], object]) -> None:
    """A `start` with a suffix asks for a file to write; a folder asks for one to read."""
    dialog = QFileDialog(parent.window(), title, str(start if start.is_dir() else start.parent), kind)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if start.is_dir():
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    else:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(start.suffix)
        dialog.selectFile(start.name)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.open()


def choose_files(
    parent: QWidget, title: str, start: Path, kind: str, then: Callable[[list[Path]], object]
) -> None:
    """One or more to read."""
    dialog = QFileDialog(parent.window(), title, str(start), kind)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.filesSelected.connect(lambda names: then([Path(name) for name in names]))
    dialog.open()
