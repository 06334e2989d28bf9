"""An exchange of blows in both RuneQuests. A fighter is built up from `combatant.py` to `fighter.py`."""
