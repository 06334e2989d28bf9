"""The printed sheets, and the glance beside the wizard."""

from dataclasses import replace

from hero_forge.engine.saved.events import State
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
    or_gap,
)
from hero_forge.engine.text.words import DASH, listed
from hero_forge.rules.harn.birth_tables import TRAITS
from hero_forge.rules.harn.borrowed import (
    DEVELOPMENT,
    FATIGUE_RATE,
    INJURIES,
    INVOKING,
    PHYSICAL_PENALTY,
    SKILL_ROLLS,
)
from hero_forge.rules.harn.hero import SPELL_GROUP, Adventurer, pence
from hero_forge.rules.harn.injuries import Injury
from hero_forge.rules.harn.sheet.gear import armour_page, load_listing, weapon_listings
from hero_forge.rules.harn.sheet.skills import ML, SB, invocation_listing, skill_listing, spell_listing
from hero_forge.rules.harn.sheet.worksheet import worksheet
from hero_forge.rules.harn.skills import fluency
from hero_forge.rules.harn.tables import SKILLS
from hero_forge.rules.shared.blocks import score_list
from hero_forge.rules.shared.forms import MOVE
from hero_forge.rules.shared.glance import kit_in_brief, skills_in_brief, spells_in_brief

_REMINDERS = (
    "Roll your mastery level (ML) or less on d100. After penalties it is never under 5 or over 95. A roll "
    "that ends in 0 or 5 is critical, whether it succeeds or fails.",
    "Take your armour from a blow’s impact, and read what is left under Injury by impact. Injury points, "
    "fatigue and encumbrance all come off physical and combat skills.",
    "Each minute of hard effort adds your fatigue rate. Each round of rest takes off your Recovery.",
    "To test a pair of traits, roll d20. The left one’s score or less, and you act that way; more, and you "
    "act the other.",
    "To develop a skill, roll d100 + its skill base (SB). If that beats its ML, add 1.",
)
_CASTING = (
    "Roll a spell’s own ML, or Ritual for an invocation. The gamemaster sets any cost in fatigue or piety. "
    "Figures are for your present ML; SI is a tenth of it. A hex is 5 feet, and a round 10 seconds.",
)


def sheet(hero: Adventurer, state: State) -> Sheet:
    extras = {"worksheet": lambda: worksheet(hero)}
    return Sheet(_subtitle(hero), lambda: _pages(hero), _glance(hero), extras=extras)


def _pages(hero: Adventurer) -> list[list[Band]]:
    pages = [_front(hero), [*armour_page(hero), _condition(hero)], _belongings(hero)]
    if magic := _magic(hero):
        pages.append(magic)
    return pages


def _species(hero: Adventurer) -> str:
    """Until the sex is known, the species is only a default."""
    if hero.own_species:
        return hero.own_species
    if not hero.in_view.sex.known:
        return ""
    return hero.text(lambda each: each.species_name or each.species.value.name).replace(DASH, "")


def _subtitle(hero: Adventurer) -> str:
    text = f"{_species(hero)} {hero.role or 'adventurer'}".strip()
    return text[0].upper() + text[1:] + (f", from {hero.birthplace}" if hero.birthplace else "")


def _glance(hero: Adventurer) -> list[Block]:
    attributes = list(hero.attributes.values())
    skills = [
        skill.score for skill in hero.open_skills() if skill.kind != "language" and skill.group != SPELL_GROUP
    ]
    person = (hero.age, hero.piety, hero.height, hero.weight)
    spells = [spell for spell, _ in hero.known_spells()]
    prayers = sorted(hero.invocations(), key=lambda each: not each.row.deity)  # a god's own come first
    return [
        Tiles(attributes[:7]),
        Tiles(attributes[7:]),
        Tiles([hero.initiative, hero.dodge, hero.mobility]),
        score_list("Person", [score for score in person if score.get() is not None], split=2),
        skills_in_brief(hero, skills),
        spells_in_brief("Spells", (spell.name for spell in spells), spells),
        spells_in_brief("Invocations", (each.name for each in prayers), prayers),
        *kit_in_brief(hero),
    ]


