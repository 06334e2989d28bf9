"""Recipes for heroes, non-player characters and creatures, and the batches that are rolled from them."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import islice

from hero_forge.engine.concepts import Concept, concepts, read_shipped
from hero_forge.engine.evaluation import Evaluation, evaluate
from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import EITHER, Campaign, Recipe
from hero_forge.engine.saved.character import Character
from hero_forge.engine.steps.concept_limits import within
from hero_forge.engine.text.words import listed, numbered, slug
from hero_forge.generation.generator import derived_seeds, generate
from hero_forge.generation.orders import Order, read_order


@cache
def shipped_recipes(game: str) -> tuple[Recipe, ...]:
    return tuple(read_shipped(Recipe, "recipes", game))


def recipes_for(game: str, campaign: Campaign | None) -> list[Recipe]:
    """A campaign's recipe takes the place of a shipped one with its id. The creatures come last."""
    from hero_forge.generation.creatures import creature_recipes

    every = (*shipped_recipes(game), *(campaign.recipes if campaign else ()))
    people = list({recipe.id: recipe for recipe in every}.values())
    return [*people, *creature_recipes(game, campaign, (*concepts(game).values(), *people))]


def all_recipes(game: str, campaign: Campaign | None) -> list[Recipe]:
    """The concepts too, but for any whose id the campaign has used."""
    return list({each.id: each for each in (*concepts(game).values(), *recipes_for(game, campaign))}.values())


def kind_of(recipe: Recipe) -> str:
    return "hero" if isinstance(recipe, Concept) else "creature" if _creature_of(recipe) else "npc"


def _creature_of(recipe: Recipe) -> str:
    """Not by its class, which a hero's start does not import."""
    return getattr(recipe, "creature", "")


def recipe_named(name: str, recipes: Sequence[Recipe]) -> Recipe:
    known = {slug(recipe.name): recipe for recipe in recipes} | {
        slug(recipe.id): recipe for recipe in recipes
    }
    if slug(name) not in known:
        people = listed(recipe.id for recipe in recipes if not _creature_of(recipe))
        creatures = listed(recipe.id for recipe in recipes if _creature_of(recipe))
        others = f" The creatures are: {creatures}." if creatures else ""
        raise Refused(f"There is no recipe “{name}”. There are: {people}.{others}")
    return known[slug(name)]


def with_recipe(campaign: Campaign, recipe: Recipe) -> Campaign:
    return replace(campaign, recipes=tuple({each.id: each for each in (*campaign.recipes, recipe)}.values()))


def without_recipe(campaign: Campaign, id: str) -> Campaign:
    return replace(campaign, recipes=tuple(recipe for recipe in campaign.recipes if recipe.id != id))


def read_recipe(
    game: AnyGame,
    recipe: Recipe,
    campaign: Campaign | None = None,
    settings: Mapping[str, str] | None = None,
    non_player: bool = True,
) -> Order:
    """`settings` win over the recipe's own. Raises Refused for whatever the game does not take."""
    if not (campaign and isinstance(recipe, Concept)):
        return _read(game, recipe, campaign, settings, non_player)
    concept = within(recipe, game.limits_for(Character(game.about.id, 0, campaign=campaign)))
    if not concept.given_up:
        with suppress(Refused):  # a ban may also bar what its settings rest on
            return _read(game, concept, campaign, settings, False)
    # Its other settings and its skills may rest on what is barred, so they only steer.
    ranges = {id: ends for id, ends in concept.ranges.items() if id in concept.scores}
    try:
        return _read(game, replace(concept, settings={}, ranges=ranges), campaign, settings, False)
    except Refused:
        if settings:
            raise
        raise Refused(
            f"No {concept.name} fits what the campaign “{campaign.name}” allows. Ask your gamemaster."
        ) from None


def _read(
    game: AnyGame,
    recipe: Recipe,
    campaign: Campaign | None,
    settings: Mapping[str, str] | None,
    non_player: bool,
) -> Order:
    either = {id: [value.strip() for value in text.split(EITHER)] for id, text in recipe.settings.items()}
    concept = recipe.id if isinstance(recipe, Concept) else ""
    non_player = non_player and not concept
    try:
        if creature := _creature_of(recipe):
            from hero_forge.generation.creatures import creature_order

            return creature_order(game, creature, settings or {}, campaign)
        order = read_order(
            game, settings or {}, campaign, either=either, ranges=recipe.ranges, non_player=non_player
        )
    except Refused as refusal:
        raise Refused(f"{recipe.name}: {refusal}") from None
    return replace(order, concept=concept)


def recipe_seeds(seed: int, recipe: Recipe) -> Iterator[int]:
    """Each recipe has its own, so that asking for more of one leaves the others as they were."""
    return islice(derived_seeds(seed, f"recipe/{recipe.id}"), 1, None)


def roll_another(
    game: AnyGame,
    seed: int,
    order: Order,
    campaign: Campaign | None,
    names: Container[str],
    on_miss: Callable[[], object] | None = None,
) -> Evaluation:
    """A name that a recipe fixes is numbered, if it is among `names`. One that was set outright stands."""
    if order.creature:
        from hero_forge.generation.creatures import roll_numbered

        return roll_numbered(game, seed, order, campaign, names)
    made = generate(game, seed, order, campaign, names, on_miss)
    if made.name in names and "name" not in order.answers:
        return evaluate(game, made.character.with_answers({"name": numbered(made.name, names)}))
    return made


def batch(
    game: AnyGame,
    wanted: Iterable[tuple[int, Order]],
    campaign: Campaign | None = None,
    on_miss: Callable[[], object] | None = None,
) -> Iterator[Evaluation]:
    """One character for each seed and order, no two with one name. Only the names are kept in memory."""
    names: set[str] = set()
    for seed, order in wanted:
        made = roll_another(game, seed, order, campaign, names, on_miss)
        names.add(made.name)
        yield made
