"""Step 2: the seven characteristics, by one of three methods."""

from hero_forge.engine.answer import Answer
from hero_forge.engine.dice import Rolled
from hero_forge.engine.questions import Limit, Pool, Roll, Spend, Target
from hero_forge.engine.sheet.blocks import Column, Line, Listing, Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.steps.page import Restart
from hero_forge.engine.text.words import listed
from hero_forge.rules.rq3 import settings
from hero_forge.rules.rq3.borrowed import COMBINED_METHOD, DELIBERATE_LIMITS
from hero_forge.rules.rq3.derived import derive_attributes
from hero_forge.rules.rq3.hero import CHARACTERISTICS, Adventurer
from hero_forge.rules.rq3.tables import CATEGORIES

_HIGHEST = 18
_POINTS_TO_SHARE = 80
_SOUND_START = {"STR": 10, "CON": 11, "SIZ": 10, "INT": 13, "POW": 10, "DEX": 11, "APP": 7}  # for autofill
_MOST_ADDED = 6
_HIGHEST_TOTAL = 91


def characteristics(ask: Interview, hero: Adventurer) -> None:
    derive_attributes(hero)
    question = settings.method()
    for option in question.options:
        if hero.species.value.id != "human" and option.id != "random":
            option.barred = "Only for humans."
    method = ask(question).value
    ask.summary(method.capitalize())
    with ask.section():
        if method == "deliberate":
            _share_out(ask, hero)
        else:
            rolls = _roll(ask, hero)
            if method == "combined":
                _add_to(ask, hero, {id: roll.value.total for id, roll in rolls.items()})
        if method != "deliberate":
            _note_poor_dice(ask, hero)
    _show_results(ask, hero)


def _note_poor_dice(ask: Interview, hero: Adventurer) -> None:
    """Dice take no notice of the concept."""
    wanted = {id: low for id, (low, _) in hero.concept.ranges.items() if id in CHARACTERISTICS}
    if short := {id: f"{id} {hero[id]} (aim for {low})" for id, low in wanted.items() if hero[id] < low}:
        ask.summary(f"Low {listed(short)}")  # in the list of steps, as the note is below the dice
        remedy = "roll all seven again"
        if hero.species.value.id == "human":
            remedy += ", or share out points by the Deliberate method"
        ask.note(f"Low for {hero.concept.name}: {listed(short.values())}. To do better, {remedy}.", "RQ3-06")


def _roll_id(characteristic: str) -> str:
    return f"{characteristic.lower()}_roll"


def _roll(ask: Interview, hero: Adventurer) -> dict[str, Answer[Rolled]]:
    species = hero.species.value
    rule = "RQ3-06" if species.id == "human" else "RQ3-09"

    def roll(id: str, dice: str) -> Answer[Rolled]:
        name, help = CHARACTERISTICS[id]
        rolled = ask(
            Roll(
                _roll_id(id),
                id,
                help,
                rule,
                dice=dice,
                again=False,
                caption=name,
                provenance=species.provenance,
            )
        )
        hero.characteristics[id].add(lambda: rolled.value.total, dice, rule, species)
        return rolled

    ids = [_roll_id(id) for id in CHARACTERISTICS]
    ask.show(Restart("Roll all seven", "They are rolled as a set, in order.", ids, ["added_points"]))
    return {id: roll(id, dice) for id, dice in zip(CHARACTERISTICS, species.dice, strict=True)}


def _share_out(ask: Interview, hero: Adventurer) -> None:
    targets = []
    for id, (name, help) in CHARACTERISTICS.items():
        least = 8 if id in ("SIZ", "INT") else 6
        floor, cap = Limit(least, "RQ3-07"), Limit(_HIGHEST, "RQ3-07")
        targets.append(Target(id, id, help, detail=name, floor=floor, cap=cap, start=least))
    help = "Each runs from 6 to 18, except that SIZ and INT start at 8."
    pool = Pool("points", "Points", _POINTS_TO_SHARE, "RQ3-07")
    shared = ask(
        Spend(
            "shared_points",
            "Share out 80 points",
            help,
            "RQ3-07",
            pools=[pool],
            targets=targets,
            heading="Characteristic",
            suggest=lambda _: _SOUND_START,
            provenance=DELIBERATE_LIMITS,
        )
    ).value
    for id, score in hero.characteristics.items():
        score.add(shared.on(id), "Shared out", "RQ3-07")


def _add_to(ask: Interview, hero: Adventurer, rolled: dict[str, int]) -> None:
    points = min(_MOST_ADDED, _HIGHEST_TOTAL - sum(rolled.values()))
    if points <= 0:
        ask.note(f"Your rolls come to {sum(rolled.values())}. From 91 up, nothing may be added.", "RQ3-08")
        return
    cap = Limit(_HIGHEST, "RQ3-08")
    targets = [
        Target(id, id, CHARACTERISTICS[id][1], base=total, cap=cap, roll=_roll_id(id))
        for id, total in rolled.items()
    ]
    help = "None may pass 18, and the seven together may not pass 91."
    pool = Pool("points", "Points added", points, "RQ3-08")
    added = Spend(
        "added_points",
        "Add points",
        help,
        "RQ3-08",
        pools=[pool],
        targets=targets,
        heading="Characteristic",
        base_heading="Rolled",
        provenance=COMBINED_METHOD,
    )
    for _, id, amount in ask(added).value:
        hero.characteristics[id].add(amount, "Added", "RQ3-08", COMBINED_METHOD)


def _show_results(ask: Interview, hero: Adventurer) -> None:
    attributes = (
        (hero.hit_points, "Hit points (HP)", "at 0 you die"),
        (hero.fatigue, "Fatigue", "rounds of effort"),
        (hero.magic_points, "Magic points (MP)", "spent on spells"),
        (hero.damage_bonus, "Damage", "added to blows"),
        (hero.melee_sr, "Strike rank (SR)", "lower strikes first"),
        (hero.move, "Move", "metres a rank"),
    )
    scores, captions, meanings = zip(*attributes, strict=True)
    ask.show(Tiles(scores, title="Attributes", captions=captions, under=meanings))
    columns = (
        Column(width=1.5),
        Column("Primary: value − 10", 2, style="quiet"),
        Column("Secondary: half that", 2, style="quiet"),
        Column("Negative: 10 − value", 2, style="quiet"),
        Column("Modifier", align="right", style="strong"),
    )
    lines = [
        Line((row.name, *map(", ".join, (row.primary, row.secondary, row.negative)), hero.modifiers[row.id]))
        for row in hero.tables[CATEGORIES]
    ]
    attack, parry = ("Agility", "Manipulation") if hero.swapped_modifiers else ("Manipulation", "Agility")
    note = f"Attacks take {attack}, and parries {parry}"
    ask.show(Listing("Added to every skill of a kind", columns, lines, note=note))
