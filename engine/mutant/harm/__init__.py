"""Trauma, being Broken, and the armour and cover that stop damage."""
