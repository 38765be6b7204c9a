"""An effect said back as one sentence, in a game's own words."""

from collections.abc import Iterable, Sequence
from functools import reduce

from engine.core.base.text import Text, _, ngettext, signed, verbatim
from engine.core.state.abilities.effect import (
    Deed,
    Effect,
    Gain,
    Harm,
    Ignore,
    Limit,
    Plus,
    PlusDie,
    Procedure,
    Reroll,
    Resist,
    StepDie,
    Whom,
)
from engine.core.state.abilities.vocabulary import Moment, Vocabulary, Words

WHOM: dict[Whom, Text] = {
    "self": _("themselves"),
    "opponent": _("whoever targets them"),
    "allies_in_zone": _("allies in their zone"),
    "enemies_in_zone": _("enemies in their zone"),
    "zone": _("everyone else in their zone"),
    "engaged": _("those engaged with them"),
    "led": _("those whom they lead"),
}


def said(vocabulary: Vocabulary, effect: Effect) -> Text:
    moment = vocabulary.points[effect.on]
    when = [moment.words]
    if effect.when:
        when.append(_("if {case}", case=_all_of(_cases(vocabulary, effect.when))))
    if effect.unless:
        when.append(_("unless {case}", case=_any_of(_cases(vocabulary, effect.unless))))
    if effect.reach != "self":
        when.append(_("for {whom}", whom=whom(moment, effect.reach)))
    deed, limits = _deed(vocabulary, effect.do), _limits(vocabulary, effect)
    return _("{when}: {deed}.", when=when, deed=_with_remarks(deed, limits))


def gist(vocabulary: Vocabulary, effect: Effect) -> Text:
    """For a chip, where the case is at hand already: what it does, and what it costs."""
    deed = _deed(vocabulary, effect.do)
    deed = _("{what} damage", what=deed) if effect.on == "damage" else deed
    return _with_remarks(deed, _limits(vocabulary, effect.model_copy(update={"is_judged": False})))


def whom(moment: Moment, reach: Whom) -> Text:
    return _("the opponent") if moment.is_an_event and reach == "opponent" else WHOM[reach]


def case(vocabulary: Vocabulary, *tags: str) -> Text:
    """One tag, or several of a family."""
    name, colon, _member = tags[0].partition(":")
    if not colon:
        return vocabulary.tags[name]
    family = vocabulary.families[name]
    members = (named(family.members, tag.partition(":")[2]) for tag in tags)
    return Text(family.words.key, values={"what": _any_of(members)})


def named(words: Words, key: str) -> Text:
    """A name that the GM typed has no words but its own."""
    return words.get(key) or verbatim(key.replace("_", " "))


def die_of(deed: PlusDie) -> str:
    return f"d{deed.sides}"


def how_often(uses: Limit) -> Text:
    return {
        "turn": ngettext("{n} time a turn", "{n} times a turn", uses.times),
        "round": ngettext("{n} time a round", "{n} times a round", uses.times),
        "fight": ngettext("{n} time a fight", "{n} times a fight", uses.times),
    }[uses.per]


def _cases(vocabulary: Vocabulary, tags: Sequence[str]) -> list[Text]:
    families: dict[str, list[str]] = {}
    for tag in tags:
        families.setdefault(tag.partition(":")[0], []).append(tag)
    return [case(vocabulary, *each) for each in families.values()]


def _deed(vocabulary: Vocabulary, deed: Deed) -> Text:
    match deed:
        case Plus():
            return verbatim(signed(deed.amount))
        case StepDie() if deed.amount < 0:
            return ngettext("{n} die type smaller", "{n} die types smaller", -deed.amount)
        case StepDie():
            return ngettext("{n} die type larger", "{n} die types larger", deed.amount)
        case PlusDie():
            return _("one more {die}", die=die_of(deed))
        case Ignore() if deed.penalties:
            penalties = _any_of(vocabulary.penalties[each] for each in deed.penalties)
            return _("ignore up to {n} of the penalty for {what}", n=deed.amount, what=penalties)
        case Ignore():
            return _("ignore up to {n} of any penalty", n=deed.amount)
        case Reroll():
            return _("a free reroll")
        case Gain():
            return vocabulary.conditions[deed.condition]
        case Harm():
            harm = _("{amount} {harm}", amount=deed.amount, harm=vocabulary.harms[deed.of])
            return _with_remarks(harm, [named(vocabulary.sources, deed.source)] if deed.source else [])
        case Resist():
            trait = named(vocabulary.traits, deed.trait)
            roll = _("{trait} at {n}", trait=trait, n=signed(deed.modifier)) if deed.modifier else trait
            fate = _all_of(_deed(vocabulary, each) for each in deed.or_else)
            return _("{roll}, or {fate}", roll=roll, fate=fate)
        case Procedure():
            given = [str(deed.amount or "").replace("-", "−"), (deed.word or "").replace("_", " ")]
            return _with_remarks(vocabulary.procedures[deed.name].words, [verbatim(e) for e in given if e])


def _limits(vocabulary: Vocabulary, effect: Effect) -> list[Text]:
    limits = [how_often(effect.uses)] if effect.uses else []
    if cost := effect.cost:
        limits.append(_("costs {what}: {n}", what=vocabulary.costs[cost.of], n=cost.amount))
    return limits + [_("the table judges")] * effect.is_judged


def _with_remarks(words: Text, remarks: Sequence[Text]) -> Text:
    return _("{words} ({remarks})", words=words, remarks=remarks) if remarks else words


def _all_of(parts: Iterable[Text]) -> Text:
    return reduce(lambda others, last: _("{others} and {last}", others=others, last=last), parts)


def _any_of(parts: Iterable[Text]) -> Text:
    return reduce(lambda others, last: _("{others} or {last}", others=others, last=last), parts)
