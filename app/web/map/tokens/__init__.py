"""The layer above the ground: where each token, name and melee lies on a plan."""
