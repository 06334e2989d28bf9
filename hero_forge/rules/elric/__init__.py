"""Elric!, which is also Stormbringer's fifth edition."""

from hero_forge.engine.about import About

ABOUT = About(
    id="elric",
    title="Elric!",
    edition="Stormbringer, 5th edition",
    pitch="Quick to make. Trade body for power, then pick a side.",
    accent="#573C9E",
    dark_accent="#BDAAF7",
    credits=(
        "Elric! and Stormbringer were published by Chaosium Inc. Elric and the Young Kingdoms are the "
        "creations of Michael Moorcock. The names belong to their owners and only identify the game. "
        "Most figures come from fans’ transcriptions, chiefly the Roll20 Elric sheet and "
        "nicolasvauche/adndd2. Powered by BRP: the distinctive features, spell effects and some other "
        "figures are from Basic Roleplaying: Universal Game Engine, by Chaosium Inc., under the ORC License."
    ),
)
