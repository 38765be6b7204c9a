"""Running an action from its starting state, as far as its tape reaches."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Generic

from engine.core.base.errors import Refusal, Rejection
from engine.core.base.text import _
from engine.core.game import Game
from engine.core.play.log import Entry, for_players
from engine.core.play.prompts import Prompt
from engine.core.play.snapshot import Action
from engine.core.play.table import Paused, Table, aside
from engine.core.state.dice import Chance
from engine.core.state.scene import S

# Stands in for the command of an action that was cancelled: all that is left is to carry on.
CANCELLED = {"do": "cancelled"}


@dataclass(frozen=True)
class Outcome(Generic[S]):
    scene: S
    action: Action[S]

    @property
    def is_quiet(self) -> bool:
        """Whether it has rolled nothing, asked nothing and left the turn where it was."""
        action = self.action
        return not (action.tape or action.prompts) and self.scene.turn_count == action.before.turn_count

    @property
    def is_unseen(self) -> bool:
        """Whether players have heard nothing of it so far, and wait for nothing."""
        action = self.action
        if not action.by_gm or action.command == CANCELLED:
            return False
        is_heard = self.scene.turn != action.before.turn or for_players(action.entry.lines)
        is_awaited = not all(prompt.is_secret for prompt in action.prompts)
        return action.is_offstage or not (is_heard or is_awaited)


def replay(game: Game[S], action: Action[S], chance: Chance) -> Outcome[S]:
    table = Table(game, action.before.duplicate(), chance, action.entry.id, action.tape, action.side_changes)
    table.by_gm = action.by_gm
    is_unfinished = True
    with suppress(Paused):
        if action.command == CANCELLED:
            table.log(_("The action is cancelled."), secret=action.is_offstage)
        else:
            table.carry_out(action.command)
        is_unfinished = False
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
    return _outcome(game, action.model_copy(update={"is_unfinished": is_unfinished}), table)


def _outcome(game: Game[S], action: Action[S], table: Table[S]) -> Outcome[S]:
    scene, prompts = table.scene, [make() for make in table.waiting]
    if any(prompt.who and prompt.who not in scene.combatants for prompt in prompts):
        raise Refusal(_("That action needs someone who has left the table."))
    prompts = [_for_the_gm(scene, prompt) if prompt.is_secret else prompt for prompt in prompts]
    if table.is_secret:
        prompts, table.passed = [prompt.model_copy(update={"who": None}) for prompt in prompts], []
    scene.keep_masks_of(action.before)
    scene.share_unchanged(action.before)
    asides = [change for entry in table.side_entries.values() for change in entry.changes]
    changes, restated = scene.changes_since(action.before, apart_from=asides), scene.restated
    changes, scene.restated = [each for each in changes if each.path not in table.learned], []
    passed = [prompt for prompt in table.passed if prompt.who in scene.combatants]
    played = {
        "entry": Entry(id=action.entry.id, lines=table.said, changes=changes, restated=restated),
        "side_entries": [
            table.side_entries.get(each.id) or Entry(id=each.id) for each in action.side_changes
        ],
        "is_offstage": bool(prompts) and _is_offstage(game, action, table, prompts),
        "tape": table.tape,
        "prompts": _with_ids(prompts, action.prompts, table.chance),
        "passed": _with_ids(passed, action.passed, table.chance),
        "latest": table.last_felt,
        "anchors": table.anchors,
    }
    return Outcome(scene, action.model_copy(update=played))


def _with_ids(prompts: list[Prompt], earlier: list[Prompt], chance: Chance) -> list[Prompt]:
    """A key can name the hidden, so only an opaque id ever leaves the engine."""
    ids = {prompt.key: prompt.id for prompt in earlier}
    return [prompt.model_copy(update={"id": ids.get(prompt.key) or chance.token()}) for prompt in prompts]


def _for_the_gm(scene: S, secret: Prompt) -> Prompt:
    """Even a hero's roll, if it is made unseen."""
    return secret.model_copy(update={"who": None}) if secret.who and scene[secret.who].is_hero else secret


def _is_offstage(game: Game[S], action: Action[S], table: Table[S], prompts: list[Prompt]) -> bool:
    """A secret roll, or what a hidden foe does or suffers, until it touches someone in sight."""
    if not action.by_gm or action.command == CANCELLED:
        return False
    scene, command = table.scene, game.parse(action.command)
    concerned = [*command.names()[:1], *(prompt.who for prompt in prompts if prompt.who)]
    is_unseen = concerned and all(each in scene.combatants and scene[each].is_unseen for each in concerned)
    has_shown = command.is_side_change or scene.turn != action.before.turn or for_players(table.said)
    return bool(table.is_secret or is_unseen) and not has_shown


def cancel(game: Game[S], action: Action[S], chance: Chance) -> Outcome[S]:
    """Go back to before the action, and keep the side changes that still make sense there."""
    scene, entries = action.before.duplicate(), []
    for change in action.side_changes:
        entry = Entry(id=change.id)
        with suppress(Rejection):
            changed = scene.duplicate()
            entry, scene = aside(game, changed, chance, change), changed
        entries.append(entry)
    scene.keep_masks_of(action.before)
    rest = {"entry": Entry(id=action.entry.id), "seat": action.seat, "is_offstage": action.is_offstage}
    outcome = replay(
        game, type(action).model_validate(rest | {"command": CANCELLED, "before": scene}), chance
    )
    return Outcome(outcome.scene, outcome.action.model_copy(update={"side_entries": entries}))


def anchor(anchors: dict[str, str], who: str | None) -> str:
    return anchors.get(who or "") or anchors[""]
