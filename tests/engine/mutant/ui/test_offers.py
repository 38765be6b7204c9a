"""In random play, whatever is offered as enabled is accepted as it stands."""

import pytest

from engine.core.base.errors import Rejection
from engine.core.running import runner
from engine.core.state.seat import GM
from engine.core.views import controls
from engine.mutant.content.sample import TOWER, WRECKS
from tests.engine.kit import Seeded, player
from tests.engine.monkey import Monkey, filled


def enabled(room, seat, who):
    at = room.game, room.snapshot, seat, who
    panel = controls.panel(*at, {})
    buttons = [*panel.buttons, *controls.moves(*at).values()]
    if corrections := controls.corrections(*at):
        buttons += [
            *corrections.toggles,
            *(b for each in corrections.steppers for b in (each.less, each.more) if b),
        ]
    tabs = [tab.value for tab in [*panel.tabs, *panel.more_tabs]]
    forms = [controls.panel(*at, {"do": do, "name": "Typed"}).form for do in tabs]
    return [
        *(each.command for each in buttons if not each.why_not),
        *(filled(each) for each in forms if not each.why_not),
    ]


@pytest.mark.parametrize("seed", range(4))
def test_nothing_that_is_enabled_is_refused(seed):
    monkey = Monkey("mutant", seed)
    room = monkey.room.do("add", combatant={"name": "Rat", "zone": WRECKS}, count=2)
    room.do("set_zone", zone=TOWER, hidden=True)
    for _input in range(80):
        monkey.play()
        if room.snapshot.is_busy:
            continue
        for who in [*(room[each] for each in room.scene.turn), monkey.random.choice(room.scene.cast)]:
            seat = player(who.id, "fuse") if who.is_hero and monkey.random.random() < 0.5 else GM
            for command in enabled(room, seat, who.id):
                try:
                    runner.play(room.game, room.snapshot, command, seat, Seeded(seed, "trial"))
                except Rejection as rejection:
                    pytest.fail(f"{command}: {rejection}")
