"""Two tables that differ only in the GM's secrets must look the same to players and the TV."""

import random

import pytest

from app.rooms.room import Room
from app.rooms.seats import Seat
from app.storage.records import Logged, Position, Saved, Thing
from app.web import player, tv
from app.web.focus import Focus
from app.web.language import language
from engine.core import desk, runner
from engine.core.as_json import view_as_json
from engine.core.errors import Rejection
from engine.core.items import Marker
from engine.core.log import Entry, Line
from engine.core.text import verbatim
from engine.core.zones import Link, Zone, ZoneMap
from tests.engine.kit import Seeded
from tests.engine.monkey import Monkey

ADA, TV = Seat("ada", "player", "", True, ""), Seat("tv", "display", "", True, "")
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


def with_other_secrets(game, scene):
    twin, heroes = scene.duplicate(), [who for who in scene.cast if who.is_hero]
    for who in twin.cast:
        secrets = {"notes": "Secret", "markers": [*who.markers, Marker(id="secret", secret=True)]}
        if scene.is_closed(who) and not who.is_hero:
            weapons = [each.model_copy(update={"name": "Secret"}) for each in who.weapons]
            secrets |= OTHER_SHEETS[game] | {
                "name": "Secret",
                "public_name": who.known_as,
                "weapons": weapons,
            }
        twin.combatants[who.id] = who.model_validate(dict(who) | secrets)
    everyone = [who.id for who in scene.cast if not who.is_down]
    spy = type(heroes[0])(
        id="secret", name="Secret", hidden=True, zone=heroes[0].zone, side="secret", engaged=everyone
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


def as_room(played, snapshot, is_twin):
    entries = list(played.entries.values())[-20:]
    entries += [Entry(id="secret", lines=[Line(text=verbatim("Secret"), secret=True)])] * is_twin
    saved = Saved(
        game=played.game,
        position=Position(revision=is_twin),
        head=snapshot,
        locked=False,
        seats={"ada": ADA, "tv": TV},
        claims={who.id: "ada" for who in snapshot.scene.cast if who.is_hero},
        log={place: Logged(entry, False).told() for place, entry in enumerate(entries)},
        redoable_by=None,
        **({"title": "Secret", "scenes": {"X": "Secret"}} if is_twin else {}),
        library={"weapons/secret": Thing(kind="weapons", sheet={"name": "Secret"})} if is_twin else {},
    )
    return Room(None, "KQTRM", saved)


def all_that_shows(room, who, tabs):
    """For the TV and for one hero's phone: every page, view, chance and refusal."""
    at, english = (room.game, room.snapshot, room.rights(ADA)), language("en")
    focuses = [{"choices": {"who": who, "tab": tab}} for tab in player.TABS]
    focuses += [
        {"choices": {"who": who, "dialog": each}} for each in ("edit", "marks", "library", "characters")
    ]
    focuses += [{"choices": {"who": who}, "drafts": {f"act:{who}": {"command": {"do": tab}}}} for tab in tabs]
    screens = [tv.screen(room, TV, Focus()), *(player.screen(room, ADA, Focus(**each)) for each in focuses)]
    yield from (part.render(english) for screen in screens for part in screen.values())
    yield from (view_as_json(room.game, room.snapshot, room.rights(seat)) for seat in (ADA, TV))
    for tab in tabs:
        if (form := desk.panel(*at, who, {"do": tab}).form).odds_of:
            yield refusal_or(desk.odds, *at, form.odds_of, Seeded())
    for command in ({"do": "engage", "target": "secret"}, {"do": "move", "to": "secret"}):
        yield refusal_or(runner.play, room.game, room.snapshot, command | {"by": who}, at[2], Seeded())


def refusal_or(attempt, *arguments):
    try:
        return attempt(*arguments)
    except Rejection as rejection:
        return rejection.code, str(rejection)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", ["savage", "mutant"])
def test_tables_that_differ_only_in_secrets_look_the_same(game, seed):
    monkey, picker = Monkey(game, seed), random.Random(seed)
    for _look in range(4):
        for _input in range(20):
            monkey.play()
        snapshot = monkey.room.snapshot
        twin = snapshot.model_copy(update={"scene": with_other_secrets(game, snapshot.scene)})
        plain, other = as_room(monkey.room, snapshot, False), as_room(monkey.room, twin, True)
        who = picker.choice(plain.claims_of(ADA))
        panel = desk.panel(plain.game, snapshot, plain.rights(ADA), who, {})
        tabs = [each.value for each in [*panel.tabs, *panel.more_tabs]]
        for shown, twins in zip(
            all_that_shows(plain, who, tabs), all_that_shows(other, who, tabs), strict=True
        ):
            assert shown == twins
