"""The state that every game has: a scene, its map, its combatants and their things."""
