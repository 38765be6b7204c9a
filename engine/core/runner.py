"""One input, from a seat's command to the snapshots to store. One action is open at a time."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic

from engine.core.command import Command, S
from engine.core.dice import Chance
from engine.core.errors import Forbidden, Refusal, Rejection, validating
from engine.core.game import Game
from engine.core.inputs import Amend, Answer, TakeUp
from engine.core.log import Entry, Line
from engine.core.model import Json
from engine.core.prompts import Prompt, Tape
from engine.core.replay import CANCELLED, Outcome, anchor, cancel, replay
from engine.core.seat import Seat
from engine.core.snapshot import Action, Proposal, Queued, SideChange, Snapshot, Step
from engine.core.text import Text, _

MOST_SIDE_CHANGES = 50


def new_snapshot(game: Game[S], options: Mapping[str, object]) -> Snapshot[S]:
    with validating():
        return game.snapshot.model_validate({"scene": {"options": options}})


def play(game: Game[S], snapshot: Snapshot[S], given: Json, seat: Seat, chance: Chance) -> list[Step]:
    """Carry out a command, or raise a Rejection. The snapshot that is passed in is never changed."""
    runner = _Runner(game, snapshot, seat, chance, [])
    with telling(seat):
        runner.take(given)
        runner.start_the_queue()
    return runner.steps


@contextmanager
def telling(seat: Seat) -> Iterator[None]:
    """A player's refusal has only public names in it."""
    try:
        yield
    except Rejection as rejection:
        raise rejection if seat.is_gm else type(rejection)(rejection.text.for_players()) from None


def reopen(game: Game[S], snapshot: Snapshot[S], chance: Chance) -> list[Step]:
    """After an upgrade: cancel an open action that today's rules would have played differently."""
    if not (snapshot.action and snapshot.is_waiting):
        return []
    try:
        outcome = replay(game, snapshot.action, chance)
        asks_the_same = [p.id for p in outcome.action.prompts] == [p.id for p in snapshot.action.prompts]
        if outcome.scene.model_dump() == snapshot.scene.model_dump() and asks_the_same:
            return []
    except Rejection:
        pass
    outcome = cancel(game, snapshot.action, chance)
    why = Line(text=_("The rules changed while an action was open, so give its command again."), secret=True)
    cancelled = snapshot.model_copy(update={"scene": outcome.scene, "action": outcome.action})
    return [Step(cancelled, False, [outcome.action.entry, Entry(id=chance.token(), lines=[why])])]


def awaited(snapshot: Snapshot[Any]) -> list[Text | Any]:
    """Whom the table is waiting for: heroes by name, and the GM for everyone else."""
    asked = [snapshot.scene.combatants.get(prompt.who or "") for prompt in snapshot.prompts]
    heroes = [who for who in asked if who and who.is_hero and not who.hidden]
    return [*heroes, _("the GM")] if len(heroes) < len(asked) else [*heroes]


