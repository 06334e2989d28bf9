"""What the wares are to this hero: each weapon in its hands, and what suits its concept."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from hero_forge.editing.outfit.wares import Ware
from hero_forge.engine.answer import Waiting
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.composites.outfit import Outfit, Shelf
from hero_forge.engine.evaluation import Evaluation, evaluate
from hero_forge.engine.saved.answers import Entry
from hero_forge.engine.saved.character import Character


def _apart_from_answers(character: Character) -> Character:
    return replace(character, answers={}, seen=())


class Fitting:
    """No purchase or switch of the outfit changes it, so one serves while the rest stands."""

    def __init__(self, evaluation: Evaluation, outfit: Outfit, wares: Mapping[str, Ware]) -> None:
        self._evaluation = evaluation
        self._outfit = outfit
        self._wares = wares

    def serves(self, character: Character) -> bool:
        basis, outfit = self._evaluation.character, self._outfit
        now, then = character.answers, basis.answers
        changed = (key for key in now.keys() | then.keys() if now.get(key) != then.get(key))
        only_outfit = all(key in outfit.switches or outfit.claims(key) for key in changed)
        return only_outfit and _apart_from_answers(character) == _apart_from_answers(basis)

    @cached_property
    def weapons(self) -> dict[str, Weapon]:
        """By what each is listed as. They are read from the hero as it would be with one of everything."""
        rows: dict[str, list[Entry]] = {}
        for ware in self._wares.values():
            source, option = ware.sources[0]
            if ware.kind == "weapon" and isinstance(source, Shelf):
                entries = rows.setdefault(source.question, [])
                entries.append(Entry(str(len(entries) + 1), option.id, {}))
        character = self._evaluation.character.with_answers({id: tuple(each) for id, each in rows.items()})
        try:
            weapons = evaluate(self._evaluation.game, character).hero.weapons()
        except Waiting:
            return {}
        return {weapon.item.listed_as: weapon for weapon in weapons}

    def weapon(self, ware: Ware) -> Weapon | None:
        return self.weapons.get(ware.items[0].listed_as) if ware.kind == "weapon" and ware.items else None

    def chance(self, ware: Ware) -> int:
        weapon = self.weapon(ware)
        return int(weapon.attack.get() or 0) if weapon else 0

    @cached_property
    def is_peaceful(self) -> bool:
        try:
            return self._evaluation.game.profile(self._evaluation.hero).peaceful
        except Waiting:
            return False

    @cached_property
    def starred(self) -> set[str]:
        """The keys of the wares that suit the concept."""
        keys: dict[str, dict[str, str]] = {}
        for ware in self._wares.values():
            if not ware.is_piece:
                keys.setdefault(ware.sources[0][0].question, {})[ware.option.id] = ware.key
        concept = self._evaluation.hero.concept
        return {ids[id] for question, ids in keys.items() for id in concept.suited(question, ids)}
