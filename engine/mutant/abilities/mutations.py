"""The built-in mutations, each with its uses. Their other names are model-made, Swedish first."""

from engine.core.base import spelling
from engine.core.base.model import Json
from engine.core.base.text import Text, _, as_key
from engine.core.state.abilities.effect import Effect, Procedure, on
from engine.core.state.abilities.timed import ROUNDS_A_MINUTE, ROUNDS_AN_HOUR
from engine.mutant.abilities.shorthand import bonus, knack

SOME_MINUTES = 5 * ROUNDS_A_MINUTE
ONCE = knack("once")


def _use(key: str, name: Text, **fields: object) -> Json:
    return {"id": key, "name": name.key, **fields}


def _harm(trauma: str, name: Text, reach: str = "near", **more: object) -> Json:
    return _use(trauma, name, trauma=trauma, range=reach, **more)


def _work(works: str, name: Text, **more: object) -> Json:
    return _use(works, name, works=works, **more)


def _feat(key: str, name: Text, note: Text, **more: object) -> Json:
    """One that the table plays out."""
    return _use(key, name, cost=1, note=note.key) | more


def _spell(key: str, name: Text, note: Text, *grants: Effect, **more: object) -> Json:
    return _use(key, name, note=note.key, grants=[each.model_dump(mode="json") for each in grants], **more)


BITE = _harm("damage", _("Bite"), "arms_length")
STOP = _use("stops", _("Stop damage"), reaction=True)
FLEE = _work("flees", _("Get away"), cost=1)
LEAP = _work("leaps", _("Leap into melee"), cost=1, range="short", extra=True)
IGNITE = _feat("ignites", _("Set alight"), _("Sets a thing alight."))

