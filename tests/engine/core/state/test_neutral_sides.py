"""A neutral side is nobody's enemy."""

import pytest

from engine.core.base.errors import Refusal
from engine.core.odds.rehearsal import Forecast, check_cast, rehearse
from tests.engine.kit import TV, Seeded
from tests.engine.mutant import kit as mutant
from tests.engine.savage import kit as savage
from tests.engine.savage.kit import hero, orc


def field(room, who, do, name):
    return next(each for each in room.panel(who, do=do).form.fields if each.name == name)


def test_it_is_on_offer_but_no_part_of_a_room_until_someone_joins_it():
    room = savage.table(hero(), orc())
    assert [(side.id, side.neutral) for side in room.look().sides][-1] == ("neutral", True)
    assert "neutral" not in room.scene.sides
    shown = room.do("add", combatant=orc("cook", side="neutral")).view(TV)["combatants"].values()
    assert [each["allegiance"] for each in shown] == ["hero", "foe", "neutral"]


def test_any_side_but_the_heroes_can_be_neutral_and_stays_so_when_it_is_recoloured():
    room = savage.table(orc(side="Sailors")).do("set_side", side="Sailors", colour="teal", neutral=True)
    assert room.do("set_side", side="Sailors", colour="pink").look().tokens["orc"].allegiance == "neutral"
    with pytest.raises(Refusal):
        room.do("set_side", side="heroes", colour="blue", neutral=True)


@pytest.mark.parametrize(("side", "bonus"), [("Sailors", [1]), ("neutral", [])])
def test_a_neutral_adds_nothing_to_gang_up(side, bonus):
    room = savage.skirmish(hero(), orc(), orc("cook", side=side, engaged=["orc"]))
    modifiers = room.panel("ranger", do="attack", weapon="sword", target="orc").form.modifiers
    assert [each.value for each in modifiers if each.id == "gang_up"] == bonus


@pytest.mark.parametrize(("side", "is_struck"), [("Sailors", True), ("neutral", False)])
def test_a_neutral_takes_no_free_attack(side, is_struck):
    room = savage.skirmish(hero(), orc(side=side, engaged=["ranger"])).do("withdraw", by="ranger")
    assert bool(room.prompts) == is_struck


def test_a_neutral_can_be_picked_but_is_never_the_preset_target_or_friend():
    room = savage.skirmish(hero(), orc("cook", side="neutral"), orc(zone="gate"))
    targets = field(room, "ranger", "attack", "target")
    assert (targets.value, [each.value for each in targets.options]) == ("orc", ["orc", "cook"])
    assert not field(room, "ranger", "support", "target").value


def test_an_ambush_surprises_no_neutral():
    room = savage.table(hero(), orc(), orc("cook", side="neutral")).do("start", ambushers=["orc"])
    assert room.asked == [("ranger", "dice")]


def test_nobody_needs_to_flee_from_a_neutral():
    room = mutant.conflict(mutant.mutant(), mutant.ghoul(side="neutral", engaged=["ash"]))
    assert room.do("move", by="ash", to="gate")["ash"].zone == "gate"


@pytest.mark.parametrize(
    "room",
    [
        savage.table(hero(), orc(toughness=1), orc("cook", side="neutral", toughness=99)),
        mutant.table(
            mutant.mutant(), mutant.ghoul(weapons=[]), mutant.ghoul("cook", side="neutral", armor=30)
        ),
    ],
)
def test_a_rehearsal_is_won_without_them(room):
    forecast, chance = Forecast(), Seeded(3)
    for _fight in range(10):
        rehearse(room.game, room.scene, chance, forecast)
    assert forecast.victories > 5
    assert not forecast.stalemates


def test_a_rehearsal_needs_more_than_neutrals():
    with pytest.raises(Refusal):
        check_cast(savage.table(hero(), orc(side="neutral")).scene)
