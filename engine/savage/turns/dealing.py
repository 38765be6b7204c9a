"""Dealing: who draws, what they keep, and what a Joker pays."""

from typing import Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId
from engine.core.base.text import _, ngettext
from engine.core.play.command import Command
from engine.core.play.triggers import trigger
from engine.savage.rolls.bennies import check_benny, give_bennies, spend_benny
from engine.savage.sheet.combatant import Combatant, Round
from engine.savage.sheet.deck import JOKERS, PACK, card_name, countdown, is_low
from engine.savage.state.fight import Fight, Table, cards_of
from engine.savage.turns.spare_cards import hand_out, takers


def is_dealt_in(who: Combatant) -> bool:
    is_in_the_fight = who.has("dying") or not who.is_down
    return is_in_the_fight and not (
        who.object or who.sits_out or who.this_round.surprised or who.has("holding")
    )


def collect_cards(table: Table) -> None:
    fight = table.scene
    for who in fight.cast:
        who.card, who.hand, who.this_round = None, [], Round()
    if fight.shuffle_due:
        fight.drawn = []
        table.log(_("The deck is shuffled."), secret=True)
    fight.order, fight.joker_paid = [], []
    fight.shuffle_due = fight.has_anyone_acted = False


def deal(table: Table, among: list[Combatant]) -> bool:
    """Deal in whoever of these is owed a card, at the start of a round or late. Says whether anyone was."""
    fight = table.scene
    placed = {*fight.order, *fight.turn, *fight.up_next}
    owed = [who for who in among if who.id not in placed and is_dealt_in(who) and not who.this_round.done]
    if not owed:
        return False
    cards = {fight.card_of(who): who.card for who in fight.cast if who.card}
    leaders: dict[tuple[str, ...], Combatant] = {}
    for who in sorted(owed, key=lambda each: each.follows is not None):
        leaders.setdefault(fight.card_of(who), who)
    drawers = [leader for card, leader in leaders.items() if card not in cards]

    # Three passes, so that a card is never dealt while another lane waits.
    table.each(drawers, lambda who: _draw_hand(table, who))
    table.each(drawers, lambda who: _keep_one(table, who))
    table.each(drawers, lambda who: _redraw_low(table, who))
    for leader in [who for who in owed if who.amount("spare_cards") > 0 and not who.is_down]:
        _share_spare_cards(table, leader, drawers)

    cards |= {fight.card_of(who): who.card for who in drawers if who.card}
    for who in (who for who in owed if who.id in fight.combatants):
        who.card = cards.get(fight.card_of(who))
        take_place(fight, who)
    for who in sorted(drawers, key=lambda each: countdown(each.card)):
        _announce(table, who)
    return True


def take_place(fight: Fight, who: Combatant) -> None:
    """Join the countdown. A card that has been passed gives no turn this round, unless it is a Joker."""
    order = [fight[each] for each in fight.order if each != who.id]
    mates = [other for other in order if who.card and other.card == who.card]
    # The unseen draw once the round has begun, which must not cost them their turn.
    is_late = who.this_round.is_latecomer or not who.is_unseen
    if mates:
        place = order.index(mates[-1]) + 1
        who.this_round.done = is_late and mates[-1].this_round.done
    else:
        later = (n for n, other in enumerate(order) if countdown(other.card) > countdown(who.card))
        place = next(later, len(order))
        behind = (each.this_round for each in order[place:] if not each.is_unseen)
        who.this_round.done |= is_late and not who.has_joker and any(e.started or e.done for e in behind)
    fight.order = [each.id for each in [*order[:place], who, *order[place:]]]
    if any(each.id in fight.turn for each in mates) and who.id not in fight.turn:
        fight.turn.append(who.id)


def change_card(fight: Fight, who: Combatant, card: str | None) -> None:
    """Give another card to everyone who shares this one. Until someone acts, the countdown starts afresh."""
    mates = [each for each in fight.sharing_card(who) if each is who or each.id in fight.order]
    fight.order = [each for each in fight.order if fight[each] not in mates]
    for each in mates:
        each.card = card
    if card:
        _take_from_deck(fight, card)
        for each in mates:
            was_done = each.this_round.done
            take_place(fight, each)
            each.this_round.done = was_done
    if not fight.has_anyone_acted:
        fight.hand_turn_to([])


def _draw(table: Table, who: Combatant) -> None:
    fight = table.scene
    if len(fight.held_cards) == len(PACK):
        return
    if fight.options.cards == "typed":
        card = table.draw(who, _("Which card did {who} draw?", who=who), PACK, cards_of)
    else:
        if not fight.deck:
            fight.drawn = fight.held_cards
        card = table.deal(who, lambda: fight.deck)
    _take_from_deck(fight, card)
    who.hand.append(card)


