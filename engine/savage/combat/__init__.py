"""Attacks, areas, grappling, ranges and movement."""
