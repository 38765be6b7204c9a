"""Who can spend a Benny, and being asked to."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import Bonus, CombatantId
from engine.core.base.text import Text, _, ngettext
from engine.core.play.command import Command
from engine.core.play.condition_log import log_lost
from engine.core.play.log import LinePart
from engine.core.play.prompts import Stakes
from engine.savage.rolls.power_points import check_room_for_points, regain
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.terms import CONDITIONS
from engine.savage.state.fight import Fight, Table

MOST_BENNIES = 999
RECHARGE = 5


def _payer(fight: Fight, who: Combatant) -> Combatant:
    """Whose Bennies they spend: their own, and then those of a master with a bond to them."""
    master = fight.combatants.get(who.follows or "")
    is_paid_for = master and not who.bennies and master.bennies and master.knacks("pays_for_followers")
    return master if master and is_paid_for else who


def has_benny(fight: Fight, who: Combatant) -> bool:
    return _payer(fight, who).bennies > 0 or (not who.is_hero and fight.gm_bennies > 0)


def check_benny(fight: Fight, who: Combatant) -> None:
    if not has_benny(fight, who):
        raise Refusal(_("{who} has no Benny to spend.", who=who))


def spend_benny(table: Table, who: Combatant, part: LinePart | None = None) -> None:
    """A foe spends its own first, and then the GM's pool."""
    who = _payer(table.scene, who)
    table.note(who, "benny")
    if who.bennies:
        who.bennies -= 1
        table.log(_("{who} spends a Benny.", who=who), secret=not who.is_hero, part=part)
    elif has_benny(table.scene, who):
        table.scene.pool_change -= 1
        table.log(_("{who} spends a Benny from the GM's pool.", who=who), secret=True, part=part)


def unshake(table: Table, who: Combatant) -> None:
    spend_benny(table, who, part="deed")
    who.lose("shaken")
    log_lost(table, who, CONDITIONS["shaken"])


def give_bennies(who: Combatant, count: int) -> None:
    who.bennies = max(0, min(MOST_BENNIES, who.bennies + count))


@dataclass(frozen=True)
class BennyOffer:
    """Something for a Benny. Without `ask` it is only there to be taken up, by the words `afterwards`."""

    kind: str
    question: Text
    afterwards: Text
    yes: Text
    no: Text
    about: object
    ask: bool
    # Whether a life hangs on it, so that it must be answered in so many words.
    is_grave: bool = False


def offer_benny(
    table: Table,
    who: Combatant,
    offer: BennyOffer,
    stakes: Callable[[], Stakes],
    shortcut: Text | None = None,
) -> bool:
    """Take the Benny if the answer is yes."""

    def with_the_cost() -> Stakes:
        told = stakes()
        return told.model_copy(
            update={"facts": [*told.facts, _bennies_left(table.scene, who)], "shortcut": shortcut}
        )

    wanted = table.confirm(
        who,
        offer.kind,
        offer.question,
        yes=offer.yes,
        no=offer.no,
        about=offer.about,
        ask=offer.ask,
        is_offer=offer.kind != "soak",
        is_grave=offer.is_grave,
        afterwards=offer.afterwards,
        possible=lambda: has_benny(table.scene, who),
        stakes=with_the_cost,
    )
    if wanted:
        spend_benny(table, who)
    return wanted


def _bennies_left(fight: Fight, who: Combatant) -> Text:
    left = _payer(fight, who).bennies
    if left and not who.is_hero and fight.gm_bennies:
        return ngettext(
            "It costs {who}’s last Benny. The GM's pool holds {pool}.",
            "It costs one of {who}’s {n} Bennies. The GM's pool holds {pool}.",
            left,
            who=_payer(fight, who),
            pool=fight.gm_bennies,
        )
    if left:
        return ngettext("It costs the last Benny.", "It costs one of {n} Bennies.", left)
    return _("It costs a Benny from the GM's pool of {n}.", n=fight.gm_bennies)


def is_offered_rerolls(fight: Fight, who: Combatant) -> bool:
    return who.wild_card or fight.options.ask_extras


class Benny(Command[Fight]):
    """Give or take Bennies. `who` is "gm" for the GM's own pool."""

    is_side_change: ClassVar[bool] = True

    do: Literal["benny"] = "benny"
    who: CombatantId
    change: Bonus = 1

    def names(self) -> list[str]:
        return [] if self.who == "gm" else [self.who]

    def check(self, scene: Fight) -> None:
        if (scene.gm_bennies if self.who == "gm" else scene[self.who].bennies) + self.change < 0:
            raise Refusal(_("There are not that many Bennies to take."))

    def run(self, table: Table) -> None:
        if self.who == "gm":
            table.scene.pool_change += max(self.change, -table.scene.gm_bennies)
            table.log(_("The GM's pool holds {n}.", n=table.scene.gm_bennies), secret=True)
            return
        who = table.scene[self.who]
        give_bennies(who, self.change)
        if self.change > 0:
            text = ngettext("{who} gains a Benny.", "{who} gains {n} Bennies.", self.change, who=who)
        else:
            text = ngettext("{who} loses a Benny.", "{who} loses {n} Bennies.", -self.change, who=who)
        table.log(text, tone="good" if self.change > 0 else "plain", secret=not who.is_hero)


class GiveBenny(Command[Fight]):
    """Hand one's own Benny to another, at any time."""

    is_side_change: ClassVar[bool] = True

    do: Literal["give_benny"] = "give_benny"
    by: CombatantId
    target: CombatantId

    def check(self, scene: Fight) -> None:
        who = scene[self.by]
        if not who.knacks("gives_bennies"):
            raise Refusal(_("{who} lacks the Edge for that.", who=who))
        if self.target == self.by:
            raise Refusal(_("Choose someone else as the target."))
        if not who.bennies:
            raise Refusal(_("{who} has no Benny to spend.", who=who))

    def run(self, table: Table) -> None:
        who, target = table.scene[self.by], table.scene[self.target]
        give_bennies(who, -1)
        give_bennies(target, 1)
        table.log(
            _("{who} gives {target} a Benny.", who=who, target=target), tone="good", secret=not who.is_hero
        )


class Unshake(Command[Fight]):
    """End Shaken with a Benny, at any time."""

    is_side_change: ClassVar[bool] = True

    do: Literal["unshake"] = "unshake"
    by: CombatantId

    def check(self, scene: Fight) -> None:
        if not scene[self.by].has("shaken"):
            raise Refusal(_("{who} is not Shaken.", who=scene[self.by]))
        check_benny(scene, scene[self.by])

    def run(self, table: Table) -> None:
        unshake(table, table.scene[self.by])


class Recharge(Command[Fight]):
    """Regain 5 Power Points for a Benny."""

    do: Literal["recharge"] = "recharge"
    by: CombatantId

    def check(self, scene: Fight) -> None:
        who = scene[self.by]
        check_room_for_points(who)
        check_benny(scene, who)

    def run(self, table: Table) -> None:
        who = table.scene[self.by]
        spend_benny(table, who)
        regain(table, who, RECHARGE)


class NewNight(Command[Fight]):
    """A new game night resets everyone's Bennies, and the GM's pool."""

    do: Literal["new_night"] = "new_night"

    def run(self, table: Table) -> None:
        fight = table.scene
        for who in fight.cast:
            who.bennies = who.bennies_a_night
        players = sum(who.is_hero and who.wild_card for who in fight.cast)
        fight.pool_change = players if fight.options.gm_bennies is None else 0
        table.log(_("A new game night. Bennies are reset."), tone="round")
