"""The log of play as lines of a character file."""

from collections.abc import Sequence
from functools import lru_cache

from hero_forge.engine.questions.plain import MAX_NOTES
from hero_forge.engine.saved.events import Event
from hero_forge.engine.text.typed_numbers import to_stored
from hero_forge.storage.document import MAX_EVENTS, MAX_NUMBER, one_line
from hero_forge.storage.errors import StorageError


def log_lines(log: Sequence[Event]) -> list[str]:
    """Raises StorageError for a log that could not be read back."""
    if len(log) > MAX_EVENTS:
        raise StorageError(f"The character was not saved: a log holds {MAX_EVENTS:,} entries at most.")
    return list(map(_line, log))


@lru_cache(maxsize=MAX_EVENTS)  # each event is saved again with every later one
def _line(event: Event) -> str:
    texts = event.title, event.detail, event.badge, *(effect.text for effect in event.effects)
    if max(map(len, texts)) > MAX_NOTES or any(abs(int(each.amount)) > MAX_NUMBER for each in event.effects):
        raise StorageError(
            f"The character was not saved: the entry “{event.title[:40]}” has more than {MAX_NOTES:,} "
            f"characters, or a number past {MAX_NUMBER:,}. Remove it from the log."
        )
    details = {
        "detail": event.detail,
        "badge": event.badge,
        "tone": event.tone,
        "effects": [(kind, target, to_stored(amount), text) for kind, target, amount, text in event.effects],
        "typed": event.typed,
    }
    given = {key: value for key, value in details.items() if value}
    return one_line({"id": event.id, "date": event.date, "title": event.title} | given)
