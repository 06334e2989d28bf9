"""A stamp looks like the drawing that it stands for."""

import pytest
from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QImage

from hero_forge.ui.widgets.painting import painting, tick
from hero_forge.ui.widgets.stamps import stamp


def picture(scale, draw):
    image = QImage(80, 80, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    image.fill(Qt.GlobalColor.white)
    with painting(image) as painter:
        draw(painter)
    return bytes(image.constBits())


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
@pytest.mark.parametrize("at", [QPointF(20, 20), QPointF(17.5, 21.25)], ids=["whole", "between pixels"])
@pytest.mark.parametrize("colour", ["#000000", "#AA2200"])
def test_a_stamp_lands_on_the_same_pixels_at_any_scale(qapp, scale, at, colour):
    drawn = picture(scale, lambda painter: tick(painter, at, colour))
    copied = picture(scale, lambda painter: stamp(painter, at, QRect(-7, -7, 14, 14), tick, colour))
    assert min(drawn) < 64
    assert max(abs(one - other) for one, other in zip(drawn, copied, strict=True)) <= 8
