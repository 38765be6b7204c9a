"""Savage Worlds characters. One module reads one format."""
