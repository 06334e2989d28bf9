"""Letting an error pass through Qt to the crash handler."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

Widget = TypeVar("Widget")
Event = TypeVar("Event")


def passing_errors(handler: Callable[[Widget, Event], None]) -> Callable[[Widget, Event], None]:
    """For a handler that Qt calls from within a call of ours, such as `showEvent`.

    Python 3.11 makes the object for an error such as a bad index only once it is caught, and PySide 6.8
    dies if it is handed one that has none.
    """

    @wraps(handler)
    def handle(widget: Widget, event: Event) -> None:
        try:
            handler(widget, event)
        except Exception:
            raise

    return handle
