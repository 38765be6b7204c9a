"""Undo steps. These functions only work out a change: the room stores it, and then applies it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from app.rooms.errors import Stale
from app.storage.records import KEPT_FOR_PLAYERS, RECENT_ENTRIES, Belongings, Change, Position, Saved, Told
from engine.core.errors import Forbidden, Refusal, Rejection
from engine.core.seat import Seat
from engine.core.snapshot import Snapshot, Step
from engine.core.text import _

UNDO_STEPS = 500


def check_fresh(position: Position, do: object, chosen_on: int | None) -> None:
    """Refuse a command whose meaning has changed since its sender saw the room."""
    if chosen_on is None:
        return
    if do == "end_turn" and not position.turn_revision <= chosen_on <= position.revision:
        raise Stale(_("That turn has already ended."))
    if do in ("undo", "redo", "amend") and chosen_on != position.revision:
        raise Stale(_("Something has happened since. Look at the table, and try again."))


def played(saved: Saved, steps: Sequence[Step]) -> Change:
    """Put the engine's steps on top of the head. Whatever could have been redone is gone."""
    number, snapshots = saved.position.head_step, {}
    for step in steps:
        number += step.is_new
        snapshots[number] = step.snapshot
    first = max(saved.position.first_step, number - UNDO_STEPS)
    head = snapshots[number]
    position = _next(saved, head, first_step=first, head_step=number, last_step=number)
    return Change(position, head, snapshots, [entry for step in steps for entry in step.entries])


def why_not_undo(saved: Saved, seat: Seat) -> Rejection | None:
    position = saved.position
    is_own_last = saved.head.undoable_by == seat.id and position.head_step == position.last_step
    if not (seat.is_gm or is_own_last):
        return Forbidden(_("You can undo only your own last command, if it rolled nothing. Ask the GM."))
    if position.head_step == position.first_step:
        return Refusal(_("There is nothing to undo."))
    return None


def why_not_redo(saved: Saved, seat: Seat) -> Rejection | None:
    position = saved.position
    is_own_last = saved.redoable_by == seat.id and position.head_step + 1 == position.last_step
    if not (seat.is_gm or is_own_last):
        return Forbidden(_("You can redo only what you have just undone. Ask the GM."))
    if position.head_step == position.last_step:
        return Refusal(_("There is nothing to redo."))
    return None


def undone(saved: Saved, earlier: Snapshot[Any]) -> Change:
    struck = {saved.head.entry_id: True} if saved.head.entry_id else {}
    return _moved(saved, -1, earlier, struck, crossed=saved.head)


def redone(saved: Saved, later: Snapshot[Any]) -> Change:
    restored = {later.entry_id: False} if later.entry_id else {}
    return _moved(saved, +1, later, restored, crossed=later)


def reclaimed(saved: Saved, claims: dict[str, str | None]) -> Change:
    """A claim is no undo step, so an undo never takes a hero off a phone."""
    return Change(_next(saved, saved.head), saved.head, claims=claims)


def kept(saved: Saved, belongings: Belongings) -> Change:
    return Change(_next(saved, saved.head), saved.head, belongings=belongings)


def applied(saved: Saved, change: Change, written: dict[int, Told]) -> Saved:
    """The room once a change is stored."""
    claims = {who: seat for who, seat in (saved.claims | change.claims).items() if seat}
    after = replace(saved, position=change.position, head=change.head, claims=claims)
    if change.position.head_step < saved.position.head_step:
        after = replace(after, redoable_by=saved.head.undoable_by)
    return replace(after, log=_recent(saved.log | written))


def _moved(
    saved: Saved, by: int, reached: Snapshot[Any], undone: dict[str, bool], crossed: Snapshot[Any]
) -> Change:
    """The GM's notes come along, unless it is into another scene."""
    position = _next(saved, reached, head_step=saved.position.head_step + by)
    notes, steps = saved.head.scene.notes, {}
    if reached.scene.notes != notes and not _sets_the_scene(crossed):
        steps[position.head_step] = reached = reached.with_notes(notes)
    return Change(position, reached, steps, reached.entries, undone)


def _sets_the_scene(step: Snapshot[Any]) -> bool:
    action = step.action
    return action is not None and (action.entry.id, action.command["do"]) == (step.entry_id, "set_scene")


def _next(saved: Saved, head: Snapshot[Any], **steps: int) -> Position:
    revision = saved.position.revision + 1
    same_turn = head.scene.turn_count == saved.head.scene.turn_count
    turn_revision = saved.position.turn_revision if same_turn else revision
    return replace(saved.position, revision=revision, turn_revision=turn_revision, **steps)


def _recent(log: dict[int, Told]) -> dict[int, Told]:
    """Each audience has its own count, so that a secret entry never pushes one off the players' screens."""
    for_gm = [place for place in sorted(log) if log[place].lines]
    for_players = [place for place in for_gm if log[place].as_heard.lines]
    return {place: log[place] for place in {*for_gm[-RECENT_ENTRIES:], *for_players[-KEPT_FOR_PLAYERS:]}}
