"""The scene that a seat's numbers, chances and odds are worked out from."""

from engine.core.game import Game
from engine.core.state.combatant import C
from engine.core.state.scene import S, Scene
from engine.core.state.seat import Seat


def as_reckoned_by(game: Game[S], scene: S, seat: Seat) -> S:
    """For players it has no secret aura, which would show in the numbers of those whom it reaches."""
    if seat.is_gm or not game.abilities:
        return scene
    points = game.abilities.vocabulary.shared_points
    closed = (who for who in scene.cast if scene.is_closed(who) and not seat.commands(who))
    bared = {who.id: _bared(scene, who) for who in closed if any(map(who.auras, points))}
    return scene.model_copy(update={"combatants": scene.combatants | bared}) if bared else scene


def _bared(scene: Scene[C], who: C) -> C:
    """A power that players saw cast on it stays."""
    known = [
        each
        for each in who.effects
        if not any(scene.is_secret(who, grant) for effect in each.effects for grant in each.grants(effect.on))
    ]
    return who.without_abilities().model_copy(update={"effects": known})