CARDS: list[tuple[Text, str, list[Json]]] = [
    (_("Acid Spit"), "Syraspott, Savköpés", [
        _harm("damage", _("Spit"), cost=1, works="etches", source="acid"),
        _feat("melts", _("Melt"), _("Melts a rope, a bar or a simple lock.")),
    ]),
    (_("Amphibian"), "Amfibie, Kétéltű", [
        BITE,
        STOP,
        _spell(
            "breathes", _("Gills"), _("Breathes under water."),
            on("harmed", Procedure(name="immune"), "source:drowning"), cost=1, rounds=SOME_MINUTES,
        ),
    ]),
    (_("Corpse-Eater"), "Likätare, Dögevő", [
        BITE,
        _work("feeds", _("Eat a small body"), cost=1),
        _use("feasts", _("Eat a large body"), cost=1, works="feeds", per_mp=2),
    ]),
    (_("Extreme Reflexes"), "Extrema reflexer, Extrém reflexek", [
        _work("quickens", _("Go sooner"), per_mp=2, extra=True),
        _work("attacks_again", _("Attack again"), cost=1, extra=True),
        _work("dodges", _("Stop damage"), reaction=True),
    ]),
    (_("Flame Breather"), "Eldsprutare, Tűzokádó", [
        _harm("damage", _("Breathe fire"), source="fire", is_shared=True), IGNITE,
    ]),
    (_("Four-Armed"), "Fyrarmad, Négykarú", [
        _work("strikes_again", _("Attack again"), cost=1, extra=True),
        _work("parries", _("Parry again"), reaction=True),
        _feat("climbs", _("Climb"), _("Climbs with no roll.")),
    ]),
    (_("Frog Legs"), "Grodben, Békalábak", [
        LEAP, FLEE, _feat("jumps", _("Jump"), _("Jumps 10 metres, or 5 straight up.")),
    ]),
    (_("Human Magnet"), "Mänsklig magnet, Magnetism, Emberi mágnes", [
        _harm("damage", _("Hurl metal"), "short", source="metal"),
        _feat("pulls", _("Move metal"), _("Pulls or pushes a metal thing within Short range.")),
        _work("repels", _("Stop metal"), reaction=True),
    ]),
    (_("Human Plant"), "Mänsklig växt, Emberi növény", [
        _harm("damage", _("Thorns"), "arms_length"), STOP, _work("feeds", _("Live on sunlight"), cost=1),
    ]),
    (_("Insectoid"), "Insektoid, Rovarszerű", [
        _work("mends", _("Mend"), trauma="damage"),
        STOP,
        _feat("climbs", _("Climb"), _("Climbs a sheer wall.")),
    ]),
    (_("Insect Wings"), "Insektsvingar, Rovarszárnyak", [
        LEAP, _harm("doubt", _("Drone")), _feat("flies", _("Take wing"), _("Flies 30 metres.")),
    ]),
    (_("Luminescence"), "Luminiscens, Lumineszcencia", [
        _spell(
            "blinds", _("Dazzle"), _("Blinded: no attacks and no parries."), knack("blind"),
            range="near", rounds=1,
        ),
        FLEE,
        _feat("shines", _("Shine"), _("Lights everything within Short range for some minutes.")),
    ]),
    (_("Manbeast"), "Vilddjur, Fenevad", [
        _harm("damage", _("Maul"), "arms_length"),
        _harm("doubt", _("Roar")),
        _work("rises", _("Get up again"), reaction=True),
    ]),
    (_("Mind Terror"), "Tanketerror, Elmeterror", [
        _harm("doubt", _("Terrify")),
        _harm("confusion", _("Bewilder")),
        _spell(
            "muddles", _("Muddle"), _("The GM says what becomes of the next action."), knack("steered"), ONCE,
            range="near", on_humanoids=True, is_shared=True,
        ),
        _feat("illusion", _("Conjure an illusion"), _("Makes someone see what is not there."), cost=2),
    ]),
    (_("Parasite"), "Parasit, Parazita", [
        _work(each, name, range="arms_length", on_humanoids=True, cost=cost)
        for each, name, cost in [
            ("steals", _("Steal an attribute"), None),
            ("borrows", _("Borrow a mutation"), 1),
            ("relieves", _("Take over trauma"), None),
        ]
    ]),
    (_("Pathokinesis"), "Patokinesi, Patokinézis", [
        _harm("doubt", _("Dishearten")),
        _work("soothes", _("Soothe"), trauma="doubt", range="near"),
        _spell(
            "sways", _("Sway"), _("+2 a point on the next Manipulate roll."), bonus(2, "manipulate"), ONCE,
            extra=True,
        ),
        _feat("stirs", _("Stir a crowd"), _("Stirs a feeling in a crowd.")),
    ]),
    (_("Puppeteer"), "Marionettmästare, Bábjátékos", [
        _spell(
            "controls", _("Pull the strings"), _("The mutant chooses the next action."),
            knack("steered"), ONCE, range="near", on_humanoids=True, cost=1,
        ),
        _harm("damage", _("Make them hurt themselves"), on_humanoids=True),
    ]),
    (_("Pyrokinesis"), "Pyrokinesi, Pirokinézis", [
        _harm("damage", _("Scorch"), ignores_armor=True, source="fire"),
        IGNITE,
        _spell(
            "warms", _("Keep warm"), _("The cold does no harm."), knack("warm"),
            cost=1, rounds=ROUNDS_AN_HOUR,
        ),
    ]),
    (_("Reptilian"), "Reptiloid, Hüllőszerű", [
        _spell(
            "blends", _("Blend in"), _("While nearly naked, they succeed at Sneak."),
            on("roll", Procedure(name="succeeds"), "skill:sneak"), cost=1, rounds=SOME_MINUTES,
        ),
        _feat("slips", _("Slip through"), _("Slips through a gap of 10 cm.")),
        _harm("confusion", _("Stare")),
    ]),
    (_("Rot-Eater"), "Rötätare, Rothadásevő", [
        _work("digests", _("Feed on Rot")),
        _harm("damage", _("Spew Rot"), "arms_length", works="spews"),
        _work("withstands", _("Stop the Rot's damage"), reaction=True),
    ]),
    (_("Sonar"), "Szonár", [
        _harm("stress", _("Shriek"), "short"),
        _work("deflects", _("Spoil a shot"), reaction=True),
        _feat("sees", _("See by sound"), _("Sees in the dark for some minutes.")),
    ]),
    (_("Spores"), "Sporer, Spórák", [
        _harm("stress", _("Choking spores")), _harm("damage", _("Burning spores"), ignores_armor=True), FLEE,
    ]),
    (_("Sprinter"), "Vágtázó", [_work("sprints", _("Sprint"), cost=1, extra=True), FLEE]),
    (_("Telepathy"), "Telepati, Telepátia", [
        _harm("confusion", _("Bewilder")),
        _feat("reads", _("Read a mind"), _("One true answer for each point."), cost=None),
        _feat("plants", _("Plant a thought"), _("Puts a thought in someone's head.")),
    ]),
    (_("Tracker"), "Spårare, Nyomolvasó", [
        _feat("follows", _("Follow a trail"), _("Follows a trail by its scent.")),
        _work("forages", _("Sniff out grub"), cost=1),
        _work("senses", _("Sense a sneak attack"), reaction=True),
    ]),
]  # fmt: skip

# Zonedeck's own, which have one use each.
OWN: dict[str, Json] = {
    "Arc Spit": {"range": "short", "trauma": "damage", "ignores_armor": True},
    "Brine Breath": {"range": "near", "trauma": "damage"},
    "Bone Spurs": {"range": "arms_length", "trauma": "damage", "per_mp": 2},
    "Dread Hum": {"range": "short", "trauma": "doubt"},
    "Static Mind": {"range": "near", "trauma": "confusion"},
    "Glass Shriek": {"range": "short", "trauma": "stress"},
    "Slag Skin": {"reaction": True},
    "Moth Eyes": {"note": "Sees in the dark for a while."},
}

# Those that a new mutation is drawn from, by their ids.
DECK = {as_key(name.key): name for name, _others, _uses in CARDS}
MUTATIONS: dict[str, Json] = {name.key: {"modes": uses} for name, _others, uses in CARDS} | OWN
_NAMES = spelling.by_any_name({name.key: others for name, others, _uses in CARDS} | dict.fromkeys(OWN, ""))
_OWN_WORDS = {
    *(name.key for name in DECK.values()),
    *(
        use[field]
        for _name, _others, uses in CARDS
        for use in uses
        for field in ("name", "note")
        if field in use
    ),
}


def mutation_meant_by(written: str) -> str | None:
    """The name of a built-in one."""
    return _NAMES.get(spelling.key(written))


def is_the_games_own(words: str) -> bool:
    """Whether they are a card's, and so are translated."""
    return words in _OWN_WORDS
