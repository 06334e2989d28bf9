"""The adventurer that the steps build."""

from dataclasses import replace
from fractions import Fraction

from hero_forge.engine.answer import Answer
from hero_forge.engine.belongings.body import Body, dressed
from hero_forge.engine.dice import Dice, parse_dice
from hero_forge.engine.hero import Mount
from hero_forge.engine.records import record
from hero_forge.engine.scores import Score, Scores
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import divide_up, round_half_up, signed
from hero_forge.rules.rqaig.belongings import (
    CURRENCY,
    body_plan,
    is_ridden,
    possession_rows,
)
from hero_forge.rules.rqaig.skills import (
    Skill,
    is_foreign,
)
from hero_forge.rules.rqaig.spells import KnownSpell, name_with_subject
from hero_forge.rules.rqaig.tables import (
    CATEGORIES,
    SPECIALTIES,
    Cult,
    Culture,
    Goods,
    Possession,
    Profession,
    School,
    Specialty,
    Species,
    WeaponRow,
)
from hero_forge.rules.rqaig.weapons import Wielder

CHARACTERISTICS = {
    "STR": ("Strength", "Muscle: how hard you hit and what you can wield."),
    "CON": ("Constitution", "Health: how much harm you can take."),
    "SIZ": ("Size", "Bulk: big people hit harder, small ones are nimbler."),
    "INT": ("Intelligence", "Wits and memory. It helps nearly every skill."),
    "POW": ("Power", "Strength of spirit, and the fuel of magic."),
    "DEX": ("Dexterity", "Speed and coordination."),
    "APP": ("Appeal", "Charisma, whether of looks or of character."),
}
FORMS = {
    "divine": ("Divine magic", "Small spells from a god, and later great ones."),
    "spirit": ("Spirit magic", "A shaman teaches you almost any small spell."),
    "sorcery": ("Sorcery", "Spells are skills that you study. The hardest to play."),
}
BONUS_SHARES = {"full": Fraction(1), "half": Fraction(1, 2), "none": Fraction(0)}
TOP_STANDING = 6
INITIATES_MAGIC = 2


@record
class Reputation:
    area: str
    level: int | Score  # the score, where it is the whole of one's Renown and grows with it
    limit: str = ""
    reason: str = ""

    def __str__(self) -> str:
        level = self.level if isinstance(self.level, int) else within_scale(self.level.value)
        return f"{self.limit} Renown/{self.area} {level}".strip()


