"""Taking another weapon in hand, without attacking with it."""

from collections.abc import Iterator

from hero_forge.engine.fields import Field
from hero_forge.engine.fight.deeds import Act, Deed
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.rules.harn.borrowed import COMBAT
from hero_forge.rules.harn.fight.arms import Arm
from hero_forge.rules.harn.fight.contender import Contender


def readying(who: Contender) -> Iterator[Deed]:
    """For one who has a spare."""
    if spares := _spares(who):
        choices = [(id, arm.name) for id, arm in spares.items()]
        weapon = Field("weapon", "Weapon", choices[0][0], choices=choices)
        yield Deed(
            "ready", "other", "Ready a weapon", _ready, fields=lambda _: [weapon], barred=who.why_idle,
            about="Only the weapon in hand can block or counterstrike. An attack readies its own weapon.",
            basis=COMBAT,
        )  # fmt: skip


def _spares(who: Contender) -> dict[str, Arm]:
    """By item, each in its best use."""
    held = who.right_hand
    spares: dict[str, Arm] = {}
    for arm in who.arms:
        if arm.fills_right_hand and not (who.why_unready(arm) or (held and held.item == arm.item)):
            spares.setdefault(arm.item, arm)
    return spares


def _ready(x: Exchange, act: Act[Contender]) -> None:
    who = act.actor
    arm = _spares(who)[str(act.values["weapon"])]
    who.take_in_hand(x, arm)
    x.conclude(lambda: Words(f"{who.name} readies the {arm.name.lower()}"))
