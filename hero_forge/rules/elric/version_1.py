"""Reading format version 1."""

from collections import Counter
from dataclasses import replace

from hero_forge.engine.game import Migration
from hero_forge.engine.saved.character import Character
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.text.words import slug
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.shared.version_1 import with_moved_answers

_BLOWS = {"Impale": "impale", "Critical success": "critical"}


def _character(character: Character, hero: Adventurer) -> Character:
    keys: dict[str, str] = {}
    alike: Counter[str] = Counter()
    for gear in hero.gear:
        name = slug(gear.name)
        keys[f"life.left_gear_{name}_{alike[name]}"] = f"life.left_{gear.id}"
        alike[name] += 1
    for number, being in enumerate(hero.bound):
        keys[f"life.keep_bound_{number}_{slug(being.name)}"] = f"life.keep_{being.id}"
    for number, mount in enumerate(hero.mounts):
        keys[f"life.keep_mount_{number}"] = f"life.keep_{mount.id}"
    log = tuple(replace(event, effects=tuple(map(_effect, event.effects))) for event in character.log)
    return replace(with_moved_answers(character, keys), log=log)


def _effect(effect: Effect) -> Effect:
    if effect.kind == "mark" and effect.target.startswith("blow_"):
        return effect._replace(text=_BLOWS.get(effect.text, effect.text))
    return effect


VERSION_1 = Migration(_character)
