from hero_forge.engine.steps.offers import Thing
from hero_forge.ui.chooser.detail_layout import DetailLayout

LONG = "Enhance Weapon of any kind that you can hold"


def test_spells_that_are_folded_away_run_down_columns_from_a_to_z(qapp):
    names = "Palsy", "Venom", "Heal", "Speed", LONG, "Glue", "Blur", "Repair", "Ignite", "Fly"
    layout = DetailLayout(480, (), "")
    layout.explained("Magic", [Thing(name=name, help=f"What {name} does.") for name in names])
    places = {words.text: words.rect for words in layout.words}
    rest = sorted(names[3:], key=lambda name: (name == LONG, places[name].left(), places[name].top()))
    assert "And 7 more" in places
    assert rest == ["Blur", "Fly", "Glue", "Ignite", "Repair", "Speed", LONG]
    assert places["Blur"].top() == places["Glue"].top() == places["Repair"].top()
    assert places[LONG].top() > places["Speed"].bottom() and places[LONG].width() > 400
    assert (places["Fly"], "Fly. What Fly does.") in layout.tips
