"""Mutant: Year Zero."""
