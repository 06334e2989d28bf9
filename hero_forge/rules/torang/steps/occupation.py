"""Step 4: the occupation, Militia, and the kit and money that come with them."""

from dataclasses import replace
from functools import partial

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.odds import Outcome
from hero_forge.engine.questions import Choice, Option, Roll
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.tables.terms import listed_term
from hero_forge.engine.text.numbers import written
from hero_forge.engine.text.words import counted, listed, numbered
from hero_forge.rules.shared.belongings import KIT
from hero_forge.rules.torang import settings
from hero_forge.rules.torang.advice.choices import (
    militia_favour,
    occupation_favour,
    taught_specialties,
    weapon_favours,
)
from hero_forge.rules.torang.belongings import figures, find_row, item_for, weapon_group
from hero_forge.rules.torang.calling import skill_for
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.money import CLACKS_PER_LUNAR, lunars
from hero_forge.rules.torang.spells import INERT_MAGIC
from hero_forge.rules.torang.tables import (
    KIT_PICKS,
    OCCUPATIONS,
    WEAPONS,
    ItemRow,
    KitPick,
    Occupation,
    WeaponRow,
)
from hero_forge.rules.torang.training import ask_training, parse_training, training_offer

MILITIA = "militia"


def occupation(ask: Interview, hero: Adventurer) -> None:
    hero.occupation = ask(_which_occupation(hero))
    job = hero.occupation.value
    ask.offer(training_offer(hero, "Skills for your occupation points", job.skills))
    ask.pane("Skills, kit and savings")
    if job.id != MILITIA:
        usual = "Many in your line of work do." if job.militia == "usual" else ""
        with ask.section("Serve in the militia too", usual, folded=True):
            hero.militia = _joins_militia(ask, hero, job)
    jobs = [job, hero.tables[OCCUPATIONS][MILITIA]] if hero.militia else [job]

    cult = hero.cult.get(None)
    hero.role = f"{job.name} of {cult.name}" if cult else job.name
    hero.facts |= {"occupation": job.name, "militia": "Yes" if jobs[-1].id == MILITIA else "No"}
    ask.summary(listed(row.name for row in jobs))

    with ask.section("Skills", "You will spend points on these later."):
        skills = hero.training["occupation"] = []
        for row in jobs:
            whose = "" if row is job else row.name
            skills += ask_training(ask, hero, row.id, row.skills, "TOR-11", row.usual_specialties, whose)
    with ask.section("Free kit", "ENC is weight, or encumbrance. Most people can carry 10 or 11."):
        for row in jobs:
            _kit(ask, hero, row)
    with ask.section("Savings", "Goods must find a buyer, in play, before you can spend them."):
        for row in jobs:
            _wealth(ask, hero, row, "" if row is job else f"{MILITIA}_")
        if job.inert_magic:
            _inert_magic(ask, hero, job)


def _which_occupation(hero: Adventurer) -> Choice[Occupation]:
    options = _by_group(hero.tables)
    return replace(
        settings.occupation(hero.tables),
        options=options,
        favours=lambda: {each.id: occupation_favour(hero, each.value) for each in options},
    )


@table_cache()
def _by_group(tables: Tables) -> list[Option[Occupation]]:
    return [replace(option, group=option.value.group) for option in settings.occupation(tables).options]


def _joins_militia(ask: Interview, hero: Adventurer, job: Occupation) -> bool:
    barred = f"A {job.name} cannot also be in the militia." if job.militia == "never" else ""
    options = [
        Option("no", "No", "You keep to your own work.", False),
        Option(
            "yes",
            "Yes",
            "Its skills, kit and savings join those above. You get no more skill points.",
            True,
            barred=barred,
            rule="TOR-13",
            favour=militia_favour(hero, job),
            aliases=(MILITIA,),
        ),
    ]
    help = "A part-time fighter has more skills to choose from, free arms and some loot."
    question = Choice(
        MILITIA,
        "Also in the militia",
        help,
        "TOR-12",
        options=options,
        default="no",
        vary=True,
        menu=True,
        bound_by="occupation",
    )
    if not ask(question).value:
        return False
    if job.militia == "rare":
        ask.warn(f"A {job.name} is seldom in the militia. Ask your gamemaster.", "TOR-14", MILITIA)
    return True


def _kit(ask: Interview, hero: Adventurer, job: Occupation) -> None:
    for id in job.picks:
        pick = hero.tables[KIT_PICKS][id]
        question = _which_items(hero, job, pick)
        given = [_give(hero, f"{job.id}_{id}", item_for(hero.tables, row)) for row in ask(question).get(())]
        if pick.sets:
            ask.afterwards(partial(_quote_loads, hero, question, given))
    for id in job.kit:
        _give(hero, job.id, item_for(hero.tables, find_row(hero.tables, id)))
    for id, name in map(listed_term, job.trappings):
        _give(hero, job.id, Item(id, name, carried=False))


