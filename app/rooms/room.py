"""One open room. Inputs take turns, and each is on the disk before anyone can see it."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from typing import Any

from app.rooms import claims, history
from app.rooms.chance import CHANCE
from app.rooms.commands import Claim, Redo, Release, Undo, room_command, unwrap
from app.rooms.errors import NoSeat, Stale
from app.rooms.live import Watchers
from app.rooms.seats import Guest, Seat, at_the_table, check_space, hashed, new_seat
from app.storage.errors import Overtaken
from app.storage.records import RECENT_ENTRIES, Change, Logged, Receipt, Saved
from app.storage.store import Store
from engine.core import runner
from engine.core import seat as rules
from engine.core.errors import Forbidden, Malformed, Refusal
from engine.core.game import Game
from engine.core.model import Json
from engine.core.snapshot import Snapshot
from engine.core.text import _
from engine.core.view import View, look


class Room:
    def __init__(self, store: Store, code: str, saved: Saved) -> None:
        self.code = code
        self._store = store
        self._saved = saved
        self._lock = asyncio.Lock()
        self._watchers = Watchers()

    # Reading. None of this waits, so all that is read between two awaits is of one revision.

    @property
    def game(self) -> Game[Any]:
        return self._saved.game

    @property
    def snapshot(self) -> Snapshot[Any]:
        """The whole state, secrets and all. It is for the engine's views, never for a template."""
        return self._saved.head

    @property
    def revision(self) -> int:
        return self._saved.position.revision

    @property
    def locked(self) -> bool:
        return self._saved.locked

    @property
    def seats(self) -> list[Seat]:
        return list(self._saved.seats.values())

    def rights(self, seat: Seat) -> rules.Seat:
        """The seat as the engine knows it. One that is waiting, or has been removed, is turned away."""
        if seat.id not in self._saved.seats:
            raise NoSeat(_("The GM has removed this seat. Join the room again."))
        return at_the_table(self._saved, self._saved.seats[seat.id])

    def look(self, seat: Seat) -> View:
        return look(self.game, self.snapshot, self.rights(seat))

    def log(self, seat: Seat) -> list[Logged]:
        """The recent entries as this seat may read them, the newest last."""
        is_gm = self.rights(seat).is_gm
        told = (each if is_gm else each.for_players for _place, each in sorted(self._saved.log.items()))
        return [each for each in told if each.lines][-RECENT_ENTRIES:]

    def can_undo(self, seat: Seat) -> bool:
        return history.why_not_undo(self._saved, self.rights(seat)) is None

    def can_redo(self, seat: Seat) -> bool:
        return history.why_not_redo(self._saved, self.rights(seat)) is None

    def claims_of(self, seat: Seat) -> list[str]:
        return [each.id for each in self.snapshot.scene.cast if self.holder_of(each.id) == seat]

    def holder_of(self, who: str) -> Seat | None:
        combatant = self.snapshot.scene.combatants.get(who)
        return (
            self._saved.seats.get(self._saved.claims.get(who, ""))
            if combatant and combatant.is_hero
            else None
        )

    def is_connected(self, seat: Seat) -> bool:
        return seat.id in self._watchers

    @contextmanager
    def watching(self, seat: Seat) -> Iterator[AsyncIterator[Seat]]:
        """Gives the seat as it now is: at once, and then after each change, until it is removed."""

        async def changes(changed: asyncio.Event) -> AsyncIterator[Seat]:
            while await changed.wait() and seat.id in self._saved.seats:
                changed.clear()
                yield self._saved.seats[seat.id]

        with self._watchers.watching(seat.id) as changed:
            yield changes(changed)

    # Playing

    async def play(self, seat: Seat, given: Json, key: str | None = None) -> None:
        """Carry out a command, once for each idempotency key, or raise a Rejection and change nothing."""
        command, chosen_on = unwrap(given)
        receipt = Receipt(seat.id, hashed(key), hashed(json.dumps(command, sort_keys=True))) if key else None
        async with self._changing():
            rights = self.rights(seat)
            if rights.role == "display":
                raise Forbidden(_("A display only watches."))
            if receipt and await self._is_done(receipt):
                return
            history.check_fresh(self._saved.position, command.get("do"), chosen_on)
            await self._commit(await self._work_out(rights, command), receipt)

    async def resume(self) -> None:
        """On opening: cancel an open action that this release's rules would have played differently."""
        async with self._changing():
            if steps := runner.reopen(self.game, self.snapshot, CHANCE):
                await self._commit(history.played(self._saved, steps))

    async def _is_done(self, receipt: Receipt) -> bool:
        earlier = await asyncio.to_thread(self._store.receipt, receipt.seat, receipt.key)
        if earlier and earlier != receipt:
            raise Malformed(_("That idempotency key was used for another command. Give each its own."))
        return earlier is not None

    async def _work_out(self, seat: rules.Seat, command: Json) -> Change:
        saved = self._saved
        match room_command(command):
            case Undo():
                if rejection := history.why_not_undo(saved, seat):
                    raise rejection
                return history.undone(saved, await self._step(saved.position.head_step - 1))
            case Redo():
                if rejection := history.why_not_redo(saved, seat):
                    raise rejection
                return history.redone(saved, await self._step(saved.position.head_step + 1))
            case Claim(who=who):
                return history.reclaimed(saved, claims.claim(saved, seat, who))
            case Release(who=who):
                return history.reclaimed(saved, claims.release(seat, who))
        change = history.played(saved, runner.play(self.game, saved.head, command, seat, CHANCE))
        return (
            replace(change, claims=claims.of_newcomers(saved, change, seat))
            if command["do"] == "add"
            else change
        )

    async def _step(self, number: int) -> Snapshot[Any]:
        return await asyncio.to_thread(self._store.step, self.code, self.game, number)

    async def _commit(self, change: Change, receipt: Receipt | None = None) -> None:
        written = await asyncio.to_thread(self._store.commit, self.code, change, receipt)
        self._saved = history.applied(self._saved, change, written)

    @asynccontextmanager
    async def _changing(self) -> AsyncIterator[None]:
        """Hold the room's lock, and tell the watchers afterwards if anything changed."""
        async with self._lock:
            before = self._saved
            try:
                yield
            except Overtaken:
                reloaded = await asyncio.to_thread(self._store.load, self.code)
                self._saved = reloaded or before
                raise Stale(_("The room was changed from elsewhere. Look at it, and try again.")) from None
            finally:
                if self._saved is not before:
                    self._watchers.wake()

    # Seats

    async def seat_for(self, token: str) -> Seat | None:
        token_hash = hashed(token)
        if all(seat.token_hash != token_hash for seat in self.seats):
            async with self._changing():  # the command line may have added one
                seats = await asyncio.to_thread(self._store.seats, self.code)
                if seats != self._saved.seats:
                    self._saved = replace(self._saved, seats=seats)
        return next((seat for seat in self.seats if seat.token_hash == token_hash), None)

    async def join(self, guest: Guest, *, nearby: bool, invited: bool = False) -> str:
        """Seat a guest and return their token. One who is neither nearby nor invited waits for the GM."""
        seat, token = new_seat(guest.role, guest.name or "", admitted=nearby or invited)
        async with self._changing():
            if self.locked and not invited:
                raise Forbidden(_("This room is locked. Ask the GM to unlock it."))
            check_space(self._saved, seat)
            await self._save_seat(seat)
        return token

    async def admit(self, gm: Seat, seat_id: str) -> None:
        async with self._managing(gm):
            await self._save_seat(replace(self._seat(seat_id), admitted=True))

    async def remove_seat(self, gm: Seat, seat_id: str) -> None:
        async with self._managing(gm):
            if self._seat(seat_id).id == gm.id:
                raise Refusal(_("You cannot remove your own seat."))
            await asyncio.to_thread(self._store.remove_seat, seat_id)
            seats = {seat.id: seat for seat in self.seats if seat.id != seat_id}
            kept = {who: holder for who, holder in self._saved.claims.items() if holder != seat_id}
            self._saved = replace(self._saved, seats=seats, claims=kept)

    async def hand_over(self, gm: Seat, who: str, seat_id: str | None) -> None:
        """Give a hero to a player's seat, or to nobody."""
        async with self._managing(gm):
            handed = claims.hand_over(self._saved, self.rights(gm), who, seat_id)
            await self._commit(history.reclaimed(self._saved, handed))

    async def set_locked(self, gm: Seat, locked: bool) -> None:
        async with self._managing(gm):
            await asyncio.to_thread(self._store.set_locked, self.code, locked)
            self._saved = replace(self._saved, locked=locked)

    def check_gm(self, seat: Seat) -> None:
        if not self.rights(seat).is_gm:
            raise Forbidden(_("Only the GM manages the room's seats."))

    @asynccontextmanager
    async def _managing(self, gm: Seat) -> AsyncIterator[None]:
        async with self._changing():
            self.check_gm(gm)
            yield

    def _seat(self, seat_id: str) -> Seat:
        if seat_id not in self._saved.seats:
            raise Refusal(_("That seat is no longer in the room."))
        return self._saved.seats[seat_id]

    async def _save_seat(self, seat: Seat) -> None:
        await asyncio.to_thread(self._store.save_seat, self.code, seat)
        self._saved = replace(self._saved, seats=self._saved.seats | {seat.id: seat})
