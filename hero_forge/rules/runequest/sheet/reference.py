"""The rules that are asked for at the table, as both RuneQuests have them."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import groupby

from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Column, Line, Listing, Prose
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Provenance
from hero_forge.engine.text.numbers import d100_face
from hero_forge.rules.runequest.borrowed import REMINDERS
from hero_forge.rules.runequest.combat_tables import ATTACK_FUMBLES, DODGES, PARRIES, PARRY_FUMBLES
from hero_forge.rules.runequest.hero import RuneQuestHero
from hero_forge.rules.runequest.rolls import Level
from hero_forge.rules.shared.sheet.combat import attack_matrix, fumble_entries, fumbles_run_in
from hero_forge.rules.shared.sheet.scores import name_and_figure

_BLOWS = {Level.CRITICAL: "critical", Level.SPECIAL: "special", Level.SUCCESS: "hit"}
_DEFENCES = {
    "Parry, critical": (PARRIES, Level.CRITICAL),
    "Parry, special or success": (PARRIES, Level.SUCCESS),
    "Dodge, critical": (DODGES, Level.CRITICAL),
    "Dodge, special": (DODGES, Level.SPECIAL),
    "Dodge, success": (DODGES, Level.SUCCESS),
    "Failed, or none": (DODGES, Level.FAILURE),
}


def how_to_roll() -> Prose:
    words = (
        "Roll your chance or less on D100: a fifth of it is a special, a twentieth a critical. 96–00 fails; "
        "01–05 succeeds if you have the skill. A characteristic usually rolls at × 5. To resist or overcome, "
        "roll 50 + 5 × (your score − theirs)."
    )
    return Prose("How to roll", [words], style="aside", reference=True, basis=REMINDERS)


@cache
def success_table(
    levels: Callable[[int], tuple[int, int, int]], provenance: Provenance = FROM_THE_GAME
) -> Listing:
    """`levels` gives a skill's highest critical, highest special and lowest fumble."""
    bands = [(str(max(alike)), *map(d100_face, rolls)) for rolls, alike in groupby(range(1, 101), levels)]
    names = "Skill up to", "Critical", "Special", "Fumble"
    rows = zip(names, *bands, strict=True)
    heads, *rest = rows
    lines = [Line([Phrase("*{}*", cell) for cell in heads], ends_group=True), *map(Line, rest)]
    columns = Column(width=3), *(Column(align="centre", ruled=True) for _ in bands)
    hint = "Critical or special on this or less · fumble on this or more"
    return Listing(
        "Levels of success", columns, lines, hint=hint, tight=True, reference=True, basis=provenance
    )


def exchange_table(points: str) -> Listing:
    """`points` is the game's word for what a weapon can take."""
    outcomes = {}
    for attack, blow in _BLOWS.items():
        words = {"nothing": "stopped", "blunted": f"{blow} less its {points}", "lands": blow}
        outcomes[attack.name.capitalize()] = [
            words[matrix[attack][level]] for matrix, level in _DEFENCES.values()
        ]
    columns = (Column(each, align="centre", ruled=True) for each in _DEFENCES)
    hint = "A failed attack misses, but a fumbled dodge turns it into a hit"
    return attack_matrix(columns, outcomes, hint=hint, basis=REMINDERS, attack_width=0.8)


def fumble_table() -> Prose:
    tables = {"Attack:": ATTACK_FUMBLES, "Parry:": PARRY_FUMBLES}
    both = [fumbles_run_in(fumble_entries(table), heading) for heading, table in tables.items()]
    return Prose("Fumbles", both, hint="Roll D100", style="running", reference=True, basis=REMINDERS)


def times(score: Score, multiple: int) -> str:
    """Such as "CON × 5 (65%)"."""
    chance = f" ({multiple * score.value}%)" if score.get() else ""
    return f"{score.label} × {multiple}{chance}"


def blows(hero: RuneQuestHero) -> Sequence[str]:
    size, dexterity = hero.scores_of("SIZ", "DEX")
    return (
        Phrase(
            "*A special* with a point or a shot impales: roll the weapon’s damage twice. Any other knocks "
            "back a metre for each 5 damage."
        ),
        Phrase("*A critical* is a special that does the weapon’s most, and ignores armour."),
        Phrase("*A parry* costs the weapon 1 point if any damage gets past it."),
        Phrase(
            "*Knockback.* Any blow moves you a metre for each full 5 damage above your {}, before parry and "
            "armour. If moved, roll {} or fall. Prone, your chances are halved, and your foes’ doubled.",
            name_and_figure(size),
            times(dexterity, 5),
        ),
    )


def healing() -> str:
    return Phrase(
        "*First Aid* stops bleeding, or heals one wound once: 1D3, special 2D3, critical 1D3+3. A fumble "
        "costs 1 hit point. A week’s rest heals 1D3 in each location."
    )
