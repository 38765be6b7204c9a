"""A Tactician's cards, which are for those whom they lead."""

from engine.core.base.text import _
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.deck import card_name, countdown
from engine.savage.state.fight import Fight, Table

NOBODY = "-"


def takers(fight: Fight, leader: Combatant, drawers: list[Combatant]) -> list[Combatant]:
    """Of those who have drawn for themselves or a group, whom the leader could give a card."""
    led = {fight.card_of(each) for each in fight.led_by(leader) if each.is_unseen == leader.is_unseen}
    return [each for each in drawers if fight.card_of(each) in led - {fight.card_of(leader)}]


def hand_out(table: Table, leader: Combatant, among: list[Combatant]) -> None:
    """By default each replaces the worst card, if it is better. A closed foe is not asked."""
    for card in sorted(leader.hand, key=countdown):
        worst_first = sorted(among, key=lambda each: countdown(each.card), reverse=True)
        chosen = next((each.id for each in worst_first if countdown(card) < countdown(each.card)), NOBODY)
        if among and not table.scene.is_closed(leader):
            choices = {
                each.id: _("{what}: {who}.", what=card_name(each.card), who=table.scene.sharing_card(each))
                for each in worst_first
                if each.card
            }
            question = _(
                "{who} has {card} to give. Whose card does it replace?", who=leader, card=card_name(card)
            )
            chosen = table.choose(
                leader,
                "spare_card",
                question,
                choices | {NOBODY: _("Nobody")},
                default=chosen if chosen in choices else NOBODY,
            )
        for taker in [each for each in among if each.id == chosen]:
            taker.card, among = card, [each for each in among if each is not taker]
            said = _("{who} gives {card} to {target}.", who=leader, card=card_name(card), target=taker)
            table.log(said, secret=table.scene.is_closed(leader))
    leader.hand = []
