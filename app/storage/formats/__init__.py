"""The versions of stored JSON, and the upgrades between them."""
