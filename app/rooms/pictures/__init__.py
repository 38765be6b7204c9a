"""Uploaded pictures: portraits, and a map's own with its borders and what players may see of it."""
