"""The rules that are asked for at the table, with this adventurer's figures."""

from hero_forge.engine.sheet.blocks import Prose
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.rules.rq3.formulas import SWIM_PENALTY_PER_ENC
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.runequest.borrowed import REMINDERS
from hero_forge.rules.runequest.sheet.reference import blows, healing, times
from hero_forge.rules.shared.sheet.scores import name_and_figure


def in_play(hero: Adventurer) -> Prose:
    constitution = hero.characteristics["CON"]
    full = hero.fatigue.get()
    paragraphs = (
        Phrase(
            "*A round* is 10 strike ranks (SR), lowest first; the higher DEX wins a tie. You have one attack "
            "and one parry, and may dodge in place of either. A dodge answers all the blows of one foe. "
            "Nothing parries a shot, and past its first range a missile has half its chance."
        ),
        *blows(hero),
        Phrase(
            "*Wounds.* What passes armour comes off the location and your total. At 0 a limb is useless, "
            "the abdomen or chest fells you and bleeds, and the head knocks you out. At minus its points a "
            "limb is maimed and bleeds, and any other part kills. So does a total of 0."
        ),
        Phrase(
            "*Bleeding* costs 1 hit point a round unless you roll {}. {} ends it.",
            times(constitution, 5),
            times(constitution, 1),
        ),
        healing(),
        Phrase(
            "*Fatigue* falls by 1 in each round of exertion. Each point below 0 takes 1 off every chance, "
            "and at {} you collapse. Each ENC costs 1 of fatigue, Dodge and spirit or divine casting, and {} "
            "of Swim.",
            f"−{full}" if full else "minus STR + CON",
            SWIM_PENALTY_PER_ENC,
        ),
        _magic(hero),
        Phrase(
            "*Experience.* Tick a skill that succeeds under stress. Later, if D100 + its modifier beats the "
            "skill, it gains 1D6, or 3 if you say so first. Training gives 1D6−2, and a POW gain roll 1D3−1."
        ),
    )
    return Prose("In play", paragraphs, style="running", split=3, reference=True, basis=REMINDERS)


def _magic(hero: Adventurer) -> str:
    schools = {spell.school for spell in hero.known_spells()}
    limits = {
        "divine": " A divine spell of one use is gone once cast.",
        "sorcery": f" {name_and_figure(hero.free_int)} limits the points in sorcery.",
    }
    return Phrase(
        "*A spell* goes off at your {} + its magic points (MP). They return at {} ÷ 24 an hour, and with "
        "none you are unconscious.{}",
        name_and_figure(hero.dex_sr),
        name_and_figure(hero.characteristics["POW"]),
        "".join(words for school, words in limits.items() if school in schools or not schools),
    )
