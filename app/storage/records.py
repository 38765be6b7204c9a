"""What goes into the store and comes out of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Any

from engine.core.base.model import Frozen, Json
from engine.core.base.text import Masks
from engine.core.game import Game
from engine.core.play.log import Entry, Line, for_players
from engine.core.play.snapshot import Snapshot
from engine.core.state.scene import Scene
from engine.core.state.seat import ONLOOKER, Role
from engine.core.story.story import Story
from engine.core.story.telling import tell
from engine.core.views.view import View, look

# A table's row by its columns, but for the room that it belongs to.
Columns = dict[str, object]

RECENT_ENTRIES = 30
# A few more are kept for the players, to fill the places of any that are undone or become secret.
KEPT_FOR_PLAYERS = RECENT_ENTRIES + 5


@dataclass(frozen=True)
class SeatRecord:
    """A device's place in a room. One that is not `admitted` sees nothing until the GM lets it in."""

    id: str
    role: Role
    name: str
    admitted: bool
    token_hash: str = field(repr=False)
    # A hero on another phone, until the GM has said yes or no.
    wants: str | None = None
    # What tells a guest who gave no name from the others of that role. Any other seat has 0.
    number: int = 0


@dataclass(frozen=True)
class Position:
    """Where a room stands. Undo moves the head between the first and the last step; a revision only rises."""

    revision: int = 0
    turn_revision: int = 0  # the revision at which the turn last changed hands
    first_step: int = 0
    head_step: int = 0
    last_step: int = 0


@dataclass(frozen=True, eq=False)
class ShownEntry:
    """A log entry as it is read. What it changed can be whole sheets, so that stays on the disk."""

    id: str
    lines: list[Line]
    undone: bool
    has_changes: bool = False
    taken_back: bool = False

    def for_gm(self, scene: Scene[Any]) -> "ShownEntry":
        return self._as_taken_back if self.id in scene.taken_back else self

    def for_players(self, scene: Scene[Any], masks: Masks) -> "ShownEntry":
        """With the scene's masks. With no lines left, it must not be shown at all."""
        told = self.for_gm(scene)
        worn = tuple((owner, masks[owner]) for owner in told._owners if owner in masks) if masks else ()
        if not worn:
            return told.as_heard
        if worn not in told._masked:
            told._masked[worn] = told._public(dict(worn))
        return told._masked[worn]

    # Each of these is made once, as a page redraws an entry whenever it is another object.

    @cached_property
    def stories(self) -> list[Story]:
        """In order. Most entries have one, but a command can end a turn, deal a round and start the next."""
        return tell(self.lines)

    @property
    def story(self) -> Story:
        """The last that has an outcome, or else the last."""
        return next((each for each in reversed(self.stories) if each.has_outcome), self.stories[-1])

    @cached_property
    def as_heard(self) -> "ShownEntry":
        """As players were told it at the time."""
        return self._public({})

    @cached_property
    def _as_taken_back(self) -> "ShownEntry":
        return replace(self, taken_back=True)

    @cached_property
    def _masked(self) -> dict[object, "ShownEntry"]:
        return {}

    @cached_property
    def _owners(self) -> list[str]:
        return sorted({name.owner for line in self.lines for name in line.names})

    def _public(self, masks: Masks) -> "ShownEntry":
        """What was undone never happened, and may have shown a secret by mistake."""
        lines = [] if self.undone else for_players(self.lines, masks)
        return ShownEntry(self.id, lines, self.undone, taken_back=self.taken_back)


@dataclass(frozen=True)
class StoredEntry:
    """An entry as it stands in the log."""

    entry: Entry
    undone: bool

    def told(self) -> ShownEntry:
        return ShownEntry(self.entry.id, self.entry.lines, self.undone, bool(self.entry.changes))


@dataclass(frozen=True)
class Receipt:
    seat: str
    key: str
    command_hash: str


class LibraryThing(Frozen):
    """A foe, a weapon or the like in a library. `kind` names one of the game's shelves."""

    kind: str
    sheet: Json
    # Among those of its name.
    number: int = 1

    @property
    def label(self) -> str:
        return f"{self.sheet['name']}" if self.number == 1 else f"{self.sheet['name']} ({self.number})"

    @property
    def id(self) -> str:
        return f"{self.kind}/{self.label.casefold()}"


@dataclass(frozen=True)
class Prepared:
    title: str
    snapshot: Snapshot[Any]


@dataclass(frozen=True)
class CampaignChange:
    """A change to what a room keeps outside its snapshot. None takes a thing or a scene away."""

    title: str | None = None
    library: Mapping[str, LibraryThing | None] = field(default_factory=dict)
    scenes: Mapping[str, Prepared | None] = field(default_factory=dict)
    scene_titles: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class RoomChange:
    """All that one input writes. Steps outside its position are dropped."""

    position: Position
    head: Snapshot[Any]
    steps: dict[int, Snapshot[Any]] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    undone: dict[str, bool] = field(default_factory=dict)  # by entry
    claims: dict[str, str | None] = field(default_factory=dict)  # each combatant's new seat
    campaign: CampaignChange | None = None


@dataclass(frozen=True)
class RoomState:
    """All of a room that is kept in memory. `log` holds its recent entries by their place."""

    game: Game[Any]
    position: Position
    head: Snapshot[Any]
    locked: bool
    seats: dict[str, SeatRecord]
    claims: dict[str, str]
    log: dict[int, ShownEntry]
    redoable_by: str | None  # the seat that could have undone the step after the head
    title: str = ""
    library: dict[str, LibraryThing] = field(default_factory=dict)
    scenes: dict[str, str] = field(default_factory=dict)  # the titles of its prepared scenes, by their codes

    @cached_property
    def gm_log(self) -> list[ShownEntry]:
        return _recent(self.log[place].for_gm(self.head.scene) for place in sorted(self.log))

    @cached_property
    def players_log(self) -> list[ShownEntry]:
        scene, masks = self.head.scene, self.head.scene.masks
        return _recent(self.log[place].for_players(scene, masks) for place in sorted(self.log))

    @cached_property
    def for_onlookers(self) -> View:
        return look(self.game, self.head, ONLOOKER)


def _recent(entries: Iterable[ShownEntry]) -> list[ShownEntry]:
    return [each for each in entries if each.lines][-RECENT_ENTRIES:]


@dataclass(frozen=True)
class Listing:
    code: str
    game: str
    title: str
    played: datetime
    role: str = "gm"
