"""All that a phone and the TV are shown of a room that is played with no server."""

from app.rooms.room import Room
from app.rooms.seats import SeatRecord
from app.storage.records import Position, RoomState, StoredEntry
from app.web.player import screen as player_screen
from app.web.player.tabs import TABS
from app.web.push.focus import Focus
from app.web.rendering.language import language
from app.web.tv import screen as tv_screen
from engine.core.base.errors import Rejection
from engine.core.running import runner
from engine.core.views import controls
from engine.core.views.as_json import entry_as_json, headline_of, view_as_json
from tests.engine.kit import Seeded

ADA, TV = SeatRecord("ada", "player", "", True, ""), SeatRecord("tv", "display", "", True, "")


def as_room(played, snapshot):
    """Ada plays every hero."""
    logged = (StoredEntry(entry, entry.id in played.struck).told() for entry in played.entries.values())
    saved = RoomState(
        game=played.game,
        position=Position(head_step=1, last_step=1),
        head=snapshot,
        locked=False,
        seats={"ada": ADA, "tv": TV},
        claims={who.id: "ada" for who in snapshot.scene.cast if who.is_hero},
        log=dict(enumerate(logged)),
        redoable_by=None,
    )
    return Room(None, "KQTRM", saved)


def all_that_shows(room, who, tabs):
    """For the TV and for one hero's phone: every page, view, chance and refusal."""
    at, english = (room.game, room.snapshot, room.rights(ADA)), language("en")
    focuses = [{"choices": {"who": who, "tab": tab}} for tab in TABS]
    focuses += [
        {"choices": {"who": who, "dialog": each}}
        for each in ("edit", "marks", "library", "characters", "order", "rules")
    ]
    focuses += [
        {"choices": {"who": who, "plan": who}, "drafts": {f"act:{who}": {"command": {"do": tab}}}}
        for tab in tabs
    ]
    screens = [
        tv_screen.screen(room, TV, Focus()),
        *(player_screen.screen(room, ADA, Focus(**each)) for each in focuses),
    ]
    yield from (part.render(english) for screen in screens for part in screen.values())
    yield from (view_as_json(room.game, room.snapshot, room.rights(seat)) for seat in (ADA, TV))
    yield [entry_as_json(each.id, each.lines) for each in room.log(ADA)]
    yield [headline_of(each.stories) for each in room.log(ADA)]
    for tab in tabs:
        if (form := controls.panel(*at, who, {"do": tab}).form).odds_of:
            yield refusal_or(controls.odds, *at, form.odds_of, Seeded())
    for command in ({"do": "engage", "target": "secret"}, {"do": "move", "to": "secret"}):
        yield refusal_or(runner.play, room.game, room.snapshot, command | {"by": who}, at[2], Seeded())


def refusal_or(attempt, *arguments):
    try:
        return attempt(*arguments)
    except Rejection as rejection:
        return rejection.code, str(rejection)
