"""The countdown: whose turn it is, and what happens by itself between turns."""

from typing import Literal

from engine.core.command import Command
from engine.core.errors import Refusal
from engine.core.markers import count_round, count_turn, restart_counts
from engine.core.model import Bonus, Id, Ids
from engine.core.pieces import Place, Progress
from engine.core.text import _
from engine.savage.actions import FreeRoll
from engine.savage.aftermath import aftermath
from engine.savage.cards import collect_cards, deal, is_dealt_in
from engine.savage.durations import lapse, run_out
from engine.savage.fight import Fight, Table
from engine.savage.recovery import recover, regenerate_the_fallen
from engine.savage.sheet import Combatant, Turn
from engine.savage.terms import CONDITIONS, Condition
from engine.savage.traits import make

UNTIL_THE_NEXT_TURN_ENDS: tuple[Condition, ...] = ("distracted", "vulnerable", "aiming")

# When nobody can act for this many rounds on end, the fight waits for the GM.
MOST_IDLE_ROUNDS = 10


def settle(table: Table) -> None:
    """Go on until it is the turn of someone who can take one."""
    fight = table.scene
    last_round = fight.round + MOST_IDLE_ROUNDS
    while fight.in_fight:
        fight.tidy()
        if deal(table):
            continue
        if any(fight[each].can_take_a_turn for each in fight.turn):
            fight.turn = [each for each in fight.turn if not fight[each].is_down]
            return
        if fight.turn:
            finish_turn(table)
        elif first := _next_up(fight):
            start_turn(table, first)
        elif fight.round < last_round and any(is_dealt_in(e) or e.this_round.surprised for e in fight.cast):
            _last_call(table)
            _begin_round(table)
        else:
            return


def _last_call(table: Table) -> None:
    if holders := [who for who in table.scene.cast if who.has("holding")]:
        question = _("The round is over, but these may still act from Hold: {who}.", who=holders)
        table.choose(None, "deal", question, {"yes": _("Deal the next round")}, gives_way=True)


def _next_up(fight: Fight) -> Combatant | None:
    if fight.up_next:
        return fight[fight.up_next.pop(0)]
    waiting = (fight[each] for each in fight.order)
    return next((who for who in waiting if not who.this_round.done and is_dealt_in(who)), None)


def _begin_round(table: Table) -> None:
    count_round(table)
    lapse(table)
    collect_cards(table)
    table.scene.round += 1
    table.log(_("Round {n}", n=table.scene.round), tone="round")
    regenerate_the_fallen(table)


def start_turn(table: Table, first: Combatant) -> None:
    fight = table.scene
    called = {first.id, *fight.up_next}
    members = [
        who
        for who in fight.sharing_card(first)
        if who.id in called or (is_dealt_in(who) and not who.this_round.done)
    ]
    fight.hand_turn_to([who.id for who in members])
    fight.up_next = [each for each in fight.up_next if each not in fight.turn]
    # A turn that was interrupted goes on where it stopped.
    starting = [who for who in members if not who.this_round.started]
    for who in starting:
        who.this_round.started, who.this_round.done, who.this_turn, who.fresh = True, False, Turn(), []
        who.lose("defending", "holding")
    table.each(starting, lambda who: recover(table, who))


def cut_in(table: Table, members: list[Combatant]) -> None:
    """These take a turn now. The one that it cuts short goes on afterwards."""
    fight = table.scene
    fight.up_next = list(dict.fromkeys([*(who.id for who in members), *fight.turn, *fight.up_next]))
    start_turn(table, members[0])


def finish_turn(table: Table) -> None:
    fight = table.scene
    for who in [fight[each] for each in fight.turn]:
        run_out(table, who)
        for condition in UNTIL_THE_NEXT_TURN_ENDS:
            if condition in who.conditions and condition not in who.fresh:
                who.lose(condition)
                table.log(
                    _("{who} is no longer {condition}.", who=who, condition=CONDITIONS[condition].label)
                )
        count_turn(table, who)
        who.this_round.done, who.this_turn, who.fresh = True, Turn(), []
    fight.hand_turn_to([])


def order(fight: Fight) -> list[Place]:
    """The countdown, and after it whoever is on Hold or acting without a card."""
    dealt = set(fight.order)
    cardless = [
        who
        for who in fight.cast
        if who.id not in dealt and (who.has("holding") or who.id in fight.turn or who.id in fight.up_next)
    ]
    places: dict[tuple[str, ...], list[Combatant]] = {}
    for who in [*(fight[each] for each in fight.order), *cardless]:
        places.setdefault(fight.card_of(who), []).append(who)
    return [
        Place(
            tuple(who.id for who in members),
            _progress(fight, members),
            members[0].card,
            is_placed=members[0].card is not None,
        )
        for members in places.values()
    ]


