"""What the sheet and play both show."""

from hero_forge.engine.sheet.blocks import Diagram
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.skills import Skill
from hero_forge.rules.runequest.body import body_diagram


def is_listed(hero: Adventurer, skill: Skill) -> bool:
    """Weapon skills and spells have their own lists. The rarer magic skills show only once they are known."""
    if skill.is_for_weapon or skill.row.id == "sorcery_spell":
        return False
    rare = skill.row.category == "magic" and skill.id not in ("ceremony", "enchant", "summon")
    return not rare or hero.is_trained(skill.id) or bool(skill.base or hero.scores.skills[skill.id].get())


def body(hero: Adventurer) -> Diagram:
    dressed = hero.body()
    layers = dict.fromkeys(item.name.lower() for part in dressed.parts.values() for item in part.layers)
    return body_diagram(dressed, equipped=hero.money.get() is not None, note=", ".join(layers))
