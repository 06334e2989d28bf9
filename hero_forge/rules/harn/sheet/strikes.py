"""Where a blow lands, what the armour stops of it, and the injuries that are left."""

from collections.abc import Mapping
from dataclasses import replace

from hero_forge.engine.dice import Dice
from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import Band, Block, Column, Line, Listing, Track
from hero_forge.engine.sheet.shaded_figure import Patch, ShadedFigure
from hero_forge.engine.sheet.texts import PENCIL, Changing, Phrase
from hero_forge.engine.text.numbers import d100_span, signed
from hero_forge.engine.text.words import DASH
from hero_forge.rules.harn.anatomy import HIGH, LOW, aimed_faces, spots
from hero_forge.rules.harn.borrowed import COMBAT, INJURIES
from hero_forge.rules.harn.fight_tables import AIMED_STRIKES, COMBAT_MODIFIERS
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.injuries import BLOOD, IMPACTS_TO_A_COLUMN, POINTS_TO_A_LEVEL, Injury
from hero_forge.rules.harn.outfit import ZONES
from hero_forge.rules.harn.protection import body_plan
from hero_forge.rules.harn.sheet.armour import FRONT_ASPECTS, protection
from hero_forge.rules.harn.tables import LOCATIONS, Location
from hero_forge.rules.shared.sheet.scores import worked_out

_Stops = Mapping[str, Mapping[str, Dice]]
_BACKS = {"txf": "txb", "abf": "abb"}
_SHADES = {"0–3": 0, "4–7": 4, "8+": 8}  # with the least protection of each
_AIM, _ARMOUR, _LEFT = "D100, by aim", "Less armour", "Impact left gives"
_ARMOUR_CELLS = slice(4, 4 + len(FRONT_ASPECTS))
_COLUMNS = (
    Column(width=3.6),
    Column("High", 1.8, "centre", "quiet", group=_AIM),
    Column("Mid", 2, "centre", "strong", group=_AIM),
    Column("Low", 1.8, "centre", "quiet", group=_AIM),
    *(
        Column(aspect[0].upper(), 1, "centre", "strong", ruled=not at, group=_ARMOUR)
        for at, aspect in enumerate(FRONT_ASPECTS)
    ),
    *(
        Column(f"{at * IMPACTS_TO_A_COLUMN + 1}+", 1, "centre", "quiet", ruled=not at, group=_LEFT)
        for at in range(5)
    ),
)


def strike_band(hero: Adventurer, state: State) -> Band:
    stops = protection(hero)
    strikes = _strike_listing(hero, stops)
    # Armour of dice, or with two figures, takes room from the injuries.
    longest = max((len(str(cell)) for line in strikes.lines for cell in line.cells[_ARMOUR_CELLS]), default=0)
    extra = min(max(longest - 2, 0) * 14, 42) if stops else 20
    widths = 268 + extra, 86 - extra / 4, 145 - extra * 3 / 4
    stacks: list[list[Block]] = [
        [strikes],
        [_figure(hero, state, stops)],
        [_injuries(state, widths[-1]), *_blood(hero)],
    ]
    return Band(stacks, widths)


def _armour(stops: _Stops, sides: list[Location], aspect: str) -> str:
    """Such as "9/5", where front and back differ."""
    if not stops:
        return PENCIL
    shown = "/".join(dict.fromkeys(stops[side.id][aspect].shown for side in sides))
    return DASH if shown == "0" else shown


