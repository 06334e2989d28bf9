"""The Torang Engine."""

from hero_forge.engine.about import About

ABOUT = About(
    id="torang",
    title="Torang Engine",
    edition="Glorantha’s Lunar Empire",
    pitch="A cult, four Runes and a family past decide who you are.",
    accent="#96285E",
    dark_accent="#F0A0C6",
)
