"""A web: one Shooting roll at a small area nearby."""

from typing import Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantIds, ZoneId
from engine.core.base.text import _
from engine.core.state.abilities.ability import Grant
from engine.core.state.occasion import Occasion
from engine.savage.actions.action import TurnAction
from engine.savage.combat.area import check_exposed_in, exposed, is_nearby, unleash
from engine.savage.combat.to_hit import ShotChoices
from engine.savage.rolls.attempts import Attempt, Goal, occasion_of, roll_tags, with_abilities
from engine.savage.rolls.modifiers import standing
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Fight, Table


def _web_of(fight: Fight, who: Combatant, is_raise: bool) -> list[Grant]:
    return Occasion(fight, who, ["raise"] * is_raise).set_off("web")


class Web(TurnAction, ShotChoices):
    do: Literal["web"] = "web"
    zone: ZoneId | None = None
    targets: CombatantIds = []

    def check_aim(self, fight: Fight) -> None:
        who = fight[self.by]
        if not (_web_of(fight, who, False) or _web_of(fight, who, True)):
            raise Refusal(_("{who} has no web to throw now.", who=who))
        check_exposed_in(fight, self.zone, self.targets)
        if not is_nearby(fight, who, self.zone):
            raise Refusal(_("A web reaches only this zone and the next."))

    def plan(self, fight: Fight) -> Attempt:
        who, actions = fight[self.by], self.declared(fight)
        modifiers = [*standing(fight, who, "shooting", "attack", actions), *self.gloom(fight, self.zone)]
        tags = [*roll_tags("shooting", "attack", actions), "ranged", "sight"]
        occasion = occasion_of(fight, who, tags, None, self, self.light_in(fight, self.zone))
        return Attempt(who, "shooting", "attack", [Goal(occasion, with_abilities(occasion, modifiers, self))])

    def run(self, table: Table) -> None:
        fight, who = table.scene, table.scene[self.by]
        table.log(_("{who} throws a web.", who=who), part="deed")
        under_it = exposed(table, self.zone, self.targets, is_settled=table.by_gm)
        successes = self.contest(table)
        caught = [each for each in under_it if successes and each is not who and not each.object]
        unleash(table, who, _web_of(fight, who, successes > 1), caught)
