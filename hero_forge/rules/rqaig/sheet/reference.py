"""The rules that are asked for at the table, with this adventurer's figures."""

from hero_forge.engine.sheet.texts import Phrase
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.skills import SORCERY_SKILLS
from hero_forge.rules.runequest.sheet.reference import experience, good_blows, healing, knocks, rolling, times
from hero_forge.rules.shared.sheet.scores import name_and_figure

WOUND_RULES = (
    Phrase(
        "*Wounds.* Damage past armour hurts the location and your total. At 0 a limb gives way, the "
        "trunk drops you bleeding, the head knocks you out."
    ),
    Phrase(
        "*Grave wounds* (twice a part’s points) bleed and knock you out; on a limb, from one blow, they "
        "end your fight. A blow of three times kills, or maims a limb, though it takes off only twice."
    ),
)


def bleeding(closes: str) -> Phrase:
    return Phrase(
        "*Bleeding* drains 1 hit point a round until you make {}, halved if the wound is grave.", closes
    )


def core_rules(hero: Adventurer) -> list[str]:
    return [
        *rolling(),
        Phrase(
            "*A round:* your {} in metres, and two of attack, parry and dodge (good for all a foe’s blows). "
            "Low strike rank first, then high DEX.",
            name_and_figure(hero.move),
        ),
        good_blows(),
        *WOUND_RULES,
        *_magic(hero),
    ]


def further_rules(hero: Adventurer) -> list[str]:
    constitution, power = hero.scores_of("CON", "POW")
    renown = Phrase(
        "*Renown* warms by a step all who know you; far off, that takes {}. The highest present lifts "
        "Communication a level.",
        times(power, 5),
    )
    return [
        *knocks(hero),
        bleeding(times(constitution, 5)),
        healing(hero.tables),
        Phrase("*Grapple* holds or throws; *Spirit Combat* fights spirits. The gamemaster rules on both."),
        *([] if hero.renown.get() == 0 else [renown]),
        experience(". Skills with no box need study or practice."),
    ]


def _magic(hero: Adventurer) -> list[str]:
    casting = Phrase(
        "*Spells* take effect at {}. If one has no chance shown, the gamemaster sets it. {} rates "
        "your learning, from 0 to 6.",
        name_and_figure(hero.dex_sr),
        name_and_figure(hero.magic),
    )
    sorcery = Phrase(
        "*Sorcery* spells are Reasoning skills. *Intensity* strengthens them, at 1 magic point a point; the "
        "gamemaster sets its roll and limit."
    )
    studies = any(hero.skills[id].row.id in SORCERY_SKILLS for id in hero.skills if hero.is_trained(id))
    return [casting, sorcery] if studies or hero.magic_points.get() is None else [casting]
