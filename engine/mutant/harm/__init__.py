"""Trauma and being Broken, critical injuries, going without, and the armour that stops damage."""
