"""Reading format version 1."""

from collections.abc import Mapping

from hero_forge.engine.saved.character import Character
from hero_forge.engine.text.words import slug
from hero_forge.rules.shared.version_1 import with_moved_picks


def with_losses_by_id(character: Character, began_with: Mapping[str, Mapping[str, str]]) -> Character:
    """One option stood for all things of one name. Of names that were spelt alike, only the last had one."""
    old_ids = {}
    for kind, names in began_with.items():
        offered = {slug(name): name for name in names.values()}
        for id, name in names.items():
            old_ids[f"{kind}_{id}"] = f"{kind}_{slug(name)}" if offered[slug(name)] == name else ""
    return with_moved_picks(character, "life.lost", old_ids)
