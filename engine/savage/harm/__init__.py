"""Damage, Wounds, Fatigue and dying, and recovering from them."""
