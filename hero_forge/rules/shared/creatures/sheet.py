"""A creature's sheet, of one page. Attacks and armour are as its game's Play words them."""

from collections.abc import Callable, Sequence
from functools import partial

from hero_forge.engine.answer import Waiting
from hero_forge.engine.play.fighting import Arm
from hero_forge.engine.saved.events import State, Wound
from hero_forge.engine.scores import AnyScore, Score
from hero_forge.engine.sheet.blocks import (
    Band,
    Block,
    Cell,
    Column,
    Facts,
    Line,
    Listing,
    Prose,
    Sheet,
    Tiles,
    Track,
)
from hero_forge.engine.sheet.texts import PENCIL, Changing
from hero_forge.engine.text.numbers import divide_up, written
from hero_forge.engine.text.words import DASH, capitalised
from hero_forge.rules.shared.creatures.hero import Creature
from hero_forge.rules.shared.creatures.play import CreaturePlay
from hero_forge.rules.shared.creatures.tables import BODILESS
from hero_forge.rules.shared.sheet.gear import described
from hero_forge.rules.shared.sheet.scores import score_list
from hero_forge.rules.shared.sheet.wounds import wounds_block

_LONGEST_TRACK = 120
_TILES_ACROSS = 8
_GLANCE_ACROSS = 4


def creature_sheet(make_play: type[CreaturePlay], hero: Creature, state: State) -> Sheet:
    play = make_play(hero, state)
    characteristics = _present(list(hero.characteristics.values()))
    figures = _present(hero.figures)
    skills = [each for each in hero.scores.skills.values() if each.id not in hero.attacks]
    skill_list: list[Block] = [score_list("Skills", skills)] if skills else []

    def pages() -> list[list[Band]]:
        top = [
            *_about(hero),
            *([Tiles(characteristics, large=True)] if characteristics else []),
            *_tiles(figures, _TILES_ACROSS),
        ]
        body, health = [], _known(_tracks, play)
        if BODILESS not in hero.nature or state.wounds:
            body = _known(_protection, play)
            health.append(wounds_block(state, partial(_wound_words, play), least=6))
        if len(body) > len(health):  # hit locations, with no tracks to stand beside them
            health = [*skill_list, *health]
        else:
            body += skill_list
        notes = Prose("Notes", hero.notes.splitlines(), fill=True)
        bands = [
            Band([top]),
            Band([_known(_attacks, play)]),
            Band([stack for stack in (body, health) if stack]),
            Band([_known(_others, play)], spare=1),
            Band([[*_belongings(hero), notes]]),
        ]
        return [[band for band in bands if any(band.stacks)]]

    glance = [
        *_tiles(characteristics, _TILES_ACROSS),
        *_tiles(figures, _GLANCE_ACROSS),
        *_known(_in_brief, play),
        *skill_list,
    ]
    return Sheet("" if hero.name == hero.role else hero.role, pages, glance)


def _known(blocks: Callable[[CreaturePlay], Sequence[Block]], play: CreaturePlay) -> list[Block]:
    """None until its dice are rolled."""
    try:
        return list(blocks(play))
    except Waiting:
        return []


def _present(scores: Sequence[AnyScore]) -> list[AnyScore]:
    return [each for each in scores if not (isinstance(each, Score) and each.missing)]


def _tiles(scores: Sequence[AnyScore], most: int) -> list[Block]:
    """In rows of much the same length."""
    rows = divide_up(len(scores), most)
    across = divide_up(len(scores), rows) if rows else 1
    return [Tiles(scores[start : start + across]) for start in range(0, len(scores), across)]


def _about(hero: Creature) -> list[Block]:
    return [Prose("", [note], style="running")] if (note := hero.facts.get("note")) else []


def _damage(hero: Creature, arm: Arm) -> Cell:
    """The score, which opens to show its parts, unless the game words it in a way of its own."""
    score = hero.scores.rolls.get(f"{arm.skill.id}_damage") if arm.skill else None
    return score if score and score.shown == arm.damage else arm.damage


