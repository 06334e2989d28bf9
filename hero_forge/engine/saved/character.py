"""All that is stored of a character. An edit makes a new one; none is ever changed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random, SystemRandom
from secrets import token_hex

from hero_forge.engine.dice import Rolled
from hero_forge.engine.saved.answers import Override, Stored
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.events import Event
from hero_forge.engine.tables.revisions import LATEST, latest_revision

MAX_SEED = 2**64


def new_seed() -> int:
    return SystemRandom().getrandbits(48)


def new_id() -> str:
    return token_hex(6)


@dataclass(frozen=True)
class Character:
    """All that is stored. The rest is computed from it."""

    game: str
    seed: int
    answers: Mapping[str, Stored] = field(default_factory=dict)
    replaced: Mapping[str, tuple[Rolled, ...]] = field(default_factory=dict)  # earlier attempts at a roll
    overrides: Mapping[str, Override] = field(default_factory=dict)  # by score id
    waivers: Mapping[str, str] = field(default_factory=dict)  # the gamemaster's notes, by problem key
    seen: tuple[str, ...] = ()  # steps that the player has been through, and hints that they silenced
    log: tuple[Event, ...] = ()
    from_paper: bool = False
    campaign: Campaign | None = None
    portrait: bytes = b""  # a small JPEG
    revision: int = LATEST  # of its game's rules; left out, the newest that its campaign allows
    id: str = field(default_factory=new_id, compare=False)  # no edit changes it
    non_player: bool = False  # rolled from a recipe for the gamemaster, and so free of the campaign's bans
    creature: bool = False  # one of its game's bestiary
    concept: str = ""  # the id of the one that guides autofill; no rule reads it

    def __post_init__(self) -> None:
        if self.revision == LATEST:
            revision = self.campaign.revision if self.campaign else latest_revision(self.game)
            object.__setattr__(self, "revision", revision)

    def chance(self, key: str) -> Random:
        """The dice for the next attempt at a question, so that undoing a roll cannot improve it.

        The dice in the key are left out, so that neither can asking for one die more or fewer.
        """
        return Random(f"{self.seed}/{key.partition('@')[0]}/{len(self.replaced.get(key, ()))}")

    def with_answers(self, changes: Mapping[str, Stored | None]) -> "Character":
        """None forgets an answer. A roll that gives way is kept in `replaced`."""
        answers, replaced = dict(self.answers), dict(self.replaced)
        for key, stored in changes.items():
            old = answers.get(key)
            if isinstance(old, Rolled) and old is not stored:
                replaced[key] = (*replaced.get(key, ()), old)
            if stored is None:
                answers.pop(key, None)
            else:
                answers[key] = stored
        return replace(self, answers=answers, replaced=replaced)

    def having_seen(self, *steps: str) -> "Character":
        return replace(self, seen=tuple(dict.fromkeys((*self.seen, *steps))))
