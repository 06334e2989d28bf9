"""Creatures, rolled from their dice. Each row of a game's bestiary is a recipe."""

from bisect import bisect_left
from collections.abc import Container, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.game import CREATURE, AnyGame
from hero_forge.engine.hero import Mount
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions.options import MAX_NAME
from hero_forge.engine.records import record
from hero_forge.engine.saved.answers import Override
from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.engine.saved.character import Character
from hero_forge.engine.scores import AnyScore, Score
from hero_forge.engine.tables.bestiary import ATTACKS, BODILESS, CREATURES, MOUNT, OWNER, UNFEELING, Bestiary
from hero_forge.engine.tables.changes import Cells
from hero_forge.engine.tables.revisions import latest_revision
from hero_forge.engine.text.words import listed, numbered, slug, split_list
from hero_forge.generation.autofill import Autofill
from hero_forge.generation.generator import identity
from hero_forge.generation.orders import Order

OWN = "Your creatures"
BEASTS = "Beasts and monsters"
ARMED = "Armed foes"
UNLIVING = "Spirits and the unliving"
MOUNTS = "Mounts"
GROUPS = OWN, BEASTS, ARMED, UNLIVING, MOUNTS
_HIGHEST_NUMBER = 2**20


@record
class CreatureRecipe(Recipe):
    creature: str = ""  # the id of its row, which is its own too unless another recipe has that
    group: str = BEASTS


def bestiary_of(game: str, campaign: Campaign | None) -> Bestiary:
    if campaign:
        return Bestiary(game, campaign.tables, campaign.revision)
    return Bestiary(game, {}, latest_revision(game))


def creature_recipes(game: str, campaign: Campaign | None, others: Iterable[Recipe]) -> list[CreatureRecipe]:
    bestiary = bestiary_of(game, campaign)
    rows = bestiary.shown(CREATURES)
    armed = {cells[OWNER] for cells in bestiary.shown(ATTACKS) if cells.get("kind") == "melee"}
    theirs = {slug(recipe.id) for recipe in others}
    taken = theirs | {slug(cells["id"]) for cells in rows}
    recipes = []
    for cells in rows:
        id = row = cells["id"]
        if slug(id) in theirs:
            taken.add(id := numbered(f"{slug(id)}_creature", taken, "_"))
        theirs.add(slug(id))
        group = _group(cells, armed) if row in bestiary.shipped(CREATURES) else OWN
        recipes.append(CreatureRecipe(id, cells["name"], cells.get("help", ""), creature=row, group=group))
    return recipes


def _group(cells: Cells, armed: Container[str]) -> str:
    traits = set(split_list(cells.get("traits", "")))
    if traits & {BODILESS, UNFEELING}:
        return UNLIVING
    return MOUNTS if MOUNT in traits else ARMED if cells["id"] in armed else BEASTS


def creature_order(game: AnyGame, id: str, settings: Mapping[str, str], campaign: Campaign | None) -> Order:
    """A figure that its dice could give is taken as their roll. Any other overrides. Raises Refused."""
    answers: dict[str, str] = {}
    overrides: dict[str, Override] = {}
    sample = roll_creature(game, id, 0, campaign) if settings else None
    for name, text in settings.items():
        assert sample
        asked = next((each for each in sample.asked.values() if slug(each.id) == slug(name)), None)
        if asked and asked.id != CREATURE:
            try:
                asked.question.parse(text)
            except Refused:
                if not asked.is_roll:
                    raise
            else:
                answers[asked.id] = text
                continue
        score = _score_named(sample, name)
        overrides[score.id] = Override(score.parse(text), "set when rolled")
    return Order(answers, overrides, non_player=True, creature=id)


def _score_named(creature: Evaluation, name: str) -> AnyScore:
    scores = [each for each in creature.hero.scores if not (isinstance(each, Score) and each.missing)]
    known = {slug(each.label): each for each in scores} | {slug(each.id): each for each in scores}
    if slug(name) not in known:
        takes = listed(["name", "notes", *(each.id for each in scores)])
        raise Refused(f"This creature has no “{name}”. It has: {takes}.")
    return known[slug(name)]


def roll_creature(game: AnyGame, id: str, seed: int, campaign: Campaign | None = None) -> Evaluation:
    return _rolled(game, seed, Order(creature=id), campaign)


def roll_numbered(
    game: AnyGame, seed: int, order: Order, campaign: Campaign | None, names: Container[str]
) -> Evaluation:
    """Such as "Wolf 3", which is none of `names`. A name that was set outright stands."""
    stem = _row(game, order.creature, campaign)["name"][: MAX_NAME - 10]
    # By halving, or a batch of thousands would count from 1 for each.
    number = bisect_left(range(_HIGHEST_NUMBER), True, lo=1, key=lambda each: f"{stem} {each}" not in names)
    return _rolled(
        game, seed, replace(order, answers={"name": f"{stem} {number}", **order.answers}), campaign
    )


def roll_mount(owner: Evaluation, mount: Mount, seed: int, campaign: Campaign | None = None) -> Evaluation:
    """The owner's copy of its campaign lacks the gamemaster's changes to creatures, which `campaign` has."""
    game = owner.game
    campaign = campaign or owner.character.campaign
    if mount.creature not in bestiary_of(game.about.id, campaign).rows(CREATURES):
        campaign = None  # it is older than the bestiary
    answers = {"name": mount.name[:MAX_NAME], "notes": f"It belongs to {owner.name}."}
    overrides: dict[str, Override] = {}
    for id, value in mount.characteristics.items():
        with suppress(Refused):  # its owner's sheet may give one that creatures do without
            known = creature_order(game, mount.creature, {id: str(value)}, campaign)
            answers |= known.answers
            overrides |= {id: replace(each, note="from its owner") for id, each in known.overrides.items()}
    return _rolled(game, seed, Order(answers, overrides, creature=mount.creature), campaign)


def _row(game: AnyGame, id: str, campaign: Campaign | None) -> Cells:
    if cells := bestiary_of(game.about.id, campaign).rows(CREATURES).get(id):
        return cells
    raise Refused(f"There is no creature “{id}” in {campaign.name if campaign else game.about.title}.")


def _rolled(game: AnyGame, seed: int, order: Order, campaign: Campaign | None) -> Evaluation:
    _row(game, order.creature, campaign)
    character = Character(
        game.about.id,
        seed,
        {CREATURE: order.creature},
        overrides=order.overrides,
        campaign=campaign and campaign.for_creature(order.creature),
        id=identity(seed, order, campaign),
        non_player=True,
        creature=True,
    )
    return Autofill(character, [CREATURE], fixed=order.answers).run(game)
