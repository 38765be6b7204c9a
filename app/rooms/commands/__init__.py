"""The commands that reach outside the snapshot. Each works out a change, which the room stores."""
