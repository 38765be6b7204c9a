"""Mutant: Year Zero characters. One module reads one format."""
