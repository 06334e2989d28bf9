"""A widget that takes the height that it is given."""

from PySide6.QtWidgets import QWidget


class Stage(QWidget):
    """Otherwise every layout up to the window's would measure its wrapped text again at each edit."""

    def hasHeightForWidth(self) -> bool:
        return False

    def heightForWidth(self, width: int) -> int:
        return -1
