"""One fight is played in two rooms. In one of them the GM has secrets, and plays them as it goes on.

Players may know that the GM has done something, which is what `revision` says, and nothing of what. So for
each secret command, the other room gets one that does nothing.
"""

import os
import random
import re
from contextlib import suppress
from itertools import count

import pytest

from engine.core.base.errors import Rejection
from engine.core.state.seat import GM, ONLOOKER
from engine.core.views import controls
from tests.engine.monkey import Monkey
from tests.onlookers import ADA, all_that_shows, as_room
from tests.secret_abilities import secret_abilities

SEEDS = range(int(os.environ.get("ZONEDECK_TEST_SEEDS", 3)))
INPUTS = 45
# A real pack, of which the hidden draw their own few cards.
HIDDEN_CARDS = ["RJ", "AS", "2C", "9H", "5D", "QS", "7C", "3H", "JD", "10S"]
SPY = {
    "savage": {
        "traits": {"spirit": "d6"},
        "wild_card": True,
        "edges": ["level_headed"],
        "conditions": ["shaken"],
    },
    "mutant": {"attributes": {"strength": 3, "agility": 4, "wits": 2, "empathy": 2}},
}
ROLL = {"savage": {"trait": "notice"}, "mutant": {"skill": "scout"}}
DARK = {"id": "dark", "name": "Cellar", "unexplored": True}
NOTHING = {"do": "set_options", "set": {}}


class Stepwise:
    """The same dice and ids for the same input, whatever else the room has rolled."""

    def begin(self, name):
        self.name, self.random, self.tokens = name, random.Random(name), count()

    def below(self, limit):
        return self.random.randrange(limit)

    def token(self):
        return f"tok{self.name}x{next(self.tokens)}"


