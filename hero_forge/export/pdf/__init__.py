"""The printed sheet. It knows the engine's blocks, and no game.

Lengths are in points, and y runs down the page. A drawer (see `blocks`) turns a block into measured
strips, `pages` shares those out among pages, `frame` adds titles and footers, and `rendering` inks them.
"""

from hero_forge.export.pdf.rendering import Printed, render

__all__ = ["Printed", "render"]
