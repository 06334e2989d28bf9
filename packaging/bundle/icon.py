"""The icon as a PNG, from which PyInstaller makes those for Windows and macOS."""

from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SIDE = 512


def draw_icon(path: Path) -> Path:
    image = QImage(SIDE, SIDE, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(files("hero_forge.resources") / "icons" / "hero-forge.svg")).render(painter)
    if not image.save(str(path)):
        raise SystemExit(f"{path} could not be written.")
    return path
