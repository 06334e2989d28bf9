"""A game as it is for its creatures: one step, and their own sheet and play."""

from dataclasses import replace
from functools import partial

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.game import CREATURE, AnyGame, Step
from hero_forge.engine.profile import Profile
from hero_forge.engine.questions import Catalogue, Choice, Roll, Text, options_for
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.shared.belongings import ask_belongings
from hero_forge.rules.shared.creatures.hero import Creature
from hero_forge.rules.shared.creatures.play import CreaturePlay
from hero_forge.rules.shared.creatures.sheet import creature_sheet
from hero_forge.rules.shared.forms import LIFE
from hero_forge.rules.shared.questions import ask_notes


def for_creatures(game: AnyGame, hero: type[Creature], play: type[CreaturePlay]) -> AnyGame:
    return replace(
        game, hero=hero, steps=[_ROLLING], sheet=partial(creature_sheet, play), play=play, life=_LIFE,
        profile=lambda _: Profile(), people=game,
    )  # fmt: skip


def _roll(ask: Interview, hero: Creature) -> None:
    kinds = options_for(hero.tables[hero.CREATURES])
    # With a default it is always something, so a game's derived scores always exist.
    kind = Choice(CREATURE, "Creature", "What it is.", "", options=kinds, default=kinds[0].id, menu=True)
    row = ask(kind).value
    hero.name = ask(Text("name", "Name", "What you call it.", "", default=row.name)).value or row.name
    for id, score in hero.characteristics.items():
        score.missing = not getattr(row, id)
    hero.become(row)
    hero.born_with = frozenset(hero.items)
    ask.summary(row.name)
    for id, score in hero.characteristics.items():
        if (dice := parse_dice(getattr(row, id) or "0")).handfuls:
            roll = ask(Roll(id, id, score.help, "", dice=str(dice)))
            score.add(lambda roll=roll: roll.value.total, dice.shown, "", row)  # type: ignore[misc]
        else:
            score.add(dice.lowest, "Fixed", "", row)
        score.limit("Never below 0", "", low=0)
    ask_notes(ask, hero, "")


def _life(ask: Interview, hero: Creature) -> None:
    ask_belongings(ask, hero, LIFE, Catalogue([], locations=hero.plan().names))


_ROLLING = Step(CREATURE, "Creature", "Choose what it is, and roll its dice.", _roll)
_LIFE = Step(LIFE.id, "Belongings", "What it has with it.", _life)
