"""Entries for a fight's log that rest on no game's rules of combat, and what the files hold of them."""

from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.saved.fight import Entry
from hero_forge.storage.character_file import open_character


def exchange(editor, id, **more):
    """It costs every fighter a magic point."""
    effects = (Effect("count", "magic_points", -1),)
    events = {
        member: Event(id, effects=effects, id=fighter.state.last_event + 1, exchange=id)
        for member, fighter in editor.fighters.items()
    }
    editor.apply(Entry(id=id, title=id, events=events, **more))


def titles(path):
    return [event.title for event in open_character(path).evaluation.character.log]
