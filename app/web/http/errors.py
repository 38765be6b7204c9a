"""The web's own ways of saying no, and the HTTP status of every one."""

from app.rooms.errors import Busy, NoSeat, NoSuchRoom, WorkerFailed
from app.storage.errors import NewerData, Unavailable
from engine.core.base.errors import Forbidden, Malformed, Refusal, Rejection


class NoSuchPage(Rejection):
    code = "not_found"


class WrongMethod(Rejection):
    code = "wrong_method"


class WrongHost(Rejection):
    code = "wrong_host"


class BodyTooLarge(Rejection):
    code = "too_large"


class TooFast(Rejection):
    code = "too_fast"


class Fault(Rejection):
    """A bug of ours."""

    code = "server_error"


STATUSES: dict[type[Rejection], int] = {
    NoSeat: 401,
    Forbidden: 403,
    NoSuchPage: 404,
    NoSuchRoom: 404,
    WrongMethod: 405,
    Busy: 503,
    Refusal: 409,
    NewerData: 409,
    BodyTooLarge: 413,
    WrongHost: 421,
    Malformed: 422,
    TooFast: 429,
    Fault: 500,
    Unavailable: 503,
    WorkerFailed: 503,
}


def status_of(error: Rejection) -> int:
    return next(status for kind, status in STATUSES.items() if isinstance(error, kind))
