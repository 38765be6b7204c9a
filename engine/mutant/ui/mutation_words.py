"""A use of a mutation, in words."""

from collections.abc import Mapping

from engine.core.base.text import Text, _, ngettext, verbatim
from engine.core.state.abilities.timed import span_of
from engine.core.ui.abilities.listing import run_together
from engine.core.ui.abilities.wording import said
from engine.mutant.sheet.mutation import Mutation, MutationMode, Working, worded
from engine.mutant.sheet.terms import RANGES, TRAUMAS
from engine.mutant.sheet.vocabulary import VOCABULARY

WORKINGS: Mapping[Working, Text] = {
    "dodges": _("Stops 1 damage a point, before armour."),
    "repels": _("Stops 1 damage a point from a metal weapon or a bullet."),
    "withstands": _("Stops 1 damage a point from the Rot."),
    "deflects": _("Cancels one success a point of a shot from within Short range."),
    "senses": _("Cancels one success a point of a sneak attack."),
    "parries": _("A parry for no action, where parries cost one."),
    "rises": _("Broken by damage, they get up with 1 Strength a point."),
    "etches": _("Then 1 damage a round, until a Move roll succeeds."),
    "spews": _("Each point takes a Rot point too."),
    "soothes": _("Heals 1 trauma a point."),
    "steals": _("Steals 1 of any attribute a point."),
    "borrows": _("Borrows a mutation for the next round."),
    "relieves": _("Takes over 1 trauma a point, from the Broken too."),
    "leaps": _("Straight into melee, for a manoeuvre."),
    "mends": _("Heals 1 of their own trauma a point."),
    "digests": _("Each point turns a Rot point into 1 of any attribute."),
    "feeds": _("It stands for grub, with no Rot."),
    "forages": _("Finds d6 rations of tainted grub."),
    "flees": _("Flees with no roll."),
    "sprints": _("Each move counts double this turn."),
    "quickens": _("+2 initiative a point. In a conflict it takes a manoeuvre."),
    "attacks_again": _("A second Fight or Shoot this turn."),
    "strikes_again": _("A second Fight this turn, for a manoeuvre."),
}


def terms_of(mode: MutationMode) -> list[Text]:
    """When it can be had, for how much, and how far it reaches."""
    timing = [_("A reaction")] if mode.reaction else [_("No action")] if mode.extra else []
    cost = [ngettext("{n} point", "{n} points", mode.cost)] if mode.cost else []
    return [*timing, *cost, *([RANGES[mode.range]] if mode.range else [])]


def effect_of(mode: MutationMode, points: int | None = None) -> Text:
    """For so many points, or else for each."""
    sentences = [_harm(mode, points)] if mode.harms else []
    if mode.works:
        sentences.append(WORKINGS[mode.works])
    elif mode.reaction:
        sentences.append(_("Stops 1 damage a point, after armour."))
    sentences += [worded(mode.note)] if mode.note else [said(VOCABULARY, each) for each in mode.grants]
    if mode.grants and mode.rounds:
        span = span_of(mode.rounds)
        sentences.append(
            _("It lasts {span}.", span=span) if mode.cost else _("It lasts {span} a point.", span=span)
        )
    return (
        run_together(tuple(sentences)) if sentences else _("It does nothing by itself: the table applies it.")
    )


def _harm(mode: MutationMode, points: int | None) -> Text:
    trauma, times = TRAUMAS[mode.trauma or "damage"], 1 if mode.cost else points
    harm = (
        _("{n} {trauma}", n=mode.per_mp * times, trauma=trauma)
        if times
        else _("{n} {trauma} a point", n=mode.per_mp, trauma=trauma)
    )
    return Text(
        "{words}.", values={"words": _("{effect}, past armour", effect=harm) if mode.ignores_armor else harm}
    )


def lines_of(mutation: Mutation) -> list[tuple[Text, Text]]:
    """Each use with its name, which a lone one has no need of."""
    return [(each.label if mutation.modes else verbatim(""), _in_full(each)) for each in mutation.uses]


def _in_full(mode: MutationMode) -> Text:
    terms = terms_of(mode)
    return (
        Text("{terms}: {effect}", values={"terms": tuple(terms), "effect": effect_of(mode)})
        if terms
        else effect_of(mode)
    )


def gist_of(mutation: Mutation) -> Text:
    if mutation.modes:
        return verbatim([each.label for each in mutation.uses])
    return _in_full(mutation.uses[0])
