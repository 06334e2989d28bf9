"""All who could be brought into a fight: the party, mounts, saved characters, and recipes to roll."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from pathlib import Path

from hero_forge.editing.editor import Editor
from hero_forge.editing.fight_editor import FightEditor
from hero_forge.engine.answer import Waiting
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.hero import Mount
from hero_forge.engine.questions.options import MAX_NAME
from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.engine.saved.character import new_seed
from hero_forge.generation.creatures import roll_mount
from hero_forge.generation.recipes import kind_of, read_recipe, recipes_for, roll_another
from hero_forge.rules import load_game
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.fight_document import FightDocument
from hero_forge.ui.documents.open_characters import same_file
from hero_forge.ui.fight.actions import FightActions

MOST_OF_A_KIND = 99
Tick = Callable[[], object]
"""Called now and then during a long roll."""


@dataclass(eq=False)
class Recruit:
    group: str
    name: str
    about: str
    make: Callable[[int, Tick], Editor | Path | CharacterDocument]  # given its side. It may raise Refused.
    side: int = 1  # the one that it usually joins
    most: int = 1
    wanted: int = 0


def recruits(document: FightDocument, actions: FightActions) -> list[Recruit]:
    """Without those who are in the fight already."""
    campaign, party = actions.campaign(), actions.party()
    present = [each for id, each in document.documents.items() if id in document.editor.members]
    found = [
        Recruit("The party", each.name, each.evaluation.hero.role, partial(_as_it_is, each), side=0)
        for each in party
        if each not in present
    ]
    for rider in dict.fromkeys([*party, *present]):
        side = next(
            (document.editor.sides[id] for id, each in document.documents.items() if each is rider), 0
        )
        found += _mounts(rider.evaluation, side, campaign)
    for recipe in recipes_for(document.editor.fight.game, campaign):
        group = "Creatures" if kind_of(recipe) == "creature" else "Non-player characters"
        found.append(_of_recipe(group, document.editor, recipe, campaign))
    listed = [each.path for each in (*party, *present)]
    for saved in actions.others():
        if not (saved.problem or saved.fate or any(same_file(saved.path, path) for path in listed)):
            about = saved.role if saved.finished else "A draft"
            found.append(Recruit("Saved characters", saved.name, about, partial(_as_it_is, saved.path)))
    return found


def _as_it_is(character: Path | CharacterDocument, side: int, tick: Tick) -> Path | CharacterDocument:
    return character


def _mounts(rider: Evaluation, side: int, campaign: Campaign | None) -> Iterator[Recruit]:
    def roll(mount: Mount, side: int, tick: Tick) -> Editor:
        made = roll_mount(rider, mount, new_seed(), campaign)
        return Editor(made.game, made.character)

    with suppress(Waiting):
        for mount in rider.hero.mounts():
            yield Recruit("Mounts", mount.name, f"It belongs to {rider.name}.", partial(roll, mount), side)


def _of_recipe(group: str, editor: FightEditor, recipe: Recipe, campaign: Campaign | None) -> Recruit:
    def roll(side: int, tick: Tick) -> Editor:
        return _rolled(editor, recipe, campaign, side, tick, last=recruit.wanted == 1)

    recruit = Recruit(group, recipe.name, recipe.help, roll, most=MOST_OF_A_KIND)
    return recruit


def _rolled(
    editor: FightEditor, recipe: Recipe, campaign: Campaign | None, side: int, tick: Tick, last: bool
) -> Editor:
    """A foe's number is also its key, and the only one of a kind has none. A recipe's own name is kept."""
    game = load_game(editor.fight.game)
    names = {each.name for each in editor.evaluations.values()}
    order = read_recipe(game, recipe, campaign)
    if "name" not in recipe.settings:
        stem = recipe.name[: MAX_NAME - 5]
        badges = {each.badge for each in editor.fight.members} if side else set()
        free = (f"{stem} {number}" for number in count(1) if str(number) not in badges)
        alone = last and not any(each.startswith(stem) for each in names)
        name = stem if alone else next(each for each in free if each not in names)
        order = replace(order, answers={**order.answers, "name": name})
    made = roll_another(game, new_seed(), order, campaign, names, tick)
    return Editor(made.game, made.character)
