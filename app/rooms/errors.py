"""The rooms' own ways of saying no, beside the engine's."""

from engine.core.base.errors import Forbidden, Refusal, Rejection


class NoSuchRoom(Rejection):
    code = "no_such_room"


class NoSeat(Rejection):
    """There is no token, or it opens no seat of this room."""

    code = "no_seat"


class NotAdmitted(Forbidden):
    code = "not_admitted"


class Stale(Refusal):
    """The command was chosen on a view that has since changed."""

    code = "stale"


class Busy(Refusal):
    """Too much heavy work is waiting already."""

    code = "busy"


class WorkerFailed(Rejection):
    """A worker process died at its job. The next job gets a new one."""

    code = "worker_failed"
