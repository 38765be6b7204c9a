"""The GM's form for harm that no attack dealt."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from engine.core.base.model import Json
from engine.core.base.text import Mention
from engine.core.state.combatant import Combatant
from engine.core.state.scene import S
from engine.core.state.seat import Seat
from engine.core.ui.form_builder import FormBuilder
from engine.core.ui.prospects import Prospect
from engine.core.ui.widgets import Form


@dataclass(frozen=True)
class HarmForm(Generic[S]):
    """`finish` adds the game's own fields, once it is known who is hurt."""

    finish: Callable[[FormBuilder[S], Mention], Form]

    def on_the_selected(self, scene: S, seat: Seat, who: Combatant, given: Json) -> Form:
        """Someone with no sheet has no attack, so on their own turn this is the harm that they deal."""
        if not (who.is_only_a_name and scene.is_acting(who)):
            return self.finish(FormBuilder(scene, seat, given, target=who.id), who)
        form = FormBuilder(scene, seat, given)
        form.foe(who, [Prospect(each) for each in [*form.others(who), who]])
        return self.finish(form, form.whom)

    def on_anyone(self, scene: S, seat: Seat, who: Combatant, given: Json) -> Form:
        """For amending, as the GM may have hurt the wrong one."""
        form = FormBuilder(scene, seat, given)
        form.target([Prospect(each) for each in scene.cast], lambda each: not each.is_down, default=who.id)
        return self.finish(form, form.whom)
