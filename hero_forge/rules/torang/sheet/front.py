"""The front of the sheet, down to the magic: all that is rolled, and all that is marked off."""

from collections.abc import Sequence
from dataclasses import replace

from hero_forge.engine.saved.events import State, Wound
from hero_forge.engine.scores import DiceScore, Score
from hero_forge.engine.sheet.blocks import Band, Block, Column, Line, Listing, Tiles, Track, or_gap
from hero_forge.engine.sheet.emblems import EMBLEM_COLUMNS, Emblems
from hero_forge.rules.shared.sheet.scores import worked_out
from hero_forge.rules.shared.sheet.wounds import wounds_block
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.sheet.identity import identity, name_of
from hero_forge.rules.torang.sheet.reference import how_to_roll
from hero_forge.rules.torang.sheet.skills import SKILL_COLUMNS, depth, skills_band
from hero_forge.rules.torang.sheet.weapons import weapon_skills
from hero_forge.rules.torang.wounds import MAJOR

_RUNES = 4
_CELLS = 20
_ROWS = 39  # of lists, on the shorter of the two papers
_ENCOUNTER = (Column(width=4, style="quiet"), Column(align="right", style="strong"))


def front(hero: Adventurer, state: State) -> list[Band]:
    wounds = replace(wounds_block(state, _wound, "Wounds and doubts"), tight=True, fill=True)
    return [
        Band([[identity(hero)]]),
        Band([[_characteristics(hero)], [_attributes(hero)]], (5, 4)),
        Band([[how_to_roll(hero)]]),
        Band([[_runes(hero)], [_passions(hero)]], (2.42, 1)),
        _tracks(hero),
        skills_band(hero),
        Band([[weapon_skills(hero, state)], [wounds]], (3.2, 1)),
    ]


def room_for_magic(bands: Sequence[Band]) -> int:
    """The rows that these bands leave on the page."""
    return _ROWS - sum(max(map(depth, band.stacks)) for band in bands)


def _characteristics(hero: Adventurer) -> Tiles:
    under = ["× 5 ___" if score.get() is None else score for score in hero.abilities.values()]
    return Tiles(list(hero.characteristics.values()), large=True, under=under)


def _attributes(hero: Adventurer) -> Tiles:
    return Tiles(
        [hero.move, _load(hero), hero.armour, hero.reputation, hero.status],
        captions=["MOV", "Load/limit", "Armour", "Reputation", name_of(hero.social_class) or "Status"],
        foot="now",
    )


def _load(hero: Adventurer) -> Score:
    """Such as "17 / 10"."""
    help = "What you carry, and then your ENC limit. A load above that hinders you."
    # A saved file knows this figure by its label, so only the caption says "limit".
    score = worked_out("load.of_enc", "Load/ENC", help, lambda _: f"{hero.load.shown} / {hero.enc.shown}")
    return score.add(lambda: hero.load.exact, hero.load.label, "", hero.load)


def _runes(hero: Adventurer) -> Emblems:
    return Emblems(
        "Runes",
        EMBLEM_COLUMNS,
        [Line((rune.name, trait.get(""), score)) for rune, score, trait in hero.runes],
        hint="each with the trait that it gives you",
        blank=max(0, _RUNES - len(hero.runes)),
        frame="octagon",
        drawings=[each.rune.drawing for each in hero.runes],
    )


def _passions(hero: Adventurer) -> Listing:
    lines = [Line((score.label, score)) for score in hero.passions.values()]
    return Listing("Passions", SKILL_COLUMNS, lines, tight=True, blank=max(1, 4 - len(lines)))


def _tracks(hero: Adventurer) -> Band:
    """Each pool stands over the figures of the kind of encounter that drains it."""
    collapse = Track("Magic points", hero.magic_points, cells=_CELLS, note="At 0 you collapse")
    return Band(
        [
            [
                _track(hero.hit_points, hero.major_wound),
                _encounter(hero.combat_initiative, hero.damage_bonus),
            ],
            [
                _track(hero.determination, hero.major_doubt),
                _encounter(hero.social_initiative, hero.social_damage),
            ],
            [collapse, _encounter(hero.spirit_initiative, hero.spirit_damage)],
        ]
    )


def _track(pool: Score, threshold: Score) -> Track:
    hindered = range(1, int(threshold.get() or 0))
    return Track(
        pool.label, pool, cells=_CELLS, note=f"{threshold.label} {or_gap(threshold)}", flagged=hindered
    )


def _encounter(initiative: Score, damage: DiceScore) -> Block:
    lines = [Line((initiative.label, initiative)), Line((damage.label, damage))]
    return Listing("", _ENCOUNTER, lines, split=2, tight=True)


def _wound(wound: Wound) -> str:
    if wound.location == MAJOR:
        return f"Major: {wound.text}" if wound.text else "Major injury"
    return wound.text or "Injury"
