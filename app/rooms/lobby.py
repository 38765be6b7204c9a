"""Creating rooms, and finding them by their codes."""

import asyncio
import re
import secrets
from collections import OrderedDict
from collections.abc import Mapping
from typing import Any
from weakref import WeakValueDictionary

from app.rooms.chance import CHANCE
from app.rooms.errors import NoSuchRoom
from app.rooms.room import Room
from app.rooms.seats import new_seat
from app.storage.records import Change, Position
from app.storage.store import Store
from engine.core import runner
from engine.core.errors import Malformed, Refusal
from engine.core.game import Game
from engine.core.seat import GM
from engine.core.text import _
from engine.games import GAMES

# No vowels, so a code spells nothing, and no letter that looks like another or like a digit.
CODE_LETTERS = "CDFHJKMNPQRTVWXY"
CODE_LENGTH = 5
MOST_ROOMS = 20_000
ROOMS_KEPT_OPEN = 256


class Lobby:
    def __init__(self, store: Store) -> None:
        self._store = store
        # There is one Room for a code, for as long as anyone holds it or it is among the latest used.
        self._open: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._latest: OrderedDict[str, Room] = OrderedDict()

    async def create(
        self, game_id: str, options: Mapping[str, object], sample: bool = False
    ) -> tuple[Room, str]:
        """A new room, and its GM's token."""
        if game_id not in GAMES:
            raise Malformed(_("Choose one of these games: {games}.", games=list(GAMES)))
        game = GAMES[game_id]
        beginning = _beginning(game, options, sample)
        if await asyncio.to_thread(self._store.count_rooms) >= MOST_ROOMS:
            raise Refusal(_("This server holds {limit} rooms, and can take no more.", limit=MOST_ROOMS))
        gm, token = new_seat("gm")
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _letter in range(CODE_LENGTH))
            if await asyncio.to_thread(self._store.create, code, game, beginning, gm):
                return await self.open(code), token

    async def open(self, code: str) -> Room:
        code = code.strip().upper()
        room = self._open.get(code) or await self._load(code)
        self._latest[code] = room
        self._latest.move_to_end(code)
        if len(self._latest) > ROOMS_KEPT_OPEN:
            self._latest.popitem(last=False)
        return room

    async def _load(self, code: str) -> Room:
        could_be = re.fullmatch(f"[A-Z]{{{CODE_LENGTH}}}", code)
        saved = await asyncio.to_thread(self._store.load, code) if could_be else None
        if saved is None:
            raise NoSuchRoom(_("No room has that code. Check its five letters with the GM."))
        room = self._open.setdefault(code, Room(self._store, code, saved))
        await room.resume()
        return room


def _beginning(game: Game[Any], options: Mapping[str, object], sample: bool) -> Change:
    """A room's first step. The sample is set up within it, so that undo cannot take it apart."""
    snapshot, entries = runner.new_snapshot(game, options), []
    for command in game.sample() if sample else []:
        for step in runner.play(game, snapshot, command, GM, CHANCE):
            snapshot = step.snapshot
            entries += step.entries
    return Change(Position(), snapshot, {0: snapshot}, entries)