def _identity(hero: Adventurer) -> list[Block]:
    deity = hero.deity.get(None)
    text = hero.text
    looks: list[tuple[str, Cell]] = [
        ("Height", hero.height),
        ("Weight", hero.weight),
        ("Frame", text(lambda each: each.frame.name)),
        ("Complexion", text(lambda each: each.complexion.value)),
        ("Hair", text(lambda each: each.hair.value)),
        ("Eyes", text(lambda each: each.eyes.value)),
    ]
    if hero.comeliness_to_humans:
        looks.append(("COM to humans", hero.comeliness_to_humans))
    return [
        Facts(
            [
                ("Player", hero.player),
                ("Occupation", f"{hero.job_title}, rank {hero.rank}" if hero.jobs else ""),
                ("Culture", text(lambda each: each.culture.value.name)),
                ("Religion", deity.name if deity else ""),
                ("Piety", hero.piety),
            ],
            basis=hero.rank_basis if hero.jobs else None,
        ),
        Facts(
            [
                ("Species", _species(hero)),
                ("Sex", text(lambda each: each.sex.value.title())),
                ("Age", hero.age),
                ("Born", hero.born),
                ("Sunsign", text(lambda each: each.sunsign)),
            ],
            basis=hero.in_view.sunsigns,
        ),
        Facts(looks),
    ]


def _group(hero: Adventurer, group: str, blank: int = 1, split: int = 1, note: str = "") -> Listing:
    listing = skill_listing(group, [s for s in hero.open_skills() if s.group == group], split, note, blank)
    if hero.is_trained:
        return listing
    # A draft names the skills that everyone will have, with the attributes that make each one's base.
    lines = [Line((line.cells[0], "", *line.cells[1:])) for line in listing.lines]
    lines += [
        Line((row.name, f"{' '.join(row.attributes)} ×{row.opens_at}", "", ""), basis=row)
        for row in hero.tables[SKILLS]
        if row.automatic and row.group == group
    ]
    columns = (Column("Skill", 2.6), Column("Opens at", 3.6, "right", "quiet"), SB, ML)
    return Listing(listing.title, columns, lines, blank=blank + 2, split=split)


def _talents(hero: Adventurer) -> Listing:
    lines = []
    for gift in hero.gifts:
        name = gift.talent.name + (f" × {gift.times}" if gift.times > 1 else "")
        lines.append(
            Line((name, gift.skill.base, gift.skill.score) if gift.skill else (f"{name}, dormant", "", ""))
        )
    rows = [gift.talent for gift in hero.gifts]
    return Listing(
        "Psionic talents", (Column("Talent", 5), SB, ML), lines, blank=0 if lines else 1, basis=rows
    )


def _traits(hero: Adventurer) -> Listing:
    def name(id: str, label: str) -> str:
        return f"{label} *" if id in hero.virtues else label

    value = Column(align="centre", style="strong")
    lines = [
        Line((name(left.id, left.label), left, right, name(right.id, right.label)))
        for left, right in hero.trait_pairs
    ]
    columns = (Column(width=3), value, value, Column(width=3, align="right"))
    return Listing("Traits", columns, lines, note="* virtue", basis=(hero.deity, hero.tables[TRAITS]))


def _front(hero: Adventurer) -> list[Band]:
    ratings = [hero.mobility, hero.dodge, hero.initiative_base, hero.initiative, hero.recovery, hero.sleep]
    ratings += [hero.drink_resistance] if hero.drinks else []
    ratings += [hero.resistance] if hero.resistance else []
    ratings += [hero.scores.numbers[MOVE]] if MOVE in hero.scores.numbers else []
    speech = f"Native: {fluency(hero.tongue.score.value)}" if hero.tongue else ""
    return [
        Band([_identity(hero)]),
        Band([[Tiles(list(hero.attributes.values()), large=True)]]),
        Band(
            [
                [_group(hero, "Physical"), _group(hero, "Combat"), score_list("Ratings", ratings)],
                [_group(hero, "Communication"), _group(hero, "Craft", blank=2)],
                [_talents(hero), _group(hero, "Languages", note=speech), _traits(hero)],
            ]
        ),
        Band([weapon_listings(hero)]),
    ]


