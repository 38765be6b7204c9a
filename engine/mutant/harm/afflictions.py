"""What goes on hurting or holding someone, and what is borne for a while."""

from engine.core.base.model import MAX_ITEMS
from engine.core.base.text import Text, _
from engine.core.state.abilities.effect import Effect, Harm, Procedure, on
from engine.core.state.abilities.timed import Timed
from engine.mutant.sheet.ailments import Affliction
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.state.conflict import Table


def _each_round(kind: str, source: str | None = None) -> tuple[Effect]:
    return (on("each_round", Harm(of=kind, amount="1", source=source)),)


ACID = Affliction(id="acid", name=_("Acid").key, skill="move", effects=_each_round("damage", "acid"))
DROWNING = Affliction(
    id="drowning", name=_("Drowning").key, skill="force", effects=_each_round("damage", "drowning")
)
VENOM = Affliction(
    id="venom",
    name=_("Envenomed").key,
    skill="heal",
    on_oneself=-2,
    ends_when_broken=True,
    effects=_each_round("stress", "poison"),
)
CLUNG_TO = Affliction(
    id="clung_to", name=_("Clung to").key, skill="fight", on_oneself=-2, effects=_each_round("damage")
)
SEIZED = Affliction(id="seized", name=_("Seized").key, skill="force", holds=True)
GRAPPLED = Affliction(id="grappled", name=_("Grappled").key, skill="fight", holds=True, pins=True)
BURNING = Affliction(id="burning", name=_("Burning").key, skill="move")


def burning(intensity: int) -> Affliction:
    effect = on("each_round", Procedure(name="burns", amount=min(30, intensity)))
    return BURNING.model_copy(update={"effects": (effect,)})


def afflict(table: Table, who: Combatant, kind: Affliction, of: Combatant | None = None) -> None:
    """It takes the place of one of its kind. Whoever it is `of` has to be at hand."""
    if who.has("dead") or (of and (of is who or of.zone != who.zone)):
        return
    others = [each for each in who.afflictions if each.id != kind.id]
    if len(others) == len(who.afflictions):
        table.outcome(_("{who}: {what}.", who=who, what=kind.title), kind.title)
    who.afflictions = [*others, kind.model_copy(update={"of": of and of.id})]
    if of:
        table.scene.engage(of, who)
    who.take_stock()


def relieve(table: Table, who: Combatant, affliction_id: str) -> None:
    for affliction in [each for each in who.afflictions if each.id == affliction_id]:
        who.afflictions.remove(affliction)
        said = _("{who} is rid of it: {what}.", who=who, what=affliction.title)
        table.outcome(said, _("Free"), tone="good")


def bestow(table: Table, who: Combatant, name: Text, *effects: Effect, **manner: object) -> None:
    """Something of the game's own, for a while."""
    bear(
        table, who, Timed.model_validate({"name": name.key, "effects": effects, "is_built_in": True} | manner)
    )


def bear(table: Table, who: Combatant, timed: Timed) -> None:
    """The round that it comes in does not count."""
    timed.id, timed.counted = table.new_id(), table.scene.round
    who.effects = [*who.effects[1 - MAX_ITEMS :], timed]
