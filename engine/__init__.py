"""The rules. No I/O, clock, randomness or web: everything here is a function of what it is given."""
