"""Odds and rehearsals, worked out where they hold up no table."""
