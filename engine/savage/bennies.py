"""Who can spend a Benny, and being asked to."""

from typing import ClassVar, Literal

from engine.core.command import Command
from engine.core.errors import Refusal
from engine.core.model import Bonus, Id
from engine.core.text import Text, _, ngettext
from engine.savage.fight import Fight, Table
from engine.savage.sheet import Combatant

MOST_BENNIES = 999


def has_benny(fight: Fight, who: Combatant) -> bool:
    return who.bennies > 0 or (not who.is_hero and fight.gm_bennies > 0)


def check_benny(fight: Fight, who: Combatant) -> None:
    if not has_benny(fight, who):
        raise Refusal(_("{who} has no Benny to spend.", who=who))


def spend_benny(table: Table, who: Combatant) -> None:
    """A foe spends its own first, and then the GM's pool."""
    if who.bennies:
        who.bennies -= 1
        table.log(_("{who} spends a Benny.", who=who), secret=not who.is_hero)
    elif has_benny(table.scene, who):
        table.scene.pool_change -= 1
        table.log(_("{who} spends a Benny from the GM's pool.", who=who), secret=True)


def give_bennies(who: Combatant, count: int) -> None:
    who.bennies = max(0, min(MOST_BENNIES, who.bennies + count))


def offer_benny(
    table: Table, who: Combatant, kind: str, question: Text, *, yes: Text, no: Text, about: object, ask: bool
) -> bool:
    """Offer something for a Benny, and take the Benny if the answer is yes."""
    wanted = table.confirm(
        who,
        kind,
        question,
        yes=yes,
        no=no,
        about=about,
        ask=ask,
        is_offer=kind != "soak",
        possible=lambda: has_benny(table.scene, who),
    )
    if wanted:
        spend_benny(table, who)
    return wanted


def is_offered_rerolls(fight: Fight, who: Combatant) -> bool:
    return who.wild_card or fight.options.ask_extras


class Benny(Command[Fight]):
    """Give or take Bennies. `who` is "gm" for the GM's own pool."""

    is_side_change: ClassVar[bool] = True

    do: Literal["benny"] = "benny"
    who: Id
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


class Unshake(Command[Fight]):
    """End Shaken with a Benny, at any time."""

    is_side_change: ClassVar[bool] = True

    do: Literal["unshake"] = "unshake"
    by: Id

    def check(self, scene: Fight) -> None:
        if not scene[self.by].has("shaken"):
            raise Refusal(_("{who} is not Shaken.", who=scene[self.by]))
        check_benny(scene, scene[self.by])

    def run(self, table: Table) -> None:
        who = table.scene[self.by]
        spend_benny(table, who)
        who.lose("shaken")
        table.log(_("{who} is no longer Shaken.", who=who), tone="good")
