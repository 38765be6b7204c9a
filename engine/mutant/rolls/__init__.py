"""A skill roll: the pool, the push, and their chances. And the roll for a misfire."""