class Twins:
    def __init__(self, game, seed):
        self.game, self.random, self.steps = game, random.Random(seed), count()
        self.monkey = Monkey(game, seed)
        self.plain, self.secret = self.monkey.room, Monkey(game, seed).room
        self.hero = next(who.id for who in self.plain.scene.cast if who.is_hero)
        for room in (self.plain, self.secret):
            room.chance = Stepwise()
        self.both({"do": "set_options", "set": {"cards": "typed"} if game == "savage" else {}})
        if zones := self.plain.scene.map.model_dump(mode="json")["zones"]:
            links = self.plain.scene.map.model_dump(mode="json")["links"]
            links.append({"between": ["dark", self.plain[self.hero].zone]})
            self.both({"do": "set_map", "zones": [*zones, DARK], "links": links})
        self.unseen({"do": "add", "combatant": SPY[game] | {"id": "spy", "name": "Spy", "hidden": True}})
        for who in [each.id for each in self.secret.scene.cast if self.secret.scene.is_closed(each)]:
            own = self.secret[who].model_dump()["abilities"]
            if more := secret_abilities(self.secret.game, random.Random(f"{seed}{who}"), untapped=True):
                self.unseen({"do": "edit", "who": who, "set": {"abilities": [*own, *more]}})

    def send(self, room, command, seat, step):
        room.chance.begin(f"{step}")
        room.send(command, seat)

    def both(self, command, seat=GM):
        """The same input in both rooms. A player must be refused in both or in neither."""
        step, before = next(self.steps), self.heights()
        seat = seat if seat.is_gm else as_room(self.plain, self.plain.snapshot).rights(ADA)
        if seat.is_gm and command["do"] != "end_turn":
            self.answer_the_unseen()
        twins, outcomes = self.translated(command, seat), []
        for room, given in ((self.plain, command), (self.secret, twins)):
            try:
                outcomes.append(self.send(room, given, seat, step))
            except Rejection as rejection:
                outcomes.append(type(rejection) if seat.is_gm else str(rejection))
        assert outcomes[0] == outcomes[1], command
        for _queued in range(self.heights()[1] - before[1] - (self.heights()[0] - before[0])):
            self.do_nothing()

    def heights(self):
        return len(self.plain.history), len(self.secret.history)

    def translated(self, command, seat):
        for field, of in (("prompt", lambda s: s.prompts), ("offer", lambda s: s.last_action(seat).passed)):
            if field in command:
                key = next(each.key for each in of(self.plain.snapshot) if each.id == command[field])
                return command | {
                    field: next(each.id for each in of(self.secret.snapshot) if each.key == key)
                }
        return command

    def unseen(self, command):
        self.send(self.secret, command, GM, next(self.steps))
        self.do_nothing()

    def do_nothing(self):
        self.send(self.plain, NOTHING, GM, next(self.steps))

    def answer_the_unseen(self):
        room = self.secret
        while asked := [p for p in room.prompts if p.is_secret or room.snapshot.action.is_offstage]:
            free = [card for card in HIDDEN_CARDS if card not in asked[0].held]
            value = (
                self.random.choice(free) if asked[0].pack else "roll" if asked[0].dice else asked[0].default
            )
            self.send(room, {"do": "answer", "prompt": asked[0].id, "value": value}, GM, next(self.steps))

    def play_in_the_open(self):
        command, seat = self.monkey.next_input()
        if self.random.random() < 0.15 and (thought := self.players_second_thought()):
            command, seat = thought
        if command.get("secret") or (command["do"] == "answer" and command["value"] in HIDDEN_CARDS):
            return
        # The GM's own commands wait their turn behind a secret roll that has stepped aside.
        has_stepped_aside = any(each.tape for each in self.secret.snapshot.queue)
        if has_stepped_aside and seat.is_gm and command["do"] not in ("answer", "end_turn"):
            return
        is_about_the_last = seat.is_gm and command["do"] in ("reverse", "amend", "take_up")
        if not is_about_the_last or self.is_about_the_same(command):
            self.both(command, seat)

    def players_second_thought(self):
        seat = as_room(self.plain, self.plain.snapshot).rights(ADA)
        view = self.plain.look(seat)
        thoughts = [each.command for each in view.offers]
        thoughts += [{"do": "amend", "set": {"modifier": self.random.randrange(1, 5)}}] * view.can_amend
        return thoughts and (self.random.choice(thoughts), seat)

    def is_about_the_same(self, command):
        if command["do"] == "reverse":
            return self.plain.entries[command["entry"]] == self.secret.entries.get(command["entry"])
        return self.plain.snapshot.action.entry.id == (
            self.secret.snapshot.action and self.secret.snapshot.action.entry.id
        )

    def play_a_secret(self):
        self.answer_the_unseen()
        if not (self.plain.prompts or self.secret.prompts):
            with suppress(Rejection):
                self.random.choice(
                    [self.play_the_spy] * 3 + [self.roll_for_a_hero, self.slip, self.furnish]
                )()

    def play_the_spy(self):
        room, zones = self.secret, [zone.id for zone in self.secret.scene.map.zones]
        taps = [
            each.command
            for reminder in room.look().reminders
            for each in reminder.buttons
            if reminder.who == "spy"
        ]
        taps += [
            {"do": "roll", "by": "spy", "dice": "typed", "force": True} | ROLL[self.game],
            {"do": "mark", "who": "spy", "name": "Hungry", "rounds": 1},
            *([{"do": "give_turn", "who": "spy"}] if room.scene.in_fight else []),
            *([{"do": "move", "by": "spy", "to": self.random.choice(zones), "force": True}] if zones else []),
        ]
        self.unseen(self.random.choice(taps))

    def roll_for_a_hero(self):
        roll = {"do": "roll", "by": self.hero, "secret": True, "force": True, "modifier": -9} | ROLL[
            self.game
        ]
        self.unseen(roll | {"dice": self.random.choice(["rolled", "typed"])})

    def furnish(self):
        """The unexplored zone is changed, and changed back before anyone can come in."""
        if (was := self.secret.scene.map["dark"]).unexplored:
            self.unseen({"do": "set_zone", "zone": "dark", "light": "pitch", "smoke": 4, "terrain": "snow"})
            self.check()
            self.unseen(
                {"do": "set_zone", "zone": "dark"} | was.model_dump(include={"light", "smoke", "terrain"})
            )

    def slip(self):
        """Something is shown by mistake, and the GM puts it right."""
        room = self.secret
        if room["spy"].hidden and not getattr(room["spy"], "has_joker", False) and self.random.random() < 0.5:
            self.unseen({"do": "edit", "who": "spy", "set": {"hidden": False}})
            self.both({"do": "undo"})
            return
        ghost = f"ghost{next(self.steps)}"
        self.unseen({"do": "add", "combatant": {"id": ghost, "name": "Ghost"}})
        for prompt in room.prompts:
            card = next(card for card in HIDDEN_CARDS[1:] if card not in prompt.held)
            self.send(room, {"do": "answer", "prompt": prompt.id, "value": card}, GM, next(self.steps))
        if room.snapshot.action and room.snapshot.action.command["do"] == "add" and not room.snapshot.covered:
            # Its card was dealt in the open, which players could not but take for the last action.
            self.plain.history[-1] = self.plain.snapshot.model_copy(update={"action": None})
        self.unseen({"do": "edit", "who": ghost, "set": {"hidden": True}})
        self.unseen({"do": "remove", "who": ghost})

    def shown(self, played, who, tabs):
        """Ids are random, so each is known only by where it first stands."""
        text, ids = repr(list(all_that_shows(as_room(played, played.snapshot), who, tabs))), {}
        text = re.sub(r"tok\d+x\d+", lambda found: f"id{ids.setdefault(found[0], len(ids))}", text)
        return re.split(r"\\n|}, ", text)

    def check(self):
        room = as_room(self.plain, self.plain.snapshot)
        who = self.random.choice(room.claims_of(ADA))
        tabs = [
            each.value
            for each in controls.panel(room.game, room.snapshot, room.rights(ADA), who, {}).tabs[:1]
        ]
        assert self.shown(self.secret, who, tabs) == self.shown(self.plain, who, tabs)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", ["savage", "mutant"])
def test_players_cannot_tell_which_room_has_the_secrets(game, seed):
    twins = Twins(game, seed)
    for _input in range(INPUTS):
        twins.play_a_secret() if twins.random.random() < 0.25 else twins.play_in_the_open()
        twins.check()


@pytest.mark.parametrize("game", ["savage", "mutant"])
def test_a_public_name_that_is_given_late_is_the_only_one_that_players_have(game):
    twins = Twins(game, 0)
    for room, name in ((twins.plain, "Stranger"), (twins.secret, "Werewolf")):
        twins.send(room, {"do": "add", "combatant": SPY[game] | {"id": "wolf", "name": name}}, GM, 1000)
    twins.both({"do": "start"})
    while twins.plain.prompts:
        answer = twins.monkey.answer(twins.plain.prompts[0])
        if answer["value"] not in HIDDEN_CARDS:
            twins.both(answer)
    twins.answer_the_unseen()
    assert any("Werewolf" in line for line in twins.secret.said(ONLOOKER))
    twins.unseen({"do": "edit", "who": "wolf", "set": {"public_name": "Stranger"}})
    twins.check()
    twins.both({"do": "remove", "who": "wolf"})
    twins.check()
