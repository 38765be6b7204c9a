"""What can go wrong in the store. Nothing has been written when one of these is raised."""

from engine.core.base.errors import Rejection


class Overtaken(Exception):
    """The room is no longer at the revision that a change was made from."""


class NewerData(Rejection):
    """A later release wrote this room."""

    code = "newer_data"


class Unavailable(Rejection):
    """The database cannot be used, as when the disk is full."""

    code = "unavailable"
