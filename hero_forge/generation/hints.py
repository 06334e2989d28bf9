"""What a sensible hero is, for every game. The wizard shows what falls short, and autofill is held to it."""

from collections.abc import Iterator, Sequence, Set
from functools import cached_property

from hero_forge.engine.answer import Waiting
from hero_forge.engine.belongings.body import Body
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.profile import Hint, IdleCoin, Need, Profile
from hero_forge.engine.scores import Score
from hero_forge.engine.steps.page import Status
from hero_forge.engine.text.words import listed

_CLEAR_LEAD = 10  # less may come of characteristics alone


def hints(evaluation: Evaluation, step: str = "") -> list[Hint]:
    """Worst first. There are none for a step that is unfinished, or once the character is in play.

    Those that the player has silenced are left out. With a `step`, only what it shows is judged,
    and a hint also waits for the last point or pick to be spent. It shows where it is mended, too.
    """
    unfinished = {page.id for page in evaluation.pages if not page.complete or (step and page.left)}
    if step in unfinished or not (profile := evaluation.profile):
        return []
    asked_here = {asked.id for page in evaluation.pages if page.id == step for asked in page.asked()}
    mended_here = {id for id, question in profile.questions.items() if question in asked_here}
    try:
        found = _Judge(evaluation, profile).for_step(step, mended_here)
    except Waiting:
        return []
    shown = (hint for hint in found if step in ("", hint.step, hint.arises) or hint.question in asked_here)
    silenced = evaluation.character.seen
    return [hint for hint in shown if hint.step not in unfinished and hint.key not in silenced]


def _best(skills: Sequence[Score]) -> Score | None:
    return max(skills, key=lambda skill: skill.value, default=None)


