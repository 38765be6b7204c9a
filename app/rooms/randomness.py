"""The server's dice."""

import random
import secrets
from string import ascii_lowercase


class SecretChance:
    """Randomness from the operating system: there is no seed to learn."""

    def below(self, limit: int) -> int:
        return secrets.randbelow(limit)

    def token(self) -> str:
        return secrets.choice(ascii_lowercase) + secrets.token_hex(6)  # a letter first, to be a CSS id


class QuickChance(SecretChance):
    """For estimates and rehearsals, whose dice nobody sees."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def below(self, limit: int) -> int:
        return self._random.randrange(limit)


CHANCE = SecretChance()
