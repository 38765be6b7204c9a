"""How everyone fights in a rehearsal."""

from functools import partial

from engine.core.base.errors import objection
from engine.core.base.text import _
from engine.core.odds.rehearsal import RehearsalTable, Tactics
from engine.savage.actions.reloading import Reload
from engine.savage.combat.attack import Attack
from engine.savage.combat.grappling import ESCAPES, Escape
from engine.savage.combat.movement import Move, Stand, can_reach, link_costs
from engine.savage.powers.casting import Cast
from engine.savage.rolls.bennies import Unshake
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import damage
from engine.savage.sheet.power import Power
from engine.savage.sheet.weapon import UNARMED, Weapon
from engine.savage.state.fight import Fight

# On the tape measure, everyone is taken to be this far apart.
INCHES_APART = 3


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
    attack = _best_attack(fight, who, enemies[0])
    if (zone := enemies[0].zone) and zone != who.zone and (attack is None or _is_far(fight, attack)):
        _close_in(stage, who, zone, may_run=attack is None)
        attack = _best_attack(fight, who, enemies[0])
    if attack:
        stage.tries(attack)


def _is_far(fight: Fight, attack: Attack | Cast | Reload) -> bool:
    modifiers = attack.plan(fight).goals[0].modifiers if isinstance(attack, Attack) else []
    return any(each.id == "range" for each in modifiers)


def _best_attack(fight: Fight, who: Combatant, target: Combatant) -> Attack | Cast | Reload | None:
    """By the size of its dice, with a blade first for someone who is engaged."""

    def worth(trait: str, dice: str) -> float:
        harm, skill = damage(dice), who.rating(trait)
        strength = who.rating("strength").sides * harm.strength
        is_clumsy = bool(who.engaged) and trait != "fighting"
        return (skill.sides + 2 * skill.bonus - 4 * is_clumsy) * (sum(harm.dice) + strength + 2 * harm.bonus)

    inches = None if fight.uses_zones else INCHES_APART
    weapons = [each for each in who.weapons if each.ready and not each.area] or [UNARMED]
    affordable = [each for each in who.powers if each.cost <= who.power_points and not each.area]
    bolts = [(each, each.effect.damage) for each in affordable if each.effect.damage]
    means: list[tuple[Weapon | Power, str]] = [*((each, each.damage) for each in weapons), *bolts]
    for thing, _dice in sorted(means, key=lambda pair: -worth(_trait(who, pair[0]), pair[1])):
        attack: Attack | Cast
        if isinstance(thing, Weapon):
            if thing.ammo == 0:
                return Reload(by=who.id, weapon=thing.id)
            attack = Attack(by=who.id, weapon=thing.id, target=target.id, inches=inches)
        else:
            attack = Cast(by=who.id, power=thing.id, targets=[target.id])
        if not objection(partial(attack.check_aim, fight)):
            return attack
    return None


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


def agrees(stage: RehearsalTable[Fight], who: Combatant, kind: str) -> bool:
    return kind == "soak"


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
    tally=tally,
    chances={"down": _("Goes down"), "dead": _("Dying or dead")},
    costs={"wounds": _("Wounds"), "bennies": _("Bennies spent")},
    plan=_(
        "Everyone closes in on the nearest enemy, the Shaken and Wounded first, and makes one attack a turn "
        "with their best weapon or damaging power. Wild Cards always Soak, and end Shaken with any Benny but "
        "their last."
    ),
    left_out=_(
        "Not modelled: rerolls, several actions, bursts, area attacks, other powers, Tests, Support, Hold, "
        "taking cover, healing, surprise and morale. On the tape measure, everyone starts within reach. "
        "Anyone without traits fails every roll."
    ),
)


def _trait(who: Combatant, thing: Weapon | Power) -> str:
    return thing.trait if isinstance(thing, Weapon) else who.skill_for(thing)
