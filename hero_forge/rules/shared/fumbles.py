"""The form of a fumble table."""

from collections.abc import Mapping

Fumbles = Mapping[int, str]
"""What happens, by the highest roll that gives it."""