class _Judge:
    def __init__(self, evaluation: Evaluation, profile: Profile) -> None:
        self._evaluation, self._hero, self._profile = evaluation, evaluation.hero, profile

    @cached_property
    def _weapons(self) -> Sequence[Weapon]:
        return self._hero.weapons()

    @cached_property
    def _best_weapon(self) -> Score | None:
        return _best([each for each in self._hero.scores.skills.values() if each.needs_weapon])

    @cached_property
    def _body(self) -> Body:
        return self._hero.body()

    def for_step(self, step: str, mended: Set[str]) -> list[Hint]:
        """It makes the checks whose hints the step shows, or whose ids are among those that it mends."""
        skills, magic, gear = self._profile.skills_step, self._profile.magic_step, self._profile.gear_step
        checks = [
            check
            for check, ids, steps in (
                (self._arms, {"ammunition", "weapon"}, [gear]),
                (self._magic, {"spells"}, [magic]),
                (self._trade, {"trade"}, [self._profile.trade_step or skills]),
                (self._defence, {"defence"}, [skills, gear]),
                (self._mounts, {"riding", "mount"}, [skills, gear]),
                (self._money, {"money"}, [gear]),
            )
            if not step or step in steps or ids & mended
        ]
        questions = self._profile.questions
        shared = (hint._replace(question=questions.get(hint.id, "")) for check in checks for hint in check())
        return [*shared, *self._profile.misfits]

    def _arms(self) -> Iterator[Hint]:
        """What is owned is made to work before more is bought."""
        step, best = self._profile.gear_step, self._best_weapon
        items = self._hero.items.values()
        if empty := [weapon for weapon in self._weapons if weapon.ammunition(items) == 0]:
            message = f"You have nothing to shoot from your {listed(weapon.name for weapon in empty)}."
            shot = Need(lambda item: item.kind == "ammunition" and bool(empty[0].ammunition([item])))
            yield Hint("ammunition", step, message, shot)
        armed = _best([weapon.skill for weapon in self._weapons if weapon.skill.needs_weapon])
        if best and not self._profile.peaceful and (not armed or armed.value < best.value):
            message = f"You are best with {best.label} ({best.shown}), but own no weapon for it."
            yield Hint("weapon", step, message, Need(lambda item: item.weapon is not None, best.id))

    def _magic(self) -> Iterator[Hint]:
        if self._profile.needs_spells and not self._hero.spells:
            yield Hint(
                "spells",
                self._profile.magic_step,
                f"Your calling is magic, but you know no spell. {self._profile.why_no_spells}".strip(),
            )

    def _trade(self) -> Iterator[Hint]:
        profile, best, weapon = self._profile, _best(self._profile.trade), self._best_weapon
        if not best:
            return
        mainstay = f"Your living rests on {best.label}"
        if best.value < profile.competent:
            message = f"{mainstay}, and you have only {best.shown}."
        elif weapon and self._outshines(weapon, best):
            message = f"{mainstay} ({best.shown}), but you are better with {weapon.label} ({weapon.shown})."
        else:
            return
        step = profile.trade_step or profile.skills_step
        yield Hint("trade", step, f"{message} {profile.trade_advice}".strip(), skill=best.id)

    def _outshines(self, weapon: Score, trade: Score) -> bool:
        """A fighter may be best at arms, and so may one whose concept advised that weapon."""
        expected = self._profile.fighter or self._hero.concept.liked([weapon.id])
        return not expected and weapon.value >= trade.value + _CLEAR_LEAD

    def _defence(self) -> Iterator[Hint]:
        """It waits for the shopping, as a shield that is still to be bought may be the answer."""
        profile, pages = self._profile, self._evaluation.pages
        if any(page.status is Status.OPEN for page in pages if page.id == profile.gear_step):
            return
        parries = [weapon.parry for weapon in self._weapons if weapon.parry and weapon.item.carried]
        chances = {each: self._evaluation.play.chance(each) for each in {*profile.defences, *parries}}
        best = max((*profile.defences, *parries), key=chances.__getitem__, default=None)
        if best and (chance := max(chances[best], 0)) < profile.fair_defence:
            message = f"Your best defence, {best.label}, works {chance} times in 100 with what you carry."
            yield Hint("defence", profile.skills_step, message, arises=profile.gear_step, skill=best.id)

    def _mounts(self) -> Iterator[Hint]:
        profile = self._profile
        for skill in dict.fromkeys(profile.riding.values()):
            if not skill or skill.value < profile.fair_riding:
                message = "You can hardly ride your mount" + (f": {skill.shown}." if skill else ".")
                id = skill.id if skill else ""
                yield Hint("riding", profile.skills_step, message, arises=profile.gear_step, skill=id)
        if profile.needs_mount and not profile.riding:
            message = "People like you fight from the saddle, and you have no mount."
            yield Hint("mount", profile.gear_step, message, Need(profile.is_steed))

    def _guards_the_chest(self, item: Item) -> bool:
        """Where there are no locations, a piece may cover anything."""
        if not (armour := item.armour):
            return False
        plan = self._body.plan
        return not (plan.names and armour.covers) or plan.chest in armour.covers

    def _is_armoured(self) -> bool:
        return any(part.worn for part in self._body.parts.values())

    def _money(self) -> Iterator[Hint]:
        profile, money = self._profile, self._hero.money
        if money.get() is None:  # The hints for earlier steps need not wait for it.
            return
        purse = self._hero.currency.write(money.exact)
        if profile.wasted:
            wasted = self._hero.currency.write(profile.wasted)
            better = Need(lambda item: item.listed_as == profile.wasted_on)
            yield Hint("money", profile.gear_step, f"You let {wasted} go unspent, and it is lost.", better)
        elif (
            profile.armour_price is not None
            and money.exact >= profile.armour_price
            and not self._is_armoured()
        ):
            yield Hint(
                "money", profile.gear_step, f"You have {purse}, and no armour.", Need(self._guards_the_chest)
            )
        elif profile.savings is not None and money.exact > profile.savings:
            message = f"You carry {purse} in coin that could buy something of use."
            yield Hint("money", profile.gear_step, message, IdleCoin())
