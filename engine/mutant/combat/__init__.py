"""Attacks, movement, and pressing someone with words."""
