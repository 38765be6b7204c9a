"""A monster's breath: a cone that needs no roll to hit, and takes the whole turn."""

from typing import ClassVar, Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantIds, ZoneId
from engine.core.base.text import _
from engine.core.state.abilities.ability import Grant
from engine.core.state.abilities.effect import Harm
from engine.core.state.occasion import Occasion
from engine.savage.actions.whole_turn import WholeTurn
from engine.savage.combat.area import check_exposed_in, exposed, fail_to_evade, is_nearby, unleash
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import DamageDice, Source
from engine.savage.state.fight import Fight, Table


def breath_of(fight: Fight, who: Combatant) -> list[Grant]:
    """All that its breath does, unless that is used up."""
    return Occasion(fight, who).set_off("breath") if who.grants("breath") else []


class Breathe(WholeTurn):
    """`roll` and `source` take the place of those of the ability's damage."""

    reveals: ClassVar[bool] = True

    do: Literal["breathe"] = "breathe"
    zone: ZoneId | None = None
    targets: CombatantIds = []
    roll: DamageDice | None = None
    source: Source = None

    def check(self, scene: Fight) -> None:
        super().check(scene)
        who = scene[self.by]
        if not breath_of(scene, who):
            raise Refusal(_("{who} has no breath to attack with now.", who=who))
        check_exposed_in(scene, self.zone, self.targets)
        if not is_nearby(scene, who, self.zone):
            raise Refusal(_("A breath reaches only this zone and the next."))

    def run(self, table: Table) -> None:
        fight, who = table.scene, table.scene[self.by]
        grants = breath_of(fight, who)
        who.this_turn.spent_on = "breath"
        fight.note_action_of(who)
        who.lose("aiming")
        table.log(_("{who} breathes on an area.", who=who), part="deed")
        in_the_cone = exposed(table, self.zone, self.targets, is_settled=table.by_gm)
        caught = fail_to_evade(table, [each for each in in_the_cone if each is not who])
        unleash(table, who, [*map(self._as_ordered, grants)], caught)

    def _as_ordered(self, grant: Grant) -> Grant:
        if not (isinstance(harm := grant.effect.do, Harm) and harm.of == "damage"):
            return grant
        harm = Harm(of="damage", amount=self.roll or harm.amount, source=self.source or harm.source)
        return grant._replace(effect=grant.effect.model_copy(update={"do": harm}))
