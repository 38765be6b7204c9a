"""The powers that work on a place, or on what someone knows. Most leave their upshot to the table."""

from engine.core.base.text import _
from engine.core.state.abilities.effect import Plus, StepDie, on
from engine.savage.abilities.powers.card import NEARBY, SELF, SENSES, SMARTS, TOUCH, card, grants, priced

MOVABLE = priced("movable", 1)

WORLDLY = [
    card("Light", "novice", 2, SMARTS, {"light": "normal"}, minutes=10, modifiers=[MOVABLE]),
    card(
        "Darkness", "novice", 2, SMARTS, {"light": "dark"}, {"light": "pitch"},
        minutes=10, modifiers=[MOVABLE],
    ),
    card(
        "Barrier", "seasoned", 2, NEARBY, rounds=5,
        modifiers=[priced("harmful", 1), priced("tough", 1), priced("long", 1), priced("shaped", 2)],
        help=_("A wall of Hardness 10, or 12 if it is tough. The GM closes a link for it."),
    ),
    card(
        "Beast Friend", "novice", 1, SMARTS, {"aim": "foes"}, minutes=10, more=1,
        modifiers=[priced("size", 1, 2, 3, 4, 5, 6, 7, 8, 9), SENSES],
        help=_(
            "Natural animals obey, with a raise even against their fears. Each costs its Size, or at least 1."
        ),
    ),
    card(
        "Conceal Arcana", "novice", 2, SMARTS, minutes=60, more=1,
        modifiers=[priced("area", 1, 2), priced("strong", 1)],
        help=_("Detecting their magic is −2, or −4 with a raise."),
    ),
    card(
        "Disguise", "seasoned", 2, SMARTS, minutes=10, more=1, modifiers=[priced("other_size", 1)],
        help=_("They look like another. Notice sees through it at −2, or −4 with a raise."),
    ),
    card("Divination", "seasoned", 5, SELF, minutes=5,
         help=_("A spirit answers questions, more plainly with a raise.")),
    card(
        "Elemental Manipulation", "novice", 1, NEARBY, rounds=5,
        help=_(
            "Each action attacks for 2d4, or Pushes or moves an element with Strength d6. "
            "With a raise, 3d4 and d8."
        ),
    ),
    card("Farsight", "seasoned", 2, SMARTS, rounds=5, more=1,
         help=_("They see detail from afar. With a raise, the table halves their range penalties.")),
    card(
        "Illusion", "novice", 3, NEARBY, rounds=5, modifiers=[priced("sound", 1), priced("strong", 2)],
        help=_("A silent image. A doubter sees through it with Smarts, at −2 after a raise."),
    ),
    card(
        "Mind Link", "novice", 1, SMARTS, minutes=30, more=1,
        help=_(
            "Willing minds talk over a mile, or five with a raise. "
            "When one is Wounded, the rest roll Smarts or are Shaken."
        ),
    ),
    card("Object Reading", "seasoned", 2, TOUCH, untargeted=True,
         help=_("A vague sight of a thing's past, or a clear one with a raise.")),
    card(
        "Shape Change", "novice", 3, SELF, {},
        grants(on("trait", StepDie(amount=1), "trait:strength trait:vigor")),
        rounds=5, modifiers=[priced("form", 2, 5, 8, 12)],
        help=_(
            "A creature of up to Size −1, or larger with rank. Put its body on the sheet: "
            "Smarts, Spirit, their skills, Edges and Wounds stay."
        ),
    ),
    card("Sound", "novice", 1, NEARBY, links=5, range="Smarts ×5",
         help=_("Any sound. As a Test, it is opposed by Smarts.")),
    card(
        "Silence", "novice", 1, SMARTS, grants(on("roll", Plus(amount=-4), "trait:notice", is_judged=True)),
        rounds=5, area=True, modifiers=[MOVABLE, priced("persons", 1, 2, 3, 4, resist="spirit")],
        help=_("The penalty is to Notice by ear, which after a raise simply fails."),
    ),
    card("Speak Language", "novice", 1, SMARTS, minutes=10, more=1,
         help=_("One language, and with a raise its slang.")),
    card(
        "Zombie", "veteran", 3, NEARBY, minutes=60,
        modifiers=[priced("size", 1, 2, 3, 4, 5, 6, 7, 8, 9), priced("corpses", 1, 2, 3, 4, 5),
                   priced("armed", 1), SENSES],
        help=_("The GM adds the corpse, with Smarts and Spirit d4. With a raise, one trait is a die higher."),
    ),
]  # fmt: skip
