"""Drawing a portrait. It is decoded only when it comes into view."""

from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPainterPath, QTransform


@lru_cache(maxsize=128)
def _cropped(jpeg: bytes, width: int, height: int) -> QImage:
    cover = Qt.AspectRatioMode.KeepAspectRatioByExpanding
    smooth = Qt.TransformationMode.SmoothTransformation
    image = QImage.fromData(jpeg)
    if image.isNull():
        return image
    image = image.scaled(width, height, cover, smooth)
    # A face is more often near the top than in the middle.
    return image.copy((image.width() - width) // 2, (image.height() - height) // 4, width, height)


def draw_portrait(painter: QPainter, rect: QRect, jpeg: bytes, radius: int) -> bool:
    """Fills the rectangle. False if there is no picture to draw."""
    scale = painter.device().devicePixelRatioF()
    image = _cropped(jpeg, round(rect.width() * scale), round(rect.height() * scale))
    if not image.isNull():
        brush = QBrush(image)
        outline = QPainterPath()
        brush.setTransform(QTransform.fromTranslate(rect.x(), rect.y()).scale(1 / scale, 1 / scale))
        outline.addRoundedRect(QRectF(rect), radius, radius)
        painter.fillPath(outline, brush)
    return not image.isNull()
