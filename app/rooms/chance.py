"""The server's dice."""

import secrets
from string import ascii_lowercase


class SecretChance:
    """Randomness from the operating system: there is no seed to learn."""

    def below(self, limit: int) -> int:
        return secrets.randbelow(limit)

    def token(self) -> str:
        return secrets.choice(ascii_lowercase) + secrets.token_hex(6)  # a letter first, to be a CSS id


CHANCE = SecretChance()
