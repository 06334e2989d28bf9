"""What is gained and lost after creation."""

from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.steps.lists import ask_learning, ask_things
from hero_forge.rules.runequest.forms import (
    losable_companions,
    lose_companions,
)
from hero_forge.rules.shared.belongings import Losable, ask_losses, spell_loss
from hero_forge.rules.shared.forms import LIFE, ask_move, ask_species


def life(ask: Interview, hero: Adventurer) -> None:
    ask_things(ask, hero, LIFE)
    ask.show(Tiles([hero.magic, hero.wealth, hero.renown, hero.money]))
    _lose(ask, hero)
    ask_learning(ask, hero, LIFE)
    with ask.section("A change of shape", folded=True):
        ask_species(ask, hero, LIFE)
        ask_move(ask, hero, LIFE)


def _losable(hero: Adventurer) -> list[Losable]:
    """Besides items and spells."""
    return [
        *(
            Losable(f"skill_{id}", skill.name, "Skills")
            for id, skill in hero.skills.items()
            if skill.is_specialty
        ),
        *(Losable(f"cult_{cult.id}", cult.name, "Cults") for cult in hero.cults),
        *losable_companions(hero),
    ]


def _lose(ask: Interview, hero: Adventurer) -> None:
    sorcery = [spell for spell in hero.known_spells if spell.kind == "sorcery"]
    lost = ask_losses(ask, hero, LIFE, _losable(hero))
    skills = [id for id in hero.skills if f"skill_{id}" in lost]
    skills += [spell.skill for spell in sorcery if spell_loss(spell.id) in lost]
    for id in skills:
        del hero.skills[id], hero.scores.skills[id]
        hero.training.pop(id, None)
        hero.learnt.pop(id, None)
    hero.later_ranks = {cult.id: hero.rank_in(cult) for cult in hero.cults}
    hero.cults = [cult for cult in hero.cults if f"cult_{cult.id}" not in lost]
    lose_companions(hero, lost)
