"""The table of critical injuries, by what the D66 shows."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.base.text import Text, _, pgettext
from engine.core.state.abilities.effect import Effect, Harm, on
from engine.core.state.abilities.timed import ROUNDS_A_DAY, ROUNDS_A_MINUTE, ROUNDS_AN_HOUR
from engine.mutant.abilities.shorthand import bonus, knack, of_skills

HURTS = on("rolled", Harm(of="damage", amount="1", source="strain"), of_skills("force move fight"))
ONE_HAND = knack("one_hand")
# The row for being Broken by damage that is no blow.
COLLAPSE = "collapse"


class InjuryRow(NamedTuple):
    """It heals in `d6_days` dice of days. Untreated, it kills in a d6 times `kills_in` rounds."""

    name: Text
    d6_days: int = 0
    effects: Sequence[Effect] = ()
    kills_in: int = 0
    to_treat: int = 0
    # Whether it stays for good, unless it is treated within its healing time.
    cripples: bool = False
    is_fatal: bool = False


def _lame(name: Text, d6_days: int, by: int = -2, kills_in: int = 0) -> InjuryRow:
    return InjuryRow(name, d6_days, [bonus(by, "move sneak")], kills_in)


def _disfigured(name: Text, *more: Effect) -> InjuryRow:
    return InjuryRow(name, 2, [bonus(-1, "manipulate"), bonus(1, "intimidate"), *more])


def _bleeding(name: Text, kills_in: int) -> InjuryRow:
    return InjuryRow(name, 1, [bonus(-1, "endure move")], kills_in, to_treat=-1)


INJURIES = {
    "11": InjuryRow(_("Winded")),
    "12": InjuryRow(pgettext("injury", "Dazed")),
    "13": InjuryRow(_("Hurt wrist"), 1, [bonus(-1, "shoot fight")]),
    "14": _lame(_("Hurt ankle"), 1, by=-1),
    "15": InjuryRow(_("Concussion"), 1, [bonus(-1, "scout comprehend")]),
    "16": _lame(_("Hurt shin"), 2, by=-1),
    "21": _disfigured(_("Hurt nose"), knack("loses_mutation", "tracker")),
    "22": InjuryRow(_("Hurt fingers"), 2, [bonus(-1, "shoot fight")]),
    "23": _lame(_("Hurt toes"), 2, by=-1),
    "24": _disfigured(_("Lost teeth")),
    "25": InjuryRow(_("Hurt groin"), 2, [HURTS]),
    "26": _lame(_("Hurt thigh"), 2),
    "31": InjuryRow(_("Hurt upper arm"), 2, [bonus(-2, "shoot fight")]),
    "32": _lame(_("Cut heel tendon"), 2),
    "33": InjuryRow(_("Hurt shoulder"), 1, [bonus(-3, "force fight"), ONE_HAND]),
    "34": InjuryRow(_("Cracked ribs"), 2, [bonus(-2, "move fight")]),
    "35": InjuryRow(_("Hurt forearm"), 3, [ONE_HAND]),
    "36": _lame(_("Hurt leg"), 3),
    "41": InjuryRow(_("Hurt ear"), 3, [bonus(-1, "scout"), knack("loses_mutation", "sonar")]),
    "42": InjuryRow(_("Hurt eye"), 3, [bonus(-2, "shoot scout")]),
    "43": InjuryRow(_("Pierced lung"), 2, [bonus(-2, "endure move")], ROUNDS_A_DAY),
    "44": InjuryRow(_("Hurt kidney"), 3, [HURTS], ROUNDS_A_DAY),
    "45": _lame(_("Smashed knee"), 4, kills_in=ROUNDS_A_DAY),
    "46": InjuryRow(_("Smashed elbow"), 4, [bonus(-2, "force fight"), ONE_HAND], ROUNDS_A_DAY),
    "51": _lame(_("Smashed foot"), 4, kills_in=ROUNDS_A_DAY),
    "52": InjuryRow(_("Gut wound"), 1, [HURTS], ROUNDS_AN_HOUR),
    "53": InjuryRow(_("Smashed face"), 4, [bonus(-2, "manipulate")], ROUNDS_AN_HOUR),
    "54": InjuryRow(_("Torn bowel"), 2, [on("each_hour", Harm(of="rot", amount="1"))], ROUNDS_AN_HOUR),
    "55": InjuryRow(_("Hurt spine"), 4, [knack("legs_paralysed")], cripples=True),
    "56": InjuryRow(_("Hurt neck"), 4, [knack("legs_paralysed"), knack("paralysed")], cripples=True),
    "61": InjuryRow(_("Inner bleeding"), 2, [HURTS], ROUNDS_A_MINUTE, to_treat=-1),
    "62": _bleeding(_("Cut arm artery"), ROUNDS_A_MINUTE),
    "63": _bleeding(_("Cut leg artery"), ROUNDS_A_MINUTE),
    "64": _bleeding(_("Cut throat"), 1),
    "65": InjuryRow(_("Struck in the heart"), is_fatal=True),
    "66": InjuryRow(_("Split skull"), is_fatal=True),
    COLLAPSE: InjuryRow(_("Fading"), kills_in=ROUNDS_A_DAY),
}
