"""Edges, Hindrances, talents, running powers and marks: one mechanism, for both games."""
