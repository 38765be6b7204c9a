"""Two tables that differ only in what is hidden give a player the same."""

import pytest

from engine.core.base.errors import Rejection
from engine.core.views import controls
from tests.engine.kit import TV, player
from tests.engine.mutant.kit import ZONES, conflict, ghoul, mutant

ASH = player("ash")
SHRIEK = {"id": "shriek", "trauma": "stress", "range": "short"}


def standoff(foe_in):
    ash = mutant(zone="gate", skills={"intimidate": 1}, mp=2, mutations=[SHRIEK])
    return conflict(ash, ghoul(zone=foe_in))


def all_that_ash_gets(room):
    panel = room.panel("ash", ASH)
    commands = [
        *({"do": do, "to": zone} for do in ("move", "flee") for zone in [*ZONES, "cellar"]),
        *(
            {"do": do, "target": who}
            for do in ("engage", "manipulate", "heal")
            for who in ("ghoul", "lurker")
        ),
        {"do": "attack", "weapon": "gun", "target": "ghoul"},
        {"do": "flee"},
    ]
    return {
        "panels": [room.panel("ash", ASH, do=tab.value) for tab in [*panel.tabs, *panel.more_tabs]],
        "moves": controls.moves(room.game, room.snapshot, ASH, "ash"),
        "view": room.view(ASH),
        "outcomes": [outcome(room, {"by": "ash"} | each) for each in commands],
    }


def outcome(room, command):
    try:
        view = room.send(command, ASH).view(ASH)
    except Rejection as rejection:
        return str(rejection)
    room.do("undo")
    return view | {"prompts": [each | {"id": None} for each in view["prompts"]]}


@pytest.mark.parametrize("foe_in", ZONES)
@pytest.mark.parametrize(
    "lurker",
    [
        *({"zone": zone} for zone in ZONES),
        {"zone": "gate", "engaged": ["ash"]},
        {"zone": "gate", "conditions": ["broken"]},
    ],
)
def test_a_hidden_foe_changes_nothing(foe_in, lurker):
    haunted = standoff(foe_in).do("add", combatant=ghoul("lurker", hidden=True, **lurker)).dice(1)
    assert all_that_ash_gets(haunted) == all_that_ash_gets(standoff(foe_in))


@pytest.mark.parametrize("foe_in", ZONES)
@pytest.mark.parametrize("way_round", ["normal", "closed"])
def test_a_hidden_zone_is_no_short_cut(foe_in, way_round):
    plain, riddled = standoff(foe_in), standoff(foe_in)
    known = plain.scene.map.model_dump()
    riddled.do(
        "set_map",
        zones=[*known["zones"], {"id": "cellar", "name": "Cellar", "hidden": True}],
        links=[*known["links"], *({"between": ["cellar", zone]} for zone in ZONES)],
    )
    for room in (plain, riddled):
        room.do("set_link", between=["gate", "roof"], kind=way_round)
    assert all_that_ash_gets(riddled) == all_that_ash_gets(plain)


def test_the_rating_of_a_foes_cover_is_the_gms_secret():
    room = conflict(ghoul(), mutant()).do("take_cover", by="ghoul", cover=5)
    assert (room.said()[-1], room.said(TV)[-1]) == ("Ghoul takes cover worth 5 dice.", "Ghoul takes cover.")
