"""What the fight screen asks of the window around it."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from PySide6.QtWidgets import QWidget

from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.storage.folders.listing import ListedCharacter
from hero_forge.ui.documents.character_document import CharacterDocument


class KeptFight(Protocol):
    @property
    def path(self) -> Path: ...
    @property
    def name(self) -> str: ...
    @property
    def round(self) -> int: ...
    @property
    def begun(self) -> bool: ...
    @property
    def ended(self) -> bool: ...
    @property
    def problem(self) -> str: ...


class FightActions(NamedTuple):
    fights: Callable[[], Sequence[KeptFight]]  # the party's, with the one on show
    open: Callable[[Path], object]
    new: Callable[[], object]
    duplicate: Callable[[], object]
    delete: Callable[[], object]
    back: Callable[[], object]  # to the party's Play view
    show_character: Callable[[CharacterDocument], object]
    print: Callable[[], object]
    print_reference: Callable[[], object]
    party: Callable[[], list[CharacterDocument]]
    others: Callable[[], list[ListedCharacter]]  # saved characters of this game
    campaign: Callable[[], Campaign | None]
    lent: Callable[[], Iterable[tuple[Recipe, Campaign]]]  # by campaigns other than its own
    write_creature: Callable[[QWidget, Callable[[Recipe, Campaign], object]], object]
    types_dice: Callable[[], bool]  # as it was last left
    remember_dice: Callable[[bool], object]
