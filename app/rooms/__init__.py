"""Rooms: their seats, playing a command, history and live updates. Nothing here knows of HTTP."""
