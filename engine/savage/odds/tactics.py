"""How everyone fights in a rehearsal."""

from engine.core.base.text import _
from engine.core.odds.rehearsal import RehearsalTable, Tactics
from engine.savage.actions.reloading import Reload
from engine.savage.combat.attack import Attack
from engine.savage.combat.grappling import ESCAPES, Escape
from engine.savage.combat.movement import Move, Stand, can_reach, link_costs
from engine.savage.hazards.fear import fears_due
from engine.savage.odds.aid import strengthens, tends
from engine.savage.odds.attacks import best_attack, best_breath, best_overrun
from engine.savage.powers.casting import Cast
from engine.savage.rolls.bennies import Unshake
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Fight

# The Bennies that are kept for Soaking, and not spent on a reroll that no life hangs on.
KEPT_BENNIES = 2


def begin(stage: RehearsalTable[Fight]) -> None:
    for fear in fears_due(stage.scene):
        fear.run(stage)


def act(stage: RehearsalTable[Fight], who: Combatant) -> None:
    fight = stage.scene
    enemies = [each for each in fight.enemies_of(who) if each.is_fighting]
    if not (enemies and who.can_take_a_turn):
        return
    if who.has("shaken") and who.wild_card and who.bennies > 1:
        stage.tries(Unshake(by=who.id))
    if who.has("entangled") or who.has("bound"):
        stage.tries(Escape(by=who.id, trait=next(iter(ESCAPES[fight.options.escape]))))
    if who.has("prone"):
        stage.tries(Stand(by=who.id))
    links = fight.map.distances(who.zone, link_costs(who))
    enemies.sort(
        key=lambda e: (e.id not in who.engaged, links.get(e.zone, 99), not e.has("shaken"), -e.wounds)
    )
    if who.can_act and (tends(stage, who) or strengthens(stage, who)):
        return
    attack = best_attack(fight, who, enemies[0])
    if (zone := enemies[0].zone) and zone != who.zone and (attack is None or _is_far(fight, attack)):
        _close_in(stage, who, zone, may_run=attack is None)
        attack = best_attack(fight, who, enemies[0])
    if (breath := best_breath(fight, who, least=2 if attack else 1)) and stage.attacks(breath):
        return
    if (overrun := best_overrun(fight, who)) and stage.attacks(overrun):
        return
    if attack:
        stage.attacks(attack)


def _is_far(fight: Fight, attack: Attack | Cast | Reload) -> bool:
    modifiers = attack.plan(fight).goals[0].modifiers if isinstance(attack, Attack) else []
    return any(each.id == "range" for each in modifiers)


def _close_in(stage: RehearsalTable[Fight], who: Combatant, goal: str, may_run: bool) -> None:
    """Walk if that gets there, and otherwise run as near as can be."""
    fight = stage.scene
    left = fight.map.distances(goal, link_costs(who))
    ways = [
        (left[zone.id], run, zone.id)
        for zone in fight.map.zones
        for run in ((False, True) if may_run else (False,))
        if zone.id in left and can_reach(fight, who, zone.id, run)
    ]
    if ways:
        _left, run, zone = min(ways)
        stage.tries(Move(by=who.id, to=zone, run=run))


def agrees(stage: RehearsalTable[Fight], who: Combatant, kind: str, is_grave: bool) -> bool:
    if kind == "reroll":
        return is_grave or who.bennies > KEPT_BENNIES
    return kind in ("soak", "free_reroll", "force_reroll", "ability", "renew")


def tally(stage: RehearsalTable[Fight], before: Combatant, after: Combatant) -> dict[str, int]:
    return {
        "down": after.is_down,
        "dead": after.has("dying") or after.has("dead"),
        "wounds": after.wounds - before.wounds,
        "bennies": stage.counts[after.id, "benny"],
    }


TACTICS = Tactics[Fight](
    act=act,
    agrees=agrees,
    wear=lambda who: who.wounds + who.fatigue + who.is_down,
    begin=begin,
    tally=tally,
    chances={"down": _("Goes down"), "dead": _("Dying or dead")},
    costs={"wounds": _("Wounds"), "bennies": _("Bennies spent")},
    plan=_(
        "Everyone closes in on the nearest enemy, the Shaken and Wounded first, and makes one attack a turn "
        "with their best weapon or damaging power, or a Sweep, a Frenzy or a monster's own. Fear is rolled "
        "at the start. Casters begin with one helpful power, and heal those with two Wounds. Healers tend "
        "the Dying. Wild Cards always Soak, end Shaken with any Benny but their last, and reroll a failure "
        "for free, to stay alive, or with any Benny but their last two."
    ),
    left_out=_(
        "Not modelled: abilities that are tapped on a roll, several actions, bursts, other area attacks, "
        "hindering powers, Tests, Support, Hold, taking cover, surprise and morale. On the tape measure, "
        "everyone starts within reach. Anyone without traits fails every roll."
    ),
)
