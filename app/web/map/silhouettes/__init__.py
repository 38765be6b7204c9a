"""What a token without a portrait shows: one of game-icons.net's figures."""

from app.web.map.silhouettes.catalogue import SILHOUETTES
from app.web.map.silhouettes.guessing import silhouette_for, silhouette_of

__all__ = ["SILHOUETTES", "silhouette_for", "silhouette_of"]
