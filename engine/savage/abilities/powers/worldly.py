"""The powers that work on a place, or on what someone knows. Most leave their upshot to the table."""

from engine.core.base.model import Json
from engine.core.base.text import _
from engine.core.state.abilities.effect import Plus, Procedure, StepDie, on
from engine.savage.abilities.powers.card import (
    NEARBY,
    SELF,
    SENSES,
    SMARTS,
    STRONG,
    TOUCH,
    card,
    grants,
    knack,
    priced,
)

MOVABLE = priced("movable", 1)
SHARES_PAIN = Procedure(name="shares_pain")


def _doubted(trait: str, penalty: int) -> tuple[Json, Json]:
    """A raise takes another 2 off the roll that sees through it."""
    return grants(knack("seen_through", trait)) | {"resist_modifier": penalty}, {
        "resist_modifier": penalty - 2
    }


def _element(dice: int) -> Json:
    """As many steps make the lent Strength d6 or d8."""
    return grants(knack("wields_element", amount=dice), on("trait", StepDie(amount=dice), "trait:element"))


WORLDLY = [
    card("Light", "novice", 2, SMARTS, {"light": "normal"}, minutes=10, modifiers=[MOVABLE]),
    card(
        "Darkness", "novice", 2, SMARTS, {"light": "dark"}, {"light": "pitch"},
        minutes=10, modifiers=[MOVABLE],
    ),
    card(
        "Barrier", "seasoned", 2, NEARBY, {"works": ["wall"], "choice": "link"}, rounds=5,
        modifiers=[
            priced("harmful", 1, works=["harmful_wall"]),
            priced("tough", 1, works=["tough_wall"]),
            priced("long", 1, works=["long_wall"]),
            priced("shaped", 2),
        ],
    ),
    card(
        "Beast Friend", "novice", 1, SMARTS, {"aim": "foes"}, minutes=10, more=1,
        modifiers=[priced("size", 1, 2, 3, 4, 5, 6, 7, 8, 9), SENSES],
        help=_(
            "Natural animals obey, with a raise even against their fears. Each costs its Size, or at least 1."
        ),
    ),
    card(
        "Conceal Arcana", "novice", 2, SMARTS, *_doubted("notice", -2), minutes=60, more=1,
        modifiers=[priced("area", 1, 2), STRONG], help=_("It hides their magic from Detect Arcana."),
    ),
    card(
        "Disguise", "seasoned", 2, SMARTS, *_doubted("notice", -2), minutes=10, more=1,
        modifiers=[priced("other_size", 1)], help=_("They look like another."),
    ),
    card("Divination", "seasoned", 5, SELF, minutes=5,
         help=_("A spirit answers questions, more plainly with a raise.")),
    card("Elemental Manipulation", "novice", 1, NEARBY, _element(2), _element(3), rounds=5),
    card("Farsight", "seasoned", 2, SMARTS, {}, grants(knack("halves_range")), rounds=5, more=1,
         help=_("They see detail from afar.")),
    card(
        "Illusion", "novice", 3, NEARBY, *_doubted("smarts", 0), rounds=5,
        modifiers=[priced("sound", 1), priced("strong", 2, resist_modifier=-2)], help=_("A silent image."),
    ),
    card(
        "Mind Link", "novice", 1, SMARTS,
        grants(on("is_hurt", SHARES_PAIN, "hurt:wounded"), on("falls", SHARES_PAIN)) | {"works": ["join"]},
        minutes=30, more=1, help=_("Willing minds talk over a mile, or five with a raise."),
    ),
    card("Object Reading", "seasoned", 2, TOUCH, untargeted=True,
         help=_("A vague sight of a thing's past, or a clear one with a raise.")),
    card("Sound", "novice", 1, NEARBY, links=5, range="Smarts ×5",
         help=_("Any sound. As a Test, it is opposed by Smarts.")),
    card(
        "Silence", "novice", 1, SMARTS, grants(on("roll", Plus(amount=-4), "trait:notice", is_judged=True)),
        rounds=5, area=True, modifiers=[MOVABLE, priced("persons", 1, 2, 3, 4, resist="spirit")],
        help=_("The penalty is to Notice by ear, which after a raise simply fails."),
    ),
    card("Speak Language", "novice", 1, SMARTS, minutes=10, more=1,
         help=_("One language, and with a raise its slang.")),
]  # fmt: skip
