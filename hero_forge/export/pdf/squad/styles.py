"""The squad sheet's type."""

from hero_forge.export.pdf.fonts import DISPLAY, ITALIC, REGULAR, SEMIBOLD
from hero_forge.export.pdf.text import GREY, Style

NAME = Style(DISPLAY, 12.5)
ROLE = Style(ITALIC, 10, GREY)
PLAIN = Style(REGULAR, 8)
STRONG = Style(SEMIBOLD, 8)
