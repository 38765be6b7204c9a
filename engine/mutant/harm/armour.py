"""Cover and armour: gear dice whose 6s stop damage, and whose 1s wear them if any gets through."""

from typing import Literal

from engine.core.base.text import _
from engine.core.play.log import Roll
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.state.conflict import Table
from engine.mutant.state.dice import GEAR, Throw

Layer = Literal["cover", "armor"]

LAYERS = {"cover": _("Cover"), "armor": _("Armour")}


def get_through(table: Table, who: Combatant, layer: Layer, damage: int) -> int:
    """Return the damage that is left."""
    rating, name = getattr(who, layer), LAYERS[layer]
    if not (damage and rating):
        return damage
    is_closed = table.scene.is_closed(who)
    question = _("{who} rolls {layer} against {n} damage.", layer=name, who=who, n=damage)
    throw = Throw(table.roll(who, layer, [GEAR] * rating, question))
    stopped = min(damage, throw.successes)
    if not stopped:
        text = _("{who}’s {layer} stops nothing.", layer=name, who=who)
    else:
        text = _(
            "{who}’s {layer} stops {n} of {damage} damage.", layer=name, n=stopped, damage=damage, who=who
        )
    # There are as many dice as the rating, so a closed foe's are not shown.
    roll, brief = Roll(faces=list(throw.faces), secret_dice=is_closed, name=name), _("Stops {n}", n=stopped)
    table.log(text, roll, secret=is_closed and not stopped, part="roll", brief=[brief])
    if stopped < damage and throw.banes(GEAR):
        left = max(0, getattr(who, layer) - throw.banes(GEAR))
        setattr(who, layer, left)
        table.log(_("{who}’s {layer} wears down to {n}.", layer=name, who=who, n=left), secret=is_closed)
    return damage - stopped
