"""The state of a Savage Worlds table."""

from engine.core import table
from engine.core.errors import Refusal
from engine.core.model import Json
from engine.core.scene import Scene
from engine.core.text import _
from engine.savage.deck import PACK, Card
from engine.savage.edges import amount
from engine.savage.options import Options
from engine.savage.sheet import Combatant
from engine.savage.terms import Condition


class Fight(Scene[Combatant]):
    options: Options = Options()
    # What the GM's pool has gained and spent. With the option `gm_bennies` it starts from that.
    pool_change: int = 0

    # Everyone who has been dealt into this round, in the order of the countdown.
    order: list[str] = []
    # Turns that come before the countdown goes on: one that was interrupted, or of someone off Hold.
    up_next: list[str] = []
    has_anyone_acted: bool = False
    # The cards that have left the deck since the last shuffle: those in hand, and the discards.
    drawn: list[Card] = []
    shuffle_due: bool = False
    joker_paid: list[str] = []

    @property
    def gm_bennies(self) -> int:
        return max(0, (self.options.gm_bennies or 0) + self.pool_change)

    @property
    def is_exact(self) -> bool:
        return self.options.mode == "exact"

    @property
    def held_cards(self) -> list[str]:
        return list(dict.fromkeys(card for each in self.cast for card in [each.card, *each.hand] if card))

    @property
    def deck(self) -> list[str]:
        out = set(self.drawn)
        return [card for card in PACK if card not in out]

    def set_options(self, changes: Json) -> None:
        options = self.options.changed(changes)
        if options.mode != self.options.mode and self.in_fight:
            raise Refusal(_("A fight cannot switch between zones and the tape measure. End it first."))
        if options.gm_bennies != self.options.gm_bennies:
            self.pool_change = self.gm_bennies if options.gm_bennies is None else 0
        self.options = options

    def card_of(self, who: Combatant) -> tuple[str, ...]:
        """What those who share a card and a turn have in common."""
        leader = self.combatants.get(who.follows or "", who)
        return (leader.side, leader.group) if leader.group else (leader.id,)

    def sharing_card(self, who: Combatant) -> list[Combatant]:
        card = self.card_of(who)
        return [other for other in self.cast if self.card_of(other) == card]

    def gain(self, who: Combatant, condition: Condition) -> None:
        """Gaining a condition again renews it."""
        who.lose(condition)
        who.conditions.append(condition)
        if who.id in self.turn:
            who.fresh.append(condition)

    def tidy(self) -> None:
        for who in self.cast:
            self._keep_within_limits(who)
            if who.is_down or who.object:
                self.disengage(who)
                who.lose("shaken", "holding", "aiming", "defending")
            if who.follows not in self.combatants or who.follows == who.id:
                who.follows = None
        self.order = [each for each in self.order if each in self.combatants]
        self.up_next = [each for each in self.up_next if each in self.combatants]
        super().tidy()

    def _keep_within_limits(self, who: Combatant) -> None:
        if who.wounds > most_wounds(who):
            who.wounds = most_wounds(who)
            who.conditions.append("broken" if who.object else "incapacitated")
        who.fatigue = min(who.fatigue, self.options.fatigue_limit)
        who.exhausted = who.fatigue == self.options.fatigue_limit
        if who.conditions:
            who.conditions = list(dict.fromkeys(who.conditions))
            if who.has("bound"):
                who.lose("entangled")
            if who.has("dead"):
                who.lose("dying", "unconscious")
        who.failed_dying_roll = who.failed_dying_roll and who.has("dying")


def most_wounds(who: Combatant) -> int:
    """How many Wounds this combatant can take and stay up."""
    return (3 if who.wild_card else 0) + min(3, max(0, who.size) // 4) + amount(who, "more_wounds")


Table = table.Table[Fight]
