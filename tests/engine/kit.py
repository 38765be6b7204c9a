"""A room with no server, so that a test reads like the table."""

import random
from itertools import count

from engine.core.base.errors import Refusal
from engine.core.base.text import _
from engine.core.commands import take_back
from engine.core.play.log import for_players
from engine.core.running import runner
from engine.core.state.seat import GM, Seat
from engine.core.story.telling import tell
from engine.core.views import controls
from engine.core.views.as_json import entry_as_json, view_as_json
from engine.core.views.view import look
from engine.games import GAMES


class Seeded:
    def __init__(self, seed=0, prefix="t"):
        self.prefix = prefix
        self.random = random.Random(seed)
        self.tokens = count()

    def below(self, limit):
        return self.random.randrange(limit)

    def token(self):
        return f"{self.prefix}{next(self.tokens)}"


def player(*owns):
    return Seat(id="+".join(owns), role="player", owns=frozenset(owns), claimed=frozenset(owns))


TV = Seat(id="tv", role="display")


class Room:
    def __init__(self, game, seed=0, **options):
        self.game = GAMES[game]
        self.chance = Seeded(seed)
        self.history = [runner.new_snapshot(self.game, options)]
        self.undone = []
        self.entries = {}
        self.struck = set()

    @property
    def snapshot(self):
        return self.history[-1]

    @property
    def scene(self):
        return self.snapshot.scene

    @property
    def prompts(self):
        return self.snapshot.prompts

    @property
    def asked(self):
        return [(prompt.who, prompt.kind) for prompt in self.prompts]

    def __getitem__(self, who):
        return self.scene[who]

    def send(self, command, seat=GM):
        if command["do"] in ("undo", "redo"):
            return self._travel(command["do"])
        for step in runner.play(self.game, self.snapshot, command, seat, self.chance):
            # Through JSON, as storage does it.
            stored = self.game.snapshot.model_validate_json(step.snapshot.model_dump_json())
            self.history = [*(self.history if step.is_new else self.history[:-1]), stored]
            self.entries |= {entry.id: entry for entry in step.entries}
            self.undone = []
        return self

    def sort_out(self, entry):
        ids = list(self.entries)
        later = [self.entries[each] for each in ids[ids.index(entry.id) + 1 :] if each not in self.struck]
        return take_back.sort_out(self.scene, entry, later)

    def reversal(self, entry, even=()):
        return take_back.reversal(self.scene, entry, *self.sort_out(entry), even)

    def take_back(self, entry, even=()):
        return self.send(self.reversal(entry, even).model_dump(mode="json"))

    @property
    def last_entry(self):
        return self.entries[self.snapshot.entry_id]

    def odds(self, do, seat=GM, **fields):
        found = controls.odds(self.game, self.snapshot, seat, {"do": do, **fields}, self.chance)
        return {each.id: each.probability for each in found.outcomes}

    def _travel(self, way):
        if len(self.history) == 1 if way == "undo" else not self.undone:
            raise Refusal(_("There is nothing to undo."))
        if way == "undo":
            self.struck.add(self.snapshot.entry_id)
            self.undone.append(self.history.pop())
        else:
            self.history.append(self.undone.pop())
            self.struck.discard(self.snapshot.entry_id)
        self.entries |= {each.id: each for each in self.snapshot.entries}
        return self

    def do(self, do, seat=GM, **fields):
        return self.send({"do": do, **fields}, seat)

    def answer(self, kind, value, who=None, seat=GM):
        found = [prompt for prompt in self.prompts if prompt.kind == kind and who in (None, prompt.who)]
        assert found, f"no {kind} prompt among {self.asked}"
        return self.do("answer", seat, prompt=found[0].id, value=value)

    def dice(self, *faces, who=None):
        return self.answer("dice", list(faces), who)

    def view(self, seat=GM):
        return view_as_json(self.game, self.snapshot, seat)

    def look(self, seat=GM):
        return look(self.game, self.snapshot, seat)

    def panel(self, who, seat=GM, **draft):
        return controls.panel(self.game, self.snapshot, seat, who, draft)

    def log(self, seat=GM):
        told = [entry for entry in self.entries.values() if seat.is_gm or entry.id not in self.struck]
        lines = [line for entry in told for line in entry.lines]
        return entry_as_json("", lines if seat.is_gm else for_players(lines, self.scene.masks))["lines"]

    def said(self, seat=GM):
        return [line["text"] for line in self.log(seat)]

    def amendment(self, seat=GM, **draft):
        return controls.amendment(self.game, self.snapshot, seat, draft)

    def stories(self):
        """Of the last command, each as the log's one line."""
        return [story.line.worded() for story in tell(self.last_entry.lines)]


def field(form, name):
    return next(each for each in form.fields if each.name == name)


def usual_targets(form):
    """With the chance of each, in whole percent."""
    usual = (each for each in field(form, "target").options if not each.rare)
    return [(each.value, each.chance and round(100 * each.chance)) for each in usual]
