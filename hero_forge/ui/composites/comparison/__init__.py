"""Several people side by side, of whom the player keeps one."""

from hero_forge.ui.composites.comparison.view import ComparisonView

__all__ = ["ComparisonView"]