class Adventurer(Wielder):
    currency = CURRENCY

    def __init__(self, scores: Scores, tables: Tables) -> None:
        super().__init__(scores, tables)
        number = scores.number
        self.level = 2  # Novice is 1
        self.method = "average"
        self.allowed_cultures: tuple[str, ...] = ()  # none listed is all
        self.allowed_forms: tuple[str, ...] = tuple(FORMS)
        self.species: Answer[Species] = Answer()
        self.characteristics = {id: number(id, id, help) for id, (_, help) in CHARACTERISTICS.items()}
        self.originals = {
            id: number(f"{id.lower()}_original", f"Original {id}", "The score that you started with.")
            for id in CHARACTERISTICS
        }
        self.maxima: dict[str, Score] = {}
        self.hit_points = number("hit_points", "Hit points", "This much damage knocks you out.")
        self.death = number("death_at", "Dead at", "This much damage kills you.")
        self.magic_points = number("magic_points", "Magic points", "They power spells, and return in a day.")
        self.damage_bonus = number("damage_bonus", "Damage bonus", "Added to melee damage.", signed)
        self.half_bonus = number("thrown_bonus", "Thrown or prone", "Half your damage bonus.", signed)
        self.quarter_bonus = number("prone_thrown_bonus", "Thrown prone", "A quarter of your bonus.", signed)
        self.move = number("move", "Move", "Metres that you can cover and still fight.")
        self.dex_sr = number("dex_sr", "DEX SR", "When your spells and missiles go off. Lower is sooner.")
        self.melee_sr = number("melee_sr", "Melee SR", "With your weapon’s rank, when your blow lands.")
        self.locations = {
            id: number(f"{id}_hp", id.title(), "The damage that this part of the body can take.")
            for id in ("head", "chest", "abdomen", "arm", "leg")
        }
        self.modifiers = {
            row.id: number(f"{row.id}_modifier", row.name, row.help, signed) for row in tables[CATEGORIES]
        }
        self.magic = number("magic", "Magic", "How much magic you know, from 0 to 6.")
        self.wealth = number("wealth", "Wealth", "How well off you are, from 0 to 6.")
        self.renown = number("renown", "Renown", "How widely you are known, from 0 to 6.")
        self.money = self.money_score("coin", "Coin", "Silver Lunars, or goods worth as much.")
        self.culture: Answer[Culture] = Answer()
        self.homeland = ""
        self.profession: Answer[Profession] = Answer()
        self.basic: Answer[tuple[Skill, ...]] = Answer()
        self.entered: list[str] = []
        self.options_used: set[str] = set()  # those that allowed a purchase, and left no other trace
        self.bulk_was_cheaper = False  # R5 saved points on SIZ or INT
        self.form: Answer[str] = Answer()  # the table that Magic is read on, less any split
        self.split: dict[str, int] = {}
        self.cults: list[Cult] = []
        self.seeks_initiation = False
        self.rank = "lay member"
        self.later_ranks: dict[str, str] = {}  # by cult, where one was set after creation
        self.school: School | None = None
        self.fetch: Score | None = None
        self.enchantments: list[str] = []
        self.subjects: dict[str, str] = {}  # by spell, such as the substance that it detects
        self.reputations: list[Reputation] = []
        self.details: dict[str, str] = {}  # free text, by question id
        self.age = number("age", "Age", "In years.")

    def dice(self, characteristic: str) -> Dice:
        return parse_dice(self.species.value.dice[list(CHARACTERISTICS).index(characteristic)])

    @property
    def magic_level(self) -> int:
        return within_scale(self.magic.value)

    def level_in(self, form: str, magic: int | None = None) -> int:
        """The levels of Magic that are read on one form's table (R21)."""
        rest = (self.magic_level if magic is None else magic) - sum(self.split.values())
        return min(self.split.get(form, 0) + (max(rest, 0) if form == self.form.value else 0), TOP_STANDING)

    def is_initiate(self, magic: int | None = None) -> bool:
        if not (self.cults and self.seeks_initiation):
            return False
        return self.level_in("spirit" if self.cults[0].shamanic else "divine", magic) >= INITIATES_MAGIC

    def rank_in(self, cult: Cult) -> str:
        return self.later_ranks.get(cult.id) or (self.rank if cult is self.cults[0] else "initiate")

    @property
    def best_ridden(self) -> Specialty | None:
        beasts = [each for each in self.tables[SPECIALTIES] if each.skill == "ride" and self.percent(each.id)]
        return max(beasts, key=lambda each: self.percent(each.id), default=None)

    def mounts(self) -> list[Mount]:
        beast = self.best_ridden
        return [
            Mount(item.name, (beast.creature if beast and row.after_beast else "") or row.creature)
            for item in self.items.values()
            if isinstance(row := item.row, Goods) and row.creature
        ]

    @property
    def known_spells(self) -> list[KnownSpell]:
        return [spell for spell in self.spells.values() if isinstance(spell, KnownSpell)]

    def learn_divine(self, spell: KnownSpell) -> None:
        """Its points add to any that are held."""
        before = sum(known.held for known in self.known_spells if known.id == spell.id)
        self.learn(replace(spell, held=before + spell.held))

    def name_subject(self, spell: KnownSpell, subject: str) -> None:
        """It goes into the name of the spell, and of its skill if it has one."""
        assert spell.row
        self.subjects[spell.id] = subject
        name = name_with_subject(spell.row, subject)
        self.learn(replace(spell, name=name))
        if spell.kind == "sorcery":
            self.skills[spell.skill] = replace(self.skills[spell.skill], name=name)
            self.scores.skills[spell.skill].label = name

    def is_foreign(self, weapon: WeaponRow | None) -> bool:
        return weapon is not None and is_foreign(weapon, self.culture.value)

    @property
    def can_ride(self) -> bool:
        return not self.species.value.never_rides

    def starting_possessions(self) -> list[Possession]:
        """The culture's, less a mount for one who could not sit it (R38)."""
        rows = (possession_rows(self.tables)[id] for id in self.culture.value.possessions)
        return [row for row in rows if not is_ridden(row) or self.can_ride]

    def body(self) -> Body:
        """Of suits that are as good as each other, the one that has been owned longest is worn."""
        items = reversed(self.items.values())
        return dressed(body_plan(self.tables), items, lambda location: self.locations[limb(location.id)])


def limb(location: str) -> str:
    """Both arms have one score of hit points, and so do both legs."""
    return location.rpartition("_")[2]


def damage_bonus(build: int) -> int:
    """AIG-23, for a sum of STR and SIZ."""
    return divide_up(build, 5) - 5


def within_scale(level: int) -> int:
    return min(max(level, 0), TOP_STANDING)


def success_levels(skill: int) -> tuple[int, int, int]:
    """The highest critical, the highest special and the lowest fumble, as RuneQuest III has them."""
    critical, special = (max(1, round_half_up(Fraction(skill, share))) for share in (20, 5))
    return critical, special, 96 + sum(skill > band for band in (10, 30, 50, 70))
