"""Which rolls the tray shows, and whose it says they are."""

from tests.seats import skirmish
from tests.tabs import Tab

AXE = {"id": "axe", "name": "Axe", "kind": "melee", "damage": "2d6"}


def sums(tv):
    """Whose each roll is, what it is called, and its total."""
    parts = (".tv-roller .tv-caption", ".tv-total .tv-caption", ".tv-total b")
    return [
        tuple(each.text for part in parts for each in panel.select(part))
        for panel in tv.look("beats").select(".tv-sums")
    ]


def test_a_group_attack_shows_the_roll_that_a_hero_is_asked_about(gm):
    skirmish(gm)
    gm.do(
        "add", combatant={"id": "rat", "name": "Rat", "traits": {"fighting": "d6"}, "weapons": [AXE]}, count=2
    )
    for _ in gm.view()["prompts"]:
        gm.answer("2C")
    gm.do("edit", who="ranger", set={"toughness": 5})
    gm.do("give_turn", who="rat1")
    tv = Tab(gm.display())
    gm.do("group_attack", by="rat1", weapon="axe", pairs={"rat1": "knight", "rat2": "ranger"}, force=True)
    for faces in (2, 5, [5, 4]):
        gm.answer(faces)
    assert "Soak" in tv.look("question").text
    assert sums(tv) == [("Rat 2", "Fighting", "5"), ("Rat 2", "Damage", "9")]
    assert not tv.look("beats").select(".tv-fate")

    gm.answer("yes")
    gm.answer([3, 2])
    assert "Reroll" in tv.look("question").text
    assert sums(tv) == [("Rat 2", "Damage", "9"), ("Ranger", "Soak", "3")]

    gm.answer("yes")
    gm.answer([6, 2])
    assert sums(tv) == [("Ranger", "Soak", "6")]
    fates = [each.text.strip() for each in tv.look("beats").select(".tv-fate .tv-verdict")]
    assert fates == ["Miss", "Shrugged off"]
