"""Rolling whole heroes while the window stays alive, and remembering those that were rolled."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer, Signal

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved import character
from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.generation.generator import derived_seeds, tries
from hero_forge.generation.recipes import read_recipe

_TRY_EVERY_MS = 10


class HeroRoller(QObject):
    """A rare hero takes many tries. One is made at each turn of the event loop, and none while paused."""

    changed = Signal()

    def __init__(self, game: AnyGame, campaign: Campaign | None, parent: QObject) -> None:
        super().__init__(parent)
        self._game = game
        self.campaign = campaign
        self.heroes: list[Evaluation] = []
        self.index = 0  # of the one on show
        self.refusal = ""  # why the latest could not be rolled
        self._seeds = derived_seeds(character.new_seed(), "rolled heroes")
        self._tries: Iterator[Evaluation | None] | None = None
        self._paused = True
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._try)

    @property
    def hero(self) -> Evaluation | None:
        return self.heroes[self.index] if self.heroes and not self.refusal else None

    @property
    def rolling(self) -> bool:
        return self._tries is not None

    def roll(self, recipe: Recipe | None) -> None:
        """In place of any that is being rolled."""
        self._tries = self._tries_for(recipe, next(self._seeds))
        self._carry_on()

    def turn(self, by: int) -> None:
        """To an earlier or a later one. From a refusal, back is to the one that it hides."""
        self._tries = None
        if not self.refusal:
            self.index = min(max(self.index + by, 0), len(self.heroes) - 1)
        self.refusal = ""
        self._carry_on()

    def follow(self, campaign: Campaign | None) -> None:
        """Those that were rolled under other rules are dropped."""
        self.campaign = campaign
        self.heroes = []

    def pause(self, paused: bool) -> None:
        self._paused = paused
        self._run_timer()

    def _tries_for(self, recipe: Recipe | None, seed: int) -> Iterator[Evaluation | None]:
        order = read_recipe(self._game, recipe, self.campaign, non_player=False) if recipe else None
        yield None
        yield from tries(self._game, seed, order, self.campaign, {hero.name for hero in self.heroes})

    def _try(self) -> None:
        assert self._tries
        try:
            if not (hero := next(self._tries)):
                return
        except Refused as refusal:
            self.refusal = str(refusal)
        else:
            self.refusal = ""
            self.index = len(self.heroes)
            self.heroes.append(hero)
        self._tries = None
        self._carry_on()

    def _carry_on(self) -> None:
        self._run_timer()
        self.changed.emit()

    def _run_timer(self) -> None:
        if self.rolling and not self._paused:
            self._timer.start(_TRY_EVERY_MS)
        else:
            self._timer.stop()
