"""All who could be brought into a fight: the party, mounts, saved characters, and recipes to roll."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from pathlib import Path

from hero_forge.editing.editor import Editor
from hero_forge.editing.fight_editor import FightEditor
from hero_forge.engine.belongings.conditions import DEAD
from hero_forge.engine.questions.options import MAX_NAME
from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.engine.saved.character import new_id, new_seed
from hero_forge.gamemaster.party_moves import health
from hero_forge.gamemaster.standing import is_in_play, standing
from hero_forge.generation.creatures import roll_mount
from hero_forge.generation.recipes import kind_of, read_recipe, recipes_for, roll_another
from hero_forge.rules import load_game
from hero_forge.storage.folders.fight_folder import FightFolder
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.fight_document import FightDocument
from hero_forge.ui.documents.open_characters import same_file
from hero_forge.ui.fight.actions import FightActions
from hero_forge.ui.party.mounts import Stall, stable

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
    expected: bool = False  # ticked from the start, while the first side is empty
    document: CharacterDocument | None = None  # of one of the party, or of a founder once it is opened
    rider: CharacterDocument | None = None  # of a mount
    founder: Path | None = None  # the file of one who would start the party
    owner: "Recruit | None" = None  # of a mount that is listed under them

    @property
    def heading(self) -> str:
        return (self.owner or self).group


def recruits(document: FightDocument, actions: FightActions) -> list[Recruit]:
    """Without those who are in the fight already."""
    campaign, party = actions.campaign(), actions.party()
    present = _present(document)
    found = [_of_party(each) for each in party if each not in present]
    found += mounts_of(dict.fromkeys([*party, *present]), document, campaign)
    found += [own_recruit(document, *each) for each in actions.lent()]
    for recipe in recipes_for(document.editor.fight.game, campaign):
        group = "Creatures" if kind_of(recipe) == "creature" else "Non-player characters"
        found.append(_of_recipe(group, document.editor, recipe, campaign))
    listed = [each.path for each in (*party, *present)]
    founders = []
    for saved in actions.others():
        if not (saved.problem or saved.fate or any(same_file(saved.path, path) for path in listed)):
            about = saved.role if saved.finished else "A draft"
            make = partial(_as_it_is, saved.path)
            if not party and saved.campaign == document.group.campaign:
                founders.append(
                    Recruit("To start the party", saved.name, about, make, side=0, founder=saved.path)
                )
            else:
                found.append(Recruit("Saved characters", saved.name, about, make))
    return [*founders, *found]


def _of_party(member: CharacterDocument) -> Recruit:
    in_play = is_in_play(member.evaluation)
    about = member.evaluation.hero.role if in_play else standing(member.evaluation).fate or DEAD.name
    make = partial(_as_it_is, member)
    return Recruit("The party", member.name, about, make, side=0, expected=in_play, document=member)


def _present(document: FightDocument) -> list[CharacterDocument]:
    return [each for id, each in document.documents.items() if id in document.editor.members]


def mounts_of(
    owners: Iterable[CharacterDocument], document: FightDocument, campaign: Campaign | None
) -> list[Recruit]:
    present, stalls = _present(document), stable(document.characters, owners)
    return [_mount(document, stall, campaign) for stall in stalls if stall.kept not in present]


def under_owners(listed: Sequence[Recruit]) -> list[Recruit]:
    """Each mount goes straight after its owner, if they are listed."""
    owners = {each.document: each for each in listed if each.document}
    for each in listed:
        each.owner = owners.get(each.rider) if each.rider else None
    heads = (each for each in listed if not each.owner)
    return [each for head in heads for each in (head, *(it for it in listed if it.owner is head))]


def own_recruit(document: FightDocument, recipe: Recipe, campaign: Campaign) -> Recruit:
    return _of_recipe(f"From {campaign.name}", document.editor, recipe, campaign)


def _as_it_is(character: Path | CharacterDocument, side: int, tick: Tick) -> Path | CharacterDocument:
    return character


def _mount(document: FightDocument, stall: Stall, campaign: Campaign | None) -> Recruit:
    """A foe's gets a file among the foes, and a hero's is kept for the fights to come."""
    owner = stall.owner
    usual = document.editor.sides.get(document.member_of(owner), 0)

    def roll(side: int, tick: Tick) -> Editor | Path:
        made = roll_mount(owner.evaluation, stall.mount, new_seed(), campaign)
        editor = Editor(made.game, replace(made.character, id=stall.id + new_id()))
        return editor if usual else FightFolder(document.characters.folder).save_mount(editor.evaluation)

    about = f"{owner.name}’s mount."
    if stall.kept:
        about = f"{about} {health(stall.kept.evaluation)}"
        return Recruit("Mounts", stall.kept.name, about, partial(_as_it_is, stall.kept), usual, rider=owner)
    about += " The last is dead or retired, so this rolls another." * stall.lost
    return Recruit("Mounts", stall.mount.name, about, roll, usual, rider=owner)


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
