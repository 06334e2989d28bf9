"""HarnMaster II: Bill Gant's 1992 house rules for the first edition."""

from hero_forge.engine.about import About, Primer

ABOUT = About(
    id="harn",
    title="HarnMaster II",
    edition="Bill Gant’s 1992 house rules",
    pitch="Not the 1996 second edition. Most tables come from the third.",
    accent="#285694",
    dark_accent="#96BDF2",
    primer=Primer(
        "Harn is a harsh medieval island. The dice decide your birth, and your birth which trades are open.",
        "To succeed, roll 1 to 100 (D100) at or under your skill. Every wound lowers your chances.",
        "It is rare. Priests call on their gods, and each mage, or Shek-Pvar, studies one element.",
    ),
)