def _attacks(play: CreaturePlay) -> list[Block]:
    """With only the columns that one of them has a figure in."""
    hero, arms, headings = play.hero, play.arms(), play.arm_headings
    figures: dict[str, list[Cell | None]] = {
        "SR": [arm.strike_rank for arm in arms],
        "Attack": [arm.attack for arm in arms],
        headings.parry: [arm.parry for arm in arms],
        headings.damage: [_damage(hero, arm) for arm in arms],
        headings.points: [str(arm.points or "") for arm in arms],
        "Range": [arm.range for arm in arms],
        "Shots": ["" if arm.shots is None else Changing(arm.shots) for arm in arms],
    }
    figures = {heading: cells for heading, cells in figures.items() if any(cells)}
    columns = [
        Column(heading, 2 if heading in (headings.damage, "Range") else 1.2, "centre", "strong", ruled=True)
        for heading in figures
    ]
    lines = [
        Line([arm.name, *(cell or DASH for cell in cells)], basis=arm.basis)
        for arm, *cells in zip(arms, *figures.values(), strict=True)
    ]
    return [Listing("Attacks", [Column("Weapon", 4), *columns], lines)] if lines else []


def _in_brief(play: CreaturePlay) -> list[Block]:
    columns = Column(width=3), Column("", 1.2, "right", "strong"), Column("", 2.4, "right", "strong")
    lines = [
        Line((arm.name, arm.attack or DASH, _damage(play.hero, arm) or DASH), basis=arm.basis)
        for arm in play.arms()
    ]
    armour = play.protection()
    return [Listing("Attacks", columns, lines), Facts([("Armour", armour.words)], basis=armour.basis)]


def _protection(play: CreaturePlay) -> list[Block]:
    armour = play.protection()
    in_brief = Prose("Armour", [capitalised(armour.words)], basis=armour.basis)
    locations = _locations(play)
    bare = {each.armour for each in play.targets()} == {armour.words}  # the locations say it all
    return locations if bare else [in_brief, *locations]


def _locations(play: CreaturePlay) -> list[Block]:
    targets = play.targets()
    if not targets:
        return []
    missiles = any(each.missile not in ("", each.melee) for each in targets)
    whole = [each.left for each in play.after(State()).targets()]
    has_points = any(points is not None for points in whole)
    columns = [
        Column("Location", 3),
        Column("Melee" if missiles else "Roll", 1.4, "centre"),
        *[Column("Missile", 1.4, "centre")] * missiles,
        Column("Armour", 1.4 if has_points else 2.4, "centre", "strong", ruled=True),
        *[Column(each, 1.2, "centre", "strong", ruled=True) for each in ("Points", "Left") if has_points],
    ]
    lines = []
    for each, points in zip(targets, whole, strict=True):
        left = PENCIL if each.left is None or each.left == points else Changing(written(each.left))
        cells = [each.name, each.melee or DASH, *[each.missile or DASH] * missiles, each.armour]
        lines.append(Line([*cells, *[str(points or DASH), left] * has_points], basis=each.basis))
    legend = [] if has_points else [Prose("", [play.target_legend], style="running")]
    return [Listing("Hit locations", columns, lines, tight=len(lines) > 12), *legend]


def _tracks(play: CreaturePlay) -> list[Block]:
    scores = play.hero.scores.numbers
    tracks: list[Block] = [
        Track(gauge.label, scores[gauge.id])
        for gauge in play.lasting_gauges()
        if gauge.id in scores and 0 < (gauge.maximum or 0) <= _LONGEST_TRACK
    ]
    return [*tracks, Prose("Condition", [condition])] if (condition := play.condition()) else tracks


def _others(play: CreaturePlay) -> list[Block]:
    """So that a pack can be run from one page."""
    if not (gauges := play.gauges()):
        return []
    columns = Column("Name", 2), Column(gauges[0].label, 2, ruled=True), Column("Wounds", 4, ruled=True)
    return [Listing("Others like it", columns, [], hint="They share these figures", blank=6, reference=True)]


def _wound_words(play: CreaturePlay, wound: Wound) -> str:
    try:
        place = play.wound_place(wound) if play.hero.plan().names else ""
    except Waiting:
        place = ""
    return ": ".join(filter(None, [place, wound.text]))


def _belongings(hero: Creature) -> list[Block]:
    """What it has been given, which is loot."""
    things = [described(item) for item in hero.items.values() if item.id not in hero.born_with]
    things += [hero.money.shown] if hero.money.get() else []
    return [Prose("Belongings", ["; ".join(things)])] if things else []
