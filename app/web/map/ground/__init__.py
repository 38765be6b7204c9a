"""The ground of a map: its regions, and how they are painted. It depends on the map alone, never on tokens."""
