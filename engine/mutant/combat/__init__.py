"""Attacks, parries and explosives, movement and sneaking, and pressing someone with words."""
