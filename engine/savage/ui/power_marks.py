"""How a running power shows on its bearer."""

from engine.core.base.text import Text, _, ngettext, signed, verbatim
from engine.core.state.abilities.effect import StepDie
from engine.core.state.abilities.timed import Timed
from engine.core.state.status import Mark
from engine.savage.abilities.built_in import ROWS
from engine.savage.powers.running import procedure
from engine.savage.sheet.terms import ELEMENT, trait_name

CONTROL = {
    "obeys": _("Obeys the caster's harmless orders."),
    "obeys_anything": _("Obeys any order of the caster. A harmful one gives a Spirit roll to refuse."),
}


def marks_of(running: Timed) -> list[Mark]:
    control = [
        Mark("warning", _("Controlled"), help) for key, help in CONTROL.items() if procedure(running, key)
    ]
    return [*control, Mark("effect", _label(running), _help(running))]


def _label(running: Timed) -> Text:
    """With the traits that it moves and the Edges that it lends, as the caster may have chosen them."""
    traits = [
        ngettext("{trait} {steps} die step", "{trait} {steps} die steps", abs(each.do.amount),
                 trait=trait_name(tag.removeprefix("trait:")), steps=signed(each.do.amount))
        for each in running.effects
        if each.on == "trait" and isinstance(each.do, StepDie)
        for tag in each.when
        if tag != f"trait:{ELEMENT}"
    ]  # fmt: skip
    lent = [found.row.name for found in map(ROWS.recognise, running.rows) if found]
    details = [*traits, *(each for each in lent if each.key != running.name)] if running.caster else []
    return _("{power}: {what}", power=running.label, what=verbatim(details)) if details else running.label


def _help(running: Timed) -> Text:
    if running.is_built_in and running.text:
        return Text(running.text)
    if running.text or not running.caster:
        return verbatim(running.text or running.name)
    if running.rounds is None:
        return _("A power, until the fight ends.")
    return _("A power. It runs out at the end of its caster's turn.")
