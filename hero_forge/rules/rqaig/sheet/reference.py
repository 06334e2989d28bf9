"""The rules that are asked for at the table, with this adventurer's figures."""

from hero_forge.engine.sheet.blocks import Prose
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.runequest.borrowed import REMINDERS
from hero_forge.rules.runequest.sheet.reference import blows, healing, times
from hero_forge.rules.shared.sheet.scores import name_and_figure


def in_play(hero: Adventurer) -> Prose:
    constitution, power = hero.scores_of("CON", "POW")
    renown = Phrase(
        "*Renown.* Those who know you react one step better; far from home that takes Luck, {}. The "
        "highest Renown present makes Communication one level better. Each level is a hint from the "
        "gamemaster whenever you meet.",
        times(power, 5),
    )
    paragraphs = (
        Phrase(
            "*A round* gives you your {} in metres, and any two of attack, parry and dodge. The lowest "
            "strike rank (SR) acts first; the higher DEX wins a tie. A dodge answers all of one foe’s blows.",
            name_and_figure(hero.move),
        ),
        *blows(hero),
        Phrase(
            "*Wounds.* What passes armour comes off the location and your total. At 0 a limb is useless, the "
            "abdomen or chest fells you and bleeds, and the head knocks you out. Bleeding costs 1 hit point "
            "a round until you roll {}.",
            times(constitution, 5),
        ),
        healing(),
        Phrase(
            "*A spell* goes off at your {}. Only sorcery is rolled; it takes 1 magic point (MP) for each "
            "point of Intensity.",
            name_and_figure(hero.dex_sr),
        ),
        *([] if hero.renown.get() == 0 else [renown]),
        Phrase(
            "*Experience.* Tick a skill that succeeds under stress. Later, if D100 + its modifier beats the "
            "skill, it gains 1D6. Knowledge and Magic skills rise only by training, practice or research. "
            "Training also raises STR, CON, DEX and APP. A POW gain roll gives 1D3−1."
        ),
    )
    return Prose("In play", paragraphs, style="running", split=3, reference=True, basis=REMINDERS)
