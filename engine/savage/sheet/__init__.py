"""What a sheet is made of: the models of a combatant, a weapon, a power and an Edge, and the game's words."""
