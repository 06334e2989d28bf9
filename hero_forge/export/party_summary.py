"""The gamemaster's summary of a party, as the blocks of a sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.play.fighting import ArmHeadings, Target
from hero_forge.engine.play.rules import Gauge
from hero_forge.engine.sheet.blocks import Band, Column, Line, Listing, Prose
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.text.words import DASH
from hero_forge.export.fighter import (
    RANGE,
    ArmLine,
    Fighter,
    Run,
    arm_table,
    fighter,
    has_few_parts,
    in_a_row,
    turn_words,
)
from hero_forge.gamemaster.standing import Standing, level, standing

_MOST_WITH_WEAPONS = 40  # more could never fit on a leaf
_MOST_WITH_SECRETS = 60
_SHORTENED = "A smaller party’s summary has more"
_NAME = Column("Name", 3.4, style="strong", most=0.24)


class _Member(NamedTuple):
    game: str
    player: str
    stands: Standing
    figures: Fighter | None
    fallen: bool

    @property
    def acts(self) -> str:
        return self.stands.turn.words if self.stands.turn else ""

    @property
    def order(self) -> tuple[bool, tuple[int, ...]]:
        """As in a fight, the fallen come after the rest."""
        cannot_act, turn = self.stands.order
        return cannot_act or self.fallen, turn


_Side = list[tuple[_Member, Fighter]]
"""Those who are far enough on to play."""


def summaries(party: Sequence[Evaluation]) -> Iterator[list[Band]]:
    """Ever shorter ones: the printer takes the first that fits on one leaf."""
    members = _in_order(party)
    sides: dict[str, _Side] = {}
    for member in members:
        if member.figures:
            sides.setdefault(member.game, []).append((member, member.figures))

    ready = [each for side in sides.values() for each in side]
    table = _table(members)
    # Games do not share their skills, so each has a grid.
    secrets = [_band(_secrets(side, game if len(sides) > 1 else "")) for game, side in sides.items()]
    shortened = _band(replace(table, hint=_SHORTENED))
    if len(members) <= _MOST_WITH_WEAPONS:
        notes = _band(Prose("Notes", [], fill=True))
        full, brief = (_band(_other_figures(ready, in_full)) for in_full in (True, False))
        yield [_band(table), *secrets, _band(_weapons(ready, None)), full, notes]
        for most, others in (3, full), (2, full), (2, brief):
            yield [shortened, *secrets, _band(_weapons(ready, most)), others, notes]
        for most in 2, 1:
            yield [shortened, *secrets, _band(_weapons(ready, most)), notes]
    if len(members) <= _MOST_WITH_SECRETS:
        yield [shortened, *secrets]
        yield [_band(_short_table(members)), *secrets]
    yield [_band(_short_table(members))]


def _in_order(party: Sequence[Evaluation]) -> list[_Member]:
    """Game by game, since one's order of action says nothing of another's."""
    members = [_member(each, len(party) <= _MOST_WITH_SECRETS) for each in party]
    games = list(dict.fromkeys(each.game for each in members))
    return sorted(members, key=lambda each: (games.index(each.game), each.order))


def _member(evaluation: Evaluation, with_figures: bool) -> _Member:
    figures = fighter(evaluation) if with_figures else None
    stands = figures.stands if figures else standing(evaluation)
    fallen = stands.turn is not None and evaluation.play.fighter.down
    player = str(evaluation.character.answers.get("player", ""))
    return _Member(evaluation.game.about.title, player, stands, figures, fallen)


def _level(gauge: Gauge | None) -> str:
    return level(gauge).replace("-", "−")


def _band(block: Listing | Prose) -> Band:
    return Band([[block]])


def _table(members: Sequence[_Member]) -> Listing:
    gauges = {each.stands.gauge.label for each in members if each.stands.gauge}
    players = any(each.player for each in members)
    mixed = len({each.game for each in members}) > 1
    columns = [
        _NAME,
        Column("Role and player" if players else "Role", 3.6),
        Column("Acts", 2.6),
        Column(gauges.pop() if len(gauges) == 1 else "Health", 1.5, "centre", "strong"),
        Column("Dodge", 1, "centre", "strong"),
        Column("Armour", 2.6),
        Column("Condition", 3),
    ]
    lines = []
    for member in members:
        stands, it = member.stands, member.figures
        health = _level(stands.gauge)
        if stands.gauge and stands.gauge.maximum is None and mixed:
            health = Phrase("~{}~ {}", stands.gauge.label, health)
        dodge = [each for each in it.figures if each.score.id == "dodge"] if it else []
        cells = (
            stands.name,
            " · ".join(filter(None, [stands.role, member.player])),
            turn_words(stands.turn) if stands.turn else "",
            health,
            dodge[0].shown if dodge else "",
            it.armour.words if it else "",
            stands.trouble,
        )
        lines.append(Line(cells, basis=(stands.turn and stands.turn.basis, dodge, it and it.armour.basis)))
    return Listing("In order of action", columns, lines)


def _short_table(members: Sequence[_Member]) -> Listing:
    columns = [Column("Name", 3), Column("Acts", 2), Column("", 1.3, "right", "strong")]
    lines = [
        Line(
            [each.stands.name, each.acts, _level(each.stands.gauge)],
            basis=each.stands.turn and each.stands.turn.basis,
        )
        for each in members
    ]
    return Listing("In order of action", columns, lines, split=3, hint=_SHORTENED)


def _secrets(side: _Side, note: str) -> Listing:
    fullest_first = sorted((it.secrets for _, it in side), key=len, reverse=True)
    labels = {each.score.id: each.label for secrets in fullest_first for each in secrets}
    lines = []
    for member, it in side if labels else ():
        chances = {each.score.id: each.shown for each in it.secrets}
        lines.append(Line([member.stands.name, *(chances.get(id, DASH) for id in labels)], basis=it.secrets))
    columns = [Column(label, 13.3 / len(labels), "centre", "strong", ruled=True) for label in labels.values()]
    return Listing("Rolled in secret", [_NAME, *columns], lines, note=note, tight=True)


def _chief(arms: Sequence[ArmLine], most: int) -> list[ArmLine]:
    """The best of each kind come first. Bare hands count only for one who has nothing else."""
    wielded = [arm for arm in arms if arm.source.kind != "natural"] or arms
    best = {arm.source.kind: arm for arm in reversed(wielded)}.values()
    chosen = sorted(wielded, key=lambda arm: (arm not in best, -arm.source.best))[:most]
    return [arm for arm in arms if arm in chosen]


def _weapons(side: _Side, most: int | None) -> Listing:
    arms = [_chief(it.arms, most) if most else it.arms for _, it in side]
    headings = {it.headings for _, it in side}
    table = arm_table(
        headings.pop() if len(headings) == 1 else ArmHeadings(), [arm for own in arms for arm in own]
    )
    rows = zip(*table.values(), strict=True)
    lines = [
        Line(
            ["" if place else member.stands.name, arm.name, *next(rows)],
            basis=arm,
            ends_group=place == len(own) - 1,
        )
        for (member, _), own in zip(side, arms, strict=True)
        for place, arm in enumerate(own)
    ]
    figures = [
        Column(each, 10 / len(table), "centre", "plain" if each == RANGE else "strong") for each in table
    ]
    return Listing(
        "Chief weapons" if most else "Weapons", [_NAME, Column("Weapon", 3.3), *figures], lines, tight=True
    )


def _locations(targets: Sequence[Target]) -> Run:
    """Where there are many, those that are alike share their figures."""
    alike: dict[str, list[str]] = {}
    for target in targets:
        alike.setdefault(target.figures, []).append(target.name)
    if has_few_parts(targets):
        words = ", ".join(f"{each.name} {each.figures}" for each in targets)
    else:
        words = "; ".join(f"{', '.join(names)} {figures}" for figures, names in alike.items())
    return Run(words, [each.basis for each in targets])


def _other_figures(side: _Side, in_full: bool) -> Prose:
    paragraphs, basis = [], []
    for member, it in side:
        figures = it.characteristics + [each for each in it.figures if each.score.id != "dodge"]
        gauges = [
            f"{gauge.label} {_level(gauge)}" for gauge in it.gauges[1:] if gauge.current or gauge.maximum
        ]
        runs = {
            "": Run(", ".join([*(f"{each.label} {each.shown}" for each in figures), *gauges]), figures),
            "Locations:" if has_few_parts(it.targets) else "Armour:": _locations(it.targets),
            **{f"{caption}:": in_a_row(group) for caption, group in it.others.items()},
            "Skills:": in_a_row(it.skills),
            "Magic:": it.magic,
        }
        runs = runs if in_full else {"": runs[""]}
        words = [part for caption, run in runs.items() if run.words for part in (caption, run.words)]
        paragraphs.append(Phrase("*{}* " + " ~{}~ {}." * (len(words) // 2), member.stands.name, *words))
        basis += [run.basis for run in runs.values()]
    return Prose("Other figures", paragraphs, style="running", basis=basis)
