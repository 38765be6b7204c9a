"""A power's card in words."""

from dataclasses import dataclass

from engine.core.base.text import Text, _, ngettext, signed, verbatim
from engine.core.state.abilities.effect import Effect, Plus, StepDie
from engine.core.state.zones import LIGHTS
from engine.savage.sheet.power import Infliction, Lighting, Power, PowerLine, Rank
from engine.savage.sheet.terms import CONDITIONS, trait_name
from engine.savage.sheet.vocabulary import POINTS

RANKS: dict[Rank, Text] = {
    "novice": _("Novice"),
    "seasoned": _("Seasoned"),
    "veteran": _("Veteran"),
    "heroic": _("Heroic"),
    "legendary": _("Legendary"),
}
INFLICTIONS: dict[Infliction, Text] = {
    "shaken": CONDITIONS["shaken"].label,
    "distracted": CONDITIONS["distracted"].label,
    "vulnerable": CONDITIONS["vulnerable"].label,
    "distracted_or_vulnerable": _("Distracted or Vulnerable"),
    "distracted_and_vulnerable": _("Distracted and Vulnerable"),
    "prone": CONDITIONS["prone"].label,
    "stunned": CONDITIONS["stunned"].label,
    "entangled": CONDITIONS["entangled"].label,
    "bound": CONDITIONS["bound"].label,
}
LIGHTINGS: dict[Lighting, Text] = {
    "normal": LIGHTS["normal"],
    "dim": LIGHTS["dim"],
    "dark": LIGHTS["dark"],
    "pitch": LIGHTS["pitch"],
    "normal_or_dark": _("Lit, or dark"),
    "normal_or_pitch": _("Lit, or pitch dark"),
}


@dataclass(frozen=True)
class PowerCard:
    name: str
    cost: int
    gist: Text
    lines: list[tuple[Text, Text]]


def card(power: Power) -> PowerCard:
    lines = [
        (_("Rank"), RANKS[power.rank]),
        (_("Cost"), _cost(power)),
        (_("Zone range"), _links(power)),
        (_("Exact range"), verbatim(power.range or "–")),
        (_("Duration"), _duration(power)),
        (_("Roll"), trait_name(power.trait)),
        (_("Effect"), _effect(power, power.effect)),
        (
            _("On a raise"),
            _effect(power, power.effect_of(True)) if power.effect_of(True) != power.effect else _("The same"),
        ),
    ]
    return PowerCard(power.name, power.cost, card_line(power), lines)


def card_line(power: Power) -> Text:
    return verbatim([_links(power), _duration(power), _effect(power, power.effect)])


def _cost(power: Power) -> Text:
    if power.more is None or power.area:
        return verbatim(power.cost)
    return _("{cost}, and {n} for each further target", cost=power.cost, n=power.more)


def _links(power: Power) -> Text:
    return ngettext("{n} link", "{n} links", power.links) if power.links else _("Same zone")


def _duration(power: Power) -> Text:
    if power.rounds:
        return ngettext("{n} round", "{n} rounds", power.rounds)
    return _("The scene") if power.effect.light or power.effect.grants else _("Instant")


def _effect(power: Power, effect: PowerLine) -> Text:
    resisted = effect.resist and _(
        "resisted by {trait}",
        trait=[trait_name(effect.resist), *([signed(effect.resist_modifier)] * bool(effect.resist_modifier))],
    )
    parts = [
        power.area and (_("area with Evasion") if power.evade else _("area")),
        power.spreads and effect is power.effect and _("an area for +2"),
        effect.damage and _("{n} damage", n=effect.damage),
        effect.ap and _("AP {n}", n=effect.ap),
        effect.heal and ngettext("heals {n} Wound", "heals {n} Wounds", effect.heal),
        effect.condition and INFLICTIONS[effect.condition],
        effect.ends and _("ends {n} of Shaken, Distracted and Vulnerable", n=effect.ends),
        *map(_grant, effect.grants),
        effect.teleport and ngettext("teleports {n} link", "teleports {n} links", effect.teleport),
        effect.light and LIGHTINGS[effect.light],
        resisted,
        effect is power.effect and power.note and verbatim(power.note),
    ]
    return verbatim([each for each in parts if isinstance(each, Text)] or _("Applied by hand."))


def _grant(effect: Effect) -> Text:
    point = POINTS[effect.on].words
    return verbatim([point, signed(effect.do.amount)]) if isinstance(effect.do, Plus | StepDie) else point
