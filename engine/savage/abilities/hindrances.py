"""The Hindrances that bear on a roll. Each is Minor, unless "major" follows its name."""

from collections.abc import Callable, Sequence

from engine.core.base.text import _, pgettext
from engine.core.state.abilities.effect import Effect, Plus, StepDie, on
from engine.core.state.abilities.lexicon import Particulars
from engine.core.state.abilities.rows import Row

MACHINES = (
    "trait:repair trait:electronics trait:hacking trait:weird_science trait:thievery trait:shooting "
    "trait:boating trait:driving trait:piloting"
)
HANDIWORK = f"{MACHINES} trait:athletics trait:strength trait:fighting trait:healing trait:performance"
SLOWER = on("running_die", StepDie(amount=-1))


def _is_minor(particulars: Particulars) -> bool:
    return particulars.word != "major"


def _minor_or_major(
    minor: Sequence[Effect], major: Sequence[Effect]
) -> Callable[[Particulars], Sequence[Effect]]:
    return lambda particulars: minor if _is_minor(particulars) else major


def _less(points: int, when: str = "", *, unless: str = "", is_judged: bool = False) -> Effect:
    return on("roll", Plus(amount=-points), when, unless=unless, is_judged=is_judged)


def _by_sight(points: int) -> list[Effect]:
    """A Notice roll may be by ear, unless it says that it needs sight."""
    return [_less(points, "sight"), _less(points, "trait:notice", unless="sight", is_judged=True)]


HINDRANCES = {
    "all_thumbs": Row(
        _("All Thumbs"),
        _("−2 with machines and electrics. After a Critical Failure the GM has the thing break."),
        [_less(2, MACHINES, is_judged=True)],
    ),
    "anemic": Row(
        _("Anemic"),
        _("−2 on Vigor against Fatigue."),
        [_less(2, "trait:vigor for:free for:resist", is_judged=True)],
    ),
    "bad_eyes": Row(
        _("Bad Eyes"),
        _(
            "−1 on rolls that need sight, or −2 if Major. Strike it out while glasses are worn. "
            "Losing them leaves one Distracted, and if it is Major also Vulnerable."
        ),
        _minor_or_major(_by_sight(1), _by_sight(2)),
    ),
    "bad_luck": Row(_("Bad Luck"), _("One Benny fewer a game night."), [on("bennies", Plus(amount=-1))]),
    "blind": Row(pgettext("Hindrance", "Blind"), _("−6 on rolls that need sight."), _by_sight(6)),
    "cant_swim": Row(
        _("Can't Swim"),
        _("−2 on Athletics in water, where each inch costs three."),
        [_less(2, "trait:athletics", is_judged=True)],
    ),
    "clueless": Row(
        _("Clueless"),
        _("−1 on Common Knowledge and Notice."),
        [_less(1, "trait:common_knowledge trait:notice")],
    ),
    "clumsy": Row(
        _("Clumsy"), _("−2 on Athletics and Stealth."), [_less(2, "trait:athletics trait:stealth")]
    ),
    "elderly": Row(
        _("Elderly"),
        _("−1 on Agility, Strength and Vigor rolls, on Strength damage, and on running."),
        [
            _less(1, "trait:agility trait:strength trait:vigor"),
            on("damage", Plus(amount=-1), "muscle"),
            on("running_die", Plus(amount=-1)),
        ],
    ),
    "habit": Row(
        _("Habit"),
        _("If it is Major, each day without it calls for a Vigor roll against Fatigue."),
        is_a_note=_is_minor,
    ),
    "hard_of_hearing": Row(
        _("Hard of Hearing"),
        _("−4 on Notice by ear. If it is Major, such a roll always fails."),
        _minor_or_major([_less(4, "trait:notice", unless="sight", is_judged=True)], []),
    ),
    "mean": Row(_("Mean"), _("−1 on Persuasion."), [_less(1, "trait:persuasion")]),
    "mild_mannered": Row(_("Mild Mannered"), _("−2 on Intimidation."), [_less(2, "trait:intimidation")]),
    "obese": Row(
        _("Obese"),
        _("The running die is a step down, and so is Strength for armour. Size and Pace are on the sheet."),
        [SLOWER, on("min_strength", Plus(amount=-1), "worn")],
    ),
    "one_arm": Row(_("One Arm"), _("−4 on what takes two hands."), [_less(4, HANDIWORK, is_judged=True)]),
    "one_eye": Row(
        _("One Eye"),
        _("−2 on rolls by sight into another zone, or beyond 5 inches."),
        [
            _less(2, "sight other_zone"),
            _less(2, "trait:notice", is_judged=True),
            _less(2, "ranged", unless="other_zone", is_judged=True),
        ],
    ),
    "outsider": Row(
        _("Outsider"),
        _("−2 on Persuasion with those not of their kind."),
        [_less(2, "trait:persuasion", is_judged=True)],
    ),
    "phobia": Row(
        _("Phobia"),
        _("−1 on trait rolls in its presence, or −2 if Major."),
        _minor_or_major([_less(1, is_judged=True)], [_less(2, is_judged=True)]),
    ),
    "slow": Row(
        _("Slow"),
        _("The running die is a step down. If it is Major, −2 on Athletics and to resist it."),
        _minor_or_major([SLOWER], [SLOWER, _less(2, "trait:athletics"), _less(2, "against:athletics")]),
    ),
    "suspicious": Row(
        _("Suspicious"),
        _("If it is Major, Support for them is rolled at −2."),
        _minor_or_major([], [on("roll", Plus(amount=-2), "during:support", reach="opponent")]),
        is_a_note=_is_minor,
    ),
    "thin_skinned": Row(
        _("Thin Skinned"),
        _("−2 to resist Taunt, or −4 if Major."),
        _minor_or_major([_less(2, "against:taunt")], [_less(4, "against:taunt")]),
    ),
    "timid": Row(
        _("Timid"),
        _("−2 on Fear rolls, and to resist Intimidation."),
        [_less(2, "during:fear"), _less(2, "against:intimidation")],
    ),
    "tongue_tied": Row(
        _("Tongue-Tied"),
        _("−1 on Intimidation, Performance, Persuasion and Taunt. Strike it out if nothing is said."),
        [_less(1, "trait:intimidation trait:performance trait:persuasion trait:taunt")],
    ),
    "ugly": Row(
        _("Ugly"),
        _("−1 on Persuasion, or −2 if Major."),
        _minor_or_major([_less(1, "trait:persuasion")], [_less(2, "trait:persuasion")]),
    ),
    "young": Row(
        _("Young"),
        _("One more Benny a game night, or two if Major."),
        _minor_or_major([on("bennies", Plus(amount=1))], [on("bennies", Plus(amount=2))]),
    ),
}