@dataclass
class _Runner(Generic[S]):
    game: Game[S]
    now: Snapshot[S]
    seat: Seat
    chance: Chance
    steps: list[Step]

    def take(self, given: Json) -> None:
        if self.seat.role == "display":
            raise Forbidden(_("A display only watches."))
        match command := self.game.parse(given):
            case Answer():
                self.answer(command)
            case Amend():
                self.amend(command)
            case TakeUp():
                self.take_up(command)
            case _:
                command.authorise(self.seat, self.now.scene)
                self.give(command, given)

    def give(self, command: Command[S], given: Json) -> None:
        if self.now.action and self.now.is_waiting:
            if command.is_side_change:
                return self.change_aside(self.now.action, command, given)
            if command.is_patient and self.now.is_busy:
                return self.enqueue(command, given)
            self.decline_own_offers()
        return self.begin(given, self.seat.id, self.seat.is_gm, command.is_side_change)

    def begin(self, given: Json, seat_id: str, by_gm: bool, is_side_change: bool = False) -> None:
        entry, last = Entry(id=self.chance.token()), self.now.action
        action = self.game.action(
            entry=entry, seat=seat_id, by_gm=by_gm, command=given, before=self.now.scene
        )
        outcome = replay(self.game, action, self.chance)
        kept: Action[S] | None = outcome.action
        if is_side_change and _is_quiet(outcome) and outcome.scene.turn_count == self.now.scene.turn_count:
            # A correction leaves the action before it open to amendment.
            has_room = last and len(last.side_changes) < MOST_SIDE_CHANGES and last.before.in_fight
            change = SideChange(id=entry.id, command=given, at=None)
            kept = _with(last, change) if last and has_room else None
        undoable_by = None if outcome.action.tape else seat_id
        self.store(outcome.scene, kept, [outcome.action.entry], entry_id=entry.id, undoable_by=undoable_by)

    def change_aside(self, action: Action[S], command: Command[S], given: Json) -> None:
        if len(action.side_changes) >= MOST_SIDE_CHANGES:
            raise self.busy()
        who = next(iter(command.names()), None)
        change = SideChange(id=self.chance.token(), command=given, at=anchor(action.anchors, who))
        changed = _with(action, change)
        if command.do == "remove" and self.needs(action, who):
            outcome = cancel(self.game, changed, self.chance)
        else:
            outcome = replay(self.game, changed, self.chance)
        entries = [outcome.action.entry, outcome.side_entries.get(change.id, Entry(id=change.id))]
        undoable_by = self.seat.id if outcome.action.tape == action.tape else None
        self.store(outcome.scene, outcome.action, entries, entry_id=change.id, undoable_by=undoable_by)

    def needs(self, action: Action[S], who: str | None) -> bool:
        named = [] if action.command == CANCELLED else self.game.parse(action.command).names()
        return who in named or any(prompt.who == who for prompt in action.prompts)

    def enqueue(self, command: Command[S], given: Json) -> None:
        if not command.force:
            command.check(self.now.scene)
        queue = [queued for queued in self.now.queue if queued.command != given]
        newest = Queued(seat=self.seat.id, by_gm=self.seat.is_gm, command=given)
        self.overwrite([], queue=[*queue, newest], undoable_by=None)

    def start_the_queue(self) -> None:
        while self.now.queue and not self.now.is_busy:
            first, *rest = self.now.queue
            self.overwrite([], queue=[])
            try:
                self.begin(first.command, first.seat, first.by_gm)
            except Refusal as refusal:
                self.overwrite([Entry(id=self.chance.token(), lines=[Line(text=refusal.text)])])
            self.overwrite([], queue=rest)

    def decline_own_offers(self) -> None:
        busy = self.busy()
        while self.now.action and self.now.is_busy:
            prompt = self.now.action.prompts[0]
            mine = prompt.who not in self.seat.claimed if self.seat.is_gm else prompt.who in self.seat.owns
            if not (prompt.is_offer and mine):
                raise busy
            self.go_on(self.now.action, {prompt.key: "no"})
        self.start_the_queue()
        if self.now.is_busy:
            raise busy

    def busy(self) -> Refusal:
        return Refusal(_("The table is waiting for {who}.", who=awaited(self.now)))

    def answer(self, command: Answer) -> None:
        prompt = next((each for each in self.now.prompts if each.id == command.prompt), None)
        if not (prompt and self.now.action):
            raise Refusal(_("That question is no longer open."))
        if not self.may_answer(prompt):
            raise Forbidden(_("That question is for someone else."))
        told = prompt.read(command.value, self.chance)
        if not (self.now.proposal and prompt is self.now.proposal.prompt):
            self.go_on(self.now.action, told)
        elif told[prompt.key] == "yes":
            self.run_again(self.now.action, command=self.now.proposal.command)
        else:
            self.overwrite([], proposal=None)

    def may_answer(self, prompt: Prompt) -> bool:
        return self.seat.is_gm or (prompt.who is not None and self.seat.plays(self.now.scene[prompt.who]))

    def go_on(self, action: Action[S], told: Tape) -> None:
        action = action.model_copy(update={"tape": action.tape | told})
        try:
            outcome = replay(self.game, action, self.chance)
        except Refusal:
            # The answer was good, so a side change has taken away something that the action needs.
            outcome = cancel(self.game, action, self.chance)
        self.overwrite([outcome.action.entry], scene=outcome.scene, action=outcome.action, undoable_by=None)

    def amend(self, command: Amend) -> None:
        action = self.now.action
        if not action or action.command == CANCELLED:
            raise Refusal(_("There is no action to amend."))
        if not self.seat.is_gm and action.seat != self.seat.id:
            raise Forbidden(_("Only the GM can amend someone else's action."))
        corrected = command.correct(action.command)
        self.game.parse(corrected).authorise(self.seat, action.before)
        if self.seat.is_gm:
            return self.run_again(action, command=corrected)
        if objection := self.game.parse(corrected).why_not(action.before):
            raise Refusal(objection)
        proposal = Proposal(prompt=command.as_prompt(self.chance.token()), command=corrected)
        return self.overwrite([], proposal=proposal)

    def take_up(self, command: TakeUp) -> None:
        action = self.now.action
        offer = next((each for each in action.passed if each.key == command.offer), None) if action else None
        if not (
            action and offer and self.may_answer(offer) and (self.seat.is_gm or offer.key == action.latest)
        ):
            raise Refusal(_("It is too late for that."))
        self.run_again(action, tape=action.tape | {offer.key: "yes"})

    def run_again(self, action: Action[S], **changes: object) -> None:
        outcome = replay(self.game, action.model_copy(update=changes), self.chance)
        self.store(outcome.scene, outcome.action, [outcome.action.entry])

    def store(self, scene: S, action: Action[S] | None, entries: list[Entry], **step: str | None) -> None:
        self.now = self.game.snapshot(scene=scene, action=action, queue=self.now.queue).model_copy(
            update=step
        )
        self.steps.append(Step(self.now, True, entries))

    def overwrite(self, entries: list[Entry], **changes: object) -> None:
        self.now = self.now.model_copy(update=changes)
        earlier = self.steps.pop() if self.steps else Step(self.now, False, [])
        by_id = {entry.id: entry for entry in [*earlier.entries, *entries]}
        self.steps.append(Step(self.now, earlier.is_new, list(by_id.values())))


def _is_quiet(outcome: Outcome[S]) -> bool:
    return not (outcome.action.tape or outcome.action.prompts)


def _with(action: Action[S], change: SideChange) -> Action[S]:
    return action.model_copy(update={"side_changes": [*action.side_changes, change]})
