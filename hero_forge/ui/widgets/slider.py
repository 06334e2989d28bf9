"""A slider that draws its own scale. The wheel passes through it to the page."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QSlider


class Slider(QSlider):
    """A drag moves `sliderPosition`, and changes the value only at its end, so that it is one edit."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.dragged = False  # whether the change under way is by mouse
        self.setTracking(False)
        self.setPageStep(5)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def value_at(self, x: float) -> int:
        raise NotImplementedError

    def write(self, value: int, least: int, most: int) -> None:
        """It sends no signal."""
        self.blockSignals(True)
        self.setRange(least, most)
        self.setValue(value)
        self.blockSignals(False)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.dragged = True
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            self.setSliderPosition(self.value_at(event.position().x()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)
        self.dragged = False

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
