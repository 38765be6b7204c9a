"""The countdown: whose turn it is, and what happens by itself between turns."""

from typing import Literal

from engine.core.command import Command
from engine.core.errors import Refusal
from engine.core.markers import count_round, count_turn, restart_counts
from engine.core.model import Id
from engine.core.pieces import Place, Progress
from engine.core.text import _
from engine.savage.cards import collect_cards, deal, is_dealt_in
from engine.savage.fight import Fight, Table
from engine.savage.recovery import recover
from engine.savage.sheet import Combatant, Turn
from engine.savage.terms import CONDITIONS, Condition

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
        elif fight.round < last_round and any(is_dealt_in(who) for who in fight.cast):
            _begin_round(table)
        else:
            return


def _next_up(fight: Fight) -> Combatant | None:
    if fight.up_next:
        return fight[fight.up_next.pop(0)]
    waiting = (fight[each] for each in fight.order)
    return next((who for who in waiting if not who.this_round.done and is_dealt_in(who)), None)


def _begin_round(table: Table) -> None:
    count_round(table)
    collect_cards(table)
    table.scene.round += 1
    table.log(_("Round {n}", n=table.scene.round), tone="round")


def start_turn(table: Table, first: Combatant) -> None:
    fight = table.scene
    members = fight.sharing_card(first)
    for who in members:
        who.lose("holding")
    members = [who for who in members if who is first or is_dealt_in(who)]
    fight.up_next = [each for each in fight.up_next if fight[each] not in members]
    fight.hand_turn_to([who.id for who in members])
    # A turn that was interrupted goes on where it stopped.
    starting = [who for who in members if not who.this_round.started]
    for who in starting:
        who.this_round.started, who.this_round.done, who.this_turn, who.fresh = True, False, Turn(), []
        who.lose("defending")
    table.each(starting, lambda who: recover(table, who))


def finish_turn(table: Table) -> None:
    fight = table.scene
    for who in (fight[each] for each in fight.turn):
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
    """Begin round 1, with a shuffled deck."""

    do: Literal["start"] = "start"

    def check(self, scene: Fight) -> None:
        if scene.in_fight:
            raise Refusal(_("The fight has already started."))
        if not any(is_dealt_in(who) for who in scene.cast):
            raise Refusal(_("Add someone who can fight first."))

    def run(self, table: Table) -> None:
        _clear_the_table(table)
        _begin_round(table)


class EndFight(Command[Fight]):
    do: Literal["end_fight"] = "end_fight"

    def check(self, scene: Fight) -> None:
        scene.check_in_fight()

    def run(self, table: Table) -> None:
        _clear_the_table(table)
        for who in table.scene.cast:
            who.lose("holding", "defending", *UNTIL_THE_NEXT_TURN_ENDS)
            who.engaged, who.support = [], 0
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
    """End the turn, for a whole group. The GM may leave out `by`."""

    do: Literal["end_turn"] = "end_turn"
    by: Id | None = None

    def check(self, scene: Fight) -> None:
        scene.check_in_fight()
        if self.by:
            scene.check_turn_of(scene[self.by])

    def run(self, table: Table) -> None:
        table.scene.has_anyone_acted = True
        finish_turn(table)


class GiveTurn(Command[Fight]):
    """Let someone act now. The turn that this cuts short is not lost."""

    do: Literal["give_turn"] = "give_turn"
    who: Id

    def check(self, scene: Fight) -> None:
        if not any(is_dealt_in(each) or each.has("holding") for each in scene.sharing_card(scene[self.who])):
            raise Refusal(_("{who} is out of the fight.", who=scene[self.who]))

    def run(self, table: Table) -> None:
        fight, who = table.scene, table.scene[self.who]
        fight.check_in_fight()
        if who.id in fight.turn:
            return
        if fight.turn and fight.turn[0] not in fight.order:
            fight.up_next.insert(0, fight.turn[0])
        for member in fight.sharing_card(who):
            member.this_round.started &= not member.this_round.done
        table.log(_("The GM gives the turn to {who}.", who=who))
        start_turn(table, who)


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
