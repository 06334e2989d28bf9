"""The rules that are asked for at the table, as both RuneQuests have them."""

from collections.abc import Callable, Sequence
from itertools import groupby

from hero_forge.engine.fight.chance import Level
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Band, Column, Line, Listing, Prose
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Provenance
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.numbers import d100_face, d100_span
from hero_forge.rules.runequest.borrowed import REMINDERS
from hero_forge.rules.runequest.hero import RuneQuestHero
from hero_forge.rules.runequest.tables import ATTACK_FUMBLES, EXCHANGES, PARRY_FUMBLES, TREATMENTS, Mishap
from hero_forge.rules.shared.sheet.combat import attack_matrix, rolls_run_in
from hero_forge.rules.shared.sheet.scores import name_and_figure

_LEAST_NEEDED = 5
_BLOWS = {Level.CRITICAL: "critical", Level.SPECIAL: "special", Level.SUCCESS: "hit"}
_DEFENCES = {
    "Parry, critical": ("parry", Level.CRITICAL),
    "Parry, special or success": ("parry", Level.SUCCESS),
    "Dodge, critical": ("dodge", Level.CRITICAL),
    "Dodge, special": ("dodge", Level.SPECIAL),
    "Dodge, success": ("dodge", Level.SUCCESS),
    "Failed, or none": ("dodge", Level.FAILURE),
}
_USUALLY_ALIKE = {
    "But: parry, special": (("parry", Level.SPECIAL), "Parry, special or success"),
    "But: parry, failed": (("parry", Level.FAILURE), "Failed, or none"),
    "But: parry, fumbled": (("parry", Level.FUMBLE), "Failed, or none"),
    "But: dodge, fumbled": (("dodge", Level.FUMBLE), "Failed, or none"),
}
"""Each gets a column only if a campaign has made it differ from the one that stands for it."""


def rule_bands(
    hero: RuneQuestHero, core: Sequence[str], further: Sequence[str], points: str, levels: Listing
) -> list[Band]:
    """The core is always printed. The rest stand in the order in which a player needs them."""
    blocks: list[Listing | Prose] = [_paragraphs("In play", core), _paragraphs("More rules", further)]
    is_blank = hero.magic_points.get() is None  # It needs the fumbles' room for its own empty lines.
    blocks += [
        exchange_table(hero.tables, points),
        *([] if is_blank else [fumble_table(hero.tables)]),
        levels,
    ]
    return [Band([[block]], spare=rank) for rank, block in enumerate(blocks)]


def notes_band(title: str, paragraphs: Sequence[str]) -> Band:
    """An empty one has two lines, or else it is the first thing to give way."""
    if paragraphs:
        return Band([[Prose(title, paragraphs, blank=2, fill=True)]])
    return Band([[Listing(title, [Column()], [], fill=True).with_empty_lines(2)]], spare=_LEAST_NEEDED)


def _paragraphs(title: str, paragraphs: Sequence[str]) -> Prose:
    return Prose(title, paragraphs, style="running", split=3, reference=True, basis=REMINDERS)


@table_cache()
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


def exchange_table(tables: Tables, points: str) -> Listing:
    """`points` is the game's word for what a weapon can take."""
    rows = {attack: tables[EXCHANGES][attack.id] for attack in _BLOWS}
    defences = dict(_DEFENCES)
    for name, (defence, usually_as) in _USUALLY_ALIKE.items():
        if any(row.against(*defence) != row.against(*_DEFENCES[usually_as]) for row in rows.values()):
            defences[name] = defence
    outcomes = {}
    for attack, blow in _BLOWS.items():
        words = {"nothing": "stopped", "blunted": f"{blow} less its {points}", "lands": blow}
        outcomes[attack.name.capitalize()] = [
            words[rows[attack].against(*each)] for each in defences.values()
        ]
    columns = (Column(each, align="centre", ruled=True) for each in defences)
    hint = "A failed attack misses"
    if tables[EXCHANGES]["failure"].dodge_fumble != "nothing":
        hint += ", but a fumbled dodge turns it into a hit"
    return attack_matrix(columns, outcomes, hint=hint, basis=REMINDERS, attack_width=0.8)


def _mishap(row: Mishap) -> str:
    return f"{row.name} (alone, read {row.alone})" if row.alone else row.name


def fumble_table(tables: Tables) -> Prose:
    both = [
        rolls_run_in(
            [(d100_span(range(row.low, row.high + 1)), _mishap(row)) for row in tables[file]], heading
        )
        for heading, file in (("Attack:", ATTACK_FUMBLES), ("Parry:", PARRY_FUMBLES))
    ]
    hint = "The worst twentieth of your failures · roll D100"
    return Prose("Fumbles", both, hint=hint, style="running", reference=True, basis=REMINDERS)


def times(score: Score, multiple: int) -> str:
    """Such as "CON × 5 (65%)"."""
    chance = f" ({multiple * score.value}%)" if score.get() else ""
    return f"{score.label} × {multiple}{chance}"


def rolling() -> Sequence[str]:
    return (
        Phrase(
            "*Roll* D100, your chance or less. A fifth of it is a special, a twentieth a critical. 96–00 "
            "fails; 01–05 works if you have the skill."
        ),
        Phrase("*To resist* or overcome, your chance is 50 + 5 × (your score − theirs)."),
    )


def good_blows() -> str:
    return Phrase(
        "*A special* thrust or shot impales, for double the weapon’s roll. *A critical* is a special at the "
        "weapon’s maximum, and no armour counts. *A parry* stops the item’s points, and it loses 1 if more "
        "come. *A dodge* must match the blow’s level."
    )


def knockback(size: str, keeping_feet: str) -> Phrase:
    return Phrase(
        "*Knockback.* Take your {} from a blow’s whole damage: every 5 left drives you back 1 m. For "
        "a special that does not impale, take nothing off. Then make {} or fall.",
        size,
        keeping_feet,
    )


def knocks(hero: RuneQuestHero) -> Sequence[str]:
    size, dexterity = hero.scores_of("SIZ", "DEX")
    return (
        knockback(name_and_figure(size), times(dexterity, 5)),
        Phrase("*Prone,* your chances halve, and foes’ double."),
    )


def healing(tables: Tables) -> str:
    return Phrase(
        "*First Aid* staunches a wound, or mends {} of it (special {}, critical {}, fumble −{}), one "
        "try each. Rest mends {} a week per location.",
        *(tables[TREATMENTS][id].points for id in ("success", "special", "critical", "fumble", "rest")),
    )


def experience(more: str) -> str:
    return Phrase(
        "*Experience.* Tick a success under stress. Later, roll D100 + the modifier: over the skill or 100, "
        "whichever is lower, earns 1D6{} A POW gain is 1D3−1.",
        more,
    )
