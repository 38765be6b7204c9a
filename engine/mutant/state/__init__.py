"""The state of a whole table, and the dice and ranges that it is played with."""
