"""The commands that every game has. A new one is listed in `engine/core/game.py`."""