def _strike_listing(hero: Adventurer, stops: _Stops) -> Listing:
    table = hero.tables[LOCATIONS]
    plan = body_plan(hero.tables)
    middle = {each.id: each.rolls["melee"] for each in plan.locations}
    sides = {row.id: [row] for row in sorted(table, key=lambda row: middle[row.id].start or 101)}
    for front, back in _BACKS.items():
        if (
            {front, back} <= sides.keys()
            and not middle[back]
            and table[front].injuries == table[back].injuries
        ):
            sides[front] += sides.pop(back)
    parts = ["chest" if each[0].part == "abdomen" else each[0].part for each in sides.values()]
    faces = aimed_faces(hero.tables, HIGH), middle, aimed_faces(hero.tables, LOW)
    lines = []
    for at, (id, rows) in enumerate(sides.items()):
        name = rows[0].name.partition(" (")[0] if len(rows) > 1 else rows[0].name
        aims = (d100_span(aim.get(id, range(0))) for aim in faces)
        armour = (_armour(stops, rows, aspect) for aspect in FRONT_ASPECTS)
        injuries = (Phrase("*{}*", code) if code[0] == "K" else code for code in rows[0].injuries)
        ends_part = parts[at + 1 : at + 2] not in ([], [parts[at]])
        lines.append(Line((name, *aims, *armour, *injuries), basis=rows, ends_group=ends_part))
    high, low = (signed(hero.tables[COMBAT_MODIFIERS][aim].amount) for aim in (HIGH, LOW))
    aiming = f"High or low aim is {high}" if high == low else f"High aim is {high}, low {low}"
    hint = f"{aiming} · odd is the left side"
    note = (
        "front/back" if any("/" in str(cell) for line in lines for cell in line.cells[_ARMOUR_CELLS]) else ""
    )
    basis = plan.provenance, hero.protection_basis(), hero.tables[AIMED_STRIKES].provenance, COMBAT
    columns = [
        replace(each, ruled=True) if each.group == _ARMOUR and not stops else each for each in _COLUMNS
    ]
    return Listing("Strike locations", columns, lines, note=note, hint=hint, tight=True, basis=basis)


def _figure(hero: Adventurer, state: State, stops: _Stops) -> ShadedFigure:
    fronts = {back: front for front, back in _BACKS.items()}
    places = {
        spot.name: (fronts.get(spot.location.id, spot.location.id), spot.part)
        for spot in spots(hero.tables).values()
    }
    hurt = [places.get(Injury.of(wound).location) for wound in state.wounds.values()]
    patches = []
    for id, zone in ZONES.items():
        edge = stops[id]["edge"] if id in stops else Dice()
        shade = sum(edge.lowest + edge.highest >= 2 * least for least in _SHADES.values() if least)
        for region in zone.regions:
            numbers = ", ".join(str(number) for number, place in enumerate(hurt, 1) if place == (id, region))
            patches.append(Patch(region, zone.top, zone.bottom, shade, numbers))
    words = ["Armour against an edge", "Mark injuries by number"]
    return ShadedFigure("Body", words, patches=patches, key=list(_SHADES))


def _injuries(state: State, width: float) -> Listing:
    """Shares are about points, so that only the words give way."""
    columns = (
        Column("No.", 12, style="quiet"),
        Column("Where, aspect", width - 87),
        *(Column(heading, 21, "centre", ruled=True) for heading in ("Level", "Points", "Rate")),
    )
    lines = []
    for number, wound in enumerate(state.wounds.values(), 1):
        injury = Injury.of(wound)
        where = f"{injury.location}, {injury.aspect}" if injury.location else wound.text
        rate = Changing(wound.treatment) or PENCIL
        lines.append(Line((str(number), where, injury.code, Changing(wound.points), rate)))
    hint = f"{POINTS_TO_A_LEVEL} points a level"
    return Listing("Injuries", columns, lines, hint=hint, tight=True, blank=1, fill=True, basis=INJURIES)


def _blood(hero: Adventurer) -> list[Block]:
    endurance = hero.attributes["END"]
    if endurance.missing:
        return []
    blood = worked_out(BLOOD, "Blood to lose", "A bleeding injury takes 1 a minute. To lose more is death.")
    blood.add(lambda: endurance.value, "Endurance", "", (endurance, COMBAT))
    return [Track(blood.label, blood, low=1, hint="more is death")]