def _quote_loads(hero: Adventurer, question: Choice[tuple[ItemRow, ...]], given: list[str]) -> None:
    """Where its options differ in weight. `given` are the ids of the items that they would replace."""
    weights = [sum(row.enc for row in option.value) for option in question.options]
    if len(set(weights)) < 2:
        return
    most = hero.enc.get()
    rest = (hero.load.get() or 0) - sum(hero.items[id].weight for id in given if hero.items[id].carried)
    for option, weight in zip(question.options, weights, strict=True):
        quote = f"Your load with it: {written(rest + weight)}{f' of {most}' if most else ''} ENC."
        if most and rest + weight > most:
            option.caution = f"{quote} You would have to leave something behind."
        else:
            option.help = f"{option.help} {quote}"


def _give(hero: Adventurer, source: str, item: Item) -> str:
    """Gives its id, in which the source tells apart two of one item."""
    id = numbered(f"{source}_{item.id}", hero.items, "_")
    hero.acquire(replace(item, id=id, origin=KIT))
    return id


def _which_items(hero: Adventurer, job: Occupation, pick: KitPick) -> Choice[tuple[ItemRow, ...]]:
    weapons = [weapon for weapon in hero.tables[WEAPONS] if weapon.kind in pick.kinds and weapon.price]
    taught = taught_specialties(hero)
    groups = set(map(weapon_group, weapons))
    untaught = groups - taught if groups & taught else set()  # no drawback, if it is so of them all
    options: list[Option[tuple[ItemRow, ...]]] = [
        Option(
            weapon.id,
            weapon.name,
            weapon.help,
            (weapon,),
            detail=figures(weapon),
            caution=_drawback(hero, job, weapon, untaught),
            teaches=skill_for(hero.tables, weapon),
            provenance=weapon.provenance,
        )
        for weapon in weapons
    ]
    for ids in pick.sets:
        items = tuple(find_row(hero.tables, id) for id in ids.split("+"))
        label = " with ".join(item.name for item in items).capitalize()
        options.append(
            Option(
                items[0].id,
                label,
                " ".join(item.help for item in items),
                items,
                detail=figures(*items),
                favour=1 / sum(item.enc or 1 for item in items),
                provenance=provenance_of(items),
            )
        )

    def favours() -> dict[str, float]:
        of_weapons = zip((weapon.id for weapon in weapons), weapon_favours(hero, job, weapons), strict=True)
        return {option.id: option.favour for option in options} | dict(of_weapons)

    label = f"Militia {pick.name.lower()}" if job.id == MILITIA else pick.name
    id = f"{job.id}_kit_{pick.key}"
    return Choice(
        id, label, pick.help, "TOR-17",
        options=options, favours=favours, default=pick.default, menu=True, by_figures=bool(pick.sets),
    )  # fmt: skip


def _drawback(hero: Adventurer, job: Occupation, weapon: WeaponRow, untaught: set[str]) -> str:
    if weapon_group(weapon) in untaught:
        row, specialty = parse_training(hero.tables, weapon.skill)
        return f"You are not taught {specialty.name or row.name}."
    if weapon.kind == "melee" and weapon.hands > 1 and "shield" in job.picks:
        return "It leaves no hand for your shield."
    return ""


def _wealth(ask: Interview, hero: Adventurer, job: Occupation, prefix: str) -> None:
    def worth(total: int) -> Outcome:
        return Outcome(lunars(total * job.goods_times), f"{total} × {lunars(job.goods_times)}", total)

    goods = ask(
        Roll(
            f"{prefix}goods_roll",
            "Militia goods" if prefix else "Goods",
            f"What you own in {job.goods}.",
            "TOR-15",
            dice="1D20",
            outcome=worth,
        )
    )
    label = "Militia cash" if prefix else "Cash"
    help = "Your pay for serving." if prefix else "Money that you can spend at once."
    cash = ask(Roll(f"{prefix}cash_roll", label, help, "TOR-16", dice=job.cash, outcome=lunars))
    hero.goods.add(lambda: goods.value.total * job.goods_times, f"{job.name}: {job.goods}", "TOR-15", job)
    hero.money.add(lambda: cash.value.total * CLACKS_PER_LUNAR, f"{job.name}: {job.cash} L", "TOR-16", job)


def _inert_magic(ask: Interview, hero: Adventurer, job: Occupation) -> None:
    help = "Points of spirit magic that you own as an item. They are not spells that you know."
    points = partial(counted, noun="point")
    roll = ask(Roll("inert_magic_roll", "Inert magic", help, "TOR-18", dice=job.inert_magic, outcome=points))
    name = f"Inert spirit magic, {counted(roll.value.total, 'point')}"
    _give(hero, job.id, Item(INERT_MAGIC, name, carried=False))
