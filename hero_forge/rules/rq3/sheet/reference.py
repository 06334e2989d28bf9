"""The rules that are asked for at the table, with this adventurer's figures."""

from hero_forge.engine.sheet.blocks import Prose
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.text.numbers import Number
from hero_forge.rules.rq3.formulas import SWIM_PENALTY_PER_ENC
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.runequest.borrowed import REMINDERS
from hero_forge.rules.runequest.sheet.reference import experience, good_blows, healing, knocks, rolling, times
from hero_forge.rules.shared.sheet.scores import name_and_figure

A_ROUND = Phrase(
    "*A round* is strike ranks (SR) 1 to 10; high DEX wins ties. Attack and parry once each, or swap "
    "one to dodge all of a foe’s blows."
)
WOUND_RULES = (
    Phrase(
        "*Wounds.* Damage past armour hurts the location and your total. Cap one blow to a limb at twice "
        "its points. At 0 a limb is useless, the trunk drops you bleeding, the head knocks you out."
    ),
    Phrase(
        "*Death* comes at a total of 0, or with head or trunk at minus its points. A limb that low is "
        "maimed, and bleeds."
    ),
)


def fatigue(full: Number | None) -> Phrase:
    return Phrase(
        "*Fatigue* drops 1 a round of effort, and at {} you collapse. Each point below 0 is −1% on "
        "every roll.",
        f"−{full}" if full else "−(STR + CON)",
    )


def bleeding(holds: str, closes: str) -> Phrase:
    return Phrase("*Bleeding* takes 1 HP a round unless you make {}; {} closes it.", holds, closes)


def core_rules(hero: Adventurer) -> list[str]:
    return [
        *rolling(),
        A_ROUND,
        good_blows(),
        *WOUND_RULES,
        fatigue(hero.fatigue.get()),
        _magic(hero),
    ]


def further_rules(hero: Adventurer) -> list[str]:
    constitution = hero.characteristics["CON"]
    return [
        *knocks(hero),
        Phrase("*Shots:* no parry; half chance at long range."),
        bleeding(times(constitution, 5), times(constitution, 1)),
        healing(hero.tables),
        experience(", or 3 if chosen first. Training earns 1D6−2."),
        Phrase(
            "*ENC* {} fatigue, Dodge and spirit or divine casting (1 each) and Swim ({} each).",
            "comes off" if hero.enc.get() is None else "is already off",
            SWIM_PENALTY_PER_ENC,
        ),
    ]


def sorcery(hero: Adventurer) -> Prose:
    words = Phrase(
        "“1+ MP” is 1 magic point for each point cast, up to your {}. *Intensity* adds strength, *Duration* "
        "time, *Range* distance and *Multispell* further spells. The gamemaster sets how an art is rolled, "
        "and what a point of the last three buys.",
        name_and_figure(hero.free_int),
    )
    return Prose("Sorcery", [words], style="aside", reference=True, basis=REMINDERS)


def _magic(hero: Adventurer) -> str:
    spells = hero.known_spells()
    one_use = any(each.school == "divine" and not each.reusable for each in spells)
    cautions = {
        " One-use spells never return.": one_use,
        " “Not in mind” bars casting.": any(not each.in_mind for each in spells if each.school != "divine"),
    }
    return Phrase(
        "*Spells* take effect at {} + their magic points (MP). All MP return in a day; at 0 you pass out.{}",
        name_and_figure(hero.dex_sr),
        "".join(words for words, applies in cautions.items() if applies),
    )
