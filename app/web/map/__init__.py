"""The map: its ground, the tokens above it, and their silhouettes."""
