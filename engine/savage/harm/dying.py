"""Incapacitation, and the Dying roll."""

from dataclasses import replace

from engine.core.base.text import _
from engine.core.play.log import Roll
from engine.savage.content.injuries import INJURIES
from engine.savage.rolls.attempts import Attempt, Peril, attempt
from engine.savage.rolls.trait_roll import make
from engine.savage.sheet.combatant import Combatant, Injury
from engine.savage.sheet.notation import d
from engine.savage.sheet.terms import BODY_PARTS
from engine.savage.state.fight import Table


def incapacitate(table: Table, who: Combatant) -> None:
    table.scene.gain(who, "incapacitated")
    table.scene.tidy()
    log_out(table, who)
    table.note(who, "incapacitated")
    if not who.wild_card:
        return
    peril = Peril(_("{who} is Dying", who=who), _("Leave {who} Dying", who=who))
    roll = make(table, _for_life(table, who, peril))
    if roll.is_critical:
        die(table, who)
        return
    if table.scene.options.incapacitation == "published":
        _injure(table, who, lasting=not roll.successes)
    if roll.successes:
        stabilise(table, who, is_conscious=roll.is_raise)
    else:
        who.lose("unconscious")
        table.scene.gain(who, "dying")
        table.outcome(_("{who} is Dying.", who=who), _("Dying"), part="fall")


def log_out(table: Table, who: Combatant) -> None:
    table.outcome(_("{who} is Incapacitated.", who=who), _("Out"), part="fall")


def _for_life(table: Table, who: Combatant, peril: Peril) -> Attempt:
    return replace(attempt(table.scene, who, "vigor", "death"), peril=peril)


def _injure(table: Table, who: Combatant, lasting: bool) -> None:
    faces = table.roll_on_table(who, "injury", [d(6, aces=False)] * 2)
    rolled = sum(face.value for face in faces)
    part = next(part for rows, part in INJURIES.items() if rolled in rows)
    was_lasting = any(each.id == part and each.lasting for each in who.injuries)
    injury = Injury(id=part, lasting=lasting or was_lasting)
    who.injuries = [*(each for each in who.injuries if each.id != part), injury]
    if injury.lasting:
        text = _("{who} suffers a lasting injury to the {part}.", who=who, part=BODY_PARTS[part])
    else:
        text = _("{who} suffers an injury to the {part}.", who=who, part=BODY_PARTS[part])
    table.log(
        text, Roll(faces=faces, total=rolled, name=_("Injury")), "bad", part="roll", brief=[injury.label]
    )


def dying_roll(table: Table, who: Combatant, told: int | None = None) -> None:
    is_published = table.scene.options.incapacitation == "published"
    is_last_chance = is_published or who.failed_dying_roll
    if is_last_chance:
        peril = Peril(_("{who} dies", who=who), _("Let {who} die", who=who))
    else:
        peril = Peril(_("{who} is one failure from death", who=who), _("Let {who} fade", who=who))
    roll = make(table, replace(_for_life(table, who, peril), told=told, is_upkeep=True))
    if is_published and roll.successes == 1:
        table.outcome(_("{who} hangs on.", who=who), _("Hangs on"), tone="plain")
    elif roll.successes:
        stabilise(table, who, is_conscious=roll.is_raise and not is_published)
    elif is_last_chance or roll.is_critical:
        die(table, who)
    else:
        who.failed_dying_roll = True
        table.outcome(_("{who} is fading. One more failure is death.", who=who), _("Fading"))


def stabilise(table: Table, who: Combatant, is_conscious: bool) -> None:
    who.lose("dying", "unconscious")
    table.scene.gain(who, "incapacitated")
    if is_conscious:
        text = _("{who} is stable and conscious, but out of the scene.", who=who)
    else:
        table.scene.gain(who, "unconscious")
        text = _("{who} is stable, but unconscious.", who=who)
    table.outcome(text, _("Stable"), tone="good")


def _cheats_death(table: Table, who: Combatant) -> bool:
    if not who.knacks("cheats_death"):
        return False
    question = _("{who} would die, but lives if this die is even.", who=who)
    (face,) = table.roll(
        who, "last chance", [d(6, aces=False)], question, reads=lambda faces: faces[0].value % 2
    )
    table.log(
        question,
        Roll(faces=[face], name=who.knacks("cheats_death")[0].reason),
        secret=table.scene.is_closed(who),
        part="roll",
    )
    return face.value % 2 == 0


def die(table: Table, who: Combatant) -> None:
    if _cheats_death(table, who):
        stabilise(table, who, is_conscious=False)
        return
    who.lose("dying", "unconscious")
    table.scene.gain(who, "dead")
    table.outcome(_("{who} is dead.", who=who), _("Dead"), part="fall")
