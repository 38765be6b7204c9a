"""Two tables that differ only in the GM's secrets must look the same to players and the TV."""

import random
from dataclasses import replace

import pytest

from app.storage.records import LibraryThing, ShownEntry
from engine.core.base.text import verbatim
from engine.core.play.log import Line
from engine.core.state.abilities.timed import Marker
from engine.core.state.zones import Link, Zone, ZoneMap
from engine.core.views import controls
from engine.games import GAMES
from tests.engine.monkey import Monkey
from tests.onlookers import ADA, all_that_shows, as_room
from tests.secret_abilities import secret_abilities

OTHER_SHEETS = {
    "savage": {
        "traits": {"fighting": "d12", "vigor": "d4"},
        "parry": 11,
        "toughness": 17,
        "armor": 5,
        "pace": 9,
        "bennies": 7,
        "power_points": 3,
        "shield": True,
        "edges": ["dodge", "improved_block", "very_resilient", "first_strike"],
        "powers": [],
    },
    "mutant": {"skills": {"fight": 5}, "mp": 9, "armor": 11, "bullets": 33, "mutations": [], "mutant": False},
}
DARK_SECRETS = {"name": "Secret", "terrain": "metal", "light": "pitch", "smoke": 4, "picture": "secret"}


def with_other_secrets(game, scene, picker):
    twin, heroes = scene.duplicate(), [who for who in scene.cast if who.is_hero]
    for who in twin.cast:
        secrets = {"notes": "Secret", "markers": [*who.markers, Marker(id="secret", secret=True)]}
        if scene.is_closed(who) and not who.is_hero:
            weapons = [each.model_copy(update={"name": "Secret"}) for each in who.weapons]
            secrets |= OTHER_SHEETS[game] | {
                "name": "Secret",
                "place_by_name": 0,
                "public_name": who.public_name or who.name,
                "weapons": weapons,
                "abilities": secret_abilities(GAMES[game], picker),
            }
        twin.combatants[who.id] = who.model_validate(dict(who) | secrets)
    everyone = [who.id for who in scene.cast if not who.is_down]
    spy = type(heroes[0])(
        id="secret",
        name="Secret",
        hidden=True,
        zone=heroes[0].zone,
        side="secret",
        engaged=everyone,
        abilities=secret_abilities(GAMES[game], picker),
    )
    twin.combatants = {"secret": spy, **twin.combatants}
    twin.notes, twin.order = "Secret", ["secret", *twin.order] if twin.in_fight else []
    twin.markers.append(Marker(id="secret", secret=True, rounds=3))
    if twin.map.zones:
        twin.map = ZoneMap(
            zones=[*twin.map.zones, Zone(id="secret", name="Secret", hidden=True, light="dark")],
            links=[*twin.map.links, *(Link(between=("secret", zone.id)) for zone in twin.map.zones)],
        )
    if game == "savage":
        twin.pool_change += 4
    twin.sides["secret"] = twin.sides["foes"]
    for who in twin.cast:
        who.engaged += ["secret"] if who.id in everyone and who.zone == spy.zone else []
    spy.engaged = [who.id for who in twin.cast if "secret" in who.engaged]
    return twin


def with_an_open_foe(snapshot):
    """With everyone beside it. Players get whole odds against it, which the closed must not move."""
    scene = snapshot.scene.duplicate()
    foe = next((who for who in scene.cast if not (who.is_hero or who.hidden or who.is_down)), None)
    if foe:
        foe.open_numbers = True
        for who in scene.cast:
            who.zone, who.last_target = foe.zone, foe.id if who.is_hero else who.last_target
    return snapshot.model_copy(update={"scene": scene})


def with_a_dark_place(scene, **secrets):
    """Beside every other zone. With secrets, somebody is in it."""
    scene, zones = scene.duplicate(), scene.map.zones
    if zones:
        dark = Zone(**{"id": "dark", "name": "Cellar", "unexplored": True} | secrets)
        links = (Link(between=("dark", zone.id)) for zone in zones if not zone.hidden)
        scene.map = ZoneMap(zones=[dark, *zones], links=[*links, *scene.map.links])
    if zones and secrets:
        scene.combatants["lodger"] = type(scene.cast[0])(
            id="lodger", name=scene.cast[-1].known_as, zone="dark"
        )
        scene.veil()
    return scene


def with_other_belongings(played, snapshot):
    room = as_room(played, snapshot)
    secret = ShownEntry("secret", [Line(text=verbatim("Secret"), secret=True)], undone=False)
    room.saved = replace(
        room.saved,
        position=replace(room.saved.position, revision=1),
        log=room.saved.log | {len(room.saved.log): secret},
        title="Secret",
        scenes={"X": "Secret"},
        library={"weapons/secret": LibraryThing(kind="weapons", sheet={"name": "Secret"})},
    )
    return room


def check_twins(played, snapshot, picker, most_tabs=None):
    scene = with_a_dark_place(with_other_secrets(played.game.id, snapshot.scene, picker), **DARK_SECRETS)
    twin = snapshot.model_copy(update={"scene": scene})
    snapshot = snapshot.model_copy(update={"scene": with_a_dark_place(snapshot.scene)})
    plain, other = as_room(played, snapshot), with_other_belongings(played, twin)
    who = picker.choice(plain.claims_of(ADA))
    panel = controls.panel(plain.game, snapshot, plain.rights(ADA), who, {})
    tabs = [each.value for each in [*panel.tabs, *panel.more_tabs]][:most_tabs]
    for shown, twins in zip(all_that_shows(plain, who, tabs), all_that_shows(other, who, tabs), strict=True):
        assert shown == twins


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", ["savage", "mutant"])
def test_tables_that_differ_only_in_secrets_look_the_same(game, seed):
    monkey, picker = Monkey(game, seed), random.Random(seed)
    for _look in range(4):
        for _input in range(20):
            monkey.play()
        check_twins(monkey.room, monkey.room.snapshot, picker)
    check_twins(monkey.room, with_an_open_foe(monkey.room.snapshot), picker, most_tabs=1)
