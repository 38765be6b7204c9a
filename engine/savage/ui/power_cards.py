"""A power's card in words."""

from dataclasses import dataclass

from engine.core.base.text import Text, _, clause, ngettext, signed, verbatim
from engine.core.state.zones import LIGHTS
from engine.core.ui.abilities.wording import named, said
from engine.savage.abilities.built_in import ROWS
from engine.savage.sheet.power import Infliction, Lighting, Power, PowerLine, PowerMode, Rank, Working
from engine.savage.sheet.terms import CONDITIONS, trait_name
from engine.savage.sheet.vocabulary import VOCABULARY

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
WORKINGS: dict[Working, Text] = {
    "banish": _("Shaken, and a Wound for each raise"),
    "dispel": _("ends a power, opposed by its caster"),
    "dispel_all": _("ends all their powers"),
    "drain": _("drains a d6 of Power Points"),
    "absorb": _("the caster gains them"),
    "frighten": _("a Fear roll against terror"),
    "hurl": _("Strength, or thrown 2d6″"),
    "any_wound": _("heals old Wounds too"),
    "mend": _("mends an injury"),
    "cure": _("ends poison and disease"),
    "unstun": _("ends Stunned"),
    "resurrect": _("raises the dead, Wounded and Fatigued"),
    "better_edge": _("in its better form"),
    "summon": _("summons an Extra, who acts on the caster's card"),
    "claws": _("it has claws"),
    "animate": _("raises an undead Extra, who acts on the caster's card"),
    "armed": _("it has a blade"),
    "become": _("the caster has its body, and keeps their own mind and Edges"),
    "wall": _("a wall of Hardness 10 closes a link"),
    "tough_wall": _("it has Hardness 12"),
    "harmful_wall": _("it does 2d4 to whoever strikes it in melee"),
    "long_wall": _("it closes a second link"),
    "join": _("the caster bears it too"),
}


@dataclass(frozen=True)
class PowerCard:
    id: str
    name: str
    cost: int
    gist: Text
    lines: list[tuple[Text, Text]]


def card(power: Power, skill: str | None = None) -> PowerCard:
    """`skill` is what its owner rolls, if that is known."""
    lines = [
        line for mode in power.all_modes.values() for line in mode_lines(power, mode, skill or power.trait)
    ]
    return PowerCard(power.id, power.name, power.cost, power_line(power), lines)


def mode_lines(power: Power, mode: PowerMode, skill: str) -> list[tuple[Text, Text]]:
    on_raise = mode.effect_of(is_raise=True)
    prices = [_("{what} {price}", what=each.label(), price=signed(each.costs[0])) for each in mode.modifiers]
    return [
        *[(_("Mode"), mode.mode_name)] * bool(power.modes),
        (_("Rank"), RANKS[mode.rank]),
        (_("Cost"), _cost(mode)),
        (_("Zone range"), link_words(mode.links)),
        (_("Exact range"), verbatim(mode.range or "–")),
        (_("Duration"), _duration(mode)),
        (_("Roll"), verbatim([trait_name(skill), *[signed(mode.difficulty)] * bool(mode.difficulty)])),
        (_("Effect"), _effect(mode, mode.effect)),
        (_("On a raise"), _effect(mode, on_raise) if on_raise != mode.effect else _("The same")),
        *[(_("Power modifiers"), verbatim(prices))] * bool(prices),
    ]


def power_line(power: Power) -> Text:
    """One with several modes is told by their names."""
    modes = [each.mode_name for each in power.all_modes.values()]
    return verbatim(modes) if power.modes else card_line(power)


def card_line(power: PowerMode) -> Text:
    return verbatim([link_words(power.links), _duration(power), _effect(power, power.effect)])


def _cost(power: PowerMode) -> Text:
    if power.more is None or power.area:
        return verbatim(power.cost)
    return _("{cost}, and {n} for each further target", cost=power.cost, n=power.more)


def link_words(links: int) -> Text:
    return ngettext("{n} link", "{n} links", links) if links else _("Same zone")


def _duration(power: PowerMode) -> Text:
    line = power.effect
    if power.rounds:
        return ngettext("{n} round", "{n} rounds", power.rounds)
    if power.minutes:
        return ngettext("{n} minute", "{n} minutes", power.minutes)
    return _("The scene") if (line.light or line.grants) and not line.shakes_off else _("Instant")


def _effect(power: PowerMode, effect: PowerLine) -> Text:
    is_first, penalty = (
        effect is power.effect,
        [signed(effect.resist_modifier)] * bool(effect.resist_modifier),
    )
    parts = [
        power.area and (_("area with Evasion") if power.evade else _("area")),
        effect.opposed and _("opposed by {trait}", trait=trait_name(effect.opposed)),
        effect.damage and _("{n} damage", n=effect.damage),
        effect.damage and (source := power.source_of(effect)) and named(VOCABULARY.sources, source),
        effect.ap and _("AP {n}", n=effect.ap),
        effect.fatigue and _("Fatigue {level}", level=effect.fatigue),
        effect.heal and ngettext("heals {n} Wound", "heals {n} Wounds", effect.heal),
        effect.condition and INFLICTIONS[effect.condition],
        effect.ends and _("ends {n} of Shaken, Distracted and Vulnerable", n=effect.ends),
        *(clause(said(VOCABULARY, each)) for each in effect.grants),
        *(found.row.name if (found := ROWS.recognise(each)) else verbatim(each) for each in effect.rows),
        effect.choice == "edge" and _("lends a combat Edge"),
        effect.teleport and ngettext("teleports {n} link", "teleports {n} links", effect.teleport),
        effect.light and LIGHTINGS[effect.light],
        *(WORKINGS[each] for each in effect.works),
        effect.resist and _("resisted by {trait}", trait=[trait_name(effect.resist), *penalty]),
        effect.shakes_off and _("shaken off with {trait}", trait=[trait_name(effect.shakes_off), *penalty]),
        *map(verbatim, [] if effect.resist or effect.shakes_off else penalty),
        is_first and power.note and verbatim(power.note),
    ]
    gist, help = [each for each in parts if isinstance(each, Text)], power.help if is_first else None
    if gist and help:
        return _("{gist}. {help}", gist=gist, help=help)
    return help or verbatim(gist or _("Applied by hand."))
