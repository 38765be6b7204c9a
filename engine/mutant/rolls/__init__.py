"""A skill roll: the pool, the push, and their chances."""
