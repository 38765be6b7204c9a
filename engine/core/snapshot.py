"""What is stored after each input: the scene, and the last action with all that it has been told."""

from dataclasses import dataclass
from typing import Any, Generic

from engine.core.command import S
from engine.core.log import Entry
from engine.core.model import Json, Model
from engine.core.prompts import Prompt, Tape


class SideChange(Model):
    """A command accepted during an action. `at` is its place on the tape, or None for after the end."""

    id: str
    command: Json
    at: str | None


class Action(Model, Generic[S]):
    """One command, which runs again from `before` each time that its tape grows."""

    entry: Entry
    seat: str
    by_gm: bool = True
    command: Json
    before: S
    tape: Tape = {}
    side_changes: list[SideChange] = []

    prompts: list[Prompt] = []
    # Offers that were declined or never made, which can still be taken up. The last one may be `latest`.
    passed: list[Prompt] = []
    latest: str | None = None
    # Where a side change goes: by the combatant that it is about, and under "" for any other.
    anchors: dict[str, str] = {}


class Proposal(Model):
    """A player's amendment, which waits for the GM."""

    prompt: Prompt
    command: Json


class Queued(Model):
    seat: str
    by_gm: bool
    command: Json


class Snapshot(Model, Generic[S]):
    scene: S
    action: Action[S] | None = None
    proposal: Proposal | None = None
    queue: list[Queued] = []
    # The log entry that this undo step began, which an undo strikes out.
    entry_id: str | None = None
    # The seat that may undo this step without the GM.
    undoable_by: str | None = None

    def compact(self) -> None:
        """Make one that has just been read take as little memory as one that has been played."""
        self.scene = self.scene.duplicate()
        if self.action:
            self.action.before = self.action.before.duplicate()
            self.scene.share_unchanged(self.action.before)

    @property
    def is_waiting(self) -> bool:
        return self.action is not None and bool(self.action.prompts)

    @property
    def is_busy(self) -> bool:
        """Whether the open action must close before another begins."""
        return self.action is not None and not all(prompt.gives_way for prompt in self.action.prompts)

    @property
    def prompts(self) -> list[Prompt]:
        asked = self.action.prompts if self.action else []
        return [*asked, self.proposal.prompt] if self.proposal else asked


@dataclass(frozen=True)
class Step:
    """A snapshot to store: as a new undo step, or else over the last one. Entries are stored by their id.

    An undo strikes out the entry `entry_id` of the step that it leaves, and a redo restores that of the
    step that it reaches. Both then store the reached step's `action.entry` again, if it has one.
    """

    snapshot: Snapshot[Any]
    is_new: bool
    entries: list[Entry]
