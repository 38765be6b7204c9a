"""What the GM has given that waits behind the open action, in words."""

from typing import Any

from engine.core.base.model import Json
from engine.core.base.text import Mention, Text, _
from engine.core.play.snapshot import Snapshot
from engine.core.running.waiting import awaited
from engine.core.state.scene import Scene
from engine.core.state.seat import GM


def queued_by_gm(snapshot: Snapshot[Any]) -> list[Text]:
    """In the order in which they will begin. The end of a turn that is over never will."""
    return [
        _in_words(snapshot.scene, each.command, awaited(snapshot, GM))
        for each in snapshot.queue
        if snapshot.is_busy and each.by_gm and each.ends_turn in (None, snapshot.scene.turn_count)
    ]


def _in_words(scene: Scene[Any], command: Json, asked: list[Mention]) -> Text:
    if command["do"] == "end_turn":
        return _("The end of the turn waits for an answer from {asked}.", asked=asked)
    if not (who := scene.combatants.get(command.get("by") or "")):
        return _("Your command waits for an answer from {asked}.", asked=asked)
    if command["do"] == "attack":
        return _("{who}'s attack waits for an answer from {asked}.", who=who, asked=asked)
    return _("{who}'s action waits for an answer from {asked}.", who=who, asked=asked)
