"""What a sheet is made of: the models of a character, its gear and its mutations, and the game's words."""
