from engine.core.state.seat import GM
from engine.core.views import controls
from tests.engine.savage.kit import hero, orc, skirmish


def press_incapacitated(room, who):
    toggles = controls.corrections(room.game, room.snapshot, GM, who).toggles
    command = dict(next(each for each in toggles if each.label.key == "Incapacitated").command)
    room.do(command.pop("do"), **command)


def test_a_villain_who_is_put_out_by_hand_stays_down_when_the_fight_ends():
    room = skirmish(hero(), hero("knight"), orc(wild_card=True))
    for who in ("orc", "knight"):
        press_incapacitated(room, who)
    room.do("end_fight")
    assert (room["orc"].is_down, room["knight"].is_down) == (True, False)
    press_incapacitated(room, "orc")
    assert room["orc"].conditions == []
