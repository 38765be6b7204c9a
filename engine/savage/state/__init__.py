"""The state of a whole table, the room's options, and what a combatant's Edges grant."""
