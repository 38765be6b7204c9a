"""The modifiers that a combatant brings to any trait roll. Previews, rolls and the log all use this list."""

from collections.abc import Iterable

from engine.core.base.text import _, ngettext, verbatim
from engine.core.play.command import Rolling
from engine.core.play.log import Roll
from engine.core.state.dice import Modifier, modifier, partly_secret, public, total
from engine.core.state.zones import LIGHTS, Light
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.deck import is_low
from engine.savage.sheet.power import RunningPower
from engine.savage.sheet.terms import ATTRIBUTES, Purpose
from engine.savage.state.edge_lookup import amount, granted
from engine.savage.state.fight import Fight, Table

WORST_WOUND_PENALTY = 3

DARKNESS = {"normal": 0, "dim": 2, "dark": 4, "pitch": 6}
AS_THE_RULES_SAY = Rolling()
# The dice and the modifiers that anyone watching a foe could name. The rest are on its sheet.
IN_PLAIN_SIGHT = frozenset({
    "wild", "critical", "actions", "aim", "called", "cover", "distracted", "drop", "escape", "evasion",
    "fatigue", "gang_up", "into_melee", "joker", "light", "off_hand", "prone", "push", "range", "recoil",
    "running", "scale", "situation", "support", "target_prone", "vulnerable", "wounds",
})  # fmt: skip


def standing(fight: Fight, who: Combatant, trait: str, purpose: Purpose, actions: int = 0) -> list[Modifier]:
    """`actions` is how many the turn has, or 0 for a free roll."""
    is_trained = trait in who.traits or trait in ATTRIBUTES or who.steps_of(trait) > 0
    return [
        *modifier("trait", who.rating(trait).bonus, _("Trait") if is_trained else _("Unskilled"), who.traits),
        *_wounds(fight, who, purpose),
        *modifier("fatigue", -who.fatigue, _("Fatigue")),
        *modifier("distracted", -2, _("Distracted"), who.has("distracted")),
        *modifier("prone", -2, _("Prone"), trait == "fighting" and who.has("prone")),
        *modifier("joker", 2, _("Joker"), who.has_joker),
        *_running(fight, who, actions > 0),
        *(modifier("actions", -2 * (actions - 1), _("{n} actions", n=actions)) if actions > 1 else []),
        *modifier("support", who.support, _("Support")),
        *who.marker_modifiers,
        *powered([each for each in who.under("trait") if each.trait == trait]),
        *granted(who, purpose),
        *(_command(fight, who) if purpose in ("shaken", "stunned") else []),
    ]


def as_logged(table: Table, who: Combatant, roll: Roll) -> Roll:
    return roll.closed(IN_PLAIN_SIGHT) if table.keeps_a_log and table.scene.is_closed(who) else roll


def powered(effects: Iterable[RunningPower]) -> list[Modifier]:
    return [Modifier(id=each.id, value=each.amount, reason=verbatim(each.name)) for each in effects]


def against(target: Combatant) -> list[Modifier]:
    """On any attack or action against someone."""
    return modifier("vulnerable", 2, _("Vulnerable"), target.has("vulnerable"))


def gloom(who: Combatant, light: Light, smoke: int = 0) -> list[Modifier]:
    """The worse of light and smoke."""
    darkness = DARKNESS[light]
    if light != "pitch" and amount(who, "sees_in_gloom"):
        darkness = 0
    darkness //= 2 if amount(who, "sees_heat") else 1
    return modifier("light", -max(darkness, smoke), _("Smoke") if smoke > darkness else LIGHTS[light])


def gloom_in(fight: Fight, who: Combatant, zone: str | None) -> list[Modifier]:
    if not zone:
        return []
    place = fight.map[zone]
    found = gloom(who, place.light, place.smoke)
    return [each.model_copy(update={"secret": True}) for each in found] if place.is_veiled else found


def calculating(who: Combatant, modifiers: list[Modifier], order: Rolling) -> list[Modifier]:
    """For an action with these modifiers."""
    if not (amount(who, "calculating") and is_low(who.card)) or "calculating" in who.this_turn.used:
        return []
    (edge,) = granted(who, "calculating")
    counted = [each for each in order.adjust(modifiers) if each.value < 0 or each.id in ("aim", "marksman")]
    whole, known = (max(0, min(edge.value, -total(each))) for each in (counted, public(counted)))
    return partly_secret("calculating", edge.reason, whole, known)


def _command(fight: Fight, who: Combatant) -> list[Modifier]:
    beside = (each for each in fight.cast if each.zone == who.zone and each.is_ally_of(who))
    leaders = [each for each in beside if each is not who and not each.is_down and amount(each, "rallies")]
    if who.wild_card or not leaders:
        return []
    is_unseen = all(each.hidden for each in leaders)
    return [each.model_copy(update={"secret": is_unseen}) for each in granted(leaders[0], "rallies")]


def _wounds(fight: Fight, who: Combatant, purpose: Purpose) -> list[Modifier]:
    if not who.wounds or (purpose == "soak" and not fight.options.soak_wound_penalty):
        return []
    ignored = amount(who, "ignores_wounds") + (
        amount(who, "ignores_wounds_at_death") if purpose == "death" else 0
    )
    penalty = max(0, min(who.wounds, WORST_WOUND_PENALTY) - ignored)
    return modifier("wounds", -penalty, ngettext("Wound", "Wounds", who.wounds))


def _running(fight: Fight, who: Combatant, is_action: bool) -> list[Modifier]:
    counts = (
        who.this_round.ran if fight.options.running_penalty == "round" else is_action and who.this_turn.run
    )
    return modifier("running", -2 + amount(who, "running"), _("Running"), counts)
