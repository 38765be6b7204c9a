"""The round's order, as it is shown."""

from engine.core.state.status import OrderSlot, Progress
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Fight
from engine.savage.turns.dealing import is_dealt_in


def order(fight: Fight) -> list[OrderSlot]:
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
        OrderSlot(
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
