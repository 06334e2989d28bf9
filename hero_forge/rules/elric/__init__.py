"""Elric!, which is also Stormbringer's fifth edition."""

from hero_forge.engine.about import About

ABOUT = About(
    id="elric",
    title="Elric!",
    edition="Stormbringer, 5th edition",
    pitch="Quick to make. Trade body for power, then pick a side.",
    accent="#573C9E",
    dark_accent="#BDAAF7",
)
