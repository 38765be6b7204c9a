"""What the GM's commands do to a room's title, library and prepared scenes."""

from typing import Any

from app.rooms import library
from app.rooms.chance import CHANCE
from app.rooms.commands import DeleteScene, Keeping, NewScene, SetTitle, Shelve, Unshelve
from app.storage.records import Belongings, Prepared, Saved
from engine.core import runner
from engine.core.errors import Refusal
from engine.core.field_flags import WORN
from engine.core.game import Game
from engine.core.model import Json
from engine.core.scene import Scene
from engine.core.seat import GM
from engine.core.text import _

MOST_SCENES = 100


def kept(home_code: str, home: Saved, code: str, scene: Scene[Any], command: Keeping) -> Belongings:
    """`scene`, at `code`, is the one that the GM is looking at, which may be a prepared one."""
    match command:
        case Shelve():
            return Belongings(library=library.shelved(home, scene, command))
        case Unshelve():
            return Belongings(library={command.item: None})
        case NewScene():
            options = scene.options.model_dump(mode="json")
            left = [who for who in scene.cast if who.id not in party(home, scene)]
            foes = {who.id: who.model_dump(mode="json", exclude=who.fields_flagged(WORN)) for who in left}
            copied = scene.model_dump(mode="json") | {"combatants": foes}
            new = prepared(home.game, command.title, copied if command.from_table else {"options": options})
            return Belongings(scenes=numbered(home_code, home, [new]))
        case DeleteScene():
            return Belongings(scenes={check_scene(home, command.scene): None})
        case SetTitle() if code != home_code:
            if not command.title:
                raise Refusal(_("A prepared scene needs a name."))
            return Belongings(scene_titles={code: command.title})
        case SetTitle():
            return Belongings(title=command.title)
    raise NotImplementedError


def party(home: Saved, scene: Scene[Any]) -> list[str]:
    """Who goes on from scene to scene: the heroes, and whomever a phone plays, even if they are charmed."""
    return [who.id for who in scene.cast if who.id in home.claims or (who.is_hero and not who.of_the_scene)]


def prepared(game: Game[Any], title: str, scene: Json) -> Prepared:
    """The scene as it would be if it were brought on at an empty table, so with no fight in it."""
    empty = runner.new_snapshot(game, scene.get("options", {}))
    staged = runner.play(game, empty, {"do": "set_scene", "scene": scene}, GM, CHANCE)[-1].snapshot
    return Prepared(title, game.snapshot(scene=staged.scene))


def numbered(home_code: str, home: Saved | None, scenes: list[Prepared]) -> dict[str, Prepared]:
    if len(home.scenes if home else []) + len(scenes) > MOST_SCENES:
        raise Refusal(_("A room holds at most {limit} prepared scenes.", limit=MOST_SCENES))
    codes = sorted(
        f"{home_code}-{CHANCE.token().upper()}" for _scene in scenes
    )  # of one title, in this order
    return dict(zip(codes, scenes, strict=True))


def check_scene(home: Saved, code: str) -> str:
    if code not in home.scenes:
        raise Refusal(_("There is no such prepared scene."))
    return code
