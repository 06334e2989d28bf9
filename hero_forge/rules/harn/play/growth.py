"""What changes for good in play: skills, traits, talents and piety."""

from collections.abc import Iterator
from functools import partial

from hero_forge.engine.fields import Field, Values
from hero_forge.engine.play.actions import gain
from hero_forge.engine.play.rules import Move
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.scores import Score
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.words import listed
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.settings import PRACTICE
from hero_forge.rules.harn.skills import developed

MOST_ROLLS = 10
_REASON = Field("reason", "What for", "")


def development_fields(hero: Adventurer) -> list[Field]:
    practice = (Field(each.id, each.label, hero.usually_practises(kind)) for kind, each in PRACTICE.items())
    return [Field("rolls", "Rolls for each skill", 1, least=1, most=MOST_ROLLS), *practice]


def develop(hero: Adventurer, score: Score, values: Values, dice: Roller) -> Event:
    """Without the right practice, a fighting skill stops at its cap."""
    skill = hero.skills.held.get(score.id)
    base = score.extra["base"].value
    cap = None
    why = ""
    if skill and skill.kind in PRACTICE and not values.get(PRACTICE[skill.kind].id):
        cap = skill.cap
        why = PRACTICE[skill.kind].help
    handicap = skill.handicap if skill else 0  # it makes a skill no easier to improve
    before = level = score.value + handicap
    faces = []
    notes = []
    for _ in range(int(values.get("rolls", 1))):
        if cap and level >= cap:
            notes.append(why)
            break
        faces.append(dice.roll("1D100", f"{score.label} development").total)
        level = developed(level, base, faces[-1:])
    if faces:
        notes.insert(0, f"Rolled {listed(map(str, faces))}, with SB {base}, to beat ML {before}")
    untick = Effect("untick", score.id)
    detail = ". ".join(notes)
    if level == before:
        return Event(f"{score.label} stays at {score.value}", detail, "+0", effects=(untick,))
    effects = (untick, Effect("gain", score.id, level - before, "Development"))
    title = f"{score.label} rises to {level}" + (", before your medical penalty" if handicap else "")
    return Event(title, detail, signed(level - before), "good", effects)


def growth_moves(hero: Adventurer) -> Iterator[Move]:
    if any(not gift.skill for gift in hero.gifts):
        help = "Each dormant talent wakes on a D100 of your Aura or less."
        yield Move("wake", "Meet magic", help, partial(_wake, hero), place="dice")
    traits = [(id, f"{trait.label} {trait.shown}") for id, trait in hero.traits.items()]
    yield Move(
        "trait", "Change a trait", "When one trait rises, its opposite normally falls by as much.",
        partial(_change_trait, hero), place="experience",
        fields=(
            Field("trait", "Trait", traits[0][0], choices=traits),
            Field("change", "Change", 1, least=-20, most=20),
            Field("opposite", "Its opposite moves too", True),
        ),
    )  # fmt: skip
    yield Move(
        "piety", "Piety", "Earn it by service, or spend it with a minus.", partial(_change_piety, hero),
        fields=(Field("change", "Change", 1, least=-999), _REASON), place="experience",
    )  # fmt: skip


def _wake(hero: Adventurer, _: Values, dice: Roller) -> Event:
    aura = hero.attributes["AUR"].value
    dormant = [gift for gift in hero.gifts if not gift.skill]
    rolls = [(gift, dice.roll("1D100", f"Waking {gift.talent.name}").total) for gift in dormant]
    woken = [gift for gift, roll in rolls if roll <= aura]
    return Event(
        f"Awake: {listed(gift.talent.name for gift in woken)}" if woken else "No talent wakes",
        f"{', '.join(f'{gift.talent.name} {roll}' for gift, roll in rolls)}, against Aura {aura}",
        str(min(roll for _, roll in rolls)),
        "great" if woken else "",
        tuple(Effect("mark", gift.awake_mark, text="awake") for gift in woken),
    )


def _change_trait(hero: Adventurer, values: Values, _: Roller) -> Event:
    trait = hero.traits[str(values["trait"])]
    change = int(values["change"])
    left, right = next(pair for pair in hero.trait_pairs if trait in pair)
    changes = [(trait, change)]
    if values["opposite"]:
        changes.append((right if trait is left else left, -change))
    for score, amount in changes:
        if score.value + amount < 0:
            raise Refused(f"{score.label} is {score.value}, and cannot fall below 0.", "HM-42d")
    detail = ", ".join(f"{score.label} {score.value} to {score.value + amount}" for score, amount in changes)
    effects = tuple(Effect("gain", score.id, amount, "Change of heart") for score, amount in changes)
    return Event("Trait changed", detail, signed(change), effects=effects)


def _change_piety(hero: Adventurer, values: Values, _: Roller) -> Event:
    change = int(values["change"])
    hero.afford_piety(-change)
    return gain(hero.piety, change, str(values["reason"]).strip() or ("Earned" if change > 0 else "Spent"))
