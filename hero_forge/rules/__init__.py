"""The games. Each is a package whose `GAME` is loaded only when it is played."""

from importlib import import_module
from typing import TYPE_CHECKING

from hero_forge.engine.about import About
from hero_forge.engine.problems import Refused
from hero_forge.rules import elric, harn, rq3, rqaig, torang

if TYPE_CHECKING:
    from hero_forge.engine.game import AnyGame
    from hero_forge.engine.stepwise import Stepwise

GAMES: dict[str, About] = {package.ABOUT.id: package.ABOUT for package in (torang, elric, rq3, rqaig, harn)}


def load_game(id: str) -> "AnyGame":
    if id not in GAMES:
        raise Refused(f"There is no game “{id}”. The games are: {', '.join(GAMES)}.")
    game: AnyGame = import_module(f"hero_forge.rules.{id}.game").GAME
    return game


def modules_of(id: str) -> list[str]:
    """Those that load a game a part at a time."""
    return [f"hero_forge.rules.{id}.{module}" for module in ("tables", "hero", "game") if id in GAMES]


def loading_game(id: str) -> "Stepwise[AnyGame]":
    for module in modules_of(id):
        yield
        import_module(module)
    yield
    return load_game(id)
