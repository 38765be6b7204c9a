"""Which rolls the tray shows, and whose it says they are."""

import pytest

from tests.engine.mutant import kit as mutant
from tests.seats import ApiSeat, skirmish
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


def fell_the_knight(gm, soaks=False):
    """He has 3 Wounds, takes 16 damage, fails his Vigor roll and is injured."""
    gm.do("set_options", set={"incapacitation": "published"})
    gm.do("edit", who="knight", set={"wounds": 3, "bennies": int(soaks)})
    gm.do("edit", who="orc", set={"weapons": [AXE], "traits": {"fighting": "d10"}})
    gm.do("give_turn", who="orc")
    gm.do("attack", by="orc", target="knight", weapon="axe")
    for answer in (8, [11, 5], *(["yes", [4, 2]] if soaks else []), [4, 2]):
        gm.answer(answer)


def test_a_phone_names_the_roll_with_which_a_hero_answers_a_hidden_foe(gm):
    phone = Tab(skirmish(gm).player(claims=["knight"]))
    lurker = {"weapons": [AXE], "traits": {"fighting": "d10"}, "edges": ["stun"], "hidden": True}
    gm.do("edit", who="knight", set={"toughness": 5, "bennies": 0})
    gm.do("edit", who="orc", set=lurker)
    gm.do("attack", by="orc", target="knight", weapon="axe", force=True)
    for answer in (8, [3, 2], [5, 2]):
        gm.answer(answer)
    card = phone.look("news").select_one("#latest")
    assert card.select_one(".latest-headline").text == "Knight is attacked"
    assert card.select_one(".latest-remarks").text == "Knight makes the Vigor roll · Shaken"
    assert not card.select(".roll-verdict")


def test_a_phone_tells_the_damage_and_the_roll_that_decides_a_life(gm):
    phone = Tab(skirmish(gm).player(claims=["knight"]))
    fell_the_knight(gm, soaks=True)
    card = phone.look("news").select_one("#latest")
    assert card.select_one(".roll-verdict").text == "Hit, Raise"
    assert card.select_one(".latest-remarks").text == "Damage 16 vs 6 · Soak 4 vs 4 · Vigor 1 vs 4 · Dying"


def test_a_group_attack_shows_the_roll_that_decides_a_life_and_not_the_injury(gm):
    skirmish(gm).do("set_options", set={"incapacitation": "published"})
    rat = {"id": "rat", "name": "Rat", "traits": {"fighting": "d6"}, "weapons": [AXE]}
    gm.do("add", combatant=rat, count=2)
    for _ in gm.view()["prompts"]:
        gm.answer("2C")
    gm.do("edit", who="ranger", set={"wounds": 3, "bennies": 0})
    gm.do("give_turn", who="rat1")
    tv = Tab(gm.display())
    gm.do("group_attack", by="rat1", weapon="axe", pairs={"rat1": "knight", "rat2": "ranger"}, force=True)
    for faces in (2, 5, [5, 5], [4, 2]):
        gm.answer(faces)
    assert sums(tv) == [("Ranger", "Vigor", "1")]


@pytest.mark.parametrize(
    ("fallen", "upshot"),
    [
        (["ranger", "knight"], ["The heroes have fallen"]),
        (["orc"], ["The heroes have won"]),
        (["ranger"], []),
    ],
)
def test_the_end_of_a_fight_says_who_won(gm, fallen, upshot):
    tv = Tab(skirmish(gm).display())
    for who in fallen:
        gm.do("edit", who=who, set={"conditions": ["incapacitated", "unconscious"]})
    gm.do("end_fight")
    assert [each.text for each in tv.look("beats").select(".tv-end > p")] == upshot


@pytest.fixture
def witch(client):
    """She has the turn. She began it, and so has not rolled."""
    gm = ApiSeat.new_room(client, "mutant")
    gm.do("set_options", set={"dice": "typed"})
    sparks = {"id": "sparks", "trauma": "damage", "range": "near"}
    gm.do("add", combatant=mutant.ghoul("witch", mp=2, mutations=[sparks]))
    gm.do("add", combatant=mutant.mutant(armor=2))
    gm.do("start", first="witch")
    gm.answer(3)
    return gm


def test_a_closed_foes_mutation_shows_what_it_did(witch):
    tv, phone = Tab(witch.display()), Tab(witch.player(claims=["ash"]))
    witch.do("mutation", by="witch", mutation="sparks", mp=1, target="ash", force=True)
    witch.answer([3])
    witch.answer([2, 3])
    verdicts = [each.get_text(" ", strip=True) for each in tv.look("beats").select(".tv-verdict")]
    assert verdicts == ["Mutation Under control", "Armour Stops 0", "1 damage"]
    assert phone.look("news").select_one(".latest-remarks").text.startswith("Armour: Stops 0 · ")


def test_whoever_has_no_initiative_has_no_number_in_the_order(witch):
    places = Tab(witch.display()).look("order").select(".tv-place")
    assert [[each.text for each in place.select(".tv-number")] for place in places] == [[], ["6"]]


@pytest.mark.parametrize("pushes", [True, False])
def test_a_parry_and_the_price_of_a_push_say_whose_they_are(witch, pushes):
    tv, phone = Tab(witch.display()), Tab(witch.player(claims=["ash"]))
    witch.do("engage", by="witch", target="ash")
    witch.do("attack", by="witch", weapon="club", target="ash")
    witch.answer("yes")
    witch.answer({"base": {"6": 1, "1": 1}})
    for answer in ("yes", {}) if pushes else ("no",):
        witch.answer(answer)
    witch.answer({})
    beats = tv.look("beats")
    assert beats.select(".tv-verdict")[1].get_text(" ", strip=True) == "Ash’s parry Failure"
    payers = [each.text.split()[-2:] for each in beats.select(".tv-price li:first-child")]
    assert payers == ([["Witch’s", "push"]] if pushes else [])
    assert phone.look("news").select_one(".latest-remarks").text.startswith("Ash’s parry: Failure")


def test_a_disguised_foes_parry_goes_by_its_public_name(witch):
    witch.do("edit", who="witch", set={"public_name": "Stranger"})
    tv = Tab(witch.display())
    witch.do("give_turn", who="ash")
    witch.do("engage", by="ash", target="witch")
    witch.do("attack", by="ash", weapon="club", target="witch")
    for answer in ("yes", {"base": {"6": 1}}, "no", {}, "no"):
        witch.answer(answer)
    told = tv.look("beats").text
    assert "Stranger’s parry" in told
    assert "Witch" not in told