def _take_from_deck(fight: Fight, card: str) -> None:
    if card not in fight.drawn:
        fight.drawn.append(card)
    fight.shuffle_due |= card in JOKERS


def _draw_hand(table: Table, who: Combatant) -> None:
    for _card in range(len(who.hand), 1 + max(who.amount("cards"), bool(who.knacks("worse_card")))):
        _draw(table, who)


def _keep_one(table: Table, who: Combatant) -> None:
    hand = sorted(who.hand, key=countdown)
    if len(hand) > 1 and who.knacks("worse_card"):
        hand = hand[:1] if hand[0] in JOKERS else hand[-1:]
    elif len(hand) > 1:
        choices = {card: card_name(card) for card in hand}
        hand = [table.choose(who, "keep_card", _("Which card does {who} keep?", who=who), choices)]
    who.card, who.hand = next(iter(hand), None), []


def _redraw_low(table: Table, who: Combatant) -> None:
    # Low cards stay in hand meanwhile, so that this ends even when no better one is left.
    while who.knacks("redraws_low") and is_low(who.card) and len(table.scene.held_cards) < len(PACK):
        _draw(table, who)
        who.card, who.hand[-1] = who.hand[-1], str(who.card)
    who.hand = []


def _share_spare_cards(table: Table, leader: Combatant, drawers: list[Combatant]) -> None:
    if among := takers(table.scene, leader, drawers):
        for _card in range(leader.amount("spare_cards")):
            _draw(table, leader)
        hand_out(table, leader, among)


def _announce(table: Table, who: Combatant) -> None:
    holders = [each for each in table.scene.sharing_card(who) if each.card == who.card]
    if not who.card:
        table.log(_("No card is left for {who}, who acts last. Put Extras in groups.", who=who), secret=True)
    elif not who.has_joker:
        table.log(
            ngettext("{who} draws {card}.", "{who} draw {card}.", holders, card=card_name(who.card)),
            part="deal",
        )
    else:
        text = ngettext("{who} draws {card}!", "{who} draw {card}!", holders, card=card_name(who.card))
        table.log(text, tone="event", part="deal")
        is_unseen = all(each.is_unseen for each in holders)
        for each in holders:
            each.this_round.has_unseen_joker = is_unseen
        if not is_unseen:
            _pay_for_joker(table, who)
            for each in holders:
                trigger(table, each, "draws_joker")
            _end_provocations(table)


def _end_provocations(table: Table) -> None:
    for who in (each for each in table.scene.cast if each.provoked_by):
        who.provoked_by = None
        table.log(_("{who} is no longer {condition}.", who=who, condition=_("Provoked")))


def show_jokers(table: Table) -> None:
    """A hidden foe's Joker pays when that foe comes into sight."""
    for who in table.scene.cast:
        if who.this_round.has_unseen_joker and who.has_joker and not who.is_unseen:
            _announce(table, who)


def _pay_for_joker(table: Table, holder: Combatant) -> None:
    fight = table.scene
    pays_players = holder.is_hero or fight.options.joker_bennies == "players"
    paid = "players" if pays_players else "gm"
    if paid in fight.joker_paid:
        return
    fight.joker_paid.append(paid)
    for who in fight.cast:
        if who.wild_card and who.is_hero == pays_players:
            give_bennies(who, 1)
    if pays_players:
        table.log(_("Every hero gains a Benny."), tone="good")
    else:
        fight.pool_change += 1
        table.log(_("The GM's pool and each of the GM's Wild Cards gain a Benny."), secret=True)


class Redraw(Command[Fight]):
    """Spend a Benny on one more card, before anyone has acted. The better stands."""

    do: Literal["redraw"] = "redraw"
    by: CombatantId

    def check(self, scene: Fight) -> None:
        who = scene[self.by]
        if not who.card:
            raise Refusal(_("{who} has no card to redraw.", who=who))
        if scene.has_anyone_acted or who.this_round.done:
            raise Refusal(_("It is too late for a new card: the round has begun."))
        check_benny(scene, who)

    def run(self, table: Table) -> None:
        fight, who = table.scene, table.scene[self.by]
        if not fight.in_fight:
            raise Refusal(_("Start the fight first."))
        spend_benny(table, who)
        _draw(table, who)
        drawn, who.hand = min(who.hand, key=countdown, default=None), []
        if countdown(drawn) < countdown(who.card):
            change_card(fight, who, drawn)
            _announce(table, who)
        elif drawn:
            text = _("{who} draws {card}, and keeps the better card.", who=who, card=card_name(drawn))
            table.log(text, secret=not who.is_hero)
