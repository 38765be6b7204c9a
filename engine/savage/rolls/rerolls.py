"""How a failed trait roll is put to someone who could reroll it."""

from collections.abc import Callable
from dataclasses import replace

from engine.core.base.text import Text, _
from engine.core.play.log import Line, Roll
from engine.core.play.prompts import Stakes
from engine.core.state.occasion import Borne, Occasion
from engine.savage.rolls.attempts import TARGET_NUMBER, Attempt
from engine.savage.rolls.bennies import BennyOffer
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.terms import trait_name
from engine.savage.state.fight import Table


def reroll_offer(planned: Attempt, has_failed: bool, ask: bool) -> BennyOffer:
    who, trait = planned.who, trait_name(planned.trait)
    if planned.purpose == "soak":
        afterwards = _("Benny: reroll {who}’s Soak", who=who)
    else:
        afterwards = _("Benny: reroll {trait} for {who}", who=who, trait=trait)
    about = f"{planned.purpose} {planned.trait} {'failed' if has_failed else 'made'}"
    offer = BennyOffer("reroll", _("Reroll for a Benny?"), afterwards, _("Reroll"), _("Keep it"), about, ask)
    if ask and (peril := planned.peril):
        question = _("If that stands, {fate}. Reroll for a Benny?", fate=peril.fate)
        return replace(offer, question=question, no=peril.acceptance, is_grave=True)
    return offer


def is_a_given(source: Borne) -> bool:
    """Whether there is no reason to save it for later."""
    return not source.grant.effect.is_rationed


def takes_free_reroll(
    table: Table, planned: Attempt, source: Borne, has_failed: bool, stakes: Callable[[], Stakes]
) -> bool:
    """A closed foe is not asked, as the pause would show the ability. What is a given, it simply takes."""
    who, ability, trait = planned.who, source.grant.label, trait_name(planned.trait)
    is_secret = source.is_secret or table.scene.is_secret(who, source.grant)
    is_taken = (is_secret and has_failed and is_a_given(source)) or table.confirm(
        who,
        "free_reroll",
        _("Reroll for free, with {ability}?", ability=ability),
        yes=_("Reroll"),
        no=_("Keep it"),
        about=f"{planned.purpose} {planned.trait} {has_failed}",
        ask=has_failed and not is_secret,
        is_offer=True,
        is_grave=has_failed and bool(planned.peril),
        is_free=is_a_given(source),
        afterwards=_("{ability}: reroll {trait} for {who}", ability=ability, trait=trait, who=who),
        possible=lambda: not (source.is_secret and who.is_hero),
        stakes=stakes,
    )
    if is_taken:
        source.bearer.spend(source.grant)
        table.log(
            _("{who} rerolls with {ability}.", who=who, ability=ability), secret=is_secret or not who.is_hero
        )
    return is_taken


def forces_reroll(
    table: Table, planned: Attempt, target: Combatant, show_the_roll: Callable[[], None]
) -> bool:
    if not target.grants("foe_hits") or not target.can_take_a_turn:
        return False
    if not (sources := Occasion(table.scene, target, planned.occasion.tags, planned.who).rerolls("foe_hits")):
        return False
    grant, is_secret = sources[0].grant, table.scene.is_secret(target, sources[0].grant)
    foe, ability = planned.who, grant.label
    show_the_roll()
    said = _("{who} makes {foe} roll again, with {ability}.", who=target, foe=foe, ability=ability)
    is_forced = table.confirm(
        target,
        "force_reroll",
        _("{foe} hits {who}. Force a reroll, with {ability}?", who=target, foe=foe, ability=ability),
        yes=_("Reroll"),
        no=_("Not now"),
        ask=not is_secret,
        is_free=is_a_given(sources[0]),
        afterwards=said,
    )
    if is_forced:
        target.spend(grant)
        table.log(said, secret=is_secret)
    return is_forced


def failure(planned: Attempt, lines: list[Line], rival: Line | None) -> Line:
    """The roll as it stands, from its lines in the log. `rival` is the opposed roll that beats it."""
    roll = lines[0].roll or Roll([])
    if lines[1:]:
        return Line(_fails(planned), roll=replace(roll, modifiers=[], total=None, against=None), tone="bad")
    if rival and rival.roll:
        is_secret = rival.roll.for_players().total != rival.roll.total
        roll = replace(roll, against=_("target {n}", n=rival.roll.total or 0), secret_target=is_secret)
        losing = _("{who} is losing to {rival}.", who=planned.who, rival=rival.who)
        tie = lost_tie(lines[0], rival)
        return Line(tie.text if tie else losing, losing if tie and tie.secret else None, roll, "bad")
    if planned.is_opposed:
        roll = replace(roll, against=_("target {n}", n=TARGET_NUMBER))
        return Line(_fails(planned), roll=roll, tone="bad")
    return Line(lines[0].text, roll=roll, tone="bad")


def lost_tie(loser: Line, winner: Line) -> Line | None:
    """If the two totals are equal. Players are not told of a tie that a secret modifier has made."""
    if not (loser.roll and winner.roll) or loser.roll.total != winner.roll.total:
        return None
    is_secret = any(roll.for_players().total != roll.total for roll in (loser.roll, winner.roll))
    said = _("{who} ties with {rival}, and so loses.", who=loser.who, rival=winner.who)
    return Line(said, tone="bad", secret=is_secret)


def _fails(planned: Attempt) -> Text:
    return _("{who} fails the {trait} roll.", who=planned.who, trait=trait_name(planned.trait))
