"""Casting a power, what it does, and how long it lasts."""