def _progress(fight: Fight, members: list[Combatant]) -> Progress:
    if any(who.id in fight.turn for who in members):
        return "now"
    if any(who.id in fight.up_next[:1] for who in members):
        return "next"
    if any(who.has("holding") for who in members):
        return "holding"
    to_come = (who.id in fight.up_next or (is_dealt_in(who) and not who.this_round.done) for who in members)
    return "later" if any(to_come) else "done"


class Start(Command[Fight]):
    """Begin round 1, with a shuffled deck. `ambushers` start on Hold, and their enemies roll Notice."""

    do: Literal["start"] = "start"
    ambushers: Ids = []
    modifier: Bonus = 0

    def check(self, scene: Fight) -> None:
        if scene.in_fight:
            raise Refusal(_("The fight has already started."))
        if not any(is_dealt_in(who) for who in scene.cast):
            raise Refusal(_("Add someone who can fight first."))

    def run(self, table: Table) -> None:
        _clear_the_table(table)
        _begin_round(table)
        if self.ambushers:
            self._ambush(table)

    def _ambush(self, table: Table) -> None:
        fight = table.scene
        ambushers = [fight[each] for each in self.ambushers]
        table.log(_("Ambush!"), tone="event")
        for who in ambushers:
            fight.gain(who, "holding")
        sides = {who.side for who in ambushers}
        victims = [who for who in fight.cast if who.side not in sides and who.can_take_a_turn]

        def notices(who: Combatant) -> bool:
            return (
                make(table, FreeRoll(by=who.id, trait="notice", modifier=self.modifier).plan(fight)).successes
                > 0
            )

        for who in [who for who, noticed in table.each(victims, notices) if not noticed]:
            who.this_round.surprised = True
            table.log(_("{who} is surprised, and gets no card.", who=who), tone="bad")


class EndFight(Command[Fight]):
    do: Literal["end_fight"] = "end_fight"

    def check(self, scene: Fight) -> None:
        scene.check_in_fight()

    def run(self, table: Table) -> None:
        _clear_the_table(table)
        aftermath(table)
        table.log(_("The fight is over."), tone="round")


def _clear_the_table(table: Table) -> None:
    fight = table.scene
    fight.round, fight.drawn, fight.up_next, fight.shuffle_due = 0, [], [], False
    fight.hand_turn_to([])
    collect_cards(table)
    restart_counts(fight)
    for who in fight.cast:
        who.this_turn = Turn()


class EndTurn(Command[Fight]):
    """End the turn, for a whole group. The GM may leave out `by`, and so end a round too."""

    do: Literal["end_turn"] = "end_turn"
    by: Id | None = None

    def check(self, scene: Fight) -> None:
        scene.check_in_fight()
        if self.by:
            scene.check_turn_of(scene[self.by])

    def run(self, table: Table) -> None:
        table.scene.has_anyone_acted = True
        if table.scene.turn or not table.scene.in_fight:
            finish_turn(table)
        else:
            _begin_round(table)


class GiveTurn(Command[Fight]):
    """Let someone act now. The turn that this cuts short is not lost."""

    do: Literal["give_turn"] = "give_turn"
    who: Id

    def check(self, scene: Fight) -> None:
        if all(each.is_down or each.object for each in scene.sharing_card(scene[self.who])):
            raise Refusal(_("{who} is out of the fight.", who=scene[self.who]))

    def run(self, table: Table) -> None:
        fight, who = table.scene, table.scene[self.who]
        fight.check_in_fight()
        if who.id in fight.turn:
            return
        members = [each for each in fight.sharing_card(who) if each is who or not each.is_down]
        for member in members:
            member.this_round.started &= not member.this_round.done
        table.log(_("The GM gives the turn to {who}.", who=who))
        # A turn with a card comes back by itself, in its place in the countdown.
        fight.turn = [each for each in fight.turn if each not in fight.order]
        cut_in(table, members)


class Reorder(Command[Fight]):
    """Move someone's place in this round to just before another's, or to the end."""

    do: Literal["reorder"] = "reorder"
    who: Id
    before: Id | None = None

    def run(self, table: Table) -> None:
        fight = table.scene
        moved = [each.id for each in fight.sharing_card(fight[self.who]) if each.id in fight.order]
        if not moved:
            raise Refusal(_("{who} has no place in this round.", who=fight[self.who]))
        followers = [each.id for each in fight.sharing_card(fight[self.before])] if self.before else []
        if self.who in followers:
            return
        rest = [each for each in fight.order if each not in moved]
        place = next((n for n, each in enumerate(rest) if each in followers), len(rest))
        fight.order = [*rest[:place], *moved, *rest[place:]]
        if not fight.has_anyone_acted:
            fight.hand_turn_to([])
        table.log(_("The GM changes the order."), secret=True)
