"""The built-in Edges, Hindrances and abilities. Each is a row of data."""