def _condition(hero: Adventurer) -> Band:
    widths = {"Location": 3, "Aspect": 1.6, "Severity": 2.6, "Points": 1.4, "Healing rate": 2.4}
    wounds = [Column(heading, width) for heading, width in widths.items()]
    penalty = [Column(heading) for heading in ("Fatigue", "+ Injury", "+ Enc.", "= Penalty")]
    rates = f"rate {or_gap(hero.fatigue_rate)} · encumbrance {or_gap(hero.encumbrance)}"
    lines = [Line((*Injury.of(wound).cells, str(wound.points), wound.treatment)) for wound in hero.injuries]
    injuries = Listing("Injuries", wounds, lines, blank=max(1, 4 - len(lines)), fill=True)
    return Band(
        [
            [injuries],
            [
                Listing(
                    "Fatigue",
                    penalty,
                    [],
                    note=rates,
                    blank=4,
                    fill=True,
                    basis=(hero.encumbrance, PHYSICAL_PENALTY),
                )
            ],
        ],
        (5, 4),
    )


def _background(hero: Adventurer) -> Prose:
    text = hero.text
    lines = [
        f"Birthplace: {hero.birthplace or DASH}",
        f"Parent: {text(lambda each: each.parent.value.text)}",
        f"Sibling rank: {text(lambda each: each.sibling_rank.value)}. {hero.family}",
        f"Estrangement: {text(lambda each: each.estrangement.name)}",
        f"Clanhead: {text(lambda each: each.clanhead.value)}",
        f"Medical: {text(lambda each: each.medical_text)}",
        f"Psyche: {text(lambda each: each.psyche_text)}",
    ]
    if not hero.chosen.known:
        return Prose("Background", [line.partition(":")[0] + ":" for line in lines])
    looks = hero.comeliness_to_humans or hero.attributes["COM"]
    if (looks.get() or 0) >= 19:
        lines.append("So comely that onlookers may fall in love.")
    if hero.rough_hands:
        lines.append("Manual work: Touch counts 1 less in the hands.")
    if hero.favoured_bow:
        lines.append(f"Favoured weapon: {hero.favoured_bow}.")
    if hero.presents:
        lines.append(f"Presents from the family, worth {pence(hero.presents)}.")
    candidate = hero.chosen.value
    ailments = [each.trait for each in candidate.medical.get(())]
    return Prose("Background", lines, basis=(lambda: candidate.estrangement, ailments))


def _health(hero: Adventurer) -> list[Block]:
    """What each medical trait does. One from a paper sheet is only a name."""
    candidate = hero.chosen.get(None)
    ailments = candidate.ailments if candidate and candidate.medical.known else []
    traits = [each.trait for each in ailments if each.trait.place]
    lines = []
    for trait in traits:
        changed = {"scores": trait.score, "skills": trait.skills}
        counted = listed(what for what, is_changed in changed.items() if is_changed)
        lines.append(f"{trait.name}: {trait.help}" + (f" Your {counted} allow for it." if counted else ""))
    return [Prose("Medical effects", lines, basis=traits)] if lines else []


def _belongings(hero: Adventurer) -> list[Band]:
    burden = Tiles([hero.money, hero.load, hero.fatigue_rate, hero.encumbrance], foot="now")
    right: list[Block] = [
        burden,
        _background(hero),
        *_health(hero),
        Prose("Friends, foes and debts", hero.companions.splitlines(), blank=2, fill=True),
        Prose("Notes", hero.notes.splitlines(), blank=2, fill=True),
        Prose(
            "In play",
            _REMINDERS,
            reference=True,
            basis=(SKILL_ROLLS, INJURIES, PHYSICAL_PENALTY, FATIGUE_RATE, DEVELOPMENT),
        ),
    ]
    return [Band([[load_listing(hero)], right], (4, 5))]


def _magic(hero: Adventurer) -> list[Band]:
    """A draft has this page too, as it may yet be a mage's or a priest's."""
    draft = not hero.is_trained
    lists = [spell_listing(hero)] if hero.is_mage or hero.studied or draft else []
    lists += [invocation_listing(hero)] if hero.invocations() or draft else []
    if not lists:
        return []
    blocks: list[Block] = [replace(listing, blank=0 if listing.lines else 4, fill=True) for listing in lists]
    blocks.append(Prose("Casting", _CASTING, reference=True, basis=(SKILL_ROLLS, INVOKING)))
    logs = [[Prose(title, [], blank=1)] for title in ("Teachers and studies", "Vows and offerings")]
    return [Band([blocks]), Band(logs)]
