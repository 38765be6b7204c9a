"""What a turn is spent on: the base of every action, and those that neither attack nor heal."""
