"""Step 6: the seven characteristics, rolled or bought."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count
from random import Random

from hero_forge.engine.questions import Assign, Limit, Pool, Roll, Slot, Spend, Target
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.shared.sheet.scores import explained
from hero_forge.rules.torang.advice.choices import characteristic_favour
from hero_forge.rules.torang.being import CHARACTERISTICS
from hero_forge.rules.torang.derived import derive_attributes
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.settings import RANDOM

POINTS = 80
CAP = Limit(18, "TOR-38")
HUMAN_FLOOR = Limit(8, "TOR-34")
FLOORS = {"INT": HUMAN_FLOOR, "SIZ": HUMAN_FLOOR}
BOUGHT_FLOOR = Limit(3, "TOR-37")
_HIGH = 14  # the least that autofill gives a concept's two leading characteristics


def characteristics(ask: Interview, hero: Adventurer) -> None:
    derive_attributes(hero)
    pending = Counter(id for id, _ in hero.characteristic_bonuses)
    rolled = hero.method.value == RANDOM
    ask.summary("Random" if rolled else "Point Buy")
    before = _roll(ask, hero, pending) if rolled else _buy(ask, hero, pending)

    for id, reason in hero.characteristic_bonuses:
        hero.characteristics[id].add(1, reason, "TOR-39")
    for id, bonus in pending.items():
        hero.characteristics[id].limit(f"Held to {CAP.value}", CAP.rule, high=CAP.value)
        if (lost := min(bonus, before[id] + bonus - CAP.value)) > 0:
            message = (
                f"{id} cannot pass {CAP.value}, so +{lost} from your background is lost. Lower it first."
            )
            ask.warn(message, "TOR-39", subject=id)
    with ask.section("What they give you", "The percentage is your chance in a test of that score alone."):
        ask.show(Tiles(list(hero.characteristics.values()), large=True, under=list(hero.abilities.values())))
        body = hero.hit_points, hero.major_wound, hero.damage_bonus, hero.combat_initiative
        soul = hero.magic_points, hero.spirit_damage, hero.spirit_initiative
        mind = hero.determination, hero.major_doubt, hero.social_damage, hero.social_initiative
        ask.show(explained("", [*body, hero.move, hero.enc, *soul, *mind]))


def rolls_to_replace(rolls: Sequence[int]) -> int:
    """INT and SIZ each need a roll of 8 or more (A20)."""
    return max(0, len(FLOORS) - sum(roll >= HUMAN_FLOOR.value for roll in rolls))


def _to_come(bonus: int) -> str:
    return f"+{bonus} from background" if bonus else ""


def _buy(ask: Interview, hero: Adventurer, pending: Counter[str]) -> Mapping[str, int]:
    def suggest(chance: Random) -> dict[str, int]:
        leading = hero.concept.liked(CHARACTERISTICS)[:2]
        scores = {id: chance.randint(8, 10 if leading else 11) for id in CHARACTERISTICS}
        scores |= {id: min(_HIGH, CAP.value - pending[id]) for id in leading}
        while sum(scores.values()) < POINTS:
            room = [id for id in scores if scores[id] + pending[id] < CAP.value]
            scores[chance.choices(room, [characteristic_favour(hero, id) ** 2 for id in room])[0]] += 1
        return scores

    targets = [
        Target(
            id,
            id,
            help,
            detail=_to_come(pending[id]),
            start=10,
            floor=FLOORS.get(id, BOUGHT_FLOOR),
            cap=CAP,
            favour=characteristic_favour(hero, id),
        )
        for id, help in CHARACTERISTICS.items()
    ]
    bought = ask(
        Spend(
            "bought",
            "Buy your characteristics",
            "They must total 80, each from 3 to 18. INT and SIZ need 8 or more.",
            "TOR-37",
            pools=[Pool("points", "Points", POINTS, "TOR-37", unspent="error")],
            targets=targets,
            heading="Characteristic",
            suggest=suggest,
        )
    ).value
    for id, score in hero.characteristics.items():
        score.add(bought.on(id), "Points spent", "TOR-37")
    return {id: bought.on(id) for id in CHARACTERISTICS}


def _roll(ask: Interview, hero: Adventurer, pending: Counter[str]) -> Mapping[str, int]:
    ask.pane("Rolls")
    help = "You place it next."
    answers = [ask(Roll(f"roll_{n}", f"Roll {n}", help, "TOR-33", dice="3D6")) for n in range(1, 8)]
    help = "To add where you like."
    extra = ask(Roll("extra_roll", "Extra points", help, "TOR-36", dice="1D6"))
    rolls = [answer.value.total for answer in answers]
    hero.rerolled_with_one_good_roll = rolls_to_replace(rolls) == 1
    for number in count(1):
        if not rolls_to_replace(rolls):
            break
        lowest = min(rolls)
        help = f"INT and SIZ each need a roll of 8 or more, so this replaces your {lowest}."
        again = ask(Roll(f"reroll_{number}", f"Re-roll {number}", help, "TOR-35", dice="3D6"))
        rolls[rolls.index(lowest)] = again.value.total

    slots = [
        Slot(
            id, id, f"{help} {_to_come(pending[id])}".strip(), FLOORS.get(id), characteristic_favour(hero, id)
        )
        for id, help in CHARACTERISTICS.items()
    ]
    ask.pane("Place your rolls")
    help = "Give each roll to one characteristic. INT and SIZ need 8 or more."
    placed = ask(Assign("placed", "Place your rolls", help, "TOR-33", slots=slots, values=rolls)).value

    targets = [
        Target(
            id,
            id,
            help,
            detail=_to_come(pending[id]),
            base=placed[id],
            cap=CAP,
            favour=characteristic_favour(hero, id),
        )
        for id, help in CHARACTERISTICS.items()
    ]
    for target in targets:
        if pending[target.id] and target.base + pending[target.id] + extra.value.total > CAP.value:
            target.favour = 0
    # Points with nowhere to go are lost (A22).
    budget = min(extra.value.total, sum(CAP.value - value for value in placed.values()))
    ask.pane("Extra points")
    added = ask(
        Spend(
            "extra_points",
            "Add your extra points",
            "Put them where you like. Nothing may pass 18.",
            "TOR-36",
            pools=[Pool("extra", "Extra", budget, "TOR-36")],
            targets=targets,
            heading="Characteristic",
            base_heading="Rolled",
        )
    ).value
    for id, score in hero.characteristics.items():
        score.add(placed[id], "3D6", "TOR-33").add(added.on(id), "Extra points", "TOR-36")
    return {id: placed[id] + added.on(id) for id in CHARACTERISTICS}
