"""Fear: the Spirit roll, and the table for those who fail it."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Literal, Self

from pydantic import model_validator

from engine.core.base.errors import Invalid
from engine.core.base.model import MAX_ITEMS, Bonus, CombatantId, CombatantIds
from engine.core.base.text import Text, _, ngettext
from engine.core.play.command import Command
from engine.core.play.log import Roll
from engine.core.state.abilities.effect import Plus, on
from engine.core.state.dice import Dice, Modifier, modifier, total
from engine.core.state.occasion import Occasion
from engine.savage.harm.afflictions import afflict
from engine.savage.harm.ailments import INCAPACITATES, KILLS, ailment, roll_duration, suffer, treatable
from engine.savage.harm.dying import log_out
from engine.savage.harm.fatigue import tire
from engine.savage.rolls.modifiers import as_logged
from engine.savage.rolls.resisting import fails_to_resist
from engine.savage.rolls.trait_roll import roll_trait
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import d
from engine.savage.state.fight import Fight, Table

Fright = Literal["nausea", "terror"]
FRIGHTS: dict[Fright, Text] = {"terror": _("Terror"), "nausea": _("Nausea")}


def _adrenaline(table: Table, who: Combatant) -> None:
    effects = [on(point, Plus(amount=2), unless="joker") for point in ("roll", "damage")]
    help = _("+2 on trait and damage rolls, until the end of the next turn.")
    suffer(table, who, ailment(_("Adrenaline"), help, effects, rounds=1))


def _mark(table: Table, who: Combatant) -> None:
    table.log(_("The fright leaves a lasting mark on {who}’s looks.", who=who), tone="bad")
    afflict(table, who, "stunned")


def _hesitate(table: Table, who: Combatant) -> None:
    if who.knacks("worse_card"):
        _panic(table, who)
    else:
        help = _("Draws two cards and keeps the worse, until the fight ends.")
        suffer(table, who, ailment(_("Hesitant"), help, rows=["hesitant"]))


def _panic(table: Table, who: Combatant) -> None:
    """Which way is away is for the table to say."""
    table.outcome(_("{who} panics, and must run away at once.", who=who), _("Panicked"))
    afflict(table, who, "shaken")


def _phobia(edge: str, name: Text, table: Table, who: Combatant) -> None:
    if edge not in who.edges and len(who.edges) < MAX_ITEMS:
        who.edges = [*who.edges, edge]
    said = _("{power} takes hold on {who}.", power=name, who=who)
    table.outcome(said, name, secret=table.scene.is_closed(who))


def _heart_attack(table: Table, who: Combatant) -> None:
    table.log(_("{who}’s heart falters.", who=who), tone="bad")
    if roll_trait(table, who, "vigor", "resist", modifier("danger", -2, _("Heart attack"))).successes:
        afflict(table, who, "stunned")
        return
    help = _("Incapacitated, and dead when the time is up, unless a Healing roll at −4 succeeds.")
    effects, rounds = [INCAPACITATES, KILLS, treatable(-4, once=False)], roll_duration(table, who)
    suffer(table, who, ailment(_("Heart attack"), help, effects, rounds=rounds, outlasts_the_fight=True))
    log_out(table, who)


# By the highest total of each row. Above them all is the heart attack.
FEAR_TABLE: dict[int, Callable[[Table, Combatant], None]] = {
    3: _adrenaline,
    6: partial(afflict, condition="distracted"),
    9: partial(afflict, condition="vulnerable"),
    12: partial(afflict, condition="shaken"),
    13: _mark,
    15: _hesitate,
    17: _panic,
    19: partial(_phobia, "Phobia (Minor)", _("A Minor Phobia")),
    21: partial(_phobia, "Phobia (Major)", _("A Major Phobia")),
}


def frighten(
    table: Table, victims: Sequence[Combatant], kind: Fright, penalty: int, cause: Collection[str] = ()
) -> None:
    """Everyone rolls at once, and what comes of it follows afterwards."""

    def face_it(who: Combatant) -> tuple[bool, int | None]:
        """Whether the roll failed, and the total on the table if that is called for."""
        tags = ["during:fear", "source:fear", *cause]
        dread, resisted = modifier("fear", penalty, _("Fear")), _("{who} resists the Fear.", who=who)
        if not (failed := fails_to_resist(table, who, "spirit", dread, tags, resisted)):
            return False, None
        if not (who.wild_card if kind == "terror" else failed.is_critical):
            return True, None
        worse = [
            *modifier("fear", max(0, -penalty), _("Fear")),
            *modifier("critical", 2, _("Critical Failure"), failed.is_critical and kind == "terror"),
        ]
        return True, _roll_on_the_table(table, who, worse)

    for who, (has_failed, rolled) in table.each(victims, face_it):
        if has_failed and kind == "nausea":
            afflict(table, who, "shaken")
            tire(table, who, 1)
        elif has_failed and rolled is None:
            _panic(table, who)
        if rolled is not None and not who.is_down:
            [*FEAR_TABLE.values(), _heart_attack][bisect_left([*FEAR_TABLE], rolled)](table, who)


def _roll_on_the_table(table: Table, who: Combatant, worse: list[Modifier]) -> int:
    question = _("{who} rolls on the Fear table.", who=who)
    (face,) = table.look_up(who, "fear", [d(20, aces=False)], question)
    modifiers = [*worse, *Occasion(table.scene, who).modifiers("fear_table")]
    rolled = face.value + total(modifiers)
    roll = Roll(faces=[face], modifiers=modifiers, total=rolled, name=_("Fear table"))
    table.log(question, as_logged(table, who, roll))
    return rolled


class Fear(Command[Fight]):
    """With a `source`, that creature's kind counts as seen, even if nobody is asked to roll."""

    do: Literal["fear"] = "fear"
    targets: CombatantIds = []
    kind: Fright = "terror"
    modifier: Bonus = 0
    source: CombatantId | None = None
    dice: Dice | None = None

    @model_validator(mode="after")
    def _frightens_someone(self) -> Self:
        if not (self.targets or self.source):
            raise Invalid(_("Choose who has to roll."))
        return self

    def run(self, table: Table) -> None:
        fight = table.scene
        if self.source:
            for each in kin(fight, fight[self.source]):
                each.has_frightened = True
        if not (victims := [fight[each] for each in dict.fromkeys(self.targets)]):
            table.log(_("Nobody has to roll against Fear."), secret=True)
            return
        table.dice_of = {who.id: self.dice for who in victims if self.dice}
        table.log(ngettext("{who} faces Fear.", "{who} face Fear.", victims), part="group")
        frighten(table, victims, self.kind, self.modifier)


def kin(fight: Fight, creature: Combatant) -> list[Combatant]:
    return [each for each in fight.cast if each.name == creature.name]


def fear_of(fight: Fight, creature: Combatant) -> Fear | None:
    """The check that the sight of it calls for."""
    for kind in FRIGHTS:
        for knack in creature.knacks(kind):
            seeing = [each.id for each in fight.enemies_of(creature) if each.is_fighting and not each.hidden]
            return Fear(targets=seeing, kind=kind, modifier=knack.value, source=creature.id)
    return None


def fears_due(fight: Fight) -> list[Fear]:
    """One for each kind of creature that has come into sight, and has frightened nobody yet."""
    known = {each.name for each in fight.cast if each.has_frightened}
    due: dict[str, Fear] = {}
    for creature in fight.in_sight:
        is_new = creature.name not in known and creature.name not in due
        if is_new and creature.is_fighting and (fear := fear_of(fight, creature)) and fear.targets:
            due[creature.name] = fear
    return list(due.values())
