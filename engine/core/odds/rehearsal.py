"""Playing a scene through by itself, with the real rules and plain tactics."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from math import sqrt
from typing import Any, Generic, Protocol

from engine.core.base.errors import Refusal
from engine.core.base.text import Text, _
from engine.core.odds.unattended import Unattended
from engine.core.play.command import Command
from engine.core.play.table import Rules, Table
from engine.core.state.combatant import Combatant
from engine.core.state.dice import Chance
from engine.core.state.scene import S, Scene
from engine.core.state.sides import Allegiance

# A fight that lasts longer is called a stalemate.
MOST_ROUNDS = 20
# The last rounds of a stalemate, which tell why it is one.
TELLING_ROUNDS = 8
STALEMATES = {
    "no_reach": _("nobody can get at an enemy"),
    "no_harm": _("no blow gets through on either side"),
    "healed": _("harm is healed as fast as it is done"),
    "time": _("they are still at it after {n} rounds", n=MOST_ROUNDS),
}
# For a margin that holds 95 times in 100.
Z = 1.96


@dataclass(frozen=True)
class Tactics(Generic[S]):
    """`plan` and `left_out` tell the GM how it is played. `tally` is what a fight has cost one hero.

    `agrees` is given the kind of question, and whether a life hangs on it. `wear` grows as someone is hurt.
    """

    act: Callable[[RehearsalTable[S], Any], None]
    agrees: Callable[[RehearsalTable[S], Any, str, bool], bool]
    wear: Callable[[Any], int]
    tally: Callable[[RehearsalTable[S], Any, Any], Mapping[str, int]]
    chances: Mapping[str, Text]
    costs: Mapping[str, Text]
    plan: Text
    left_out: Text
    begin: Callable[[RehearsalTable[S]], None] = lambda stage: None


class Rehearsable(Rules[S], Protocol[S]):
    """As much of a `Game` as a rehearsal needs."""

    @property
    def tactics(self) -> Tactics[S]: ...

    @property
    def settle(self) -> Callable[[Table[S]], None]: ...

    def parse(self, given: Mapping[str, object]) -> Command[S]: ...


class RehearsalTable(Unattended[S]):
    """`counts` is of what the rules have noted of each combatant, and `latest` what they noted last."""

    def __init__(self, game: Rehearsable[S], scene: S, chance: Chance) -> None:
        super().__init__(game, scene, chance, "rehearsal")
        self.agrees = game.tactics.agrees
        self.counts: Counter[tuple[str, str]] = Counter()
        self.latest: dict[str, bool] = {}
        self.round_of_last_attack = 0

    def note(self, who: Combatant, outcome: str, happened: object = True) -> None:
        self.counts[who.id, outcome] += bool(happened)
        self.latest[outcome] = bool(happened)

    def confirm(self, who: Combatant | None, kind: str, question: Text, **manner: Any) -> bool:
        is_open = manner.get("ask", True) and manner.get("possible", lambda: True)()
        is_plain, is_grave = manner.get("default") or manner.get("is_free"), manner.get("is_grave", False)
        return bool(is_open and (is_plain or self.agrees(self, who, kind, is_grave)))

    def tries(self, command: Command[S]) -> bool:
        """Carry out a command, if the rules allow it."""
        try:
            command.check(self.scene)
        except Refusal:
            return False
        command.run(self)
        return True

    def attacks(self, command: Command[S]) -> bool:
        """As `tries`, for a command that is meant to do harm."""
        if is_made := self.tries(command):
            self.round_of_last_attack = self.scene.round
        return is_made


@dataclass
class Forecast:
    """What many rehearsals of one scene came to. `heroes` has each one's tallies, added up.

    `undecided` counts the stalemates by their reasons.
    """

    fights: int = 0
    victories: int = 0
    stalemates: int = 0
    undecided: Counter[str] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    heroes: dict[str, Counter[str]] = field(default_factory=dict)

    @property
    def victory(self) -> float:
        return self.victories / self.fights

    @property
    def margin(self) -> float:
        """To the farther end of Wilson's interval, which is not 0 even after a clean sweep."""
        share, pull = self.victory, Z * Z / self.fights
        half = Z * sqrt(share * (1 - share) / self.fights + pull / (4 * self.fights)) / (1 + pull)
        return half + abs((share + pull / 2) / (1 + pull) - share)


def _still_fighting(scene: Scene[Any]) -> set[Allegiance]:
    return {scene.allegiance(who) for who in scene.cast if who.is_fighting} - {"neutral"}


def check_cast(scene: Scene[Any]) -> None:
    if len(_still_fighting(scene)) < 2:
        raise Refusal(_("A rehearsal needs a hero and a foe who can fight."))


def rehearse(game: Rehearsable[S], start: S, chance: Chance, forecast: Forecast) -> None:
    """Play one more fight, and add it to the forecast."""
    stage = RehearsalTable(game, start.duplicate(), chance)
    scene, end_turn = stage.scene, game.parse({"do": "end_turn"})
    for who in scene.cast:
        who.hidden = who.lurks = who.veiled = False
    for zone in scene.map.zones:
        scene.map = scene.map.unveiling(zone.id)
    # With nobody to keep them from, foes are asked about their abilities as heroes are.
    scene.options.open_numbers = True
    stage.carry_out({"do": "start"})
    game.tactics.begin(stage)
    sides, last_round, wear = _still_fighting(scene), 1, []
    while len(sides) == 2:
        game.settle(stage)
        if not scene.turn or scene.round > MOST_ROUNDS:
            break
        last_round = scene.round
        for who in [scene[each] for each in scene.turn]:
            game.tactics.act(stage, who)
        if last_round > MOST_ROUNDS - TELLING_ROUNDS:
            wear.append(sum(map(game.tactics.wear, scene.cast)))
        end_turn.run(stage)
        sides = _still_fighting(scene)
    forecast.fights += 1
    forecast.victories += sides == {"hero"}
    if len(sides) == 2:
        forecast.stalemates += 1
        forecast.undecided[why_undecided(stage, wear)] += 1
    forecast.rounds[last_round] += 1
    for hero in (who for who in start.cast if who.is_hero and who.is_fighting):
        forecast.heroes.setdefault(hero.id, Counter()).update(game.tactics.tally(stage, hero, scene[hero.id]))


def why_undecided(stage: RehearsalTable[Any], wear: list[int]) -> str:
    """`wear` is everyone's, after each turn of the last rounds."""
    if stage.round_of_last_attack <= MOST_ROUNDS - TELLING_ROUNDS:
        return "no_reach"
    if len(set(wear)) < 2:
        return "no_harm"
    is_healed = wear != sorted(wear) and wear[-1] <= max(wear[: len(wear) // 2])
    return "healed" if is_healed else "time"
