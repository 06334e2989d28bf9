"""What a party and its fights belong to: a game, or one campaign of it."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from hero_forge.engine.saved.character import Character


class Group(NamedTuple):
    game: str
    campaign: str = ""  # its id

    @staticmethod
    def of(character: "Character") -> "Group":
        return Group(character.game, character.campaign.id if character.campaign else "")

    @staticmethod
    def from_key(key: str) -> "Group":
        game, _, campaign = key.partition("/")
        return Group(game, campaign)

    @property
    def key(self) -> str:
        return f"{self.game}/{self.campaign}" if self.campaign else self.game


NO_GROUP = Group("")
