"""A caster with the powers that a test names, and points to spare."""

from engine.core.state.seat import GM
from tests.engine.savage.kit import hero

SUCCESS, RAISE = 4, 9


def mage(*powers, **changes):
    sheet = {"traits": {"spellcasting": "d10", "shooting": "d8"}, "power_points": 40}
    return hero("mage", powers=[{"id": each} for each in powers], **sheet | changes)


def cast(room, power, *targets, rolls=SUCCESS, **more):
    return room.do("cast", by="mage", power=power, targets=list(targets), **more).dice(rolls, 2)


def needs(room, do, **command):
    """What the first roll of a command would need. The command is taken back."""
    number = room.do(do, force=True, **command).prompts[0].needs.number
    room.do("undo")
    return number


def tap(room, who, label, seat=GM):
    (button,) = [each for each in room.panel(who, seat).buttons if each.label.worded() == label]
    return room.send(button.command, seat)


def marks(room, who, seat=GM):
    return [each.label.worded() for each in room.look(seat).tokens[who].marks]


def running(who):
    return [each.name for each in who.effects]
