"""Rate limits, far above what a table needs. They are counted in each process."""

from dataclasses import dataclass

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from app.web.http.errors import TooFast
from engine.core.base.text import Text, _


@dataclass(frozen=True)
class Rate:
    name: str
    limit: RateLimitItem
    advice: Text


# For each address
GUESSES = Rate("guesses", parse("20/minute"), _("Too many wrong room codes. Wait a minute, and try again."))
NEW_ROOMS = Rate("rooms", parse("20/minute"), _("Too many new rooms. Wait a minute, and try again."))
JOINS = Rate("joins", parse("60/minute"), _("Too many are joining at once. Wait a minute, and try again."))
# For each seat
COMMANDS = Rate("commands", parse("200/10 seconds"), _("Too many commands. Wait a few seconds."))
ODDS = Rate("odds", parse("100/10 seconds"), COMMANDS.advice)
UPLOADS = Rate("uploads", parse("120/minute"), _("Too many files at once. Wait a minute, and try again."))


class Rates:
    def __init__(self, enforced: bool) -> None:
        self._enforced = enforced
        self._counts = FixedWindowRateLimiter(MemoryStorage())

    def spend(self, rate: Rate, who: str) -> None:
        if self._enforced and not self._counts.hit(rate.limit, rate.name, who):
            raise TooFast(rate.advice)

    def is_spent(self, rate: Rate, who: str) -> bool:
        return not self._counts.test(rate.limit, rate.name, who)
