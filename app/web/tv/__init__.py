"""The TV."""
