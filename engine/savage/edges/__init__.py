"""The Edges that are rules of their own, and so take more than a row."""
