"""Running an action from its starting state, as far as its tape reaches."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Generic

from engine.core.changes import changes_between
from engine.core.command import S
from engine.core.dice import Chance
from engine.core.errors import Refusal, Rejection
from engine.core.game import Game
from engine.core.log import Entry
from engine.core.snapshot import Action
from engine.core.table import Paused, Table, aside
from engine.core.text import _

# Stands in for the command of an action that was cancelled: all that is left is to carry on.
CANCELLED = {"do": "cancelled"}


@dataclass(frozen=True)
class Outcome(Generic[S]):
    scene: S
    action: Action[S]
    side_entries: dict[str, Entry]


def replay(game: Game[S], action: Action[S], chance: Chance) -> Outcome[S]:
    table = Table(game, action.before.duplicate(), chance, action.entry.id, action.tape, action.side_changes)
    table.by_gm = action.by_gm
    with suppress(Paused):
        if action.command == CANCELLED:
            table.log(_("The action is cancelled."))
        else:
            table.carry_out(action.command)
        game.settle(table)
        if table.side_changes:
            table.apply_side_changes(lambda change: True)
            game.settle(table)

    # An amendment may have taken away the prompt at which a side change was made. It moves to the new one.
    moved = {
        change.id: at
        for change in table.side_changes
        if change.at not in (None, at := anchor(table.anchors, change.command.get("who")))
    }
    if moved:
        placed = [c.model_copy(update={"at": moved.get(c.id, c.at)}) for c in action.side_changes]
        return replay(game, action.model_copy(update={"side_changes": placed, "tape": table.tape}), chance)
    table.apply_side_changes(lambda change: True)

    ids = {prompt.key: prompt.id for prompt in action.prompts}
    prompts = [make() for make in table.waiting]
    if any(prompt.who and prompt.who not in table.scene.combatants for prompt in prompts):
        raise Refusal(_("That action needs someone who has left the table."))
    if table.is_secret:
        prompts, table.passed = [prompt.model_copy(update={"who": None}) for prompt in prompts], []
        for line in table.lines:
            line.secret = True
    table.scene.share_unchanged(action.before)
    asides = [change for entry in table.side_entries.values() for change in entry.changes]
    changes = changes_between(action.before, table.scene, apart_from=asides)
    played = {
        "entry": Entry(id=action.entry.id, lines=table.lines, changes=changes),
        "tape": table.tape,
        "prompts": [p.model_copy(update={"id": ids.get(p.key) or chance.token()}) for p in prompts],
        "passed": [prompt for prompt in table.passed if prompt.who in table.scene.combatants],
        "latest": table.last_key,
        "anchors": table.anchors,
    }
    return Outcome(table.scene, action.model_copy(update=played), table.side_entries)


def cancel(game: Game[S], action: Action[S], chance: Chance) -> Outcome[S]:
    """Go back to before the action, and keep the side changes that still make sense there."""
    scene, entries = action.before.duplicate(), {}
    for change in action.side_changes:
        with suppress(Rejection):
            changed = scene.duplicate()
            entries[change.id] = aside(game, changed, chance, change)
            scene = changed
    rest = type(action)(entry=Entry(id=action.entry.id), seat=action.seat, command=CANCELLED, before=scene)
    outcome = replay(game, rest, chance)
    return Outcome(outcome.scene, outcome.action, entries)


def anchor(anchors: dict[str, str], who: str | None) -> str:
    return anchors.get(who or "") or anchors[""]
